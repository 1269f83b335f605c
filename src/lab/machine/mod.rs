//! Where a lane's frames come from.

mod recorded;
mod simulated;

use std::{sync::Arc, time::Duration};

pub use recorded::{FrameList, ListedFrame, Provenance};
use simulated::RunningComputer;
pub use simulated::{Computer, Hitch};

#[derive(Clone, Debug, PartialEq)]
pub enum MachineKind {
    /// One frame each time that the experiment is advanced.
    ThisComputer,
    Simulated(Computer),
    Recorded(Arc<FrameList>),
}

impl MachineKind {
    pub fn is_live(&self) -> bool {
        *self == Self::ThisComputer
    }

    pub fn computer(&self) -> Option<&Computer> {
        if let Self::Simulated(computer) = self { Some(computer) } else { None }
    }

    pub fn frame_list(&self) -> Option<&Arc<FrameList>> {
        if let Self::Recorded(frame_list) = self { Some(frame_list) } else { None }
    }
}

/// What a recorded machine does after its last frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Stop,
    Repeat,
}

#[derive(Clone, Copy, Debug)]
pub struct Frame {
    /// When it really started.
    pub start: Duration,
    /// The time since the previous frame, as the loop measured it.
    pub dt: Duration,
    /// When it reached the screen, if it did.
    pub shown_at: Option<Duration>,
}

enum Source {
    Live,
    Simulated(RunningComputer),
    Recorded { frame_list: Arc<FrameList>, ending: Ending, next: usize },
}

pub struct Machine {
    source: Source,
    /// When the next frame starts; on this computer, the earliest that it may. `None` at the end.
    next_start: Option<Duration>,
    last_reading: Duration,
}

/// The least that this computer's clock can move.
const INSTANT: Duration = Duration::from_nanos(1);

impl Machine {
    pub fn new(kind: &MachineKind, ending: Ending, seed: u64) -> Self {
        let (source, next_start) = match kind {
            MachineKind::ThisComputer => (Source::Live, Some(INSTANT)),
            MachineKind::Simulated(computer) => {
                let mut running = RunningComputer::new(computer.clone(), seed);
                let first = running.plain_length();
                (Source::Simulated(running), Some(first))
            }
            MachineKind::Recorded(frame_list) => {
                let ending = if frame_list.can_repeat() { ending } else { Ending::Stop };
                let first = frame_list.frames().first().map(|frame| frame.dt());
                (Source::Recorded { frame_list: frame_list.clone(), ending, next: 0 }, first)
            }
        };
        Self { source, next_start, last_reading: Duration::ZERO }
    }

    pub fn next_start(&self) -> Option<Duration> {
        self.next_start
    }

    /// The next frame, if it has started by `clock`. Follow it with [`Self::finish`].
    pub fn begin(&mut self, clock: Duration) -> Option<Frame> {
        let start = self.next_start.filter(|&start| start <= clock)?;
        let (start, reading, latency) = match &mut self.source {
            Source::Live => (clock, clock, Some(Duration::ZERO)),
            Source::Simulated(running) => (start, running.read_clock(start), Some(Duration::ZERO)),
            Source::Recorded { frame_list, next, .. } => {
                (start, start, frame_list.frames()[*next].latency())
            }
        };
        let dt = reading.saturating_sub(self.last_reading);
        self.last_reading += dt;
        Some(Frame { start, dt, shown_at: latency.map(|latency| start + latency) })
    }

    /// Pays for the frame's updates, which settles when the next one starts.
    pub fn finish(&mut self, frame: &Frame, updates: u64) {
        let length = match &mut self.source {
            Source::Live => Some(INSTANT),
            Source::Simulated(running) => Some(running.length(frame.start, updates)),
            Source::Recorded { frame_list, ending, next } => {
                *next += 1;
                if *ending == Ending::Repeat {
                    *next %= frame_list.frames().len();
                }
                frame_list.frames().get(*next).map(|frame| frame.dt())
            }
        };
        self.next_start = length.map(|length| frame.start + length);
    }

    /// Makes the frame under way last at least until `time`.
    pub fn stall_until(&mut self, time: Duration) {
        self.next_start = self.next_start.map(|start| start.max(time));
        if let Source::Simulated(running) = &mut self.source {
            running.restart_beat();
        }
    }

    pub fn unmet_hitches(&self) -> Vec<Hitch> {
        match &self.source {
            Source::Simulated(running) => running.unmet_hitches(),
            _ => Vec::new(),
        }
    }

    pub fn retune(&mut self, computer: &Computer) {
        if let Source::Simulated(running) = &mut self.source {
            running.retune(computer.clone());
        }
    }
}
