//! Turns frame records into measurements, in constant memory. docs/measures.md defines each one.

use std::{collections::VecDeque, time::Duration};

use hdrhistogram::Histogram;

use super::{
    as_ms, ms,
    record::Record,
    strategy::{LoopConfig, Strategy},
    time_scale::TimeScale,
    updates::LoopTime,
};

#[derive(Clone, Copy, Debug, Default)]
struct Mean {
    sum: f64,
    count: u64,
}

impl Mean {
    fn of(value: Option<f64>) -> Self {
        Self { sum: value.unwrap_or(0.0), count: value.is_some().into() }
    }

    fn add(&mut self, other: Self) {
        self.sum += other.sum;
        self.count += other.count;
    }

    fn get(self) -> Option<f64> {
        (self.count > 0).then(|| self.sum / self.count as f64)
    }
}

/// The measurements over a range of frames. A method returns `None` if the range has no data for
/// it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Totals {
    pub frames: u64,
    pub zero_update_frames: u64,
    pub multi_update_frames: u64,
    pub unshown_frames: u64,
    pub updates: u64,
    pub elapsed: Duration,
    pub dropped: Duration,
    pub worst_frame: Duration,
    /// The longest time between two shown frames.
    pub longest_freeze: Option<Duration>,
    pub position_error_px: f64,
    /// The frames that began after the [`WARM_UP`], and the time that they took.
    settled_frames: u64,
    settled_elapsed: Duration,
    /// How far game time advanced, including the partial tick.
    progress: Duration,
    animation_error_ms: Mean,
    judder_ms: Mean,
    delay_ms: Mean,
    latency_ms: Mean,
}

impl Totals {
    pub fn speed(&self) -> Option<f64> {
        (!self.elapsed.is_zero()).then(|| self.progress.div_duration_f64(self.elapsed))
    }

    pub fn animation_error_ms(&self) -> Option<f64> {
        self.animation_error_ms.get()
    }

    /// The animation error between the shown frames in which the rendered time changed.
    pub fn judder_ms(&self) -> Option<f64> {
        self.judder_ms.get()
    }

    pub fn delay_ms(&self) -> Option<f64> {
        self.delay_ms.get()
    }

    pub fn latency_ms(&self) -> Option<f64> {
        self.latency_ms.get()
    }

    pub fn mean_frame_ms(&self) -> Option<f64> {
        self.per_frame(as_ms(self.elapsed))
    }

    pub fn per_frame(&self, total: f64) -> Option<f64> {
        (self.frames > 0).then(|| total / self.frames as f64)
    }

    #[inline(always)]
    fn add(&mut self, other: &Self) {
        self.frames += other.frames;
        self.zero_update_frames += other.zero_update_frames;
        self.multi_update_frames += other.multi_update_frames;
        self.unshown_frames += other.unshown_frames;
        self.updates += other.updates;
        self.elapsed += other.elapsed;
        self.dropped += other.dropped;
        self.settled_frames += other.settled_frames;
        self.settled_elapsed += other.settled_elapsed;
        self.progress += other.progress;
        self.worst_frame = self.worst_frame.max(other.worst_frame);
        self.longest_freeze = self.longest_freeze.max(other.longest_freeze);
        self.position_error_px = self.position_error_px.max(other.position_error_px);
        self.animation_error_ms.add(other.animation_error_ms);
        self.judder_ms.add(other.judder_ms);
        self.delay_ms.add(other.delay_ms);
        self.latency_ms.add(other.latency_ms);
    }
}

/// A histogram of durations, for percentiles.
pub struct Distribution {
    nanos: Histogram<u64>,
    longest: Duration,
}

impl Distribution {
    fn new() -> Self {
        let nanos =
            Histogram::new(3).expect("three significant digits are within the allowed 0 to 5");
        Self { nanos, longest: Duration::ZERO }
    }

    fn add(&mut self, time: Duration) {
        self.longest = self.longest.max(time);
        let nanos = time.as_nanos().try_into().unwrap_or(u64::MAX);
        // `record` grows the histogram to fit, and only fails beyond centuries.
        if self.nanos.record(nanos).is_err() {
            self.nanos.saturating_record(nanos);
        }
    }

    /// The 99th percentile, accurate to 0.1%. It is never below the true value or above the
    /// maximum.
    pub fn p99_ms(&self) -> Option<f64> {
        let bucket_top = || Duration::from_nanos(self.nanos.value_at_quantile(0.99));
        (!self.nanos.is_empty()).then(|| as_ms(bucket_top().min(self.longest)))
    }
}

/// The measurements on screen change this often, which is fast enough to respond to a key and slow
/// enough to read.
const SLICE: Duration = ms(250);
/// The measurements on screen cover at most this much time.
pub const RECENT: Duration = ms(3000);

/// The frame rate leaves out this much time after a start or a change of machine. The first frame
/// can have any length, and the frames that fill an empty swap chain do not wait for vsync.
const WARM_UP: Duration = ms(100);

/// Measures one lane, from the time that its current loop started.
pub struct Meter {
    pub total: Totals,
    pub animation_errors: Distribution,
    pub frame_times: Distribution,
    /// The totals of each recent [`SLICE`] of time, newest first.
    slices: VecDeque<Totals>,
    /// The totals of the slice in progress.
    filling: Totals,
    /// How much of the [`WARM_UP`] is left.
    warm_up: Duration,
    started: LoopTime,
    /// Whether the sum of the delta times lags behind real time, because the clock rounds down.
    has_coarse_clock: bool,
    time_scale: TimeScale,
    reached: Duration,
    last_shown: Option<MeasuredFrame>,
    /// If `last_shown` repeated a rendered time, this is the first frame that showed that time.
    repeated: Option<MeasuredFrame>,
}

/// A frame that reached the screen.
#[derive(Clone, Copy)]
struct MeasuredFrame {
    start: Duration,
    time: Duration,
    /// The game time that the frame shows, or `None` if no update had run yet.
    drawn_time: Option<Duration>,
}

impl MeasuredFrame {
    /// The absolute difference between the change in rendered time and the change in screen time.
    /// The terms are rearranged because a `Duration` cannot be negative.
    #[inline(always)]
    fn animation_error(self, before: Self) -> Option<Duration> {
        // Rounding can shift a screen time by a nanosecond, which is not stutter. In that case, use
        // the frames' start times.
        let is_even = (self.time + before.start).abs_diff(self.start + before.time).as_nanos() <= 1;
        let (from, to) =
            if is_even { (before.start, self.start) } else { (before.time, self.time) };
        Some((self.drawn_time? + from).abs_diff(before.drawn_time? + to))
    }
}

impl Meter {
    pub(super) fn new(started: LoopTime, config: LoopConfig) -> Self {
        Self {
            total: Totals::default(),
            animation_errors: Distribution::new(),
            frame_times: Distribution::new(),
            slices: VecDeque::new(),
            filling: Totals::default(),
            warm_up: WARM_UP,
            started,
            has_coarse_clock: config.clock_step.is_some(),
            time_scale: config.time_scale,
            reached: config.time_scale.of(started.game),
            last_shown: None,
            repeated: None,
        }
    }

    /// Forgets the longest frame, the longest freeze and the recent averages, because the machine
    /// that they describe has been changed.
    pub(super) fn forget_frames(&mut self) {
        (self.total.worst_frame, self.total.longest_freeze) = (Duration::ZERO, None);
        self.slices.clear();
        self.filling = Totals::default();
        self.warm_up = WARM_UP;
    }

    pub fn add(&mut self, record: &Record) {
        // A loop has nothing to show before its first update, so the averages start there.
        let has_updated = self.total.updates + record.updates > 0 && record.has_position;
        let (start, drawn_time) = (record.frame.start, has_updated.then_some(record.drawn_time));
        let shown = record.frame.shown_at.map(|time| MeasuredFrame { start, time, drawn_time });
        let pair = shown.and_then(|shown| Some((shown, self.last_shown.replace(shown)?)));
        let error = pair.and_then(|(shown, before)| shown.animation_error(before));
        let error_ms = error.map(as_ms);
        let judder_ms = pair.and_then(|(shown, before)| {
            if shown.drawn_time == before.drawn_time {
                self.repeated.get_or_insert(before);
                return None;
            }
            self.repeated.take().map_or(error_ms, |first| shown.animation_error(first).map(as_ms))
        });

        let keeps_time = has_updated && record.strategy != Strategy::PerFrame;
        let age = |time: Duration| keeps_time.then(|| signed_ms(time, record.drawn_clock));
        let delay = age(if self.has_coarse_clock {
            start
        } else {
            self.started.clock + self.total.elapsed + record.frame.dt
        });
        let is_settled = self.warm_up.is_zero();
        self.warm_up = self.warm_up.saturating_sub(record.frame.dt);
        let frame = Totals {
            frames: 1,
            settled_frames: is_settled.into(),
            settled_elapsed: if is_settled { record.frame.dt } else { Duration::ZERO },
            zero_update_frames: (record.updates == 0).into(),
            multi_update_frames: (record.updates >= 2).into(),
            unshown_frames: record.frame.shown_at.is_none().into(),
            updates: record.updates,
            elapsed: record.frame.dt,
            dropped: record.dropped,
            worst_frame: record.frame.dt,
            position_error_px: record.exact.map_or(0.0, |exact| record.drawn.distance(exact)),
            progress: self.time_scale.of(record.reached).saturating_sub(self.reached),
            animation_error_ms: Mean::of(error_ms),
            judder_ms: Mean::of(judder_ms),
            delay_ms: Mean::of(delay),
            latency_ms: Mean::of(record.frame.shown_at.and_then(age)),
            longest_freeze: pair.map(|(shown, before)| shown.time.saturating_sub(before.time)),
        };
        self.reached += frame.progress;
        self.total.add(&frame);
        self.frame_times.add(record.frame.dt);
        if let Some(error) = error {
            self.animation_errors.add(error);
        }

        self.filling.add(&frame);
        if self.filling.elapsed >= SLICE {
            self.slices.truncate(RECENT.div_duration_f64(SLICE) as usize - 1);
            self.slices.push_front(std::mem::take(&mut self.filling));
        }
    }

    /// The game speed over the last few seconds, on a machine whose updates each take `update_cost`.
    pub(super) fn recent_speed(&self, update_cost: Duration) -> Option<f64> {
        // A freeze that began before the last few seconds would hide the speed since, so it is left
        // out as soon as there is a later frame.
        let has_later_frames = !self.filling.elapsed.is_zero();
        let mut sum = match self.slices.front() {
            Some(newest) if newest.elapsed <= RECENT => Totals::default(),
            Some(freeze) if !has_later_frames => *freeze,
            _ => self.filling,
        };
        for slice in &self.slices {
            if sum.elapsed + slice.elapsed > RECENT {
                break;
            }
            sum.add(slice);
        }
        // In a spiral of death, each frame simulates all of its delta time but takes longer than
        // that to do it. The extra time appears only in the next delta time, so count it here.
        let seconds = sum.elapsed.as_secs_f64().max(update_cost.as_secs_f64() * sum.updates as f64);
        (seconds > 0.0).then(|| sum.progress.as_secs_f64() / seconds)
    }

    /// The frame rate over the last second. It is `None` until there are enough frames to tell.
    pub fn recent_fps(&self) -> Option<f64> {
        let Totals { settled_frames, settled_elapsed, .. } = self.recent(ms(1000));
        if self.slices.is_empty() || settled_elapsed.is_zero() {
            return None;
        }
        Some(settled_frames as f64 / settled_elapsed.as_secs_f64())
    }

    /// The measurements over roughly the last `span`, which is limited to [`RECENT`].
    pub fn recent(&self, span: Duration) -> Totals {
        if self.slices.is_empty() {
            return self.filling;
        }
        let mut sum = Totals::default();
        for slice in &self.slices {
            if sum.elapsed < span {
                sum.add(slice);
            }
        }
        sum
    }
}

#[inline(always)]
fn signed_ms(time: Duration, less: Duration) -> f64 {
    if time >= less { as_ms(time - less) } else { -as_ms(less - time) }
}
