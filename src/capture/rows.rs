//! The rows of a table, each checked to be whole.

use std::{
    io::{Chain, Cursor, Read},
    ops::RangeInclusive,
};

use csv::ByteRecord;

use super::{
    MOST_FRAMES,
    header::{self, Header},
    layout::{Column, Layout},
    problem::{Fault, Problem, Result},
    source::{LONGEST_LINE, Text},
};

pub fn reader<R: Read>(input: R, delimiter: u8) -> csv::Reader<R> {
    csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(input)
}

/// Without padding, nor the quotes that padding hides from the CSV parser.
pub fn trimmed(mut cell: &[u8]) -> &[u8] {
    while let [rest @ .., 0] = cell {
        cell = rest;
    }
    let cell = str::from_utf8(cell).map_or(cell.trim_ascii(), |text| text.trim().as_bytes());
    match cell {
        [b'"', inner @ .., b'"'] => inner.trim_ascii(),
        _ => cell,
    }
}

#[derive(Default)]
pub struct Row {
    cells: ByteRecord,
    pub line: u64,
}

impl Row {
    pub fn cell(&self, column: Column) -> &[u8] {
        trimmed(self.cells.get(column.index).unwrap_or_default())
    }

    /// Without the empty cells at its end, and with them. Spreadsheets add and drop those freely.
    fn width(&self) -> RangeInclusive<usize> {
        self.cells.iter().rposition(|cell| !trimmed(cell).is_empty()).map_or(0, |last| last + 1)
            ..=self.cells.len()
    }
}

pub struct Rows<'a> {
    reader: csv::Reader<Chain<Cursor<Vec<u8>>, Text<'a>>>,
    header: Header,
    /// The row being handed out, and the one after it: only the last row may be cut short.
    row: Row,
    next: Option<Row>,
    count: usize,
    /// The width of the rows. OCAT's header and first row are wider, so the second row sets it.
    width: RangeInclusive<usize>,
    /// The fewest and the most decimals seen in the last cell, where that holds a time.
    decimals: Option<(usize, usize)>,
}

impl<'a> Rows<'a> {
    pub fn new(mut text: Text<'a>, remarks: &mut Vec<Fault>) -> Result<Self> {
        let mut head = Vec::new();
        text.by_ref().take(2 * LONGEST_LINE as u64).read_to_end(&mut head)?;
        let header = header::find(&head, remarks)?;
        let mut head = Cursor::new(head);
        head.set_position(header.offset as u64);
        let reader = reader(head.chain(text), header.delimiter);
        let mut rows = Self {
            reader,
            row: Row::default(),
            next: None,
            count: 0,
            width: 0..=header.layout.width,
            decimals: None,
            header,
        };
        rows.next = rows.read(Row::default())?;
        Ok(rows)
    }

    pub fn layout(&self) -> Layout {
        self.header.layout
    }

    pub fn next(&mut self, remarks: &mut Vec<Fault>) -> Result<Option<&Row>> {
        let Some(row) = self.next.take() else { return Ok(None) };
        let spare = std::mem::replace(&mut self.row, row);
        self.next = self.read(spare)?;
        self.count += 1;

        let (line, width, layout) = (self.row.line, self.row.width(), self.header.layout);
        let needed = layout.time_columns().map(|column| column.index + 1).max().unwrap_or(0);
        let unended = self.reader.get_ref().get_ref().1.stops_in(line);
        let settled = self.count > 2;
        let short = *width.end() < needed
            || ((settled || (unended && self.count == 2)) && width.end() < self.width.start());
        if (short && self.next.is_none()) || self.last_cell_is_cut(needed, unended, remarks) {
            remarks.push(Problem::Cut.at(line));
            return Ok(None);
        }
        let widest = if settled { layout.width.min(*self.width.end()) } else { layout.width };
        if short || *width.start() > widest {
            return Err(Problem::Cells { found: *width.end(), expected: widest }.at(line));
        }
        if !settled {
            self.width = width;
        }
        Ok(Some(&self.row))
    }

    /// A cut can fall inside the last number and leave another number. Recorders write a fixed
    /// count of decimals, which gives that away; where the count varies, all one can do is say so.
    fn last_cell_is_cut(&mut self, needed: usize, unended: bool, remarks: &mut Vec<Fault>) -> bool {
        const MACHINE_WRITTEN: usize = 3;
        if self.row.cells.len() != needed {
            return false;
        }
        let cell = trimmed(&self.row.cells[needed - 1]);
        let decimals = cell.iter().rev().position(|byte| b".,".contains(byte)).unwrap_or(0);
        if !unended {
            if cell.last().is_some_and(u8::is_ascii_digit) {
                self.decimals =
                    Some(self.decimals.map_or((decimals, decimals), |(fewest, most)| {
                        (fewest.min(decimals), most.max(decimals))
                    }));
            }
            return false;
        }
        let (fewest, most) = self.decimals.unwrap_or_default();
        let started_number = cell.first().is_some_and(u8::is_ascii_digit)
            && cell.iter().all(|byte| byte.is_ascii_digit() || b".,".contains(byte));
        // UTF-16 that stops in the middle of a character ends in the replacement character.
        let cut = matches!(cell, b"" | b"N")
            || cell.ends_with("\u{fffd}".as_bytes())
            || (started_number && decimals < fewest && fewest == most && fewest >= MACHINE_WRITTEN);
        if !cut && started_number && decimals < most {
            remarks.push(Problem::MaybeCut.at(self.row.line));
        }
        cut
    }

    /// The next row that is not blank, in the storage of `row`.
    fn read(&mut self, mut row: Row) -> Result<Option<Row>> {
        loop {
            let above = self.header.lines + self.reader.position().line();
            let more = self.reader.read_byte_record(&mut row.cells).map_err(|error| {
                match error.into_kind() {
                    csv::ErrorKind::Io(error) => Fault::from(error),
                    other => Problem::Unopenable { cause: format!("{other:?}") }.into(),
                }
            });
            if !more.map_err(|fault| Fault { line: fault.line.or(Some(above)), ..fault })? {
                return Ok(None);
            }
            self.reader.get_mut().get_mut().1.row_done();
            row.line = self.header.lines + self.reader.position().line() - 1;
            if self.reader.position().record() > MOST_FRAMES as u64 + 1 {
                return Err(Problem::ManyFrames.at(row.line));
            }
            self.check_quotes(&row)?;
            if *row.width().start() > 0 {
                return Ok(Some(row));
            }
        }
    }

    /// A quoted comment may hold a line break, but not a whole row.
    fn check_quotes(&self, row: &Row) -> Result<()> {
        let count = |bytes: &[u8], wanted: u8| bytes.iter().filter(|&&byte| byte == wanted).count();
        let Some(first) = row.cells.as_slice().iter().position(|&byte| byte == b'\n') else {
            return Ok(());
        };
        let after = &row.cells.as_slice()[first + 1..];
        let row_width = self.header.layout.width.min(*self.width.end());
        if !after.is_empty() && count(after, self.header.delimiter) + 1 >= row_width.div_ceil(2) {
            return Err(Problem::OpenQuote.at(row.line + 1 - count(after, b'\n').max(1) as u64 - 1));
        }
        Ok(())
    }
}
