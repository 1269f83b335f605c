//! Finds the frames at which the frame rate changes for a while.
//!
//! The capture is cut into short blocks, and neighbouring blocks are merged for as long as they have
//! about the same frame time, the most similar ones first. Whatever is still brief after that, such
//! as a freeze, is absorbed by its neighbours without changing them. Frame times are compared on a
//! logarithmic scale, so that one very long frame has little weight.

use std::ops::Range;

use super::pieces::{count_work, each, fold};

/// A stretch lasts half a second or more. The slack allows for the frame that straddles each end.
pub const SHORTEST_MS: f64 = 450.0;
/// A run of fewer frames is a freeze and not a frame rate, however long it lasts.
const FEWEST_FRAMES: usize = 6;

const BLOCK_MS: f64 = 100.0;
const BLOCK_FRAMES: usize = 3;
/// Two long segments have the same frame time if they differ by less than this share.
const LEAST_CHANGE: f64 = 0.07;
/// A brief segment must differ by more: by this share as well, if it lasts one second.
const BRIEF_CHANGE: f64 = 0.06;
/// A difference within this many standard errors is noise.
const STANDARD_ERRORS: f64 = 3.0;
/// When a boundary is placed, a frame counts as at most this far beyond either side's level.
const OUTLIER: f64 = 0.7;

/// The extra millisecond keeps frames of 0 ms finite, and damps the noise of very short ones.
fn level_of(dt_ms: f64) -> f32 {
    (dt_ms as f32 + 1.0).ln()
}

/// Consecutive frames with about the same frame time. The sums leave out any frames that it has
/// absorbed.
#[derive(Clone, Default)]
struct Segment {
    frames: Range<usize>,
    length_ms: f64,
    count: f64,
    level_sum: f64,
    level_squares: f64,
}

impl Segment {
    fn level(&self) -> f64 {
        self.level_sum / self.count
    }

    fn squared_standard_error(&self) -> f64 {
        (self.level_squares / self.count - self.level().powi(2)).max(0.0) / self.count
    }

    fn is_brief(&self) -> bool {
        self.length_ms < SHORTEST_MS || self.frames.len() < FEWEST_FRAMES
    }

    fn is_similar(&self, next: &Self) -> bool {
        let difference = (self.level() - next.level()).abs();
        if difference < LEAST_CHANGE {
            return true;
        }
        let seconds = (self.length_ms.min(next.length_ms) / 1e3).max(0.5);
        let noise = (self.squared_standard_error() + next.squared_standard_error()).sqrt();
        difference < (LEAST_CHANGE + BRIEF_CHANGE / seconds).max(STANDARD_ERRORS * noise)
    }

    /// Late frames with short ones that make up for them lower the level, but not the frame rate.
    fn has_same_rate(&self, next: &Self) -> bool {
        let mean_ms = |own: &Self| own.length_ms / own.frames.len() as f64;
        (self.level() - next.level()).abs() < OUTLIER / 2.0
            && (mean_ms(self) / mean_ms(next) - 1.0).abs() < LEAST_CHANGE / 2.0
    }

    /// How much merging the two would add to the variance, as in Ward's clustering.
    fn merging_cost(&self, next: &Self) -> f64 {
        let weight = self.count * next.count / (self.count + next.count);
        weight * (self.level() - next.level()).powi(2)
    }

    fn merge(&mut self, next: &Self) {
        self.frames.end = next.frames.end;
        self.length_ms += next.length_ms;
        self.count += next.count;
        self.level_sum += next.level_sum;
        self.level_squares += next.level_squares;
    }
}

/// Splits the frames into runs that each have their own frame rate. `dt` must not be empty.
pub async fn split(dt: &[f64]) -> Vec<Range<usize>> {
    let mut levels = Vec::with_capacity(dt.len());
    each(dt, |&dt| levels.push(level_of(dt))).await;

    let mut segments = merged(blocks(dt, &levels).await, Segment::is_similar).await;
    // A steep ramp is a series of brief segments, which last long enough together.
    segments = merged(segments, |one, next| one.is_brief() && next.is_brief()).await;
    place_boundaries(&mut segments, dt, &levels).await;
    segments.retain(|segment| !segment.is_brief());
    segments = merged(segments, |one, next| one.is_similar(next) || one.has_same_rate(next)).await;
    if segments.is_empty() {
        segments.push(Segment::default());
    }
    segments[0].frames.start = 0;
    if let Some(last) = segments.last_mut() {
        last.frames.end = dt.len();
    }
    place_boundaries(&mut segments, dt, &levels).await;
    segments.into_iter().map(|segment| segment.frames).collect()
}

async fn blocks(dt: &[f64], levels: &[f32]) -> Vec<Segment> {
    let mut blocks = Vec::new();
    fold(dt.iter().zip(levels).enumerate(), Segment::default(), |block, (frame, (ms, &level))| {
        let level = f64::from(level);
        block.frames.end = frame + 1;
        block.length_ms += ms;
        block.count += 1.0;
        block.level_sum += level;
        block.level_squares += level * level;
        let is_full = block.length_ms >= BLOCK_MS && block.frames.len() >= BLOCK_FRAMES;
        if is_full || frame + 1 == dt.len() {
            let next = Segment { frames: frame + 1..frame + 1, ..Segment::default() };
            blocks.push(std::mem::replace(block, next));
        }
    })
    .await;
    blocks
}

/// Merges the neighbours that `can_merge` allows, in linear time. A pair waits for as long as its
/// later segment is closer to the segment after it.
async fn merged(segments: Vec<Segment>, can_merge: fn(&Segment, &Segment) -> bool) -> Vec<Segment> {
    let cost = |one: &Segment, next: &Segment| can_merge(one, next).then(|| one.merging_cost(next));
    let mut waiting = segments;
    waiting.reverse();
    let mut done: Vec<Segment> = Vec::new();
    while let Some(current) = waiting.pop() {
        let backward = done.last().and_then(|previous| cost(previous, &current));
        let forward = waiting.last().and_then(|next| cost(&current, next));
        let merges_backward = backward.is_some_and(|own| own <= forward.unwrap_or(f64::INFINITY));
        if merges_backward && let Some(mut previous) = done.pop() {
            previous.merge(&current);
            waiting.push(previous);
            // The segment before it has a new neighbour, so it is looked at again.
            waiting.extend(done.pop());
        } else {
            done.push(current);
        }
        count_work(4).await;
    }
    done
}

/// Moves each boundary to the frame that best separates the two levels, which also closes any gap.
async fn place_boundaries(segments: &mut [Segment], dt: &[f64], levels: &[f32]) {
    let middle = |segment: &Segment| segment.frames.start.midpoint(segment.frames.end);
    for index in 1..segments.len() {
        let [earlier, later] = &mut segments[index - 1..=index] else { continue };
        let low = earlier.level().min(later.level());
        let high = earlier.level().max(later.level());
        // A frame that would be a spike on the faster side belongs to the slower one.
        let threshold = low.midpoint(high).min(low + 1.5_f64.ln());
        let direction = if earlier.level() < later.level() { 1.0 } else { -1.0 };
        let searched = middle(earlier)..middle(later);
        let mut boundary = later.frames.start;
        let mut misfit = 0.0;
        let mut least_misfit = f64::INFINITY;
        each(searched, |frame| {
            let level = f64::from(levels[frame]).clamp(low - OUTLIER, high + OUTLIER);
            misfit += direction * (level - threshold);
            if misfit < least_misfit {
                least_misfit = misfit;
                boundary = frame + 1;
            }
        })
        .await;
        earlier.length_ms += time_between(dt, earlier.frames.end, boundary);
        later.length_ms -= time_between(dt, later.frames.start, boundary);
        earlier.frames.end = boundary;
        later.frames.start = boundary;
    }
}

/// The time from the start of one frame to the start of another, which is negative if that is earlier.
fn time_between(dt: &[f64], from: usize, to: usize) -> f64 {
    if from <= to { dt[from..to].iter().sum() } else { -dt[to..from].iter().sum::<f64>() }
}
