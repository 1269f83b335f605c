//! `timestep-lab render`

use std::{
    io::{self, Write},
    ops::Range,
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use anyhow::{anyhow, bail};

use super::{
    UsageError,
    load::{AfterArg, Loaded, load},
    options::{AppearanceArgs, ExperimentArgs},
    overwrite::Output,
    progress::{self, CHUNK},
    warnings,
};
use crate::{
    atomic_file::{self, AtomicFile},
    lab::experiment::Experiment,
    lessons::{MOST_LINES, Saved},
    output::{gif, png},
    settings::Purpose,
    state::{Action, AppState, Play, Session},
    ui::Size,
    view::{ImageView, theme},
};

/// How long a GIF of the step-through shows each line, which is enough to read its sentence.
const TIME_PER_LINE: Duration = Duration::from_secs(4);
/// Live numbers change in one of this many frames of a GIF, which is about as often as in the window.
const FRAMES_PER_REBUILD: usize = 12;
/// In this range of alpha, the rendered position is clearly apart from both simulation states.
const CLEAR_ALPHA: Range<f64> = 0.35..0.75;
/// How far past the end of a run a still may be taken, to reach such an alpha.
const LONGEST_OVERRUN: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct Args {
    /// Save to this file: a .png of the last frame, or a .gif of the whole run.
    #[arg(long, value_name = "FILE")]
    output: PathBuf,
    /// Show the lesson after this many of its steps. 0 is its first page.
    #[arg(long, value_name = "N")]
    step: Option<usize>,
    /// Step through this many lines of the loop, from the start or after --duration. A .png shows
    /// the last of them, and a .gif shows each in turn.
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_LINES)))]
    lines: Option<u32>,
    #[command(flatten)]
    appearance: AppearanceArgs,
    #[command(flatten)]
    experiment: ExperimentArgs,
    #[command(flatten)]
    after: AfterArg,
}

pub fn run(mut args: Args) -> anyhow::Result<()> {
    let path = &args.output;
    let write = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("png") => Renderer::still,
        Some("gif") => Renderer::animation,
        _ => bail!(UsageError(format!(
            "The file name for --output must end in .png or .gif, but it is '{}'.",
            path.display()
        ))),
    };
    // The --duration flag is the length of the render, whereas a lesson's own duration says when it
    // restarts.
    let length = args.experiment.flags.0.duration.take();
    let purpose = Purpose::Render(gif::FRAME_RATE);
    let output = Some(Output::File { flag: "--output", path });
    let is_png = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
    if args.after.after.is_some() && (!is_png || args.lines.is_some()) {
        bail!(UsageError("A comparison of two captures is a still image. Use a .png file for --output, and no --lines.".into()));
    }
    let before = args.after.read_before(&mut args.experiment, purpose, output)?;
    let Loaded { mut lesson, overrides, .. } = load(args.experiment, purpose, output)?;
    if let Some(step) = args.step {
        let last = lesson.pages.len().saturating_sub(1);
        if step > last {
            bail!(UsageError(match last {
                0 => format!("--step {step} needs a lesson that has steps."),
                _ => format!("--step must be from 0 to {last} for this lesson, but it is {step}."),
            }));
        }
        Arc::make_mut(&mut lesson).saved = Some(Saved { step, ..Saved::default() });
    }
    let mut state = args.appearance.state(lesson, overrides, purpose).map_err(UsageError::from)?;
    before.into_iter().for_each(|file| state.compare_with(file));
    let session = state.session();
    let whole = session.experiment().setup().duration + session.rest().unwrap_or_default();
    let starts_again = session.rest().is_some() && length > Some(whole);
    let size = args.appearance.size.unwrap_or(Size::USUAL);
    let is_stepped = args.lines.is_some() || session.shows_step_through();
    let mut renderer = Renderer {
        state,
        size,
        length: length.unwrap_or(if is_stepped { Duration::ZERO } else { whole }),
        may_overrun: length.is_none() && !is_stepped,
        lines: args.lines.unwrap_or(0),
    };

    let mut save = || {
        let mut atomic_file = AtomicFile::beside(path)?;
        write(&mut renderer, &mut atomic_file)?;
        atomic_file.replace(path)
    };
    save().map_err(|error| {
        anyhow!("The file {} cannot be written: {}.", path.display(), atomic_file::cause(&error))
    })?;
    if let Some(error) = renderer.state.session().experiment().code_error() {
        log::warn!("{error}");
    }
    warnings::warn_if_snapping_is_wrong(renderer.state.session().experiment().setup());
    if !starts_again && !is_stepped {
        warnings::warn_if_too_short(renderer.state.session().experiment());
    }
    Ok(())
}

struct Renderer {
    state: AppState,
    size: Size,
    length: Duration,
    /// Whether a still may be taken a little after `length`, at a moment that shows more.
    may_overrun: bool,
    /// How many lines to step through after `length`.
    lines: u32,
}

/// How much longer the session has to run until a loop that draws between ticks is clearly between
/// two. A run often ends exactly on a tick, where the squares hide each other. It is zero if there
/// is no such moment, and for a run that stands still at an end which its lesson has chosen.
fn time_until_between_ticks(session: &Session) -> Duration {
    let experiment = session.experiment();
    let mut lanes = [session.selected().index].into_iter().chain(0..experiment.lanes().len());
    let lane = lanes.find(|&lane| experiment.lanes()[lane].config().strategy.draws_between_ticks());
    let (Some(lane), None) = (lane, session.rest()) else { return Duration::ZERO };
    let is_clear = |run: &Experiment| CLEAR_ALPHA.contains(&run.on_screen(lane).alpha);
    if is_clear(experiment) {
        return Duration::ZERO;
    }
    // An experiment cannot run backwards, so the search is made on a second one.
    let (mut trial, end) = (Experiment::new(experiment.setup().clone()), experiment.clock());
    trial.advance(end, |_, _| {});
    while !is_clear(&trial) {
        let wait = trial.until_next_frame(lane);
        if wait.is_zero() || trial.clock() + wait > end + LONGEST_OVERRUN {
            return Duration::ZERO;
        }
        trial.advance(wait, |_, _| {});
    }
    trial.clock() - end
}

impl Renderer {
    /// Runs for `length`, without drawing.
    fn run_to_end(&mut self) {
        // Even an advance by zero would run a frame that starts at time 0.
        if self.length.is_zero() && self.is_stepped() {
            return;
        }
        let session = self.state.session_mut();
        // A capture wraps around to its start when it ends, so show its worst frame instead.
        if let Some(analysis) =
            session.analysis().filter(|analysis| self.length == analysis.list.length())
        {
            let diagnosis = &analysis.diagnosis;
            let worst = diagnosis.findings.first().and_then(|own| diagnosis.moment_of(own));
            // At the very start, the lanes have nothing to show yet.
            session.seek(worst.filter(|moment| !moment.is_zero()).unwrap_or(self.length));
            session.advance(Duration::ZERO);
        } else {
            progress::with_bar(progress::chunks(self.length, CHUNK))
                .for_each(|chunk| session.advance(chunk));
            if self.may_overrun {
                session.advance(time_until_between_ticks(session));
            }
        }
    }

    fn is_stepped(&self) -> bool {
        self.lines > 0 || self.state.session().shows_step_through()
    }

    fn next_line(&mut self) {
        self.state.apply(Action::Play(Play::NextLine), Duration::ZERO);
        // The other lanes catch up with the one that was stepped.
        self.state.session_mut().advance(Duration::ZERO);
    }

    fn still(&mut self, out: &mut AtomicFile) -> io::Result<()> {
        self.run_to_end();
        (0..self.lines).for_each(|_| self.next_line());
        let mut view = ImageView::new(self.size);
        view.rebuild(&self.state);
        out.write_all(&png::encode(view.draw(&self.state))?)
    }

    fn animation(&mut self, out: &mut AtomicFile) -> io::Result<()> {
        // Trial runs find the one layout that has room for every frame's text.
        let mut view = ImageView::new(self.size);
        loop {
            let scale = view.scale();
            self.restarted()?.play(&mut view, |_, _| Ok(()))?;
            if view.scale() == scale {
                break;
            }
        }
        let mut animation =
            gif::Animation::new(out, self.size, theme::palette(self.state.appearance.theme))?;
        let repeats = if self.lines > 0 { gif::FRAME_RATE.count_in(TIME_PER_LINE) } else { 1 };
        self.play(&mut view, |view, state| {
            let image = view.draw(state);
            (0..repeats).try_for_each(|_| animation.add(image))
        })?;
        animation.finish()
    }

    /// Another renderer, at the start of the same run.
    fn restarted(&self) -> io::Result<Self> {
        let (description, purpose) = (self.state.description(), self.state.session().purpose());
        let mut state = AppState::new(description.clone(), purpose, self.state.language)
            .map_err(|error| io::Error::other(UsageError::from(error).0))?;
        state.appearance = self.state.appearance;
        Ok(Self { state, ..*self })
    }

    /// Runs the animation, and calls `show` for each of its pictures.
    fn play(
        &mut self,
        view: &mut ImageView,
        mut show: impl FnMut(&mut ImageView, &AppState) -> io::Result<()>,
    ) -> io::Result<()> {
        if self.lines > 0 {
            self.run_to_end();
            return progress::with_bar(0..self.lines).try_for_each(|_| {
                self.next_line();
                view.rebuild(&self.state);
                show(view, &self.state)
            });
        }
        let frame_time =
            gif::FRAME_RATE.duration_of(1) / self.state.session().playback().slowdown();
        let frames = progress::chunks(self.length, frame_time);
        let last = frames.len() - 1;
        for (frame, chunk) in progress::with_bar(frames).enumerate() {
            self.state.session_mut().advance(chunk);
            if frame % FRAMES_PER_REBUILD == 0 || frame == last {
                view.rebuild(&self.state);
            }
            show(view, &self.state)?;
        }
        Ok(())
    }
}
