//! Reads the CSV files of PresentMon and of the tools built on it, such as OCAT and FrameView.

use std::{io::Read, time::Duration};

use super::{
    busy_times::BusyColumns,
    generated::{Group, Present},
    names::{ColumnRef, Names},
    notes::{Notes, Result, at},
    numbers::{self, Numbers},
    positions,
    present_clock::ClockColumns,
    rows::{LastColumns, RowKind, RowReader},
    splitter::Row,
    streams::{GameFrame, Stream, Streams},
};
use crate::{
    lab::{from_ms, machine::FrameList},
    settings::{Layer, Message},
};

/// No frame generator shows more frames than this for each of the game's.
const LARGEST_MULTIPLIER: f64 = 64.0;

pub struct Layout {
    /// The name of the format in the output of `compare`.
    format: &'static str,
    /// Whether each row describes the Present call that ends a frame (PresentMon 1), instead of the
    /// start of a frame.
    rows_are_presents: bool,
    /// In PresentMon 2, `time` plus `more_time` is the time from this frame's start to the next
    /// one's. In PresentMon 1, `time` is the time since the previous Present call, and `more_time`
    /// is the time spent inside this call.
    time: ColumnRef,
    more_time: Option<ColumnRef>,
    /// The frame reaches the screen `busy` plus `latency` after it starts. There is no latency
    /// column if PresentMon ran with --no_track_display.
    busy: Option<ColumnRef>,
    latency: Option<ColumnRef>,
    /// With frame generation, these say when `latency` starts, which is later than `busy` ends.
    clock: Option<ClockColumns>,
    busy_columns: BusyColumns,
    dropped: Option<ColumnRef>,
    frame_type: Option<ColumnRef>,
    /// FrameView does not mark its generated frames. It gives the number of rows for each of the
    /// game's frames instead.
    multiplier: Option<ColumnRef>,
    between_updates: Option<ColumnRef>,
    position: Option<ColumnRef>,
    /// The columns for the application name, the process ID and the swap chain.
    stream: [Option<ColumnRef>; 3],
}

impl Layout {
    /// The layout of the PresentMon version that writes these column names, if there is one.
    pub fn recognise(names: &Names, options: &Layer) -> Result<Option<Self>, Message> {
        let (format, time, more_time, latency) = if names.has("MsBetweenAppStart") {
            ("presentmon-2.3.1", "MsBetweenAppStart", None, "MsUntilDisplayed")
        } else if names.has("FrameTime") && (names.has("DisplayLatency") || names.has("CPUBusy")) {
            ("presentmon-2.1", "FrameTime", None, "DisplayLatency")
        } else if names.has("CPUBusy") {
            ("presentmon-2.0", "CPUBusy", Some(names.required("CPUWait")?), "DisplayLatency")
        } else if names.has("MsBetweenPresents") {
            (
                "presentmon-1",
                "MsBetweenPresents",
                names.optional("MsInPresentAPI")?,
                "MsUntilDisplayed",
            )
        } else {
            return Ok(None);
        };
        let latency = names.optional(latency)?;
        let multiplier = names.optional("Frame Gen Multiplier")?;
        let has_busy = time == "MsBetweenAppStart" && latency.is_some();
        Ok(Some(Self {
            format,
            rows_are_presents: time == "MsBetweenPresents",
            time: names.required(time)?,
            more_time,
            busy: has_busy.then(|| names.required("MsCPUBusy")).transpose()?,
            latency,
            clock: if has_busy && names.has("FrameType") {
                ClockColumns::find(names)
            } else {
                None
            },
            busy_columns: BusyColumns::find(names),
            dropped: names.optional("Dropped")?,
            frame_type: names.optional("FrameType")?,
            multiplier: if names.has("FrameType") { None } else { multiplier },
            between_updates: names.optional("MsBetweenSimulationStart")?,
            position: positions::column(names, names.0.len(), options)?,
            stream: [
                names.optional("Application")?,
                names.optional("ProcessID")?,
                names.optional("SwapChainAddress")?,
            ],
        }))
    }

    pub fn read(
        &self,
        rows: RowReader<impl Read>,
        options: &Layer,
        notes: &mut Notes,
    ) -> Result<FrameList> {
        let (mut numbers, mut streams) = (Numbers::default(), Streams::default());
        let others = [&self.more_time, &self.busy, &self.latency, &self.dropped, &self.position]
            .into_iter()
            .flatten();
        let last = others.fold(self.time.index, |last, column| last.max(column.index));
        let identity = self.stream.iter().flatten().map(|column| column.index);
        let identity = identity.clone().min().unwrap_or(0)..identity.max().unwrap_or(0) + 1;
        // Most rows belong to the same stream as the one before, which saves looking it up.
        let (mut previous_identity, mut index) = (None::<String>, 0);
        let take = |row: &Row| {
            let written = row.as_written(identity.clone());
            if written.is_none() || written != previous_identity.as_deref() {
                let cell = |column: &Option<ColumnRef>| {
                    column.as_ref().map_or("", |own| row.cell(own.index))
                };
                let found = streams.index_of(self.stream.each_ref().map(cell));
                index = found.map_err(|words| at(row.line, words))?;
                previous_identity = written.map(String::from);
            }
            self.add(row, &mut numbers, streams.at(index))
        };
        rows.each(LastColumns { required: last, used: last }, notes, |_| RowKind::Frame, take)?;
        numbers.finish()?;
        Ok(streams.choose(options, notes)?.into_frame_list(
            self.format,
            self.latency.is_some(),
            notes,
        ))
    }

    fn add(&self, row: &Row, numbers: &mut Numbers, stream: &mut Stream) -> Result<()> {
        if self
            .frame_type
            .as_ref()
            .is_some_and(|kind| !row.cell(kind.index).eq_ignore_ascii_case("Application"))
        {
            stream.generated += 1;
            return Ok(());
        }
        let time = numbers.milliseconds(row, &self.time)?;
        if stream.has_begun() && self.is_repeated(row, time) {
            stream.generated += 1;
            return Ok(());
        }
        let mut times = [Some(Duration::ZERO); 3];
        for (time, column) in times.iter_mut().zip([&self.more_time, &self.busy, &self.latency]) {
            if let Some(column) = column {
                *time = numbers.milliseconds(row, column)?;
            }
        }
        let [more, busy, latency] = times;
        let is_any =
            |cell: &str, words: [&str; 4]| words.iter().any(|word| cell.eq_ignore_ascii_case(word));
        let is_dropped = match self.dropped.as_ref().map(|column| (column, row.cell(column.index)))
        {
            Some((_, "0")) => false,
            Some((_, cell)) if is_any(cell, ["1", "1.0", "1,0", "true"]) => true,
            Some((column, cell)) if !is_any(cell, ["0", "0.0", "0,0", "false"]) => {
                return Err(row.unreadable(column));
            }
            _ => false,
        };
        let latency = latency.filter(|latency| !is_dropped && !latency.is_zero());
        let position =
            self.position.as_ref().map(|column| numbers.position(row, column)).transpose()?;
        match (time, more) {
            (Some(between), inside) if self.rows_are_presents => {
                let inside = inside.unwrap_or_default();
                let gpu_busy_ms = self.busy_columns.gpu_busy_ms(row);
                let present =
                    Present { between, inside, until_shown: latency, position, gpu_busy_ms };
                match &self.multiplier {
                    Some(column) => stream.fold(self.group(row, column, present, numbers)?),
                    None => stream.add_present(present),
                }
            }
            (Some(time), Some(more)) => {
                let length = time + more;
                let clocked = self
                    .clock
                    .as_ref()
                    .and_then(|columns| stream.clock.until_present(row, columns, length));
                let until_present = busy.max(clocked);
                stream.add(GameFrame {
                    length,
                    latency: latency.zip(until_present).map(|(latency, until)| until + latency),
                    position,
                    busy_times: self.busy_columns.read(row, length),
                });
            }
            // The first row of a stream often has no frame time. A later row without one would
            // leave a gap in the timeline, so it is an error.
            _ if stream.has_begun() => {
                let column = time.and(self.more_time.as_ref()).unwrap_or(&self.time);
                stream.error.get_or_insert_with(|| row.unreadable(column));
            }
            _ => {}
        }
        Ok(())
    }

    /// Whether a row is the game's frame shown once more. PresentMon's releases call such a row
    /// `Application` too, but give the CPU's time to only one row of each frame.
    fn is_repeated(&self, row: &Row, time: Option<Duration>) -> bool {
        self.frame_type.is_some()
            && !self.rows_are_presents
            && time.is_none_or(|time| time.is_zero())
            && self.busy_columns.cpu_busy_ms(row) == 0.0
    }

    fn group(
        &self,
        row: &Row,
        multiplier: &ColumnRef,
        present: Present,
        numbers: &mut Numbers,
    ) -> Result<Group> {
        // FrameView writes NA, 0 or 1 while frame generation is off.
        let count = numbers.number(row, multiplier)?.unwrap_or(1.0).max(1.0);
        if count > LARGEST_MULTIPLIER || count.fract() != 0.0 {
            return Err(row.unreadable(multiplier));
        }
        // This column only helps with the first frame, so a bad cell in it is no reason to refuse.
        let between_updates =
            self.between_updates.as_ref().and_then(|column| numbers::parse(row.cell(column.index)));
        Ok(Group::new(present, count as u32, between_updates.and_then(from_ms)))
    }
}
