//! Splits the text of a table into rows and cells.
//!
//! Capture tools write millions of lines with no quotes, and those are split at each delimiter. Only
//! a line with a quote in it goes through the CSV parser, which is several times slower.

use std::{
    io::{BufRead, Take},
    ops::Range,
};

use csv_core::{ReadFieldResult, ReaderBuilder, Terminator};
use wide::u8x16;

use super::{
    names::ColumnRef,
    notes::{CaptureError, Result, at, quotable},
};
use crate::text::{capture as messages, localized};

pub const LONGEST_LINE: u64 = 1 << 20;
/// The number of bytes that are searched at once.
const BLOCK: usize = 64;

/// Where the rows start, and how they are written.
#[derive(Clone, Copy)]
pub struct Table {
    pub offset: usize,
    pub line: u64,
    pub ending: u8,
    /// A space stands for any run of spaces and tabs, as between columns that are lined up.
    pub delimiter: u8,
    /// The most cells that a row may have.
    pub width: usize,
}

#[derive(Default)]
pub struct Row {
    /// The cells, with one byte between each and the next. Other rows may come before and after them.
    text: String,
    start: usize,
    /// Where each cell ends in `text`.
    ends: Vec<usize>,
    /// The number of the row's last line. A quoted cell can make a row longer than one line.
    pub line: u64,
    pub lacks_line_break: bool,
}

impl Row {
    #[inline(always)]
    pub fn cell(&self, index: usize) -> &str {
        let cell = self.as_written(index..index + 1).unwrap_or("");
        let is_plain = |byte: Option<&u8>| matches!(byte, Some(b'#'..=b'~'));
        let bytes = cell.as_bytes();
        if is_plain(bytes.first()) && is_plain(bytes.last()) { cell } else { trimmed(cell) }
    }

    /// The text of some neighbouring cells, if the row has them all.
    #[inline(always)]
    pub fn as_written(&self, cells: Range<usize>) -> Option<&str> {
        let end = *self.ends.get(cells.end.checked_sub(1)?)?;
        let start = if cells.start == 0 { self.start } else { self.ends[cells.start - 1] + 1 };
        Some(&self.text[start..end])
    }

    pub fn cell_count(&self) -> usize {
        self.ends.len()
    }

    /// The number of cells, not counting empty ones at the end, which spreadsheets add and remove.
    pub fn width(&self) -> usize {
        (1..=self.cell_count()).rfind(|count| !self.cell(count - 1).is_empty()).unwrap_or(0)
    }

    pub fn unreadable(&self, column: &ColumnRef) -> CaptureError {
        at(
            self.line,
            localized!(messages::unreadable(quotable(self.cell(column.index)), &column.name)),
        )
    }
}

/// Removes the spaces around a cell, and any quotes that those spaces hid from the CSV parser.
#[cold]
fn trimmed(cell: &str) -> &str {
    let cell = cell.trim_end_matches('\0').trim_start_matches('\u{feff}').trim();
    cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).map_or(cell, str::trim)
}

/// The cells of a single line.
pub fn cells(line: &str, delimiter: u8) -> Vec<String> {
    let table = Table { offset: 0, line: 1, ending: b'\n', delimiter, width: usize::MAX };
    match Splitter::new(line.trim_end_matches(['\r', '\n']).as_bytes(), table).read() {
        Ok(Some(row)) => (0..row.cell_count()).map(|index| row.cell(index).into()).collect(),
        _ => Vec::new(),
    }
}

pub struct Splitter<R> {
    input: Take<R>,
    pub table: Table,
    next_line: u64,
    row: Row,
    /// Where the next line starts in the row's text, while that is a copy of the input's buffer.
    next_in_copy: Option<usize>,
    /// This is built for the first line that has a quote.
    parser: Option<csv_core::Reader>,
}

impl<R: BufRead> Splitter<R> {
    pub fn new(input: R, table: Table) -> Self {
        Self {
            input: input.take(0),
            table,
            next_line: table.line,
            row: Row::default(),
            next_in_copy: None,
            parser: None,
        }
    }

    /// Reads the next row that is not an empty line, if there is one.
    #[inline(always)]
    pub fn read(&mut self) -> Result<Option<&Row>> {
        let is_found = self.read_in_copy() || self.read_from_input()?;
        Ok(is_found.then_some(&self.row))
    }

    /// Moves the row on to the next line of its text that is not empty, if that is a [`plain_line`].
    #[inline(always)]
    fn read_in_copy(&mut self) -> bool {
        let (row, Some(start)) = (&mut self.row, self.next_in_copy) else { return false };
        let empty_lines = row.text.as_bytes()[start..]
            .iter()
            .take_while(|&&byte| byte == self.table.ending)
            .count();
        let start = start + empty_lines;
        let Some(end) = plain_line(row.text.as_bytes(), start, self.table, &mut row.ends) else {
            return false;
        };
        row.ends.push(end - usize::from(row.text.as_bytes()[end - 1] == b'\r'));
        row.start = start;
        row.line = self.next_line + empty_lines as u64;
        row.lacks_line_break = false;
        self.next_line = row.line + 1;
        self.next_in_copy = Some(end + 1);
        true
    }

    fn read_from_input(&mut self) -> Result<bool> {
        self.input.consume(self.next_in_copy.take().unwrap_or(0));
        self.input.set_limit(LONGEST_LINE);
        if self.table.delimiter != b' ' {
            // Checking many lines for UTF-8 at once is several times faster than one at a time.
            let buffer = self.input.fill_buf()?;
            let unquoted = &buffer[..memchr::memchr(b'"', buffer).unwrap_or(buffer.len())];
            super::valid_start(unquoted).clone_into(&mut self.row.text);
            self.next_in_copy = Some(0);
            if self.read_in_copy() {
                return Ok(true);
            }
            self.next_in_copy = None;
        }
        let mut row = std::mem::take(&mut self.row);
        let is_found = self.read_any(&mut row)?;
        self.row = row;
        Ok(is_found)
    }

    /// Reads a row of any kind into a text of its own.
    fn read_any(&mut self, row: &mut Row) -> Result<bool> {
        let mut bytes = std::mem::take(&mut row.text).into_bytes();
        let start = self.next_line;
        row.start = 0;
        while self.read_line(&mut bytes)? && bytes.len() == 1 {}
        let first = self.next_line - 1;
        row.ends.clear();
        if self.table.delimiter == b' ' {
            squeeze_spaces(&mut bytes);
        }
        if memchr::memchr(b'"', &bytes).is_some() {
            bytes = self.unquote(bytes, row, first)?;
        } else {
            row.lacks_line_break = bytes.pop_if(|last| *last == self.table.ending).is_none();
            bytes.pop_if(|last| *last == b'\r');
            row.ends.extend(memchr::memchr_iter(self.table.delimiter, &bytes));
            row.ends.push(bytes.len());
        }
        if self.input.limit() == 0 {
            return Err(at(start, messages::LONG_LINE));
        }
        row.line = self.next_line - 1;
        row.text = String::from_utf8(bytes).map_err(|_| at(row.line, messages::BINARY))?;
        Ok(!(row.text.is_empty() && row.lacks_line_break))
    }

    /// Replaces `bytes` with the next line. Returns whether that line has a line break.
    fn read_line(&mut self, bytes: &mut Vec<u8>) -> Result<bool> {
        bytes.clear();
        self.input.read_until(self.table.ending, bytes)?;
        self.next_line += u64::from(!bytes.is_empty());
        Ok(bytes.last() == Some(&self.table.ending))
    }

    /// Parses a row that starts with `line`, and reads more lines for as long as a quote is open.
    /// Returns the text of its cells.
    fn unquote(&mut self, mut line: Vec<u8>, row: &mut Row, first: u64) -> Result<Vec<u8>> {
        let Table { delimiter, ending, width, .. } = self.table;
        let mut parser = self.parser.take().unwrap_or_else(|| {
            ReaderBuilder::new().delimiter(delimiter).terminator(Terminator::Any(ending)).build()
        });
        let (mut text, mut parsed, mut output) = (Vec::with_capacity(line.len()), 0, [0; 256]);
        loop {
            let (result, read, written) = parser.read_field(&line[parsed..], &mut output);
            parsed += read;
            text.extend(&output[..written]);
            match result {
                ReadFieldResult::Field { record_end: false } => {
                    row.ends.push(text.len());
                    text.push(0);
                }
                ReadFieldResult::Field { record_end: true } | ReadFieldResult::End => break,
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
            }
            if parsed == line.len() {
                parsed = 0;
                self.read_line(&mut line)?;
            }
        }
        row.ends.push(text.len());
        row.lacks_line_break = line.is_empty();
        self.parser = Some(parser);

        // A quoted comment may contain a line break. If it contains what looks like another row,
        // its quote was never closed.
        let after_line_break = memchr::memchr(ending, &text).map(|place| &text[place..]);
        let required = width.min(8).div_ceil(2) - 1;
        if after_line_break
            .is_some_and(|after| memchr::memchr_iter(delimiter, after).count() >= required)
        {
            return Err(at(first, messages::QUOTE));
        }
        Ok(text)
    }
}

/// Leaves one space between the words of a line, and none before the first or after the last.
fn squeeze_spaces(line: &mut Vec<u8>) {
    let line_break = line.last().copied().filter(|last| b"\r\n".contains(last));
    let words: Vec<_> =
        line.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()).collect();
    let mut squeezed = words.join(&b' ');
    squeezed.extend(line_break);
    *line = squeezed;
}

/// Where the line at `start` ends, if it ends within the whole blocks that follow.
/// `ends` then holds the places of its delimiters. Searching a block at a time is faster than `memchr`
/// when the matches are as close together as the cells of a row.
#[inline(always)]
fn plain_line(text: &[u8], start: usize, table: Table, ends: &mut Vec<usize>) -> Option<usize> {
    ends.clear();
    for (block, offset) in text[start..].as_chunks().0.iter().zip((start..).step_by(BLOCK)) {
        let endings = places_in(block, table.ending);
        let mut delimiters = places_in(block, table.delimiter) & endings.wrapping_sub(1) & !endings;
        while delimiters != 0 {
            ends.push(offset + delimiters.trailing_zeros() as usize);
            delimiters &= delimiters - 1;
        }
        if endings != 0 {
            return Some(offset + endings.trailing_zeros() as usize);
        }
    }
    None
}

/// One bit for each byte of `block`, which is set if the byte is the `wanted` one.
#[inline(always)]
fn places_in(block: &[u8; BLOCK], wanted: u8) -> u64 {
    let mut places = 0;
    for (index, &chunk) in block.as_chunks().0.iter().enumerate() {
        let matches = u8x16::new(chunk).cmp_eq(u8x16::splat(wanted));
        places |= (matches.move_mask() as u64) << (16 * index);
    }
    places
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    #[test]
    fn empty_lines_are_counted_and_do_not_end_the_fast_path() {
        let table = Table { offset: 0, line: 1, ending: b'\n', delimiter: b',', width: 2 };
        let text = format!("\n1,2\n\n\n3,4\n{}", "5".repeat(BLOCK));
        let mut splitter = Splitter::new(text.as_bytes(), table);
        for (cell, line) in [("1", 2), ("3", 5)] {
            let row = splitter.read().unwrap().unwrap();
            assert_eq!((row.cell(0), row.line), (cell, line));
            assert!(splitter.next_in_copy.is_some());
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn the_fast_path_gives_the_rows_that_the_general_one_gives(text in "([0-9,,; é]{0,90}\"?\r?\n){1,6}[0-9,]{0,20}") {
            let table = Table { offset: 0, line: 1, ending: b'\n', delimiter: b',', width: usize::MAX };
            // A buffer that is smaller than a block never holds a plain line.
            let mut general = Splitter::new(std::io::BufReader::with_capacity(BLOCK - 1, text.as_bytes()), table);
            let mut fast = Splitter::new(text.as_bytes(), table);
            let contents = |row: &Row| {
                let cells: Vec<_> = (0..row.cell_count()).map(|index| row.cell(index).to_owned()).collect();
                (cells, row.line, row.lacks_line_break)
            };
            while let Ok(Some(expected)) = general.read() {
                prop_assert_eq!(fast.read().ok().flatten().map(contents), Some(contents(expected)));
            }
            prop_assert!(!matches!(fast.read(), Ok(Some(_))));
        }

        #[test]
        fn a_line_has_the_cells_that_the_csv_crate_finds(line in "[a-c,,,+\\-¬ é]{1,40}(\"[a,\"]{0,4}){0,2}") {
            let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(line.as_bytes());
            let record = reader.records().next().unwrap().unwrap();
            prop_assert_eq!(cells(&line, b','), record.iter().map(trimmed).collect::<Vec<_>>());
        }
    }
}
