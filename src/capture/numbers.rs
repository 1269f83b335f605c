//! Parses cells as numbers. The decimal mark can be a point or a comma, but each column must use
//! the same one throughout.

use std::time::Duration;

use super::{
    advice,
    names::ColumnRef,
    notes::{CaptureError, Result, at, quotable},
    splitter::Row,
};
use crate::{
    lab::from_ms,
    text::{capture as messages, localized},
};

/// Values below this mean "no data". PresentMon writes about −1.8e15 when it subtracts a timestamp
/// that it never received.
pub const NO_DATA_BELOW: f64 = -1e12;

/// No game's world is this large, and the squares of such positions can still be added up.
const FARTHEST: f64 = 1e30;

/// The decimal marks of each column, by its index.
#[derive(Default)]
pub struct Numbers(Vec<DecimalMarks>);

/// What has been seen so far of the decimal marks in one column.
#[derive(Default)]
struct DecimalMarks {
    mark: Option<u8>,
    whole: u64,
    marked: u64,
    /// The error for the first number with a comma. It is kept for as long as every comma in the
    /// column could be a thousands separator.
    ambiguity_error: Option<CaptureError>,
    mark_is_decimal: bool,
}

impl Numbers {
    /// Returns `None` if the capture tool had no value for this cell.
    #[inline(always)]
    pub fn number(&mut self, row: &Row, column: &ColumnRef) -> Result<Option<f64>> {
        let cell = row.cell(column.index);
        match self.settled_mark(column).and_then(|mark| plain_decimal(cell, mark)) {
            Some(value) => Ok(Some(value)),
            None => self.number_in(cell, row, column),
        }
    }

    /// The decimal mark of a column, once there is no doubt about it. Nearly every later cell is
    /// written in the same way, and then has nothing left to check.
    #[inline(always)]
    fn settled_mark(&self, column: &ColumnRef) -> Option<u8> {
        let marks = self.0.get(column.index)?;
        if marks.mark_is_decimal { marks.mark } else { None }
    }

    /// Reads `cell`, which is the whole cell of `column` or the part of it before a unit.
    pub fn number_in(&mut self, cell: &str, row: &Row, column: &ColumnRef) -> Result<Option<f64>> {
        if ["", "NA", "N/A"].iter().any(|none| cell.eq_ignore_ascii_case(none)) {
            return Ok(None);
        }
        match parse(cell).ok_or_else(|| row.unreadable(column))? {
            ..NO_DATA_BELOW => Ok(None),
            ..0.0 => {
                Err(at(row.line, localized!(messages::negative(quotable(cell), &column.name))))
            }
            value => self.marks_in(column).note(cell, row.line).map(|()| Some(value)),
        }
    }

    /// Reads a position. Unlike a time, it may be negative, and every row must have one.
    pub fn position(&mut self, row: &Row, column: &ColumnRef) -> Result<f64> {
        let cell = row.cell(column.index);
        // In Swedish and some other locales, .NET writes a typographic minus sign.
        let digits = cell.strip_prefix(['-', '−']).unwrap_or(cell);
        let size = parse(digits)
            .filter(|size| (0.0..=FARTHEST).contains(size))
            .ok_or_else(|| at(row.line, advice::bad_position(&quotable(cell), &column.name)))?;
        let value = if digits.len() < cell.len() { -size } else { size };
        self.marks_in(column).note(digits, row.line).map(|()| value)
    }

    #[inline(always)]
    pub fn milliseconds(&mut self, row: &Row, column: &ColumnRef) -> Result<Option<Duration>> {
        let cell = row.cell(column.index);
        if let Some(time) = self.settled_mark(column).and_then(|mark| plain_time(cell, mark)) {
            return Ok(Some(time));
        }
        self.number_in(cell, row, column)?
            .map(|ms| from_ms(ms).ok_or_else(|| at(row.line, advice::long())))
            .transpose()
    }

    fn marks_in(&mut self, column: &ColumnRef) -> &mut DecimalMarks {
        if self.0.len() <= column.index {
            self.0.resize_with(column.index + 1, DecimalMarks::default);
        }
        &mut self.0[column.index]
    }

    /// Rejects a column of mostly whole numbers with an occasional "1,250", because that could mean
    /// either 1250 or 1.25.
    pub fn finish(self) -> Result<()> {
        let unsure = self.0.into_iter().filter(|marks| marks.whole > 2 * marks.marked);
        unsure.filter_map(|marks| marks.ambiguity_error).next().map_or(Ok(()), Err)
    }
}

/// Parses a number whose last point or comma is the decimal mark. Any earlier marks must be of the
/// other kind and separate groups of three digits.
pub fn parse(cell: &str) -> Option<f64> {
    cell.parse().ok().or_else(|| parse_with_marks(cell)).filter(|value: &f64| value.is_finite())
}

/// Parses a time that the capture can do without. It is 0 if the cell holds no usable time.
#[inline(always)]
pub fn optional_time(cell: &str) -> f32 {
    plain_decimal(cell, b'.').or_else(|| parse(cell)).map_or(0.0, known_time)
}

/// A time that the capture can do without, or 0 if it is negative or absurd.
pub fn known_time(value: f64) -> f32 {
    if (0.0..-NO_DATA_BELOW).contains(&value) { value as f32 } else { 0.0 }
}

/// Parses a reading of a clock, which a spreadsheet may have grouped in thousands. If that has
/// rounded it to a form such as `8.5E+11`, it is useless.
#[inline(always)]
pub fn clock_reading(cell: &str) -> Option<f64> {
    plain_decimal(cell, b'.').or_else(|| {
        if cell.contains(['e', 'E']) {
            return None;
        }
        let joined = cell.replace(char::is_whitespace, "");
        parse(&joined).or_else(|| parse(&joined.replace(['.', ','], "")))
    })
}

fn parse_with_marks(cell: &str) -> Option<f64> {
    let (whole, decimals) = cell.rsplit_once(['.', ','])?;
    let groups: Vec<_> =
        whole.split(if cell[whole.len()..].starts_with(',') { '.' } else { ',' }).collect();
    let is_grouped = groups[1..]
        .iter()
        .all(|group| group.len() == 3 && groups[0].trim_start_matches('-').len() <= 3);
    if is_grouped { format!("{}.{decimals}", groups.concat()).parse().ok() } else { None }
}

/// Parses digits with at most one `mark` among them. Up to 15 digits and their power of ten are both
/// exact in an `f64`, so the one division rounds just as `str::parse` does.
fn plain_decimal(cell: &str, mark: u8) -> Option<f64> {
    const POWERS: [f64; 16] =
        [1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15];
    if !(2..POWERS.len()).contains(&cell.len()) {
        return None;
    }
    let (mut digits, mut decimals) = (0_i64, None);
    for (place, byte) in cell.bytes().enumerate() {
        match byte {
            b'0'..=b'9' => digits = 10 * digits + i64::from(byte - b'0'),
            _ if byte == mark && decimals.is_none() => decimals = Some(cell.len() - 1 - place),
            _ => return None,
        }
    }
    Some(digits as f64 / POWERS[decimals.unwrap_or(0)])
}

/// Parses up to eight digits of milliseconds, `mark` and any decimals, to the nearest nanosecond.
#[inline(always)]
fn plain_time(cell: &str, mark: u8) -> Option<Duration> {
    const TOO_MANY_MS: u64 = 100_000_000;
    let (mut whole, mut rest) = (0, cell.as_bytes());
    while let [digit @ b'0'..=b'9', later @ ..] = rest {
        whole = (10 * whole + u64::from(digit - b'0')).min(TOO_MANY_MS);
        rest = later;
    }
    let decimals = rest.strip_prefix(&[mark])?;
    if whole == TOO_MANY_MS || rest.len() == cell.len() {
        return None;
    }
    // The seventh decimal only rounds.
    let (mut tenths_of_nanos, mut are_digits) = (0, true);
    for place in 0..7 {
        let digit = decimals.get(place).map_or(0, |byte| byte.wrapping_sub(b'0'));
        tenths_of_nanos = 10 * tenths_of_nanos + u64::from(digit);
        are_digits &= digit < 10;
    }
    are_digits &= decimals.iter().skip(7).all(u8::is_ascii_digit);
    are_digits.then(|| Duration::from_nanos(whole * 1_000_000 + (tenths_of_nanos + 5) / 10))
}

impl DecimalMarks {
    fn note(&mut self, cell: &str, line: u64) -> Result<()> {
        let Some(place) = cell.bytes().rposition(|byte| matches!(byte, b'.' | b',')) else {
            self.whole += 1;
            return Ok(());
        };
        self.marked += 1;
        let (mark, ambiguous) =
            (cell.as_bytes()[place], || at(line, localized!(messages::marks(quotable(cell)))));
        if *self.mark.get_or_insert(mark) != mark {
            return Err(self.ambiguity_error.take().unwrap_or_else(ambiguous));
        }
        self.mark_is_decimal |= mark == b'.'
            || cell.len() - place != 4
            || !(1..=3).contains(&place)
            || cell.starts_with('0');
        self.ambiguity_error =
            (!self.mark_is_decimal).then(|| self.ambiguity_error.take().unwrap_or_else(ambiguous));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 5000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn a_plain_decimal_has_exactly_the_value_that_the_full_parser_gives(cell in "[0-9]{1,7}[.,][0-9]{0,7}") {
            let mark = if cell.contains(',') { b',' } else { b'.' };
            prop_assert_eq!(plain_decimal(&cell, mark), Some(parse(&cell).unwrap()));
        }

        // A tie between two nanoseconds is left out, because a float has no exact ties.
        #[test]
        fn a_plain_time_is_the_time_that_the_full_parser_gives(cell in "[0-9]{1,5}[.,]([0-9]{0,6}|[0-9]{6}[0-36-9][0-9]{0,9})") {
            let mark = if cell.contains(',') { b',' } else { b'.' };
            prop_assert_eq!(plain_time(&cell, mark), Some(from_ms(parse(&cell).unwrap()).unwrap()));
        }
    }

    #[test]
    fn any_other_cell_is_left_to_the_full_parser() {
        for cell in ["", ".", "NA", "-1.5", "1,5", "1.2.3", "1e3", "0.1234567890123456"] {
            assert_eq!(plain_decimal(cell, b'.'), None, "{cell}");
        }
        for cell in ["", ".", "NA", "-1.5", "1,5", "1.2.3", "1.0e3", "1.0000000e3", "123456789.0"] {
            assert_eq!(plain_time(cell, b'.'), None, "{cell}");
        }
    }
}
