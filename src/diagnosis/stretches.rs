//! The stretches of a capture. Each has its own usual frame rate, such as that of a menu, a level or
//! a heavy fight, and every frame is judged against its own stretch.

use std::{ops::Range, time::Duration};

use super::{
    change_points,
    pieces::{Mean, count_work, fold, quantile, sample},
    timeline::{QUEUE, Role, Timeline},
};

/// A stretch's usual frame time is taken from this many of its frames.
const SAMPLED: usize = 1024;
/// A stretch whose frames all take 0 ms still has a finite frame rate.
const SHORTEST_USUAL_MS: f64 = 0.001;
/// The median frame rate is that of periods of this length.
const PERIOD_MS: f64 = 500.0;
/// A stretch is taken for a menu if it is this many times as fast as the median, or if it is faster
/// than both the median and [`MENU_FPS`].
const MENU_TIMES_FASTER: f64 = 2.5;
const MENU_FPS: f64 = 300.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Stretch {
    pub span: Range<Duration>,
    /// The mean frame rate, without the start-up, the freezes and the spikes.
    pub fps: f64,
    pub(super) frames: Range<usize>,
    /// The mean length of its frames, and of the gaps between them on screen, without the long ones.
    pub(super) usual_ms: f64,
    pub(super) usual_gap_ms: f64,
    /// How far those frames are from the usual length, on average.
    pub(super) spread_ms: f64,
    /// The frame rate of its second half, if the rate is still falling during the stretch.
    pub(super) falls_to_fps: Option<f64>,
}

impl Stretch {
    pub fn length(&self) -> Duration {
        self.span.end - self.span.start
    }

    /// Whether it is so much faster than the rest that it cannot be the game's own frame rate.
    pub(super) fn is_menu(&self, median_fps: f64) -> bool {
        self.fps > MENU_TIMES_FASTER * median_fps || self.fps > MENU_FPS.max(1.1 * median_fps)
    }
}

/// Finds the stretches, which cover every frame. [`measure_rates`] corrects their rates once the
/// long frames are known.
pub async fn find(timeline: &Timeline<'_>) -> Vec<Stretch> {
    let mut stretches = Vec::new();
    for frames in change_points::split(&timeline.dt).await {
        let sampled = || sample(frames.clone(), SAMPLED);
        let lengths = usual(sampled().map(|frame| timeline.dt[frame]).collect());
        let usual_ms = mean(lengths.iter().copied()).max(SHORTEST_USUAL_MS);
        let gaps = sampled().filter_map(|frame| timeline.gaps[frame].map(f64::from));
        stretches.push(Stretch {
            span: timeline.span_of(frames.clone()),
            fps: 1e3 / usual_ms,
            usual_ms,
            usual_gap_ms: mean(usual(gaps.collect())).max(usual_ms),
            spread_ms: mean(lengths.iter().map(|ms| (ms - usual_ms).abs())),
            falls_to_fps: None,
            frames: frames.clone(),
        });
        count_work(4 * frames.len().min(SAMPLED)).await;
    }
    stretches
}

/// The times that are not much longer than most. Unlike a median, their mean is right for times that
/// were rounded or that alternate between two values.
fn usual(mut times_ms: Vec<f64>) -> Vec<f64> {
    let upper_quartile = quantile(&mut times_ms, 0.75).unwrap_or_default();
    // With a coarse clock, most frames can take 0 ms.
    if upper_quartile > 0.0 {
        times_ms.retain(|&ms| ms < 1.45 * upper_quartile);
    }
    times_ms
}

fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut mean = Mean::default();
    values.into_iter().for_each(|value| mean.add(value));
    mean.get()
}

/// The stretch that holds a frame.
pub fn at(stretches: &[Stretch], frame: usize) -> &Stretch {
    &stretches[stretches.partition_point(|stretch| stretch.frames.end <= frame)]
}

/// The slowest stretch within a few frames of `frame`. The screen follows a change of rate a few
/// frames after the game, so this is the one to judge a long frame against.
pub fn slowest_near(stretches: &[Stretch], frame: usize) -> &Stretch {
    let last = stretches[stretches.len() - 1].frames.end - 1;
    let before = at(stretches, frame.saturating_sub(QUEUE));
    let after = at(stretches, (frame + QUEUE).min(last));
    let own = at(stretches, frame);
    [before, after]
        .into_iter()
        .fold(own, |slowest, other| if other.usual_ms > slowest.usual_ms { other } else { slowest })
}

/// The frame rate over each half second of a capture, without its long frames.
pub struct Rates {
    /// These are sorted from the fastest to the slowest.
    periods: Vec<Mean>,
    total_ms: f64,
}

impl Rates {
    /// The frame rate that the game reaches for `share` of the time.
    pub fn reached_for(&self, share: f64) -> Option<f64> {
        let mut elapsed_ms = 0.0;
        let mut found_ms = None;
        for period in &self.periods {
            elapsed_ms += period.sum;
            if elapsed_ms >= share * self.total_ms {
                found_ms = Some(period.get());
                break;
            }
        }
        let found_ms = found_ms?;
        // Averaging the periods with nearly that rate cancels any rounding of the frame times.
        let mut close = Mean::default();
        for period in &self.periods {
            if (period.get() / found_ms - 1.0).abs() < 0.005 {
                close.sum += period.sum;
                close.count += period.count;
            }
        }
        Some(1e3 / close.get())
    }
}

/// Measures the frame rate of each stretch and of each half second, from its ordinary frames.
pub async fn measure_rates(stretches: &mut [Stretch], timeline: &Timeline<'_>) -> Rates {
    let mut periods = Vec::new();
    for stretch in stretches {
        let middle = stretch.frames.start.midpoint(stretch.frames.end);
        let first_period = periods.len();
        let means = ([Mean::default(); 2], Mean::default());
        let (halves, period) = fold(stretch.frames.clone(), means, |(halves, period), frame| {
            if timeline.roles[frame] != Role::Ordinary {
                return;
            }
            halves[usize::from(frame >= middle)].add(timeline.dt[frame]);
            period.add(timeline.dt[frame]);
            if period.sum >= PERIOD_MS {
                periods.push(std::mem::take(period));
            }
        })
        .await;
        match periods[first_period..].last_mut() {
            Some(last) => *last = last.with(period),
            None if period.sum > 0.0 => periods.push(period),
            // Every frame is near a long one, so the usual frame time stands for them.
            None if stretch.length() > Duration::ZERO => {
                let count = stretch.frames.len();
                periods.push(Mean { sum: stretch.usual_ms * count as f64, count });
            }
            None => {}
        }
        let whole = halves[0].with(halves[1]);
        if whole.sum > 0.0 {
            stretch.fps = 1e3 / whole.get();
        }
        if halves[0].count > 0 && halves[1].get() > 1.03 * halves[0].get() {
            stretch.falls_to_fps = Some(1e3 / halves[1].get());
        }
    }
    periods.sort_unstable_by(|one, other| one.get().total_cmp(&other.get()));
    Rates { total_ms: periods.iter().map(|period| period.sum).sum(), periods }
}
