//! `timestep-lab lessons`

use std::io::{self, Write};

use super::options::LanguageArg;
use crate::lessons::BUILT_IN;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    language: LanguageArg,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let language = args.language.get();
    let width = BUILT_IN.iter().map(|lesson| lesson.name.len()).max().unwrap_or(0);
    let mut out = io::stdout().lock();
    for lesson in BUILT_IN.iter() {
        let title = lesson.title.as_ref().map_or("", |title| title.get(language));
        writeln!(out, "{:width$}  {title}", lesson.name)?;
    }
    Ok(())
}
