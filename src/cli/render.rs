//! `timestep-lab render`

use std::{
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::anyhow;

use super::{
    options::{ExperimentArgs, PictureArgs},
    overwrite::Output,
    plan::{Plan, Purpose, WrongCall},
    progress::{self, STRETCH},
    remarks,
};
use crate::{
    controls::{Controls, cap::Cap},
    output::{
        Image,
        file::{self, Draft},
        gif, png,
    },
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
    let output = Output::File { flag: "--output", path };
    let plan = Plan::new(&args.experiment, Purpose::Render(gif::FRAME_RATE), Some(output))?;
    let starts_again = plan.setup.cycle.is_some_and(|cycle| plan.duration > cycle.run + cycle.rest);
    let duration = plan.duration;
    let controls = Controls::new(plan.start(args.picture.language.get(), Cap::Vsync));
    let mut film = Film {
        controls,
        view: View::default(),
        size: args.picture.size.unwrap_or(Size::USUAL),
        duration,
    };

    let mut save = |path: &Path| {
        let mut draft = Draft::beside(path)?;
        write(&mut film, &mut draft)?;
        draft.replace(path)
    };
    save(path)
        .map_err(|error| anyhow!("cannot write {}: {}", path.display(), file::cause(&error)))?;
    if !starts_again {
        remarks::warn_of_omissions(film.controls.experiment());
    }
    Ok(())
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
            .for_each(|stretch| self.controls.advance(stretch));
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
            self.controls.advance(stretch);
            animation.add(self.picture())?;
        }
        animation.finish()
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
