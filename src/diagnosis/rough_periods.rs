//! Finds the periods in which the animation error stays above a limit, however much smooth play
//! surrounds them.
//!
//! It adds up how far each frame is over the limit, as in Kadane's algorithm for the largest sum of
//! consecutive numbers. A period runs from where that sum leaves zero to where it peaks.

use std::ops::Range;

use super::{
    pieces::fold,
    timeline::{Interval, Slice},
};
use crate::lab::as_ms;

/// A period lasts at least this long, or for most of a shorter capture.
const SHORTEST_MS: f64 = 2000.0;
/// A period is over once its sum has not risen for this long.
const LONGEST_LULL_MS: f64 = 5000.0;
/// A period that comes this close to either end of the frames is taken to reach it.
const EDGE_MS: f64 = 1000.0;

/// Times are measured from the start of the frames that are searched.
struct Period {
    frames: Range<usize>,
    times_ms: Range<f64>,
    sum: f64,
    peak: f64,
}

#[derive(Default)]
struct Search {
    ended: Vec<Period>,
    current: Option<Period>,
    clock_ms: f64,
    previous_gap_ms: Option<f64>,
}

impl Search {
    #[inline(always)]
    fn add(&mut self, interval: Interval, limit_ms: f64) {
        let Interval { frame, screen_ms, .. } = interval;
        let start_ms = self.clock_ms;
        self.clock_ms += screen_ms;
        // Uneven frames are a fault even where delta time follows them exactly.
        let previous_ms = self.previous_gap_ms.replace(screen_ms).unwrap_or(screen_ms);
        let excess = interval.error_ms().max((screen_ms - previous_ms).abs()) - limit_ms;
        if self.current.is_none() && excess <= 0.0 {
            return;
        }
        let new =
            Period { frames: frame..frame, times_ms: start_ms..start_ms, sum: 0.0, peak: 0.0 };
        let period = self.current.get_or_insert(new);
        period.sum += excess;
        if period.sum > period.peak {
            period.peak = period.sum;
            period.frames.end = frame + 1;
            period.times_ms.end = self.clock_ms;
        }
        if period.sum <= 0.0 || self.clock_ms - period.times_ms.end > LONGEST_LULL_MS {
            let ended = self.current.take();
            self.ended.extend(ended.filter(|own| own.length_ms() >= SHORTEST_MS / 4.0));
        }
    }
}

pub async fn find(slice: Slice<'_>, limit_ms: f64) -> Vec<Range<usize>> {
    let add = move |search: &mut Search, interval| search.add(interval, limit_ms);
    let Search { ended, current, clock_ms, .. } =
        fold(slice.ordinary_intervals(), Search::default(), add).await;

    let mut found = Vec::new();
    for period in ended.into_iter().chain(current) {
        if period.length_ms() < SHORTEST_MS.min(0.7 * as_ms(slice.timeline.list.length())) {
            continue;
        }
        let mut frames = period.frames;
        if period.times_ms.start < EDGE_MS {
            frames.start = slice.frames().start;
        }
        if clock_ms - period.times_ms.end < EDGE_MS {
            frames.end = slice.frames().end;
        }
        found.push(frames);
    }
    found
}

impl Period {
    fn length_ms(&self) -> f64 {
        self.times_ms.end - self.times_ms.start
    }
}
