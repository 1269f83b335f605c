//! `timestep-lab trace`

use std::io::{self, BufWriter, IsTerminal};

use anyhow::bail;

use super::{
    options::ExperimentArgs,
    overwrite::Output,
    plan::{Plan, Purpose, WrongCall},
    progress::{self, STRETCH},
    remarks,
};
use crate::{
    lab::{experiment::Experiment, setup::Setup, strategy::Strategy},
    output::rows::Rows,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    experiment: ExperimentArgs,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    if args.experiment.strategy.len() > 1 {
        bail!(WrongCall("trace follows one loop; give --strategy one name, or use compare".into()));
    }
    let plan = Plan::new(
        &args.experiment,
        Purpose::Measure(&[Strategy::Extrapolate]),
        Some(Output::Standard),
    )?;
    let mut experiment = Experiment::new(Setup {
        lanes: vec![plan.setup.lanes[plan.selected].clone()],
        ..plan.setup
    });
    let mut rows = Rows::for_trace(BufWriter::new(io::stdout().lock()))?;

    // On a terminal the rows are their own sign of progress, and a bar would tear them.
    let stretches = progress::stretches(plan.duration, STRETCH);
    let stretches: Box<dyn Iterator<Item = _>> = if io::stdout().is_terminal() {
        Box::new(stretches)
    } else {
        Box::new(progress::shown(stretches))
    };
    for stretch in stretches {
        let mut written = Ok(());
        experiment.advance(stretch, |_, record| {
            if written.is_ok() {
                written = rows.trace(record);
            }
        });
        written?;
    }
    remarks::warn_of_omissions(&experiment);
    Ok(rows.flush()?)
}
