use std::time::Duration;

use super::Rate;

/// How far the snapped clock may run ahead of the real one, in refresh periods. A game that fills
/// its swap chain gets about this far ahead of the screen. A game that gets further ahead is not
/// waiting for vsync.
const MAX_LEAD: u64 = 4;

/// Snaps delta time to a whole number of screen refreshes.
///
/// With vsync, frames reach the screen at even intervals, but the delta time that a game measures
/// is noisy, and a loop that uses it as it is stutters. The rounding error is carried into the next
/// frame, so the snapped clock always stays within four refresh periods of the real one, even if
/// vsync is off or the refresh rate is wrong.
///
/// ```
/// # use std::time::Duration;
/// # use timestep_lab::timing::{FixedStep, Rate, Snap};
/// let mut snap = Snap::new(Rate::hz(60));
/// let mut step = FixedStep::new(Rate::hz(60));
/// for ms in [16, 18, 15, 17] {
///     assert_eq!(step.advance(snap.apply(Duration::from_millis(ms))), 1);
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Snap {
    refresh: Rate,
    /// The sum of the measured delta times.
    real: Duration,
    /// The sum of the snapped delta times, in refresh periods.
    periods: u64,
    /// That sum as a time.
    snapped: Duration,
}

impl Snap {
    /// Sets up snapping for a screen with the given refresh rate.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use timestep_lab::timing::{Rate, Snap};
    /// let mut snap = Snap::new(Rate::hz(50));
    /// assert_eq!(snap.apply(Duration::from_millis(19)), Duration::from_millis(20));
    /// ```
    pub const fn new(refresh: Rate) -> Self {
        Self { refresh, real: Duration::ZERO, periods: 0, snapped: Duration::ZERO }
    }

    /// Takes a measured delta time and returns the one to use, which is the nearest whole number of
    /// refresh periods, and at least one. It returns zero instead if that would put the snapped
    /// clock more than four periods ahead of the real one.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use timestep_lab::timing::{Rate, Snap};
    /// let mut snap = Snap::new(Rate::hz(50));
    /// let snapped = [21, 38, 3].map(|ms| snap.apply(Duration::from_millis(ms)).as_millis());
    /// assert_eq!(snapped, [20, 40, 20]);
    /// ```
    #[must_use = "use the snapped time in place of the measured one"]
    #[inline]
    pub fn apply(&mut self, dt: Duration) -> Duration {
        self.real = self.real.saturating_add(dt);
        let (before, mut wanted) = (self.snapped, self.periods + 1);
        // Most frames last one period, which needs no division to find out.
        if self.refresh.is_half_past(wanted, self.real) {
            let whole = self.refresh.count_in(self.real);
            wanted = whole + u64::from(self.refresh.is_half_past(whole, self.real));
        }
        if self.refresh.has_passed(wanted.saturating_sub(MAX_LEAD), self.real) {
            (self.periods, self.snapped) = (wanted, self.refresh.duration_of(wanted));
        }
        self.snapped - before
    }
}
