//! Cells to numbers, with a point or a comma for the decimal mark but the same one down a column.

use std::{collections::BTreeMap, time::Duration};

use super::{
    layout::Column,
    problem::{Fault, Problem, Result},
    rows::Row,
    source::shown,
};
use crate::lab::from_ms;

/// PresentMon writes about −1.8e15 where it subtracted a time that it never got.
pub const JUNK_BELOW: f64 = -1e12;

#[derive(Default)]
pub struct Numbers(BTreeMap<usize, Marks>);

/// How one column writes its numbers.
#[derive(Default)]
struct Marks {
    mark: Option<u8>,
    whole: u64,
    marked: u64,
    /// The first number with a comma, for as long as every such number could be in thousands.
    doubt: Option<Fault>,
    mark_is_decimal: bool,
}

impl Numbers {
    /// `None` where the recorder had no value.
    pub fn number(&mut self, row: &Row, column: Column) -> Result<Option<f64>> {
        let cell = row.cell(column);
        if cell.is_empty() || cell.eq_ignore_ascii_case(b"NA") || cell.eq_ignore_ascii_case(b"N/A")
        {
            return Ok(None);
        }
        let unreadable =
            || Problem::Unreadable { cell: shown(cell), column: column.name }.at(row.line);
        let text = str::from_utf8(cell).map_err(|_| unreadable())?;
        let mark = cell.iter().rposition(|byte| b".,".contains(byte));
        let value = match mark {
            Some(at) if cell[at] == b',' || cell[..at].contains(&b',') => {
                ungrouped(&text[..at], cell[at])
                    .and_then(|whole| format!("{whole}.{}", &text[at + 1..]).parse().ok())
            }
            _ => text.parse().ok(),
        };
        let value: f64 = value.filter(|value: &f64| value.is_finite()).ok_or_else(unreadable)?;
        if value < JUNK_BELOW {
            return Ok(None);
        }
        if value < 0.0 {
            return Err(Problem::Negative { cell: shown(cell), column: column.name }.at(row.line));
        }
        self.0.entry(column.index).or_default().note(cell, mark, row.line)?;
        Ok(Some(value))
    }

    pub fn milliseconds(&mut self, row: &Row, column: Column) -> Result<Option<Duration>> {
        self.number(row, column)?
            .map(|ms| from_ms(ms).ok_or(Problem::TooLong.at(row.line)))
            .transpose()
    }

    pub fn finish(self) -> Result<()> {
        self.0.into_values().try_for_each(Marks::finish)
    }
}

impl Marks {
    fn note(&mut self, cell: &[u8], mark: Option<usize>, line: u64) -> Result<()> {
        let Some(at) = mark else {
            self.whole += 1;
            return Ok(());
        };
        self.marked += 1;
        let ambiguous = || Problem::MixedMarks { cell: shown(cell) }.at(line);
        if *self.mark.get_or_insert(cell[at]) != cell[at] {
            return Err(self
                .doubt
                .take()
                .filter(|_| !self.mark_is_decimal)
                .unwrap_or_else(ambiguous));
        }
        self.mark_is_decimal |=
            cell[at] == b'.' || cell.len() - at != 4 || !(1..=3).contains(&at) || cell[0] == b'0';
        if !self.mark_is_decimal && self.doubt.is_none() {
            self.doubt = Some(ambiguous());
        }
        Ok(())
    }

    /// Among whole numbers, a rare "1,250" is as likely a long frame as a short one.
    fn finish(self) -> Result<()> {
        self.doubt
            .filter(|_| !self.mark_is_decimal && self.whole > 2 * self.marked)
            .map_or(Ok(()), Err)
    }
}

/// The digits before a decimal `mark`, if any other marks among them are in groups of three.
fn ungrouped(whole: &str, mark: u8) -> Option<String> {
    let mut groups = whole.split(if mark == b',' { '.' } else { ',' });
    let first = groups.next()?;
    groups.try_fold(first.to_owned(), |digits, group| {
        (group.len() == 3 && first.trim_start_matches('-').len() <= 3).then(|| digits + group)
    })
}
