//! The rows of any recorder's CSV, to frames.

use std::time::Duration;

use super::{
    layout::{Column, Layout, ScreenColumns, Timing},
    mangohud::Survey,
    numbers::Numbers,
    problem::{Fault, Problem, Result},
    rows::{Row, Rows},
    source::{Text, shown},
    streams::{Stream, Streams},
};
use crate::lab::machine::{FrameList, ListedFrame};

pub fn read(text: Text, process: Option<&str>, remarks: &mut Vec<Fault>) -> Result<FrameList> {
    let mut rows = Rows::new(text, remarks)?;
    let layout = rows.layout();
    let mut reader = Reader { layout, numbers: Numbers::default(), survey: Survey::default() };
    let mut streams = Streams::default();
    while let Some(row) = rows.next(remarks)? {
        let identity =
            layout.stream.map(|column| column.map_or(&[][..], |column| row.cell(column)));
        reader.add(row, streams.get(identity).map_err(|problem| problem.at(row.line))?)?;
    }
    reader.numbers.finish()?;

    let mut stream = streams.choose(process, remarks)?;
    if let Timing::MangoHud { .. } = layout.timing {
        reader.survey.settle(&mut stream.frames, remarks)?;
    }
    if layout.is_list
        && stream.frames.len() >= 5
        && stream.frames.is_sorted_by(|a, b| a.dt() < b.dt())
    {
        remarks.push(Problem::Rising.into());
    }
    Ok(stream.into_frame_list(layout.format, layout.screen.is_some(), remarks))
}

struct Reader {
    layout: Layout,
    numbers: Numbers,
    survey: Survey,
}

fn unreadable(row: &Row, column: Column) -> Fault {
    Problem::Unreadable { cell: shown(row.cell(column)), column: column.name }.at(row.line)
}

impl Reader {
    fn add(&mut self, row: &Row, stream: &mut Stream) -> Result<()> {
        if self
            .layout
            .frame_type
            .is_some_and(|column| !row.cell(column).eq_ignore_ascii_case(b"Application"))
        {
            stream.generated += 1;
            return Ok(());
        }
        stream.rows += 1;
        // A stream's first row may well have no time. Any other would leave a hole in it.
        let mut time = |column| -> Result<_> {
            let time = self.numbers.milliseconds(row, column)?;
            if time.is_none() && (stream.rows > 1 || self.layout.is_list) {
                stream.fault.get_or_insert_with(|| unreadable(row, column));
            }
            Ok(time)
        };
        let dt = match self.layout.timing {
            Timing::SincePrevious(column) => time(column)?,
            Timing::UntilNext(first, second) => {
                let (first, second) =
                    (time(first)?, second.map_or(Ok(Some(Duration::ZERO)), &mut time)?);
                std::mem::replace(
                    &mut stream.carried,
                    first.zip(second).map(|(first, second)| first + second),
                )
            }
            Timing::Cumulative(column) => {
                let now = time(column)?;
                let span = now.zip(std::mem::replace(&mut stream.carried, now));
                span.map(|(now, before)| {
                    now.checked_sub(before).ok_or(Problem::Backwards.at(row.line))
                })
                .transpose()?
            }
            Timing::MangoHud { frame_time, fps, elapsed } => {
                let dt = time(frame_time)?;
                let elapsed =
                    elapsed.map(|column| self.numbers.number(row, column)).transpose()?.flatten();
                self.survey.add(dt, self.numbers.number(row, fps)?, elapsed);
                dt
            }
        };
        let latency =
            self.layout.screen.map(|screen| self.latency(row, screen)).transpose()?.flatten();
        stream.frames.extend(dt.map(|dt| ListedFrame::new(dt, latency)));
        Ok(())
    }

    /// `None` for a frame that was never shown.
    fn latency(&mut self, row: &Row, screen: ScreenColumns) -> Result<Option<Duration>> {
        if let Some(column) = screen.dropped {
            let cell = row.cell(column);
            let says = |words: [&[u8]; 4]| words.iter().any(|word| cell.eq_ignore_ascii_case(word));
            if says([b"1", b"1.0", b"1,0", b"true"]) {
                return Ok(None);
            }
            if !says([b"0", b"0.0", b"0,0", b"false"]) {
                return Err(unreadable(row, column));
            }
        }
        let latency = self
            .numbers
            .milliseconds(row, screen.latency)?
            .filter(|latency| !(screen.zero_means_unshown && latency.is_zero()));
        let before = screen
            .before
            .map_or(Ok(Some(Duration::ZERO)), |column| self.numbers.milliseconds(row, column))?;
        Ok(latency.zip(before).map(|(latency, before)| latency + before))
    }
}
