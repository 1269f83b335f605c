//! What each strategy does with a frame's `dt`. All time policy is here.

use std::time::Duration;

use timestep_lab::timing::{FixedStep, Snap};

use super::{
    strategy::{Rules, Strategy},
    updates::{Cut, Moment, Updates},
};

/// Where the red square comes from.
#[derive(Clone, Copy, Debug)]
pub enum Pose {
    Stored,
    Ahead { seconds: f64 },
    Between { alpha: f64 },
    Stepped { seconds: f64 },
}

/// What one frame does.
#[derive(Clone, Copy, Debug)]
pub struct Pass {
    /// After snapping.
    pub dt: Duration,
    pub updates: Updates,
    pub alpha: f64,
    /// Game time + alpha × tick.
    pub reached: Duration,
    pub dropped: Duration,
    pub pose: Pose,
    /// The moment that the pose depicts.
    pub drawn: Moment,
}

#[derive(Clone)]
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
        if let Some(limit) = rules.max_updates {
            step = step.with_max_updates(limit.most, limit.backlog);
        }
        let snap = rules.snap.filter(|_| rules.strategy != Strategy::Naive).map(Snap::new);
        Self { rules, step, snap, start: now.game, ticks: 0, now }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn frame(&mut self, dt: Duration) -> Pass {
        let dt = self.snap.as_mut().map_or(dt, |snap| snap.apply(dt));
        self.now.clock += dt;
        match self.rules.strategy {
            Strategy::Naive => {
                let cut = self.tick(1);
                self.as_stored(cut, 1, dt, dt)
            }
            Strategy::Variable => {
                let accepted = self.clamped(dt);
                let cut = self.spend(accepted, accepted);
                self.as_stored(cut, 1, dt, accepted)
            }
            Strategy::SemiFixed => self.semi_fixed(dt),
            Strategy::Fixed
            | Strategy::Extrapolate
            | Strategy::Interpolate
            | Strategy::RenderTick => self.fixed(dt),
        }
    }

    fn clamped(&self, dt: Duration) -> Duration {
        self.rules.longest_frame().map_or(dt, |max| dt.min(max))
    }

    fn semi_fixed(&mut self, dt: Duration) -> Pass {
        let accepted = self.clamped(dt);
        let tick = self.rules.tick_rate.duration_of(1);
        let cut = self.spend(accepted, tick);
        self.as_stored(cut, accepted.as_nanos().div_ceil(tick.as_nanos()) as u64, dt, accepted)
    }

    fn fixed(&mut self, dt: Duration) -> Pass {
        let dropped_before = self.step.dropped();
        let count = self.step.advance(dt);
        let cut = self.tick(count);
        let (owed, alpha) = (self.step.owed(), self.step.alpha());
        // The game time that the frame's clock stands for, once everything owed has been run.
        let present = Moment { game: self.now.game + owed, clock: self.now.clock };

        let tick = self.rules.tick_rate.duration_of(1);
        let seconds = alpha * self.rules.tick_rate.period_secs();
        let reached = self.now.game + owed.min(tick);
        let (pose, drawn) = match self.rules.strategy {
            Strategy::Extrapolate => (Pose::Ahead { seconds }, reached),
            Strategy::RenderTick => (Pose::Stepped { seconds }, reached),
            Strategy::Interpolate => {
                (Pose::Between { alpha }, reached.saturating_sub(tick).max(self.start))
            }
            _ => (Pose::Stored, self.now.game),
        };
        Pass {
            dt,
            updates: Updates::new(cut, count, present),
            alpha,
            reached,
            dropped: self.step.dropped() - dropped_before,
            pose,
            drawn: present.back_at(drawn),
        }
    }

    /// Game time comes from the count of ticks, since a sum of rounded ones would drift.
    fn tick(&mut self, count: u64) -> Cut {
        let (rate, before) = (self.rules.tick_rate, self.ticks);
        self.ticks += count;
        self.now.game = self.start + rate.duration_of(self.ticks);
        Cut::Ticks { rate, origin: self.start, before }
    }

    /// Moves game time on by `time`, in steps of `longest` at most.
    fn spend(&mut self, time: Duration, longest: Duration) -> Cut {
        let from = self.now.game;
        self.now.game += time;
        Cut::Pieces { from, longest }
    }

    fn as_stored(&self, cut: Cut, count: u64, dt: Duration, accepted: Duration) -> Pass {
        Pass {
            dt,
            updates: Updates::new(cut, count, self.now),
            alpha: 0.0,
            reached: self.now.game,
            dropped: dt - accepted,
            pose: Pose::Stored,
            drawn: self.now,
        }
    }
}
