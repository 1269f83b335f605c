//! `timestep-lab lessons`

use std::io::{self, Write};

use super::options::LanguageArg;
use crate::lab::lessons;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    language: LanguageArg,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let language = args.language.get();
    let width = lessons::ALL.iter().map(|lesson| lesson.name.len()).max().unwrap_or(0);
    let mut out = io::stdout().lock();
    for name in lessons::ALL.iter().map(|lesson| lesson.name) {
        writeln!(out, "{name:width$}  {}", language.text(&format!("lesson.{name}.title")))?;
    }
    Ok(())
}
