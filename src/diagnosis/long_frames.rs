//! Finds the frames that are much longer than is usual in their stretch, and sorts them into the
//! start-up, freezes and spikes.

use std::{ops::Range, time::Duration};

use super::{
    change_points::SHORTEST_MS,
    pieces::{each, quantile},
    stretches::{self, Stretch},
    timeline::{QUEUE, Timeline},
};
use crate::lab::nearest_duration;

/// A spike takes this many times the usual time, and this much longer. The first is just under 1.5,
/// so that three refreshes in place of two always count.
const SPIKE_TIMES: f64 = 1.48;
const SPIKE_EXTRA_MS: f64 = 8.0;
/// It also stands out from the noise, by this many times the mean distance from the usual time.
const SPIKE_SPREADS: f64 = 4.5;
/// A freeze lasts longer than this, and takes this many times the usual time or this much longer.
const FREEZE_MS: f64 = 25.0;
const FREEZE_TIMES: f64 = 2.5;
const FREEZE_EXTRA_MS: f64 = 150.0;
/// A game that has run normally for this long, in between its long frames, is no longer starting.
const LONGEST_START_UP_MS: f64 = 2000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Size {
    Spike,
    Freeze,
}

impl Size {
    fn of(length_ms: f64, usual_ms: f64, spread_ms: f64) -> Option<Self> {
        let extra_ms = length_ms - usual_ms;
        if length_ms > FREEZE_MS
            && (length_ms > FREEZE_TIMES * usual_ms || extra_ms > FREEZE_EXTRA_MS)
        {
            return Some(Self::Freeze);
        }
        let least_extra_ms = SPIKE_EXTRA_MS.max(SPIKE_SPREADS * spread_ms);
        (length_ms >= SPIKE_TIMES * usual_ms && extra_ms >= least_extra_ms).then_some(Self::Spike)
    }
}

/// A long frame of the game, or a long wait for a frame to reach the screen.
#[derive(Clone, Debug)]
pub struct LongFrame {
    /// For a wait, these run from the frame that stayed on screen to the one that replaced it.
    pub frames: Range<usize>,
    pub span: Range<Duration>,
    pub size: Size,
}

impl LongFrame {
    pub fn length(&self) -> Duration {
        self.span.end - self.span.start
    }
}

/// Both lists are in order of time, and leave out the start-up.
#[derive(Default)]
pub struct LongFrames {
    pub in_game: Vec<LongFrame>,
    /// This is empty if the capture has no display times.
    pub on_screen: Vec<LongFrame>,
    pub start_up: Option<StartUp>,
}

/// The long frames before the first steady half second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StartUp {
    /// The number of frames up to and including the last long one.
    pub frames: usize,
    pub end: Duration,
    pub longest: Duration,
}

impl LongFrames {
    pub async fn find(timeline: &Timeline<'_>, stretches: &[Stretch]) -> Self {
        let mut found = Self::default();
        for stretch in stretches {
            each(stretch.frames.clone(), |frame| {
                let length_ms = timeline.dt[frame];
                if Size::of(length_ms, stretch.usual_ms, stretch.spread_ms).is_none() {
                    return;
                }
                let usual_ms = stretches::slowest_near(stretches, frame).usual_ms;
                if let Some(size) = Size::of(length_ms, usual_ms, stretch.spread_ms) {
                    let frames = frame..frame + 1;
                    found.in_game.push(LongFrame {
                        span: timeline.span_of(frames.clone()),
                        frames,
                        size,
                    });
                }
            })
            .await;
            if timeline.list.has_screen_times() {
                found.find_on_screen(timeline, stretch, stretches).await;
            }
        }
        found.start_up = start_up(&found.in_game, timeline.list.length());
        if let Some(start_up) = found.start_up {
            let settled = timeline.around(0..start_up.frames).end;
            found.in_game.retain(|long| long.frames.start >= start_up.frames);
            found.on_screen.retain(|long| long.frames.start >= settled);
        }
        found
    }

    async fn find_on_screen(&mut self, timeline: &Timeline<'_>, own: &Stretch, all: &[Stretch]) {
        let listed = timeline.list.frames();
        each(own.frames.clone(), |frame| {
            let Some(gap_ms) = timeline.gaps[frame].map(f64::from) else { return };
            if Size::of(gap_ms, own.usual_gap_ms, own.spread_ms).is_none() {
                return;
            }
            let usual_ms = stretches::slowest_near(all, frame).usual_gap_ms;
            let Some(size) = Size::of(gap_ms, usual_ms, own.spread_ms) else { return };
            let previous = listed[..frame].iter().rposition(|own| own.latency().is_some());
            let end = timeline.list.start_of(frame) + listed[frame].latency().unwrap_or_default();
            self.on_screen.push(LongFrame {
                frames: previous.unwrap_or_default()..frame + 1,
                span: end.saturating_sub(nearest_duration(gap_ms))..end,
                size,
            });
        })
        .await;
    }
}

/// If long frames keep coming, there is no steady half second, and so there is no start-up.
fn start_up(long_frames: &[LongFrame], length: Duration) -> Option<StartUp> {
    let steady = nearest_duration(SHORTEST_MS);
    let mut start_up: Option<StartUp> = None;
    let mut normal_time = Duration::ZERO;
    for (index, long) in long_frames.iter().enumerate() {
        let since_previous = long.span.start - start_up.map_or(Duration::ZERO, |own| own.end);
        if since_previous >= steady {
            let later = &long_frames[index..];
            return start_up.filter(|own| own.frames <= QUEUE || !recurs(own.longest, later));
        }
        normal_time += since_previous;
        if normal_time > nearest_duration(LONGEST_START_UP_MS) {
            return None;
        }
        let longest = start_up.map_or(long.length(), |own| own.longest.max(long.length()));
        start_up = Some(StartUp { frames: long.frames.end, end: long.span.end, longest });
    }
    start_up.filter(|start_up| length - start_up.end >= steady)
}

/// Whether most of the `later` long frames are about as long as an early one, which is then just the
/// first of them.
fn recurs(early: Duration, later: &[LongFrame]) -> bool {
    let is_alike = |long: &&LongFrame| long.length().abs_diff(early) < early / 5;
    let alike = later.iter().filter(is_alike).count();
    alike >= 2 && 2 * alike >= later.len()
}

/// Whether any of `long_frames`, which are in order, overlaps `frames`.
pub fn any_within(long_frames: &[LongFrame], frames: &Range<usize>) -> bool {
    let next = long_frames.partition_point(|long| long.frames.end <= frames.start);
    long_frames.get(next).is_some_and(|long| long.frames.start < frames.end)
}

/// The usual distance between neighbouring `times`, if there are at least four times and three
/// quarters of the distances are within 10% of it.
pub fn period(times: &[f64]) -> Option<f64> {
    let mut distances: Vec<_> = times.windows(2).map(|pair| pair[1] - pair[0]).collect();
    if distances.len() < 3 {
        return None;
    }
    let median = quantile(&mut distances, 0.5)?;
    let regular = distances.iter().filter(|&distance| (distance - median).abs() <= 0.1 * median);
    (4 * regular.count() >= 3 * distances.len()).then_some(median)
}
