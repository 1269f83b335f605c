//! Reads frame times from the files that capture tools write. docs/captures.md lists the formats.
//!
//! Each file is read once, from start to end, and only its frames are kept in memory.

pub mod advice;
mod busy_times;
mod frame_times;
mod generated;
mod header;
mod json;
mod log_lines;
mod mangohud;
mod names;
mod notation;
mod notes;
mod numbers;
mod one_line;
mod other_columns;
mod other_files;
mod parts;
mod positions;
mod present_clock;
mod presentmon;
mod rows;
mod sampling;
mod series;
mod splitter;
mod streams;
mod time_column;
#[cfg(any(test, target_family = "wasm"))]
pub mod transfer;
mod units;
mod write;

#[cfg(test)]
mod tests;

use std::{io::Read, sync::Arc};

use header::{Kind, Line};
use log_lines::{AsTable, Pattern};
use notes::Result;
pub use notes::{Notes, ReadOption};
use one_line::OneLine;
pub use positions::DEFAULT_POSITION;
use rows::RowReader;
use splitter::LONGEST_LINE;
pub use write::copy;

use crate::{
    lab::{LONGEST_RUN, machine::FrameList},
    settings::{Layer, Message},
    text::capture as messages,
};

/// This many frames last more than a day at 200 fps, and take 320 MB of memory.
const MOST_FRAMES: usize = 20_000_000;

/// Reads a capture from UTF-8 `text`, using the settings of the capture group in `options`.
pub fn read(
    text: impl Read,
    options: &Layer,
    notes: &mut Notes,
) -> Result<Arc<FrameList>, Message> {
    let list = parse(text, options, notes).map_err(|error| notes.with_location(error))?;
    match list.frames().len() as u64 {
        0 => return Err(notes.with_location(messages::NO_FRAMES)),
        _ if list.length() > LONGEST_RUN => return Err(notes.with_location(advice::long())),
        _ if !list.can_repeat() => notes.warn(advice::too_fast()),
        frames if list.length().as_secs() > frames => notes.warn(advice::too_slow()),
        _ => {}
    }
    Ok(list.into())
}

fn parse(mut text: impl Read, options: &Layer, notes: &mut Notes) -> Result<FrameList> {
    let head = read_head(&mut text)?;
    let start = valid_start(&head);
    if let Some(refusal) = other_files::refusal(start) {
        return Err(refusal.into());
    }
    let is_array = |c: char| c.is_ascii_digit() || c.is_whitespace() || "[],.eE+-".contains(c);
    match start.trim_start().chars().next() {
        Some('{') => return json::capframex(head.chain(text), options, notes),
        Some('[') if start.chars().all(is_array) => {
            return json::array(head.chain(text), options, notes);
        }
        _ => {}
    }
    if options.column.is_none() {
        if other_files::is_android_dump(start) {
            return Err(messages::ANDROID.into());
        }
        if let Some(list) = OneLine::recognise(start) {
            return list.read(head[list.offset..].chain(text), options, notes);
        }
    }
    let lines = header::lines(start, 1);
    match Pattern::recognise(&lines) {
        Some(pattern) => read_log(AsTable::new(head.chain(text), pattern), options, notes),
        None => read_table(&head, &lines, &mut text, options, notes),
    }
}

/// Reads the first part of a file, which is enough to recognise it.
fn read_head(text: &mut impl Read) -> Result<Vec<u8>> {
    let mut head = Vec::with_capacity(2 * LONGEST_LINE as usize);
    text.take(2 * LONGEST_LINE).read_to_end(&mut head)?;
    Ok(head)
}

/// The head may end in the middle of a character.
fn valid_start(head: &[u8]) -> &str {
    str::from_utf8(head).unwrap_or_else(|error| valid_start(&head[..error.valid_up_to()]))
}

fn read_log(mut log: AsTable<impl Read>, options: &Layer, notes: &mut Notes) -> Result<FrameList> {
    let head = read_head(&mut log)?;
    let list = read_table(&head, &header::lines(valid_start(&head), 0), &mut log, options, notes)?;
    log.report_skipped(notes);
    Ok(list)
}

/// Reads the table that starts among the `lines` of `head`, and continues in `rest`.
fn read_table(
    head: &[u8],
    lines: &[Line],
    rest: &mut dyn Read,
    options: &Layer,
    notes: &mut Notes,
) -> Result<FrameList> {
    let (table, kind) = header::find(lines, options, notes)?;
    let rows = RowReader::new(head[table.offset..].chain(rest), table);
    match kind {
        Kind::PresentMon(layout) => layout.read(rows, options, notes),
        Kind::Series(layout) => layout.read(rows, options, notes),
    }
}
