//! Finds where the table starts, below any titles or preamble, and which tool wrote it.

use std::time::Duration;

use super::{
    names::{self, Names},
    notation,
    notes::{Notes, Result, at, quotable},
    numbers, other_files, positions, presentmon,
    rows::is_numeric,
    sampling::{Sampling, Span},
    series,
    splitter::{self, Table},
};
use crate::{
    lab::from_ms,
    settings::Layer,
    text::{capture as messages, localized},
};

/// How many lines are searched for the header. No capture tool has a preamble nearly this long.
const MOST_LINES_ABOVE: usize = 200;

pub enum Kind {
    PresentMon(Box<presentmon::Layout>),
    Series(Box<series::Layout>),
}

pub struct Line<'a> {
    pub text: &'a str,
    cells: Names,
    /// How the table would be laid out if it started on this line.
    pub table: Table,
    /// How it would be laid out if this line were its header.
    below: Table,
}

impl Line<'_> {
    pub fn is_row(&self) -> bool {
        self.cells.0.iter().any(|cell| is_numeric(cell))
    }

    fn set_cells(&mut self, delimiter: u8, cells: Vec<String>) {
        for table in [&mut self.table, &mut self.below] {
            (table.delimiter, table.width) = (delimiter, cells.len());
        }
        self.cells = Names(cells);
    }
}

/// Splits a line with the delimiter that gives the most cells. A line with one cell is treated as
/// semicolon-separated, so that commas in the rows below it are read as decimal marks.
fn split(text: &str) -> (u8, Vec<String>) {
    let all = b"|\t,;".map(|delimiter| (delimiter, splitter::cells(text, delimiter)));
    let most = all.into_iter().max_by_key(|(_, cells)| cells.len()).unwrap_or_default();
    let words = splitter::cells(text, b' ');
    let are_numbers = words.len() > 1 && words.iter().all(|word| is_numeric(word));
    if most.1.len() == 1 && are_numbers && notation::time_of_day(text.trim()).is_none() {
        (b' ', words)
    } else {
        most
    }
}

/// Whether a line is only the dashes that some tools draw under a header.
fn is_rule(text: &str) -> bool {
    (text.contains("--") || text.contains("==")) && !text.contains(char::is_alphanumeric)
}

/// The first lines of `head` that are not blank. Its very first line has the number `first`.
pub fn lines(head: &str, first: u64) -> Vec<Line<'_>> {
    let ending = if head.contains('\n') { b'\n' } else { b'\r' };
    let (mut lines, mut offset) = (Vec::<Line>::new(), 0);
    for (text, line) in head.split_inclusive(char::from(ending)).zip(first..) {
        let table = Table { offset, line, ending, delimiter: b';', width: 1 };
        offset += text.len();
        let below = Table { offset, line: line + 1, ..table };
        if is_rule(text) {
            if let Some(header) = lines.last_mut() {
                (header.below.offset, header.below.line) = (below.offset, below.line);
            }
        } else if text.contains(|c: char| !c.is_whitespace() && !",;|\"\0".contains(c)) {
            if lines.len() == MOST_LINES_ABOVE {
                break;
            }
            let (delimiter, cells) = split(text);
            let mut found = Line { text, cells: Names::default(), table, below };
            found.set_cells(delimiter, cells);
            lines.push(found);
        }
    }
    for index in 1..lines.len() {
        if let Some((names, cells)) = lined_up(&lines[index - 1], &lines[index]) {
            lines[index - 1].set_cells(b' ', names);
            lines[index].set_cells(b' ', cells);
            break;
        }
    }
    lines
}

/// The names in `header` and the cells in `row`, if their columns are lined up with spaces or tabs.
fn lined_up(header: &Line, row: &Line) -> Option<(Vec<String>, Vec<String>)> {
    let has_uneven_tabs = header.table.delimiter == b'\t'
        && (header.text.contains("\t\t") || row.table.width > header.table.width);
    if header.table.width > 1 && !has_uneven_tabs {
        return None;
    }
    let cells = splitter::cells(row.text, b' ');
    let numbers = cells.iter().filter(|cell| is_numeric(cell)).count();
    if numbers < 2 || cells.iter().any(|cell| cell.ends_with([',', ';', ':'])) {
        return None;
    }
    // A name can have spaces in it if the names are further apart than that.
    let apart = header.text.split("  ").flat_map(|part| part.split('\t')).map(str::trim);
    let apart: Vec<String> = apart.filter(|name| !name.is_empty()).map(Into::into).collect();
    let mut words = splitter::cells(header.text, b' ');
    words.retain(|word| word != "#" && word != "//");
    let names = [apart, words].into_iter().find(|names| names.len() == cells.len())?;
    (!names.iter().any(|name| is_numeric(name))).then_some((names, cells))
}

/// Looks for the table among the first `lines` of the file.
pub fn find(lines: &[Line], options: &Layer, notes: &mut Notes) -> Result<(Table, Kind)> {
    let candidates = if options.column.is_none() { lines } else { &[] };
    for line in candidates {
        let wrong = |words| at(line.table.line.max(1), words);
        if let Some(layout) = presentmon::Layout::recognise(&line.cells, options).map_err(wrong)? {
            return Ok((line.below, Kind::PresentMon(layout.into())));
        }
        if let Some(layout) =
            series::Layout::recognise(&line.cells, options, notes).map_err(wrong)?
        {
            return Ok((line.below, Kind::Series(layout.into())));
        }
    }
    let (names, table) = find_custom_table(lines, options, notes)?;
    match series::Layout::choose(&names, table.width, options, notes) {
        Ok(layout) => Ok((table, Kind::Series(layout.into()))),
        Err(words) => {
            let rows: Vec<_> = lines.iter().filter(|line| line.table.line >= table.line).collect();
            if let Err(refusal) = check_rates(&names, &rows) {
                // No column of a summary would work, so there is nothing to ask.
                (notes.doubt, notes.choices) = (None, Vec::new());
                return Err(refusal);
            }
            Err(at(table.line.max(2) - 1, words))
        }
    }
}

/// Fails if the first rows of a table show that its frame rates are samples.
fn check_rates(names: &Names, rows: &[&Line]) -> Result<()> {
    let Some(rates) = names.first_of(&["fps", "framerate"]) else { return Ok(()) };
    let (mut sampling, mut frame_times) = (Sampling::new(names, rates.index, true), Vec::new());
    for row in rows {
        let cell = |index: usize| row.cells.0.get(index).map_or("", String::as_str);
        let rate = numbers::parse(cell(rates.index));
        if let Some(frame_time) = rate.and_then(|rate| from_ms(1e3 / rate)) {
            sampling.add(cell);
            frame_times.push(frame_time);
        }
    }
    let (Some(&first), Some(&last)) = (frame_times.first(), frame_times.last()) else {
        return Ok(());
    };
    sampling.check(Span { total: frame_times.iter().sum::<Duration>(), ends: [first, last] })
}

fn find_custom_table(lines: &[Line], options: &Layer, notes: &mut Notes) -> Result<(Names, Table)> {
    let named = lines
        .iter()
        .position(|line| !line.is_row() && !series::candidates(&line.cells, options).is_empty());
    if named.is_none() {
        lines.iter().try_for_each(reject_non_capture)?;
    }
    let heading = match (named, lines.iter().position(Line::is_row)) {
        (None, None) if lines.len() > 1 => return Err(at(lines[0].table.line, messages::UNKNOWN)),
        (_, None) => return Err(messages::NO_FRAMES.into()),
        (named, Some(first_row)) => named.or(first_row.checked_sub(1)),
    };
    let row = lines.get(heading.map_or(0, |index| index + 1)).ok_or(messages::NO_FRAMES)?;
    let (heading, mut table) = (heading.map(|index| &lines[index]), row.table);
    if let Some(heading) = heading {
        // "a,b" above "1,16" is two columns, not a heading above a decimal comma.
        let delimiter = heading.table.delimiter;
        if heading.table.width > 1
            && (delimiter == b' ' || row.text.contains(char::from(delimiter)))
        {
            return Ok((heading.cells.clone(), heading.below));
        }
        let word = heading.text.trim();
        let is_known = names::unit_in(word).is_some()
            || ["time", "tempo"].iter().any(|known| names::normalized(word).contains(known));
        if named.is_none() && !is_known && !word.contains(' ') {
            notes.warn(at(heading.table.line, localized!(messages::heading(quotable(word)))));
        }
    }
    let filled = row.cells.0.iter().rposition(|cell| !cell.is_empty()).map_or(1, |last| last + 1);
    // Unless the user asked for a second column, "16,5" is one number with a decimal comma.
    let number = notation::with_unit(row.text.trim()).map_or(row.text.trim(), |(number, _)| number);
    let is_decimal = number.replacen(',', ".", 1).parse::<f64>().is_ok() && !number.ends_with(',');
    if is_decimal && options.column.as_deref() != Some("2") && positions::wanted(options).is_none()
    {
        (table.delimiter, table.width) = (b';', 1);
    } else {
        table.width = filled;
    }
    let names = if table.width == 1 { heading.map(|heading| heading.cells.clone()) } else { None };
    Ok((names.unwrap_or_default(), table))
}

fn reject_non_capture(line: &Line) -> Result<()> {
    other_files::refusal_for_line(line.text).map_or(Ok(()), |words| Err(at(line.table.line, words)))
}
