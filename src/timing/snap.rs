use std::time::Duration;

use super::Rate;

/// How far the snapped clock may lead the real one, in refresh periods. A game that fills a queue
/// of frames runs about this far ahead of its screen; any further, and it is not synchronised.
const MAX_LEAD: u64 = 4;

/// Rounds frame times to whole refresh periods.
///
/// Under vsync frames reach the screen on a steady beat, but the clock readings between them
/// wobble, and a loop that believes them stutters. What rounding leaves over is carried into the
/// next frame, so the snapped clock stays within four periods of the real one on any input, also
/// when the game is not synchronised or the rate is wrong.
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
    real: Duration,
    periods: u64,
}

impl Snap {
    /// Snapping for a screen that refreshes at this rate.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use timestep_lab::timing::{Rate, Snap};
    /// let mut snap = Snap::new(Rate::hz(50));
    /// assert_eq!(snap.apply(Duration::from_millis(19)), Duration::from_millis(20));
    /// ```
    pub const fn new(refresh: Rate) -> Self {
        Self { refresh, real: Duration::ZERO, periods: 0 }
    }

    /// Takes a measured frame time, and returns the one to use: the nearest whole number of
    /// periods, and at least one, unless that would lead the real clock by more than four.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use timestep_lab::timing::{Rate, Snap};
    /// let mut snap = Snap::new(Rate::hz(50));
    /// let snapped = [21, 38, 3].map(|ms| snap.apply(Duration::from_millis(ms)).as_millis());
    /// assert_eq!(snapped, [20, 40, 20]);
    /// ```
    #[must_use = "use the snapped time in place of the measured one"]
    pub fn apply(&mut self, dt: Duration) -> Duration {
        self.real = self.real.saturating_add(dt);
        let whole = self.refresh.count_in(self.real);
        let nearest = whole + u64::from(self.refresh.periods_past(whole, self.real) >= 0.5);

        let before = self.periods;
        let wanted = nearest.max(before + 1);
        if wanted <= whole + MAX_LEAD {
            self.periods = wanted;
        }
        self.refresh.duration_of(self.periods) - self.refresh.duration_of(before)
    }
}
