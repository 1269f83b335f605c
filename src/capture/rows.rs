//! Reads the rows of a table, and checks that each one is complete.

use std::io::{BufReader, Read};

use super::{
    MOST_FRAMES,
    notes::{CaptureError, Notes, Result, at},
    splitter::{Row, Splitter, Table},
};
use crate::text::{capture as messages, localized};

/// Whether a cell looks as if it was meant to be a number, even if it is malformed.
pub fn is_numeric(cell: &str) -> bool {
    let starts_as_one = cell.trim_start_matches(['-', '+', '.']).starts_with(char::is_numeric);
    (starts_as_one && cell.split_whitespace().nth(2).is_none()) || cell.parse::<f64>().is_ok()
}

pub struct RowReader<R> {
    pub splitter: Splitter<BufReader<R>>,
}

/// What a row is, as judged by the reader for its format.
pub enum RowKind {
    Frame,
    Skipped,
    /// Text after the last frame, such as a game's exit message. The error is reported only if more
    /// frames follow it, or if there are no frames at all.
    Footer(CaptureError),
}

/// The indices of the last column that a row must have, and of the last whose number must be whole.
#[derive(Clone, Copy)]
pub struct LastColumns {
    pub required: usize,
    pub used: usize,
}

impl<R: Read> RowReader<R> {
    pub fn new(text: R, table: Table) -> Self {
        Self { splitter: Splitter::new(BufReader::with_capacity(1 << 16, text), table) }
    }

    /// Calls `take` with each complete row of frame data.
    pub fn each(
        mut self,
        LastColumns { required, used }: LastColumns,
        notes: &mut Notes,
        classify: impl Fn(&Row) -> RowKind,
        mut take: impl FnMut(&Row) -> Result<()>,
    ) -> Result<()> {
        let (mut ending, mut footer) = (TruncatedTail::default(), None);
        // OCAT's first row is wider than the rest, so the second row sets the minimum width.
        let (mut count, mut narrowest) = (0, 0);
        let (width, mut rows_read) = (self.splitter.table.width, 0);
        while let Some(row) = self.splitter.read()? {
            rows_read += 1;
            if rows_read > MOST_FRAMES + 2 {
                return Err(at(row.line, messages::MANY_FRAMES));
            } else if row.width() == 0 {
                continue;
            }
            let found = row.cell_count();
            let cells =
                |expected: usize| at(row.line, localized!(messages::cells(found, expected)));
            let is_short =
                found <= required || (found < narrowest && (count > 1 || row.lacks_line_break));
            let error = match classify(row) {
                RowKind::Skipped => continue,
                RowKind::Footer(error) => error,
                RowKind::Frame if is_short || (found <= used + 1 && ending.is_cut(row, notes)) => {
                    cells(narrowest.max(required + 1))
                }
                RowKind::Frame if found > width && row.width() > width => {
                    return Err(footer.map_or(cells(width), |(_, error)| error));
                }
                RowKind::Frame => {
                    footer.take().map_or(Ok(()), |(_, error)| Err(error))?;
                    count += 1;
                    narrowest = if count <= 2 { row.width() } else { narrowest };
                    take(row)?;
                    continue;
                }
            };
            footer.get_or_insert((row.line, error));
        }
        match footer {
            Some((_, error)) if count == 0 => return Err(error),
            Some((line, _)) => notes.warn(at(line, messages::CUT)),
            None => {}
        }
        Ok(())
    }
}

/// Detects a file that was cut off in the middle of its last number, which would still parse.
/// Capture tools write a fixed number of decimals, so this tracks the fewest and the most decimals
/// seen in the last column.
#[derive(Default)]
struct TruncatedTail(Option<(usize, usize)>);

impl TruncatedTail {
    fn is_cut(&mut self, row: &Row, notes: &mut Notes) -> bool {
        const MACHINE_WRITTEN: usize = 3;
        let cell = row.cell(row.cell_count() - 1);
        let decimals = cell.bytes().rev().position(|byte| b".,".contains(&byte)).unwrap_or(0);
        let (fewest, most) = self.0.unwrap_or((decimals, decimals));
        let is_number = cell.starts_with(char::is_numeric)
            && cell.bytes().all(|byte| b"0123456789.,".contains(&byte));
        if !row.lacks_line_break {
            self.0 = is_number.then_some((fewest.min(decimals), most.max(decimals))).or(self.0);
            return false;
        }
        let is_cut = matches!(cell, "" | "N")
            || cell.ends_with(char::REPLACEMENT_CHARACTER)
            || (is_number && decimals < fewest && fewest == most && fewest >= MACHINE_WRITTEN);
        if !is_cut && is_number && decimals < most {
            notes.warn(at(row.line, messages::MAYBE_CUT));
        }
        is_cut
    }
}
