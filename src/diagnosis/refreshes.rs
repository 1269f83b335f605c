//! Counts how many refreshes each frame stays on screen for, and finds the missed ones.

use std::{ops::Range, time::Duration};

use super::{
    Evidence, Finding, Unevenness,
    finding::harm_of_error,
    fixes,
    long_frames::period,
    pieces::{Mean, each, fold, quantile, sample},
    spans::Spans,
    timeline::{Slice, Timeline},
    vsync::is_near_multiple,
};

/// A game holds its frame rate if at most this share of its frames miss their refresh.
const MOST_MISSED: f64 = 0.15;
/// Fewer missed refreshes than this are not a finding, although their frames may be spikes.
const FEWEST_MISSED: usize = 6;

/// How some frames fall on the refreshes of a screen.
#[derive(Default)]
pub struct Refreshes {
    pub hz: f64,
    /// The number of refreshes that the median frame stays on screen for.
    usual: f64,
    /// The change in that number from one frame to the next, in milliseconds.
    pub change: Mean,
    /// How often it changes: at all, by more than 1, and without landing on a refresh.
    pub changes: usize,
    pub jumps: usize,
    pub off_refresh: usize,
    early: usize,
    /// The frames that were late, so that the one before stayed on screen for longer than usual.
    late: Vec<usize>,
}

impl Refreshes {
    pub async fn count(slice: Slice<'_>, hz: f64) -> Self {
        let timeline = slice.timeline;
        let period_ms = 1e3 / hz;
        let gaps = sample(slice.frames(), 512).filter_map(|frame| timeline.gaps[frame]);
        let median_ms = quantile(&mut gaps.map(f64::from).collect::<Vec<_>>(), 0.5);
        let usual = (median_ms.unwrap_or_default() / period_ms).round().max(1.0);
        let counts = Self { hz, usual, ..Self::default() };
        let mut previous = None;
        fold(slice.ordinary_intervals(), counts, move |counts, interval| {
            let exact = interval.screen_ms * (hz / 1e3);
            // `round` is a function call on x86-64.
            let refreshes = f64::from((exact + 0.5) as u32);
            let difference = f64::abs(refreshes - previous.replace(refreshes).unwrap_or(refreshes));
            counts.change.add(difference * period_ms);
            counts.changes += usize::from(difference > 0.0);
            counts.jumps += usize::from(difference > 1.0);
            counts.off_refresh += usize::from(difference > 0.0 && (exact - refreshes).abs() > 0.2);
            counts.early += usize::from(refreshes < usual);
            if refreshes > usual {
                counts.late.extend(late_frame(timeline, interval.frame, usual, period_ms));
            }
        })
        .await
    }

    pub fn are_on_refreshes(&self) -> bool {
        4 * self.off_refresh <= self.changes
    }

    /// Whether nearly every frame stays on screen equally long, and the others stay longer.
    pub fn holds_rate(&self) -> bool {
        self.are_on_refreshes()
            && self.late.len() as f64 <= MOST_MISSED * self.change.count as f64
            && 3 * self.early <= self.late.len().max(self.change.count / 100)
    }
}

/// Without display times, a long frame missed a refresh only if it lasts a whole number of periods
/// and the next frame does not make up for it.
fn late_frame(timeline: &Timeline, frame: usize, usual: f64, period_ms: f64) -> Option<usize> {
    if timeline.list.has_screen_times() {
        return Some(frame);
    }
    let [long_ms, next_ms] = *timeline.dt[frame + 1..].first_chunk()?;
    let is_late = long_ms > (usual + 0.5) * period_ms && next_ms > (usual - 0.3) * period_ms;
    (is_late && is_near_multiple(long_ms, period_ms)).then_some(frame + 1)
}

/// The finding for the refreshes that are missed in the stretches that hold their rate.
pub async fn missed(
    timeline: &Timeline<'_>,
    held: &[(Range<usize>, Refreshes)],
) -> Option<Finding> {
    let (frames, worst) = held.iter().max_by_key(|(_, own)| own.late.len())?;
    let same_screen = || held.iter().filter(|(_, own)| own.hz == worst.hz);
    let late: Vec<usize> = same_screen().flat_map(|(_, own)| own.late.iter().copied()).collect();
    if late.len() < FEWEST_MISSED {
        return None;
    }

    // The misses reach an end of the capture if the next one would have been due about there.
    let (first, last) = (late[0], late[late.len() - 1]);
    let spacing = (last - first) / (late.len() - 1) + 1;
    let reach = (2 * spacing).max((timeline.dt.len() / 20).min(2 * worst.hz as usize));
    let start = if first <= reach { 0 } else { first };
    let end = if timeline.dt.len() - last <= reach { timeline.dt.len() } else { last + 1 };
    let overlaps =
        same_screen().map(|(own, _)| own.end.min(end).saturating_sub(own.start.max(start)));
    let judged = timeline.slice(frames.start.max(start)..frames.end.min(end));

    let dt = Mean::of(judged.ordinary_dt()).await;
    let error_ms = judged.error_with(|dt| dt).await;
    let every = period(&late.iter().map(|&frame| frame as f64).collect::<Vec<_>>());
    let held_fps = worst.hz / worst.usual;
    let cause =
        Unevenness::MissedRefreshes { held_fps, missed: late.len(), frames: overlaps.sum(), every };
    let evidence = Evidence::UnevenPacing {
        cause,
        hz: Some(worst.hz),
        is_predicted: false,
        fps: 1e3 / dt.get(),
        error_ms,
    };
    let periods: Spans = [timeline.span_of(start..end)].into_iter().collect();
    // The picture stands still for each missed refresh, although more briefly than in a freeze.
    let standstill = Duration::from_secs_f64(late.len() as f64 / worst.hz / 4.0);
    let mut finding =
        Finding::new(evidence, periods, standstill + harm_of_error(error_ms, dt.count));
    let mut spans = Vec::with_capacity(late.len());
    each(&late, |&frame| spans.push(timeline.span_of(frame..frame + 1))).await;
    finding.slow_frames = spans.into_iter().collect();
    finding.fix = fixes::cap(judged, Some(worst.hz), 1e3 / dt.get(), error_ms).await;
    Some(finding)
}
