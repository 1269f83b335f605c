use std::{num::NonZeroU32, time::Duration};

use super::Rate;

/// Turns frames of any length into updates of one length.
///
/// A tick is due once its whole length has passed. No time is lost or invented:
/// [`game_time`](Self::game_time) + [`owed`](Self::owed) + [`dropped`](Self::dropped) is always
/// the sum of the frames given to [`advance`](Self::advance).
///
/// ```
/// # use std::time::Duration;
/// # use timestep_lab::timing::{FixedStep, Rate};
/// let mut step = FixedStep::new(Rate::hz(60));
/// let updates = [250, 250, 250, 250].map(|ms| step.advance(Duration::from_millis(ms)));
/// assert_eq!(updates, [15, 15, 15, 15]);
/// assert_eq!(step.alpha(), 0.0);
/// ```
#[derive(Clone, Debug)]
pub struct FixedStep {
    rate: Rate,
    max_frame: Option<Duration>,
    max_updates: Option<(NonZeroU32, Backlog)>,
    /// The time that passed the frame guard, and the time that did not.
    accepted: Duration,
    clipped: Duration,
    /// The ticks in `accepted` that were run, and those that the update guard threw away.
    run: u64,
    skipped: u64,
}

/// What becomes of the ticks that [`FixedStep::with_max_updates`] leaves over.
///
/// ```
/// # use std::{num::NonZeroU32, time::Duration};
/// # use timestep_lab::timing::{Backlog, FixedStep, Rate};
/// let two = NonZeroU32::new(2).unwrap();
/// let updates = |backlog| {
///     let mut step = FixedStep::new(Rate::hz(20)).with_max_updates(two, backlog);
///     [250, 0, 0].map(|ms| step.advance(Duration::from_millis(ms)))
/// };
/// assert_eq!(updates(Backlog::Drop), [2, 0, 0]);
/// assert_eq!(updates(Backlog::Keep), [2, 2, 1]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backlog {
    /// They are never run: the game falls behind the clock, and goes on at its normal speed.
    Drop,
    /// Later frames run them: the game fast-forwards until it has caught up.
    Keep,
}

impl FixedStep {
    /// Longest frame that is simulated in full, unless you choose another. Without a bound,
    /// updates slower than their tick make each frame longer than the last. A quarter of a second
    /// is long enough that a playable game never meets it.
    ///
    /// ```
    /// # use timestep_lab::timing::FixedStep;
    /// assert_eq!(FixedStep::DEFAULT_MAX_FRAME.as_millis(), 250);
    /// ```
    pub const DEFAULT_MAX_FRAME: Duration = Duration::from_millis(250);

    /// A step of `rate` ticks a second, guarded by [`DEFAULT_MAX_FRAME`](Self::DEFAULT_MAX_FRAME).
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use timestep_lab::timing::{FixedStep, Rate};
    /// let mut step = FixedStep::new(Rate::hz(60));
    /// assert_eq!(step.advance(Duration::from_secs(3600)), 15);
    /// ```
    pub const fn new(rate: Rate) -> Self {
        Self {
            rate,
            max_frame: Some(Self::DEFAULT_MAX_FRAME),
            max_updates: None,
            accepted: Duration::ZERO,
            clipped: Duration::ZERO,
            run: 0,
            skipped: 0,
        }
    }

    /// Drops the part of each frame above `max_frame`; with `None`, nothing.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use timestep_lab::timing::{FixedStep, Rate};
    /// let mut step = FixedStep::new(Rate::hz(60)).with_max_frame(None);
    /// assert_eq!(step.advance(Duration::from_secs(10)), 600);
    /// ```
    #[must_use]
    pub const fn with_max_frame(mut self, max_frame: Option<Duration>) -> Self {
        self.max_frame = max_frame;
        self
    }

    /// Runs at most `updates` in a frame. By default there is no such limit.
    ///
    /// ```
    /// # use std::{num::NonZeroU32, time::Duration};
    /// # use timestep_lab::timing::{Backlog, FixedStep, Rate};
    /// let eight = NonZeroU32::new(8).unwrap();
    /// let mut step = FixedStep::new(Rate::hz(50)).with_max_updates(eight, Backlog::Drop);
    /// assert_eq!(step.advance(Duration::from_millis(200)), 8);
    /// assert_eq!(step.dropped(), Duration::from_millis(40));
    /// ```
    #[must_use]
    pub const fn with_max_updates(mut self, updates: NonZeroU32, backlog: Backlog) -> Self {
        self.max_updates = Some((updates, backlog));
        self
    }

    /// Takes the time since the previous frame, and returns how many updates to run now.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use timestep_lab::timing::{FixedStep, Rate};
    /// let mut step = FixedStep::new(Rate::hz(10));
    /// assert_eq!(step.advance(Duration::from_millis(60)), 0);
    /// assert_eq!(step.advance(Duration::from_millis(60)), 1);
    /// ```
    #[must_use = "these updates now count as run, so run them"]
    pub fn advance(&mut self, dt: Duration) -> u64 {
        let accepted = self.max_frame.map_or(dt, |max| dt.min(max));
        self.accepted = self.accepted.saturating_add(accepted);
        self.clipped = self.clipped.saturating_add(dt - accepted);

        let due = self.rate.count_in(self.accepted) - self.run - self.skipped;
        let updates = self.max_updates.map_or(due, |(max, _)| due.min(max.get().into()));
        if let Some((_, Backlog::Drop)) = self.max_updates {
            self.skipped += due - updates;
        }
        self.run += updates;
        updates
    }

    /// The share of a tick that is owed but not yet run, from 0 to 1: how far to blend from the
    /// previous state to the current one. It stops at 1 while a [`Backlog::Keep`] lasts.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use timestep_lab::timing::{FixedStep, Rate};
    /// let mut step = FixedStep::new(Rate::hz(10));
    /// assert_eq!(step.advance(Duration::from_millis(125)), 1);
    /// assert_eq!(step.alpha(), 0.25);
    /// ```
    pub fn alpha(&self) -> f64 {
        self.rate.periods_past(self.run + self.skipped, self.accepted).min(1.0)
    }

    /// The tick rate.
    ///
    /// ```
    /// # use timestep_lab::timing::{FixedStep, Rate};
    /// assert_eq!(FixedStep::new(Rate::hz(50)).rate().period_secs(), 0.02);
    /// ```
    pub const fn rate(&self) -> Rate {
        self.rate
    }

    /// The length of all the updates so far.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use timestep_lab::timing::{FixedStep, Rate};
    /// let mut step = FixedStep::new(Rate::hz(10));
    /// assert_eq!(step.advance(Duration::from_millis(230)), 2);
    /// assert_eq!(step.game_time(), Duration::from_millis(200));
    /// ```
    pub fn game_time(&self) -> Duration {
        self.rate.duration_of(self.run)
    }

    /// The time that has passed and is still to be simulated.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use timestep_lab::timing::{FixedStep, Rate};
    /// let mut step = FixedStep::new(Rate::hz(10));
    /// assert_eq!(step.advance(Duration::from_millis(230)), 2);
    /// assert_eq!(step.owed(), Duration::from_millis(30));
    /// ```
    pub fn owed(&self) -> Duration {
        // One part is rounded up and the other down, so together they never pass `accepted`.
        self.accepted - self.game_time() - self.rate.duration_within(self.skipped)
    }

    /// All the time that the guards have thrown away.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use timestep_lab::timing::{FixedStep, Rate};
    /// let mut step = FixedStep::new(Rate::hz(60));
    /// assert_eq!(step.advance(Duration::from_secs(1)), 15);
    /// assert_eq!(step.dropped(), Duration::from_millis(750));
    /// ```
    pub fn dropped(&self) -> Duration {
        self.clipped.saturating_add(self.rate.duration_within(self.skipped))
    }
}
