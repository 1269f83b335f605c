//! Sorts a capture's frames into streams, one for each process and swap chain, and picks the game's
//! stream.

use std::{collections::HashMap, time::Duration};

use super::{
    advice,
    busy_times::BusyTimes,
    generated::{Folder, Group, Present},
    notes::{CaptureError, Notes, Result, quotable},
    present_clock::PresentClock,
};
use crate::{
    lab::{
        as_ms,
        machine::{CaptureInfo, FrameDetails, FrameList, ListedFrame, Unit},
    },
    settings::{Layer, Setting},
    text::{Language, LocalizedStr, LocalizedString, capture as messages, localized},
};

const MOST_STREAMS: usize = 4096;
const MOST_LISTED: usize = 8;
/// The Windows compositor presents all the time, and is never the game.
const COMPOSITOR: &str = "dwm";

/// A frame of the game, as a capture tool describes it.
#[derive(Clone, Copy)]
pub struct GameFrame {
    /// The time from its start to the next frame's.
    pub length: Duration,
    /// The time from its start to the screen.
    pub latency: Option<Duration>,
    pub position: Option<f64>,
    pub busy_times: BusyTimes,
}

#[derive(Default)]
pub struct Stream {
    name: String,
    id: String,
    frames: Vec<ListedFrame>,
    /// This is empty unless a column of positions is being read.
    positions: Vec<f64>,
    details: FrameDetails,
    folder: Folder,
    pub clock: PresentClock,
    /// The length of this frame becomes the next frame's delta time.
    latest: Option<GameFrame>,
    in_present: Option<Duration>,
    pub generated: u64,
    /// The first error in this stream. It is reported only if this stream is chosen.
    pub error: Option<CaptureError>,
}

impl Stream {
    pub fn has_begun(&self) -> bool {
        self.latest.is_some()
    }

    /// The first frame has no delta time, so it only provides the second frame's.
    #[inline(always)]
    pub fn add(&mut self, frame: GameFrame) {
        if let Some(previous) = self.latest.replace(frame) {
            self.frames.push(ListedFrame::new(previous.length, frame.latency));
            self.positions.extend(frame.position);
            let BusyTimes { gpu_busy_ms, present_wait_ms } = previous.busy_times;
            set_last(&mut self.details.gpu_busy_ms, self.frames.len(), gpu_busy_ms);
            set_last(&mut self.details.present_wait_ms, self.frames.len(), present_wait_ms);
        }
    }

    /// Adds a frame from the Present call that ends it. The frame started when the previous Present
    /// call returned.
    #[inline(always)]
    pub fn add_present(&mut self, present: Present) {
        let Present { between, inside, until_shown, position, gpu_busy_ms } = present;
        let busy = between.saturating_sub(self.in_present.unwrap_or(inside));
        self.in_present = Some(inside);
        self.add(GameFrame {
            length: busy + inside,
            latency: until_shown.map(|until| busy + until),
            position,
            busy_times: BusyTimes { gpu_busy_ms, present_wait_ms: as_ms(inside) as f32 },
        });
    }

    /// Adds a row that may be a generated frame.
    pub fn fold(&mut self, row: Group) {
        self.folder.add(row).into_iter().for_each(|frame| self.add_present(frame));
    }

    fn finish(&mut self) {
        self.folder.finish().into_iter().for_each(|frame| self.add_present(frame));
        self.generated += self.folder.folded;
    }

    fn is_called(&self, wanted: &str) -> bool {
        let stem = |name: &str| name.to_lowercase().trim_end_matches(".exe").to_owned();
        !wanted.is_empty()
            && (stem(&self.name) == stem(wanted)
                || self.id == wanted
                || self.id_and_name() == wanted)
    }

    /// The PID comes first, because a button has room for only the start of a long name.
    fn id_and_name(&self) -> String {
        format!("PID {} {}", self.id, self.name).trim_end().into()
    }

    fn process(&self) -> Option<String> {
        let id = (!self.id.is_empty()).then(|| format!("PID {}", self.id));
        Some(self.name.clone()).filter(|name| !name.is_empty()).or(id)
    }

    fn describe(&self, language: Language) -> String {
        let id =
            (!self.name.is_empty() && !self.id.is_empty()).then(|| format!("PID {}, ", self.id));
        format!(
            "{} ({}{})",
            self.process().unwrap_or("?".into()),
            id.unwrap_or_default(),
            messages::frame_count(language, self.frames.len())
        )
    }

    /// If the capture has no display times, each frame counts as shown when the next one starts.
    pub fn into_frame_list(
        mut self,
        format: &'static str,
        mut screen_times: bool,
        notes: &mut Notes,
    ) -> FrameList {
        if screen_times && self.frames.iter().all(|frame| frame.latency().is_none()) {
            notes.warn(messages::NEVER_SHOWN);
            screen_times = false;
        }
        let (mut start, mut latest, mut backwards) = (Duration::ZERO, Duration::ZERO, 0);
        for frame in &mut self.frames {
            start = start.saturating_add(frame.dt());
            match frame.latency().map(|latency| start.saturating_add(latency)) {
                _ if !screen_times => *frame = ListedFrame::untimed(frame.dt()),
                Some(time) if time < latest => {
                    (*frame, backwards) = (ListedFrame::new(frame.dt(), None), backwards + 1)
                }
                time => latest = time.unwrap_or(latest),
            }
        }
        if backwards > 0 {
            notes.warn(localized!(messages::shown_backwards(backwards)));
        }
        let capture_info =
            CaptureInfo { format, process: self.process(), screen_times, unit: None };
        let list = FrameList::new(self.frames, Some(capture_info)).with_details(self.details);
        if self.positions.is_empty() { list } else { list.with_positions(self.positions) }
    }
}

/// Gives the last of `count` frames a time. The list stays empty for as long as no time is known.
#[inline(always)]
fn set_last(times: &mut Vec<f32>, count: usize, ms: f32) {
    if ms != 0.0 || !times.is_empty() {
        times.resize(count - 1, 0.0);
        times.push(ms);
    }
}

#[derive(Default)]
pub struct Streams {
    streams: Vec<Stream>,
    indices: HashMap<Vec<u8>, usize>,
}

impl Streams {
    pub fn at(&mut self, index: usize) -> &mut Stream {
        &mut self.streams[index]
    }

    /// Finds or creates the stream for an application name, process ID and swap chain, and returns
    /// its index. Any of the three may be empty.
    pub fn index_of(&mut self, cells: [&str; 3]) -> Result<usize, LocalizedStr> {
        // The limit is longer than any file name, but stops huge cells from filling memory.
        let key = cells
            .map(|cell| &cell.as_bytes()[..cell.len().min(1024)])
            .join(&b'\n')
            .to_ascii_lowercase();
        let index = *self.indices.entry(key).or_insert(self.streams.len());
        if index == self.streams.len() && index < MOST_STREAMS {
            self.streams.push(Stream {
                name: quotable(cells[0]),
                id: quotable(cells[1]),
                ..Stream::default()
            });
        }
        if index < self.streams.len() { Ok(index) } else { Err(messages::MANY_STREAMS) }
    }

    /// The value of the `process` option that selects a stream's process. It has the PID if the
    /// name is missing, or if another process has the same name.
    fn option_for(&self, stream: &Stream) -> String {
        let is_namesake = |other: &Stream| other.id != stream.id && other.is_called(&stream.name);
        if !stream.id.is_empty() && (stream.name.is_empty() || self.streams.iter().any(is_namesake))
        {
            stream.id_and_name()
        } else {
            stream.name.clone()
        }
    }

    /// Picks the stream with the most frames from the requested process. If no process was
    /// requested, it picks from all of them except the compositor.
    pub fn choose(mut self, options: &Layer, notes: &mut Notes) -> Result<Stream> {
        if options.unit.is_some_and(|unit| unit != Unit::Milliseconds)
            || options.timestamps == Some(true)
        {
            return Err(advice::own_units().into());
        }
        self.streams.iter_mut().for_each(Stream::finish);
        self.streams.sort_by_key(|stream| std::cmp::Reverse(stream.frames.len()));
        let mut names: Vec<_> = self
            .streams
            .iter()
            .take(MOST_LISTED)
            .map(|stream| self.option_for(stream))
            .filter(|name| !name.is_empty())
            .collect();
        names.sort();
        names.dedup();
        if names.len() > 1 {
            notes.offer(Setting::Process, names);
        }
        let mut streams = self.streams.iter();
        let index = match options.process.as_deref().map(str::trim) {
            _ if self.streams.is_empty() => return Err(messages::NO_FRAMES.into()),
            Some(_) if self.streams.iter().all(|stream| stream.process().is_none()) => {
                return Err(advice::no_processes().into());
            }
            Some(wanted) => {
                streams.position(|stream| stream.is_called(wanted)).ok_or_else(|| {
                    let others = LocalizedString::new(|language| self.list(language));
                    advice::no_process(&quotable(wanted), &others)
                })?
            }
            None => streams
                .position(|stream| !stream.is_called(COMPOSITOR) && !stream.frames.is_empty())
                .unwrap_or(0),
        };
        notes.chosen_process =
            Some(self.option_for(&self.streams[index])).filter(|name| !name.is_empty());
        let mut stream = self.streams.remove(index);
        stream.error.take().map_or(Ok(()), Err)?;
        if !self.streams.is_empty() {
            notes.inform(advice::chosen(LocalizedString::new(|language| {
                messages::chosen(language, stream.describe(language), self.list(language))
            })));
        }
        if stream.generated > 0 {
            notes.inform(localized!(messages::generated(stream.generated)));
        }
        Ok(stream)
    }

    fn list(&self, language: Language) -> String {
        let more =
            self.streams.len().checked_sub(MOST_LISTED + 1).map(|more| format!("+{}", more + 1));
        self.streams
            .iter()
            .take(MOST_LISTED)
            .map(|stream| stream.describe(language))
            .chain(more)
            .collect::<Vec<_>>()
            .join(", ")
    }
}
