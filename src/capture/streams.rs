//! The frames of a file, sorted by the process and the swap chain that presented them.

use std::{collections::HashMap, time::Duration};

use super::{
    problem::{Fault, Problem, Result},
    source::shown,
};
use crate::lab::machine::{FrameList, ListedFrame, Provenance};

const MOST_STREAMS: usize = 4096;
const MOST_LISTED: usize = 8;
/// The Windows compositor presents all the time, and is never the game.
const COMPOSITOR: &str = "dwm";

#[derive(Default)]
pub struct Stream {
    name: String,
    id: String,
    pub frames: Vec<ListedFrame>,
    /// Rows seen, and what the last of them hands on to the next.
    pub rows: u64,
    pub carried: Option<Duration>,
    pub generated: u64,
    /// Only matters if this is the stream that is taken.
    pub fault: Option<Fault>,
}

impl Stream {
    fn is_called(&self, wanted: &str) -> bool {
        let stem = |name: &str| name.to_lowercase().trim_end_matches(".exe").to_owned();
        (!self.name.is_empty() && stem(&self.name) == stem(wanted))
            || (!self.id.is_empty() && self.id == wanted)
    }

    fn process(&self) -> Option<String> {
        match (self.name.is_empty(), self.id.is_empty()) {
            (false, _) => Some(self.name.clone()),
            (true, false) => Some(format!("PID {}", self.id)),
            (true, true) => None,
        }
    }

    fn describe(&self) -> String {
        let id = if self.name.is_empty() || self.id.is_empty() {
            String::new()
        } else {
            format!("PID {}, ", self.id)
        };
        format!("{} ({id}{} frames)", self.process().unwrap_or("?".into()), self.frames.len())
    }
}

#[derive(Default)]
pub struct Streams {
    streams: Vec<Stream>,
    places: HashMap<Vec<u8>, usize>,
    key: Vec<u8>,
}

impl Streams {
    /// By application, process id and swap chain, any of which may be empty.
    pub fn get(&mut self, cells: [&[u8]; 3]) -> Result<&mut Stream, Problem> {
        /// Longer than any file name, and short enough that the keys cannot fill memory.
        const LONGEST_KEY: usize = 1024;
        self.key.clear();
        for cell in cells {
            self.key.extend(cell.iter().take(LONGEST_KEY).chain(b"\n").map(u8::to_ascii_lowercase));
        }
        if let Some(&place) = self.places.get(&self.key) {
            return Ok(&mut self.streams[place]);
        }
        let place = self.streams.len();
        if place == MOST_STREAMS {
            return Err(Problem::ManyStreams);
        }
        self.places.insert(self.key.clone(), place);
        self.streams.push(Stream {
            name: shown(cells[0]),
            id: shown(cells[1]),
            ..Stream::default()
        });
        Ok(&mut self.streams[place])
    }

    /// The stream with the most frames, of those that `wanted` names or else of the games.
    pub fn choose(mut self, wanted: Option<&str>, remarks: &mut Vec<Fault>) -> Result<Stream> {
        self.streams.sort_by_key(|stream| std::cmp::Reverse(stream.frames.len()));
        let place = match wanted {
            _ if self.streams.is_empty() => return Err(Problem::NoFrames.into()),
            Some(_) if self.streams.iter().all(|stream| stream.process().is_none()) => {
                return Err(Problem::NoProcesses.into());
            }
            Some(wanted) => {
                self.streams.iter().position(|stream| stream.is_called(wanted.trim())).ok_or_else(
                    || Problem::NoSuchProcess {
                        wanted: shown(wanted.as_bytes()),
                        others: self.list(),
                    },
                )?
            }
            None => self
                .streams
                .iter()
                .position(|stream| !stream.is_called(COMPOSITOR) && !stream.frames.is_empty())
                .unwrap_or(0),
        };
        let mut stream = self.streams.remove(place);
        if let Some(fault) = stream.fault.take() {
            return Err(fault);
        }
        if !self.streams.is_empty() {
            remarks.push(Problem::Chosen { stream: stream.describe(), others: self.list() }.into());
        }
        if stream.generated > 0 {
            remarks.push(Problem::Generated { frames: stream.generated }.into());
        }
        Ok(stream)
    }

    fn list(&self) -> String {
        let more = (self.streams.len() > MOST_LISTED)
            .then(|| format!("+{}", self.streams.len() - MOST_LISTED));
        self.streams
            .iter()
            .take(MOST_LISTED)
            .map(Stream::describe)
            .chain(more)
            .collect::<Vec<_>>()
            .join(", ")
    }
}

impl Stream {
    /// Without `screen_times`, or with none among its frames, each is shown when the next starts.
    pub fn into_frame_list(
        mut self,
        format: &'static str,
        mut screen_times: bool,
        remarks: &mut Vec<Fault>,
    ) -> FrameList {
        if screen_times && self.frames.iter().all(|frame| frame.latency().is_none()) {
            remarks.push(Problem::NeverShown.into());
            screen_times = false;
        }
        if !screen_times {
            self.frames.iter_mut().for_each(|frame| *frame = ListedFrame::untimed(frame.dt()));
        }
        let provenance = Provenance { format, process: self.process(), screen_times };
        FrameList::new(self.frames, Some(provenance))
    }
}
