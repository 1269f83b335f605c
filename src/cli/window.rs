//! `timestep-lab` with no command.

use std::path::{Path, PathBuf};

use super::{
    options::{ExperimentArgs, PictureArgs},
    overwrite::{self, Output},
    plan::{Plan, Purpose},
    values::{self, one_of},
};
use crate::{
    controls::{Controls, cap::Cap},
    lab::machine::MachineKind,
    window::{self, PresenterChoice},
};

const PRESENTERS: [(&str, PresenterChoice); 3] = [
    ("auto", PresenterChoice::Auto),
    ("pixels", PresenterChoice::Pixels),
    ("software", PresenterChoice::Software),
];

#[derive(clap::Args)]
#[command(next_help_heading = "Window")]
pub struct Args {
    /// The limit on the frame rate
    #[arg(long, value_name = "vsync|off|FPS", default_value = "vsync", allow_hyphen_values = true, value_parser = values::cap)]
    cap: Cap,
    /// How the picture reaches the screen; auto takes pixels on a hardware adapter
    #[arg(long, value_name = "NAME", default_value = "auto", value_parser = one_of(PRESENTERS))]
    presenter: PresenterChoice,
    /// Write a CSV row for each frame of the selected lane
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    #[command(flatten)]
    picture: PictureArgs,
    #[command(flatten)]
    experiment: ExperimentArgs,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let log = args.log.as_deref();
    log.map(overwrite::spare_foreign).transpose()?;
    let output = log.map(|path| Output::File { flag: "--log", path });
    let plan = Plan::new(&args.experiment, Purpose::Window, output)?;
    if let (Some(log), MachineKind::Recorded(frame_list)) = (log, &plan.setup.lanes[0].machine)
        && args.experiment.frame_list.capture.as_deref() == Some(Path::new("-"))
    {
        overwrite::spare_piped(frame_list, log)?;
    }
    let controls = Controls::new(plan.start(args.picture.language.get(), args.cap));
    let options = window::Options {
        size: args.picture.size,
        presenter: args.presenter,
        log: args.log,
        duration: args.experiment.duration,
    };
    window::run(controls, options)
}
