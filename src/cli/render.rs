//! `timestep-lab render`

use std::{
    io,
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use anyhow::Context;

use super::{
    options::{ExperimentArgs, PictureArgs},
    plan::{Plan, Purpose, WrongCall},
    progress::{self, STRETCH},
};
use crate::{
    controls::{Controls, cap::Cap},
    output::{Image, file::Draft, gif, png},
    view::{Size, View, theme},
};

#[derive(clap::Args)]
pub struct Args {
    /// A .png of the last frame, or a .gif of them all
    #[arg(long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    picture: PictureArgs,
    #[command(flatten)]
    experiment: ExperimentArgs,
}

/// Set by Ctrl+C, so that the half-written file can be removed.
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn run(args: Args) -> anyhow::Result<()> {
    let path = &args.output;
    let write = match path
        .extension()
        .and_then(|extension| extension.to_str())
        .map(str::to_lowercase)
        .as_deref()
    {
        Some("png") => Film::still,
        Some("gif") => Film::animation,
        _ => {
            return Err(
                WrongCall(format!("--output {} must end in .png or .gif", path.display())).into()
            );
        }
    };
    let plan = Plan::new(&args.experiment, Purpose::Render(gif::FRAME_RATE))?;
    let duration = plan.duration;
    let controls = Controls::new(plan.start(args.picture.language.get(), Cap::Vsync));
    let mut film = Film {
        controls,
        view: View::default(),
        size: args.picture.size.unwrap_or(Size::USUAL),
        duration,
    };

    if let Err(error) = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed)) {
        log::debug!("an interruption will leave the draft behind: {error}");
    }
    let mut save = |path: &Path| {
        let mut draft = Draft::beside(path)?;
        write(&mut film, &mut draft)?;
        draft.replace(path)
    };
    save(path).with_context(|| format!("cannot write {}", path.display()))
}

struct Film {
    controls: Controls,
    view: View,
    size: Size,
    duration: Duration,
}

impl Film {
    fn still(&mut self, out: &mut Draft) -> io::Result<()> {
        progress::shown(progress::stretches(self.duration, STRETCH))
            .try_for_each(|stretch| self.advance(stretch))?;
        png::write(out, self.picture())
    }

    fn animation(&mut self, out: &mut Draft) -> io::Result<()> {
        let mut animation = gif::Animation::new(
            out,
            self.size.width as u16,
            self.size.height as u16,
            theme::palette(),
        )?;
        for stretch in
            progress::shown(progress::stretches(self.duration, gif::FRAME_RATE.duration_of(1)))
        {
            self.advance(stretch)?;
            animation.add(self.picture())?;
        }
        animation.finish()
    }

    fn advance(&mut self, by: Duration) -> io::Result<()> {
        self.controls.advance(by);
        if INTERRUPTED.load(Ordering::Relaxed) {
            Err(io::Error::other("interrupted, so nothing was changed"))
        } else {
            Ok(())
        }
    }

    fn picture(&mut self) -> Image<'_> {
        self.view.draw(&self.controls, self.size, 1.0);
        Image {
            width: self.size.width,
            height: self.size.height,
            pixels: self.view.canvas().pixels(),
        }
    }
}
