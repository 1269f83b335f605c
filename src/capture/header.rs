//! Finding where a table starts, under whatever titles and preambles, and what separates its cells.

use super::{
    layout::Layout,
    problem::{Fault, Problem, Result},
    rows::{self, trimmed},
    source::shown,
};

/// Far more than any recorder's preamble.
const MOST_LINES_ABOVE: usize = 200;
const DELIMITERS: [u8; 4] = *b",;\t|";

pub struct Header {
    pub layout: Layout,
    pub delimiter: u8,
    /// Where the rows start: the bytes and the lines before them.
    pub offset: usize,
    pub lines: u64,
}

#[derive(Clone, Copy)]
struct Line<'a> {
    number: u64,
    offset: usize,
    bytes: &'a [u8],
}

impl Line<'_> {
    fn cells(self, delimiter: u8) -> Vec<String> {
        let record = rows::reader(self.bytes, delimiter)
            .into_byte_records()
            .next()
            .and_then(std::result::Result::ok);
        record.iter().flatten().map(|cell| shown(trimmed(cell))).collect()
    }

    /// Without the delimiters that a spreadsheet pads a short row with.
    fn content(self) -> String {
        shown(self.bytes.trim_ascii()).trim_matches([',', ';', '?', '|', '"', ' ']).to_owned()
    }

    fn says(self, words: &[&str]) -> bool {
        self.content()
            .to_lowercase()
            .split(|c: char| !c.is_alphabetic())
            .any(|word| words.contains(&word))
    }

    /// Whether it sets out to be a number, however badly.
    fn is_numeric(self) -> bool {
        let content = self.content();
        let is_title = content.split_whitespace().count() > 2;
        let starts_as_one =
            content.trim_start_matches(['-', '+', '.']).starts_with(char::is_numeric);
        content.parse::<f64>().is_ok() || (starts_as_one && !is_title)
    }

    fn speaks_of_time(self) -> bool {
        self.says(&[
            "ms",
            "milliseconds",
            "dt",
            "delta",
            "time",
            "times",
            "frametime",
            "frametimes",
            "tempo",
        ])
    }

    /// Whether, as a heading, it says that the numbers under it are not milliseconds.
    fn names_another_unit(self) -> bool {
        let content = self.content().to_lowercase();
        let others = [
            "fps",
            "hz",
            "sec",
            "secs",
            "seconds",
            "us",
            "µs",
            "μs",
            "usec",
            "microseconds",
            "ns",
            "nanoseconds",
        ];
        let other = self.says(&others)
            || content == "frame"
            || ["(s)", "[s]", "_s"].iter().any(|unit| content.ends_with(unit));
        other && !self.says(&["ms", "milliseconds"])
    }
}

/// `head` is the start of the file.
pub fn find(head: &[u8], remarks: &mut Vec<Fault>) -> Result<Header> {
    let mut offset = 0;
    let lines = head.split_inclusive(|&byte| byte == b'\n').zip(1..).map(|(bytes, number)| {
        offset += bytes.len();
        Line { number, offset: offset - bytes.len(), bytes }
    });
    let lines: Vec<_> =
        lines.filter(|line| !line.content().is_empty()).take(MOST_LINES_ABOVE).collect();

    for line in &lines {
        // The right delimiter is the one that finds the most cells.
        let splits =
            DELIMITERS.into_iter().rev().map(|delimiter| (delimiter, line.cells(delimiter)));
        let Some((delimiter, names)) = splits.max_by_key(|(_, cells)| cells.len()) else {
            continue;
        };
        if let Some(layout) =
            Layout::recognise(&names).map_err(|problem| problem.at(line.number))?
        {
            // A lone column has no delimiter, so a comma in it is a decimal mark.
            let delimiter = if names.len() == 1 { b';' } else { delimiter };
            return Ok(Header {
                layout,
                delimiter,
                offset: line.offset + line.bytes.len(),
                lines: line.number,
            });
        }
    }
    lines.iter().try_for_each(|line| {
        not_frames(&line.content()).map_or(Ok(()), |problem| Err(problem.at(line.number)))
    })?;
    list(&lines, remarks)
}

/// The files that people give by mistake.
fn not_frames(line: &str) -> Option<Problem> {
    let line = line.to_lowercase();
    let summary =
        ["average fps", "avg fps", "avg. fps", "min fps", "fps avg", "avg_fps", "average_fps"]
            .iter()
            .any(|words| line.contains(words));
    if line.contains("hardware monitoring log") {
        Some(Problem::Afterburner)
    } else {
        (summary || ["frames", "min", "max", "avg"].iter().all(|word| line.contains(word)))
            .then_some(Problem::Summary)
    }
}

fn list(lines: &[Line], remarks: &mut Vec<Fault>) -> Result<Header> {
    let Some(first_number) = lines.iter().position(|line| line.is_numeric()) else {
        return Err(lines
            .get(1)
            .map_or(Problem::NoFrames.into(), |_| Problem::UnknownFormat.at(lines[0].number)));
    };
    let sample = lines[first_number].bytes;
    let delimiter = match sample.trim_ascii_end().last() {
        Some(b',') => b',',
        _ if sample.contains(&b'\t') => b'\t',
        _ => b';',
    };
    // Under a true heading every line is a row, so that a spoilt first one is not passed over.
    let above = &lines[..first_number];
    let heading = above
        .iter()
        .rposition(|line| line.speaks_of_time() || line.names_another_unit())
        .or(first_number.checked_sub(1));
    if let Some(line) = heading.map(|index| lines[index]) {
        // "a,b" above "1,16" is two columns, not a heading above a decimal comma.
        let columns =
            |delimiter| line.cells(delimiter).iter().filter(|cell| !cell.is_empty()).count();
        if DELIMITERS
            .into_iter()
            .any(|delimiter| columns(delimiter) > 1 && sample.contains(&delimiter))
        {
            return Err(Problem::UnknownFormat.at(line.number));
        }
        if line.names_another_unit() {
            return Err(Problem::Unit { heading: line.content() }.at(line.number));
        }
        if !line.speaks_of_time() {
            remarks.push(Problem::Heading { heading: line.content() }.at(line.number));
        }
    }
    let row = lines[heading.map_or(0, |index| index + 1)];
    Ok(Header { layout: Layout::list(), delimiter, offset: row.offset, lines: row.number - 1 })
}
