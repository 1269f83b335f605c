#[cfg(not(target_family = "wasm"))]
use std::time::Instant;

#[cfg(target_family = "wasm")]
use web_time::Instant;

use super::Rate;

/// Deadlines for a frame cap, on a fixed grid.
///
/// Sleeping for one period after each frame adds every oversleep to the total, and runs slow. Here
/// deadline *n* is the start plus *n* periods, so a late frame is followed by a shorter wait and the
/// mean rate is exact. How to wait is up to the caller.
///
/// ```
/// # use std::time::{Duration, Instant};
/// # use timestep_lab::timing::{Pacer, Rate};
/// let start = Instant::now();
/// let mut pacer = Pacer::new(Rate::hz(240), start);
/// for _ in 0..3 {
///     let deadline = pacer.next_deadline(Instant::now());
///     std::thread::sleep(deadline.saturating_duration_since(Instant::now()));
///     // Update and draw.
/// }
/// assert!(start.elapsed() >= Duration::from_micros(12_500));
/// ```
#[derive(Clone, Debug)]
pub struct Pacer {
    rate: Rate,
    start: Instant,
    slot: u64,
}

impl Pacer {
    /// A grid of `rate` frames a second, whose first deadline is one period after `start`.
    ///
    /// ```
    /// # use std::time::{Duration, Instant};
    /// # use timestep_lab::timing::{Pacer, Rate};
    /// let start = Instant::now();
    /// let mut pacer = Pacer::new(Rate::hz(50), start);
    /// assert_eq!(pacer.next_deadline(start), start + Duration::from_millis(20));
    /// ```
    pub const fn new(rate: Rate, start: Instant) -> Self {
        Self { rate, start, slot: 0 }
    }

    /// When the next frame should start. Call it once a frame.
    ///
    /// A deadline that has just passed is still returned, so that no frame is lost. Those missed by
    /// a whole period are skipped, so that a stall is not followed by a burst.
    ///
    /// ```
    /// # use std::time::{Duration, Instant};
    /// # use timestep_lab::timing::{Pacer, Rate};
    /// let start = Instant::now();
    /// let at = |ms| start + Duration::from_millis(ms);
    /// let mut pacer = Pacer::new(Rate::hz(100), start);
    /// assert_eq!(pacer.next_deadline(at(13)), at(10)); // late: go now
    /// assert_eq!(pacer.next_deadline(at(14)), at(20)); // back on the grid
    /// assert_eq!(pacer.next_deadline(at(75)), at(70)); // 30 to 60 are skipped
    /// ```
    #[must_use = "each call uses up a deadline"]
    pub fn next_deadline(&mut self, now: Instant) -> Instant {
        let current = self.rate.count_in(now.saturating_duration_since(self.start));
        self.slot = current.max(self.slot + 1);
        self.start + self.rate.duration_of(self.slot)
    }
}
