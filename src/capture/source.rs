//! Bytes to text: the encoding, the line ends, and the bounds that keep a wrong file from running on.

use std::io::{self, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::problem::{Problem, Result};
use crate::text::printable;

pub const LONGEST_LINE: usize = 1 << 20;
/// Room for twenty million frames of every array that CapFrameX writes.
const LARGEST_JSON: u64 = 8 << 30;
/// Enough to tell text from binary, and JSON from a table.
const SAMPLE: u64 = 4096;

pub enum Content<'a> {
    Json(Text<'a>),
    Table(Text<'a>),
}

/// The first bytes of `input`, and all of it again.
fn peek<R: Read>(mut input: R) -> io::Result<(Vec<u8>, impl Read + use<R>)> {
    let mut sample = Vec::new();
    input.by_ref().take(SAMPLE).read_to_end(&mut sample)?;
    Ok((sample.clone(), Cursor::new(sample).chain(input)))
}

pub fn open<'a>(input: impl Read + 'a) -> Result<Content<'a>> {
    let (sample, input) = peek(input)?;
    // The decoder knows UTF-16 by its mark. Without one, it shows in the zeros between letters.
    let unmarked = match sample[..] {
        [1..=127, 0, 1..=127, 0, ..] => Some(UTF_16LE),
        [0, 1..=127, 0, 1..=127, ..] => Some(UTF_16BE),
        _ => None,
    };
    let (sample, input) = peek(
        DecodeReaderBytesBuilder::new()
            .encoding(unmarked)
            .utf8_passthru(true)
            .strip_bom(true)
            .build(input),
    )?;

    // A machine that crashed can leave zeros at the end of a good file, but not in the midst of it.
    let zeros = sample.iter().position(|&byte| byte == 0);
    let archive =
        [&b"PK\x03\x04"[..], b"\x1f\x8b", b"%PDF"].iter().any(|magic| sample.starts_with(magic));
    if archive
        || zeros.is_some_and(|first| first == 0 || sample[first..].iter().any(|&byte| byte != 0))
    {
        return Err(Problem::Binary.into());
    }
    let text = |input, breaks| Text {
        input,
        breaks,
        lines: 0,
        since_break: 0,
        since_row: 0,
        last: b'\n',
        after_cr: false,
        unterminated: false,
    };
    Ok(match sample.trim_ascii_start().first() {
        // JSON may be one enormous line, so there it is values that are bounded.
        Some(b'{') => Content::Json(text(Box::new(input.take(LARGEST_JSON)), b',')),
        _ => Content::Table(text(Box::new(input), b'\n')),
    })
}

/// UTF-8 or an 8-bit encoding, in which every line ends with a line feed alone.
pub struct Text<'a> {
    input: Box<dyn Read + 'a>,
    /// The byte that must come at least once in every [`LONGEST_LINE`].
    breaks: u8,
    since_break: usize,
    since_row: usize,
    lines: u64,
    last: u8,
    after_cr: bool,
    unterminated: bool,
}

impl Text<'_> {
    /// Call this after each row. Rows are bounded apart from lines, since an open quote joins lines.
    pub fn row_done(&mut self) {
        self.since_row = 0;
    }

    /// Whether `line` is the last, and the file stopped without ending it.
    pub fn stops_in(&self, line: u64) -> bool {
        self.unterminated && line == self.lines
    }

    fn tidy(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let mut kept = 0;
        for index in 0..bytes.len() {
            let byte = bytes[index];
            if std::mem::replace(&mut self.after_cr, byte == b'\r') && byte == b'\n' {
                continue;
            }
            self.last = if byte == b'\r' { b'\n' } else { byte };
            bytes[kept] = self.last;
            kept += 1;
            self.since_break = if self.last == self.breaks { 0 } else { self.since_break + 1 };
            if self.since_break > LONGEST_LINE {
                return Err(io::Error::other(Problem::LongLine.at(self.lines + 1)));
            }
            self.lines += u64::from(self.last == b'\n');
        }
        self.since_row += kept;
        if self.breaks == b'\n' && self.since_row > 4 * LONGEST_LINE {
            return Err(io::Error::other(super::problem::Fault::from(Problem::OpenQuote)));
        }
        Ok(kept)
    }
}

impl Read for Text<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while !buffer.is_empty() {
            let mut count = self.input.read(buffer)?;
            if count == 0 {
                if self.last == b'\n' {
                    break;
                }
                (buffer[0], count, self.unterminated) = (b'\n', 1, true);
            }
            let kept = self.tidy(&mut buffer[..count])?;
            if kept > 0 {
                return Ok(kept);
            }
        }
        Ok(0)
    }
}

/// A cell as text that is safe and short enough to print. What is not UTF-8 is Windows-1252.
pub fn shown(cell: &[u8]) -> String {
    const LONGEST: usize = 100;
    let text = str::from_utf8(cell)
        .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(cell).0, Into::into);
    printable(&text.chars().take(LONGEST).collect::<String>())
}
