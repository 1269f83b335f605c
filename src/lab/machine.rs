//! Where a lane's frames come from.

use std::{sync::Arc, time::Duration};

use super::{
    recording::Recording,
    simulation::{Hitch, Simulation, Simulator},
};

#[derive(Clone, Debug, PartialEq)]
pub enum MachineKind {
    /// One frame each time that the experiment is advanced.
    ThisComputer,
    Simulated(Simulation),
    Recorded(Arc<Recording>),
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
    Simulated(Simulator),
    Recorded { recording: Arc<Recording>, ending: Ending, next: usize },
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
    pub fn new(kind: &MachineKind, ending: Ending) -> Self {
        let (source, next_start) = match kind {
            MachineKind::ThisComputer => (Source::Live, Some(INSTANT)),
            MachineKind::Simulated(simulation) => {
                let mut simulator = Simulator::new(simulation.clone());
                let first = simulator.plain_length();
                (Source::Simulated(simulator), Some(first))
            }
            MachineKind::Recorded(recording) => {
                let ending = if recording.can_repeat() { ending } else { Ending::Stop };
                let first = recording.frames().first().map(|frame| frame.dt());
                (Source::Recorded { recording: recording.clone(), ending, next: 0 }, first)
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
            Source::Simulated(simulator) => {
                (start, simulator.read_clock(start), Some(Duration::ZERO))
            }
            Source::Recorded { recording, next, .. } => {
                (start, start, recording.frames()[*next].latency())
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
            Source::Simulated(simulator) => Some(simulator.length(frame.start, updates)),
            Source::Recorded { recording, ending, next } => {
                *next += 1;
                if *ending == Ending::Repeat {
                    *next %= recording.frames().len();
                }
                recording.frames().get(*next).map(|frame| frame.dt())
            }
        };
        self.next_start = length.map(|length| frame.start + length);
    }

    /// Makes the frame under way last at least until `time`.
    pub fn stall_until(&mut self, time: Duration) {
        self.next_start = self.next_start.map(|start| start.max(time));
        if let Source::Simulated(simulator) = &mut self.source {
            simulator.restart_beat();
        }
    }

    pub fn unmet_hitches(&self) -> Vec<Hitch> {
        match &self.source {
            Source::Simulated(simulator) => simulator.unmet_hitches(),
            _ => Vec::new(),
        }
    }

    pub fn retune(&mut self, simulation: &Simulation) {
        if let Source::Simulated(simulator) = &mut self.source {
            simulator.retune(simulation.clone());
        }
    }
}
