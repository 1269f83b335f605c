//! `timestep-lab article`

use std::{
    io::{self, BufWriter, Write},
    ops::ControlFlow,
};

use crate::lab::article::{self, SHORTEST_TICK};

#[derive(clap::Args)]
pub struct Args {
    /// Counts of the clock in one tick: the article's PULAR_TICKS
    #[arg(long, value_name = "N", default_value_t = 15, allow_hyphen_values = true, value_parser = skip_ticks)]
    skip_ticks: u32,
    /// Stop once the clock has passed this
    #[arg(long, value_name = "N", default_value = "50", allow_hyphen_values = true, value_parser = clap::value_parser!(u32).range(1..))]
    until: u32,
}

fn skip_ticks(text: &str) -> Result<u32, String> {
    let counts = text.parse().ok().filter(|&counts| counts >= SHORTEST_TICK);
    counts.ok_or(format!(
        "give a whole number from {SHORTEST_TICK} to {}; below that the article's loop never ends",
        u32::MAX
    ))
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let print =
        |line| writeln!(out, "{line}").map_or_else(ControlFlow::Break, ControlFlow::Continue);
    match article::run(args.skip_ticks, args.until, print) {
        ControlFlow::Break(error) => Err(error.into()),
        ControlFlow::Continue(()) => Ok(out.flush()?),
    }
}
