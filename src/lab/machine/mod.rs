//! Where a lane's frames come from, and when they reach the screen.

mod recorded;
mod screen;
mod simulated;

use std::{sync::Arc, time::Duration};

pub use recorded::{CaptureInfo, FrameDetails, FrameList, FramePart, ListedFrame, Unit};
pub use screen::{MAX_QUEUE, PresentMode, Screen};
use simulated::RunningComputer;
pub use simulated::{Computer, Hitch, Sleep};

use super::game_loop::{FramePlan, GameLoop};

/// The source of a lane's frame times.
#[derive(Clone, Debug, PartialEq)]
pub enum MachineKind {
    /// The real computer, which runs one frame each time that the experiment is advanced.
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

    /// Its simulated screen, if it has one.
    pub fn screen(&self) -> Option<Screen> {
        self.computer()?.screen
    }

    /// Whether the machine has a simulated screen or recorded screen times. Without either, a frame
    /// counts as shown when the next one starts.
    pub fn has_screen(&self) -> bool {
        self.computer().is_some_and(|computer| computer.screen.is_some())
            || self.frame_list().is_some_and(|list| list.has_screen_times())
    }

    pub fn frame_list(&self) -> Option<&Arc<FrameList>> {
        if let Self::Recorded(frame_list) = self { Some(frame_list) } else { None }
    }
}

/// What a recorded machine does after its last frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AtEnd {
    Stop,
    Repeat,
}

impl AtEnd {
    /// Moves `index` to the following frame of `list`, and returns that frame if there is one.
    fn advance(self, index: &mut usize, list: &FrameList) -> Option<ListedFrame> {
        *index += 1;
        if self == Self::Repeat {
            *index %= list.frames().len();
        }
        list.frames().get(*index).copied()
    }
}

/// The timing of one frame.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    /// The true start time, without clock noise.
    pub start: Duration,
    /// The time since the previous frame, as the loop measured it.
    pub dt: Duration,
    /// When its work finished. If that is unknown, this is its start time.
    pub ready: Duration,
    /// When it reached the screen, if it did.
    pub shown_at: Option<Duration>,
}

/// When a frame finishes and is shown, and when the next one starts.
struct Delivery {
    ready: Duration,
    shown_at: Option<Duration>,
    next_start: Option<Duration>,
}

enum Source {
    Live,
    Simulated(Box<RunningComputer>),
    Recorded { list: Arc<FrameList>, ending: AtEnd, next: usize, hitch: Duration },
}

/// A running source of frames.
pub struct Machine {
    source: Source,
    /// When the next frame starts, or on the real computer the earliest that it may. It is `None`
    /// after the last frame of a recording.
    next_start: Option<Duration>,
    /// The clock reading that the next delta time is measured from.
    last_reading: Duration,
}

/// The smallest time between two frames of the real computer.
const NANOSECOND: Duration = Duration::from_nanos(1);

/// The delta time that `game_loop` measures when the machine's clock says `reading`. A loop that
/// waits for an update keeps reading the clock until it says `wake_time`.
#[inline(always)]
fn measure(
    game_loop: &GameLoop,
    reading: Duration,
    wake_time: Option<Duration>,
    last_reading: Duration,
) -> Duration {
    let reading = wake_time.map_or(reading, |wake_time| reading.max(wake_time));
    game_loop.read_clock(reading).saturating_sub(last_reading)
}

impl Machine {
    pub fn new(kind: &MachineKind, ending: AtEnd, seed: u64) -> Self {
        let (source, next_start) = match kind {
            MachineKind::ThisComputer => (Source::Live, Some(NANOSECOND)),
            MachineKind::Simulated(computer) => {
                let mut running = RunningComputer::new(computer.clone(), seed);
                let first = running.first_start();
                (Source::Simulated(running.into()), Some(first))
            }
            MachineKind::Recorded(frame_list) => {
                let ending = if frame_list.can_repeat() { ending } else { AtEnd::Stop };
                let first = frame_list.frames().first().map(|frame| frame.dt());
                (
                    Source::Recorded {
                        list: frame_list.clone(),
                        ending,
                        next: 0,
                        hitch: Duration::ZERO,
                    },
                    first,
                )
            }
        };
        Self { source, next_start, last_reading: Duration::ZERO }
    }

    /// Whether a simulated screen or recorded screen times decide when frames are shown.
    pub fn has_screen(&self) -> bool {
        match &self.source {
            Source::Live => false,
            Source::Simulated(running) => running.computer().screen.is_some(),
            Source::Recorded { list, .. } => list.has_screen_times(),
        }
    }

    /// Whether it has a simulated screen that lets it start frames before earlier ones are shown.
    pub fn queues_frames(&self) -> bool {
        let Source::Simulated(running) = &self.source else { return false };
        running.computer().screen.and_then(Screen::queue_length).is_some_and(|length| length > 1)
    }

    /// How long one update takes to run. It is known only for a simulated machine.
    pub fn update_cost(&self) -> Duration {
        match &self.source {
            Source::Simulated(running) => running.computer().update_cost,
            _ => Duration::ZERO,
        }
    }

    pub fn next_start(&self) -> Option<Duration> {
        self.next_start
    }

    /// Puts off the next frame until an update is due, if `game_loop` waits for one. A recording
    /// cannot be delayed, so it skips the frames that start before then.
    #[inline(always)]
    pub fn wait_for_update(&mut self, game_loop: &GameLoop) -> Option<Duration> {
        let wake_time = game_loop.wake_time(self.last_reading)?;
        while let Some(start) = self.next_start.filter(|&start| start < wake_time) {
            self.next_start = match &mut self.source {
                Source::Recorded { list, ending, next, .. } => {
                    ending.advance(next, list).map(|following| start + following.dt())
                }
                _ => Some(wake_time),
            };
        }
        Some(wake_time)
    }

    /// Returns the next frame and `game_loop`'s plan for it, if that frame has started by `clock`.
    #[inline(always)]
    pub fn next_frame(
        &mut self,
        clock: Duration,
        game_loop: &mut GameLoop,
    ) -> Option<(Frame, FramePlan)> {
        let wake_time = self.wait_for_update(game_loop);
        let start = self.next_start.filter(|&start| start <= clock)?;
        let (start, reading) = match &mut self.source {
            Source::Live => (clock, clock),
            Source::Simulated(running) => (start, running.read_clock(start)),
            Source::Recorded { .. } => (start, start),
        };
        let dt = measure(game_loop, reading, wake_time, self.last_reading);
        self.last_reading += dt;
        let plan = game_loop.frame(dt);

        let Delivery { ready, shown_at, next_start } = match &mut self.source {
            // A window cannot know when its frames reach the screen.
            Source::Live => Delivery {
                ready: start,
                shown_at: Some(start),
                next_start: Some(start + NANOSECOND),
            },
            Source::Simulated(running) => {
                let wake_time = game_loop.wake_time(self.last_reading);
                running.deliver(start, plan.updates.total, wake_time, |reading| {
                    let dt = measure(game_loop, reading, wake_time, self.last_reading);
                    game_loop.clone().frame(dt).updates.total
                })
            }
            Source::Recorded { list, ending, next, hitch } => {
                let current = list.frames()[*next];
                let following = ending.advance(next, list);
                // The last frame has no successor to give its length, so it reuses its own delta
                // time.
                let length = following.unwrap_or(current).dt();
                let held_until = start + std::mem::take(hitch).saturating_sub(length);
                let (ready, shown_at) = if list.has_screen_times() {
                    (start, current.latency().map(|latency| held_until + latency))
                } else {
                    (held_until + length, Some(held_until + length))
                };
                Delivery { ready, shown_at, next_start: following.map(|_| held_until + length) }
            }
        };
        self.next_start = next_start;
        if wake_time.is_some() {
            self.wait_for_update(game_loop);
        }
        Some((Frame { start, dt, ready, shown_at }, plan))
    }

    /// Makes one frame last `length`. On the real computer that is the frame in progress at
    /// `clock`, and on other machines it is the next frame.
    pub fn add_hitch(&mut self, clock: Duration, length: Duration) {
        match &mut self.source {
            Source::Live => self.next_start = Some(clock + length),
            Source::Simulated(running) => running.add_hitch(length),
            Source::Recorded { hitch, .. } => *hitch = length,
        }
    }

    /// Makes a recorded machine start at the time `origin` in its recording. Call it before the
    /// first frame.
    pub fn skip(&mut self, origin: Duration) {
        if let Source::Recorded { list, next, .. } = &mut self.source
            && let Some(frame) = list.from(origin).next()
        {
            (*next, self.next_start) = (frame.index, Some(frame.start - origin));
        }
    }

    /// The time within the recording that corresponds to `clock`, if the machine is a recorded one.
    pub fn place_in_list(&self, clock: Duration) -> Option<Duration> {
        let Source::Recorded { list, next, .. } = &self.source else { return None };
        let until_next = self.next_start?.saturating_sub(clock);
        Some(list.start_of(*next).saturating_sub(until_next))
    }

    pub fn unmet_hitches(&self) -> Vec<Hitch> {
        match &self.source {
            Source::Simulated(running) => running.unmet_hitches(),
            _ => Vec::new(),
        }
    }

    pub fn reconfigure(&mut self, computer: &Computer) {
        if let Source::Simulated(running) = &mut self.source {
            running.reconfigure(computer.clone());
        }
    }
}
