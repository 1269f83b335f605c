//! What each strategy does with a frame's `dt`. All time policy is here.

use std::time::Duration;

use timestep_lab::timing::{FixedStep, Snap};

use super::strategy::{Rules, Strategy};

/// A moment on a lane's two clocks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// The sum of the steps that were run.
    pub game: Duration,
    /// What the loop believes that the time is, and so the clock that input is stamped by.
    pub clock: Duration,
}

/// One call of the physics.
#[derive(Clone, Copy, Debug)]
pub struct Update {
    pub seconds: f64,
    /// Its clock is the frame's time less what is still owed afterwards. For a fixed step that
    /// depends on the tick alone and not on the frames, which is what makes input repeatable.
    pub end: Moment,
}

/// Where the red square comes from.
#[derive(Clone, Copy, Debug)]
pub enum Pose {
    Stored,
    Ahead { seconds: f64 },
    Between { alpha: f64 },
    Stepped { seconds: f64 },
}

/// What one frame did.
#[derive(Clone, Copy, Debug)]
pub struct Pass {
    pub updates: u64,
    pub alpha: f64,
    /// Game time + alpha × tick.
    pub reached: Duration,
    pub dropped: Duration,
    pub pose: Pose,
    /// The moment that the pose depicts.
    pub drawn: Moment,
}

pub struct GameLoop {
    rules: Rules,
    step: FixedStep,
    snap: Option<Snap>,
    start: Duration,
    ticks: u64,
    now: Moment,
}

impl GameLoop {
    pub fn new(rules: Rules, now: Moment) -> Self {
        let mut step = FixedStep::new(rules.tick_rate).with_max_frame(rules.max_frame);
        if let Some((updates, backlog)) = rules.max_updates {
            step = step.with_max_updates(updates, backlog);
        }
        let snap = rules.snap.filter(|_| rules.strategy != Strategy::Naive).map(Snap::new);
        Self { rules, step, snap, start: now.game, ticks: 0, now }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn game_time(&self) -> Duration {
        self.now.game
    }

    pub fn frame(&mut self, dt: Duration, mut update: impl FnMut(Update)) -> Pass {
        let dt = self.snap.as_mut().map_or(dt, |snap| snap.apply(dt));
        self.now.clock += dt;
        match self.rules.strategy {
            Strategy::Naive => {
                self.tick();
                update(Update { seconds: self.rules.tick_rate.period_secs(), end: self.now });
                self.as_stored(1, Duration::ZERO)
            }
            Strategy::Variable => {
                self.now.game += dt;
                update(Update { seconds: dt.as_secs_f64(), end: self.now });
                self.as_stored(1, Duration::ZERO)
            }
            Strategy::SemiFixed => self.semi_fixed(dt, update),
            Strategy::Fixed
            | Strategy::Extrapolate
            | Strategy::Interpolate
            | Strategy::RenderTick => self.fixed(dt, update),
        }
    }

    fn semi_fixed(&mut self, dt: Duration, mut update: impl FnMut(Update)) -> Pass {
        let accepted = self.rules.max_frame.map_or(dt, |max| dt.min(max));
        let tick = self.rules.tick_rate.duration_of(1);
        let (mut owed, mut updates) = (accepted, 0);
        while !owed.is_zero() {
            let step = owed.min(tick);
            owed -= step;
            updates += 1;
            self.now.game += step;
            let end = Moment { game: self.now.game, clock: self.now.clock - owed };
            update(Update { seconds: step.as_secs_f64(), end });
        }
        self.as_stored(updates, dt - accepted)
    }

    fn fixed(&mut self, dt: Duration, mut update: impl FnMut(Update)) -> Pass {
        let seconds = self.rules.tick_rate.period_secs();
        let dropped_before = self.step.dropped();
        let updates = self.step.advance(dt);
        let (owed, alpha) = (self.step.owed(), self.step.alpha());

        // The game time that the frame's clock stands for, once everything owed has been run.
        let (present, clock) = (self.start + self.step.game_time() + owed, self.now.clock);
        let moment = |game: Duration| Moment { game, clock: clock.saturating_sub(present - game) };
        for _ in 0..updates {
            self.tick();
            update(Update { seconds, end: moment(self.now.game) });
        }

        let tick = self.rules.tick_rate.duration_of(1);
        let reached = self.now.game + owed.min(tick);
        let (pose, drawn) = match self.rules.strategy {
            Strategy::Extrapolate => (Pose::Ahead { seconds: alpha * seconds }, reached),
            Strategy::RenderTick => (Pose::Stepped { seconds: alpha * seconds }, reached),
            Strategy::Interpolate => {
                (Pose::Between { alpha }, reached.saturating_sub(tick).max(self.start))
            }
            _ => (Pose::Stored, self.now.game),
        };
        let dropped = self.step.dropped() - dropped_before;
        Pass { updates, alpha, reached, dropped, pose, drawn: moment(drawn) }
    }

    /// Game time comes from the count of ticks, since a sum of rounded ones would drift.
    fn tick(&mut self) {
        self.ticks += 1;
        self.now.game = self.start + self.rules.tick_rate.duration_of(self.ticks);
    }

    fn as_stored(&self, updates: u64, dropped: Duration) -> Pass {
        Pass {
            updates,
            alpha: 0.0,
            reached: self.now.game,
            dropped,
            pose: Pose::Stored,
            drawn: self.now,
        }
    }
}
