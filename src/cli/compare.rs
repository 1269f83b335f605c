//! `timestep-lab compare`

use std::io::{self, Write};

use super::{
    options::ExperimentArgs,
    overwrite::Output,
    plan::{Plan, Purpose},
    progress::{self, STRETCH},
    remarks,
};
use crate::{
    diagnosis::{Trials, advice},
    lab::{experiment::Experiment, machine::MachineKind, strategy::Strategy},
    output::{report, table::table},
};

#[derive(clap::Args)]
pub struct Args {
    /// A table for people, or CSV or JSON for programs
    #[arg(long, value_enum, default_value_t = Format::Table)]
    format: Format,
    #[command(flatten)]
    experiment: ExperimentArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Table,
    Csv,
    Json,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let plan =
        Plan::new(&args.experiment, Purpose::Measure(&Strategy::ALL), Some(Output::Standard))?;
    let first = &plan.setup.lanes[0];
    let mut trials = match &first.machine {
        MachineKind::Recorded(frame_list)
            if frame_list.provenance.is_some() && args.format == Format::Table =>
        {
            Some(Trials::new(frame_list, first.rules, plan.duration))
        }
        _ => None,
    };
    let mut experiment = Experiment::new(plan.setup);
    for stretch in progress::shown(progress::stretches(plan.duration, STRETCH)) {
        experiment.advance(stretch, |_, _| {});
        if let Some(trials) = &mut trials {
            trials.experiment.advance(stretch, |_, _| {});
        }
    }
    remarks::warn_of_omissions(&experiment);

    let text = match args.format {
        Format::Table => {
            table(&experiment)
                + &trials.map(|trials| advice(&trials.conclude())).unwrap_or_default()
        }
        Format::Csv => report::csv(&experiment),
        Format::Json => report::json(&experiment)?,
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}
