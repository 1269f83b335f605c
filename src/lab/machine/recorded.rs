//! Frame times given in advance: a list, or a capture of a real game.

use std::{num::NonZeroU64, time::Duration};

use crate::names::{EnumMessage, IntoStaticStr, VariantArray};
use crate::text::{LocalizedStr, unit};

/// One recorded frame. It is packed into 16 bytes, because a capture can hold twenty million.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListedFrame {
    dt_nanos: u64,
    /// The latency in nanoseconds plus one, so that the `Option` needs no extra space.
    latency: Option<NonZeroU64>,
}

impl ListedFrame {
    /// `latency` runs from the frame's start to the screen, and is `None` if it never got there.
    pub fn new(dt: Duration, latency: Option<Duration>) -> Self {
        let nanos = |time: Duration| u64::try_from(time.as_nanos()).unwrap_or(u64::MAX);
        Self {
            dt_nanos: nanos(dt),
            latency: latency.map(|time| NonZeroU64::MIN.saturating_add(nanos(time))),
        }
    }

    /// A frame from a recording that does not say when frames reached the screen.
    pub fn untimed(dt: Duration) -> Self {
        Self::new(dt, Some(Duration::ZERO))
    }

    pub fn dt(self) -> Duration {
        Duration::from_nanos(self.dt_nanos)
    }

    pub fn latency(self) -> Option<Duration> {
        self.latency.map(|latency| Duration::from_nanos(latency.get() - 1))
    }
}

/// The unit of the numbers in a capture that is not in a known tool's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
pub enum Unit {
    #[strum(serialize = "msec", serialize = "millis", serialize = "milliseconds", to_string = "ms")]
    Milliseconds,
    #[strum(serialize = "sec", serialize = "secs", serialize = "seconds", to_string = "s")]
    Seconds,
    #[strum(
        serialize = "µs",
        serialize = "μs",
        serialize = "usec",
        serialize = "micros",
        serialize = "microseconds",
        to_string = "us"
    )]
    Microseconds,
    #[strum(serialize = "nsec", serialize = "nanos", serialize = "nanoseconds", to_string = "ns")]
    Nanoseconds,
    #[strum(serialize = "hz", to_string = "fps")]
    Fps,
}

impl Unit {
    pub fn words(self) -> LocalizedStr {
        [unit::MS, unit::S, unit::US, unit::NS, unit::FPS][self as usize]
    }

    pub fn to_ms(self, value: f64) -> f64 {
        match self {
            Self::Milliseconds => value,
            Self::Seconds => value * 1e3,
            Self::Microseconds => value / 1e3,
            Self::Nanoseconds => value / 1e6,
            Self::Fps => 1e3 / value,
        }
    }
}

/// The metadata of a capture file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CaptureInfo {
    pub format: &'static str,
    /// The name of the game's process. It has no control characters, so it is safe to print.
    pub process: Option<String>,
    /// Whether the capture says when each frame reached the screen.
    pub screen_times: bool,
    /// The unit that the numbers were read in, if the format does not define one.
    pub unit: Option<Unit>,
}

/// A part of each frame that a game timed for itself, such as rendering or physics.
#[derive(Clone, Debug, PartialEq)]
pub struct FramePart {
    /// The name of its column. It has no control characters, so it is safe to print.
    pub name: String,
    pub ms: Vec<f32>,
}

/// What else a capture says about its frames. Each list is empty, or has a time for each frame,
/// which covers the same span as that frame's `dt`. Times are finite, and 0 where they are unknown.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FrameDetails {
    pub gpu_busy_ms: Vec<f32>,
    pub present_wait_ms: Vec<f32>,
    pub game_dt_ms: Vec<f32>,
    pub parts: Vec<FramePart>,
}

/// The number of frames between two entries of a [`FrameList`]'s time index.
const STRIDE: usize = FrameList::BURST;

/// A recorded frame with its index and its start time.
#[derive(Clone, Copy)]
pub struct TimedFrame {
    pub index: usize,
    /// When the frame starts, which is the sum of all delta times up to and including its own.
    pub start: Duration,
    pub listed: ListedFrame,
}

/// The frames of a capture, or of a list of frame times that the user typed.
#[derive(Debug, PartialEq)]
pub struct FrameList {
    frames: Vec<ListedFrame>,
    positions: Option<Vec<f64>>,
    details: FrameDetails,
    length: Duration,
    /// The shortest time that a block of [`Self::BURST`] frames takes, if there are that many.
    fastest_burst: Option<Duration>,
    /// The total time before every [`STRIDE`]th frame, which makes seeking fast.
    time_index: Vec<Duration>,
    /// This is `None` for a list of frame times that the user typed.
    pub capture_info: Option<CaptureInfo>,
}

// Positions and times are never NaN. With `Eq`, comparing an `Arc` with its own clone skips the frames.
impl Eq for FrameList {}

impl FrameList {
    /// The number of frames over which the highest frame rate is measured.
    pub const BURST: usize = 64;

    pub fn new(frames: Vec<ListedFrame>, capture_info: Option<CaptureInfo>) -> Self {
        let (mut length, mut time_index) = (Duration::ZERO, Vec::new());
        let mut fastest_burst = None;
        for burst in frames.chunks(Self::BURST) {
            time_index.push(length);
            let time = total(burst);
            length = length.saturating_add(time);
            if burst.len() == Self::BURST && fastest_burst.is_none_or(|fastest| time < fastest) {
                fastest_burst = Some(time);
            }
        }
        let details = FrameDetails::default();
        Self { frames, positions: None, details, length, fastest_burst, time_index, capture_info }
    }

    /// Adds the rendered position of each frame.
    pub fn with_positions(self, positions: Vec<f64>) -> Self {
        assert_eq!(positions.len(), self.frames.len(), "each frame needs one position");
        Self { positions: Some(positions), ..self }
    }

    /// The position that the game rendered in each frame, after it had applied that frame's delta
    /// time. Positions are finite, and in the game's own units.
    pub fn positions(&self) -> Option<&[f64]> {
        self.positions.as_deref()
    }

    /// Adds the other times of each frame. A list of only zeros says nothing, and is left out.
    pub fn with_details(self, mut details: FrameDetails) -> Self {
        let FrameDetails { gpu_busy_ms, present_wait_ms, game_dt_ms, parts } = &mut details;
        let parts_ms = parts.iter_mut().map(|part| &mut part.ms);
        for times in [gpu_busy_ms, present_wait_ms, game_dt_ms].into_iter().chain(parts_ms) {
            if times.iter().all(|&ms| ms == 0.0) {
                *times = Vec::new();
            } else {
                assert_eq!(times.len(), self.frames.len(), "each frame needs one time");
            }
        }
        parts.retain(|part| !part.ms.is_empty());
        Self { details, ..self }
    }

    /// How long the GPU worked on the frame that took each `dt`. With frame generation, that is the
    /// game's own frame. It is 0 where it is unknown.
    pub fn gpu_busy_ms(&self) -> Option<&[f32]> {
        unless_empty(&self.details.gpu_busy_ms)
    }

    /// The part of each `dt` that the CPU spent waiting in Present. It is 0 where it is unknown.
    pub fn present_wait_ms(&self) -> Option<&[f32]> {
        unless_empty(&self.details.present_wait_ms)
    }

    /// The delta time that the game was given in each frame, if the capture has it as well as the
    /// real clock. An engine may smooth, scale or clamp it. It is 0 where it is unknown.
    pub fn game_dt_ms(&self) -> Option<&[f32]> {
        unless_empty(&self.details.game_dt_ms)
    }

    /// The parts of each `dt` that the game timed. They may overlap, and need not add up to it.
    pub fn parts(&self) -> &[FramePart] {
        &self.details.parts
    }

    pub fn start_of(&self, index: usize) -> Duration {
        self.time_index[index / STRIDE] + total(&self.frames[index - index % STRIDE..=index])
    }

    /// The frames that start at `time` or later.
    pub fn from(&self, time: Duration) -> impl Iterator<Item = TimedFrame> {
        let chunk = self.time_index.partition_point(|&before| before < time).saturating_sub(1);
        let (first, mut start) =
            (chunk * STRIDE, self.time_index.get(chunk).copied().unwrap_or_default());
        let placed = (first..).zip(&self.frames[first..]).map(move |(index, &listed)| {
            start += listed.dt();
            TimedFrame { index, start, listed }
        });
        placed.skip_while(move |frame| frame.start < time)
    }

    pub fn list(frame_times: impl IntoIterator<Item = Duration>) -> Self {
        Self::new(frame_times.into_iter().map(ListedFrame::untimed).collect(), None)
    }

    pub fn frames(&self) -> &[ListedFrame] {
        &self.frames
    }

    pub fn has_screen_times(&self) -> bool {
        self.capture_info.as_ref().is_some_and(|source| source.screen_times)
    }

    pub fn length(&self) -> Duration {
        self.length
    }

    pub fn mean_fps(&self) -> f64 {
        self.frames.len() as f64 / self.length.as_secs_f64()
    }

    /// The frame rate of its fastest [`Self::BURST`] frames, if it has that many.
    pub fn peak_fps(&self) -> Option<f64> {
        Some(Self::BURST as f64 / self.fastest_burst?.as_secs_f64())
    }

    /// Whether the list can be looped, which needs an average of at most 10,000 frames per second.
    /// Looping a list of zeros would never advance the clock.
    pub fn can_repeat(&self) -> bool {
        self.length.as_micros() >= 100 * self.frames.len().max(1) as u128
    }
}

/// The sum of the frames' delta times.
fn total(frames: &[ListedFrame]) -> Duration {
    Duration::from_nanos(frames.iter().fold(0, |sum, frame| sum.saturating_add(frame.dt_nanos)))
}

fn unless_empty(times: &[f32]) -> Option<&[f32]> {
    (!times.is_empty()).then_some(times)
}
