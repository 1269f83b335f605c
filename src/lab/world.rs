//! A scene under way, with what every scene needs: the state before, and the exact solution's start.

use std::time::Duration;

use glam::DVec2;

use super::{
    game_loop::Pose,
    input::Pointer,
    scenes::{Aim, Body, Conditions, Restart, Scene, SceneKind, Step},
    updates::{Moment, Update},
};

/// A state this far out stops, long before it could become infinite.
const DIVERGED_PX: f64 = 1e6;

pub struct World {
    scene: Box<dyn Scene>,
    body: Body,
    /// The position before the last update.
    previous: DVec2,
    game_time: Duration,
    /// The state from which the exact solution runs, and its game time.
    exact_from: Body,
    exact_since: Duration,
    /// A moment at which game time and the clock were together, for the outline to run from.
    in_step: Moment,
}

/// The red square, and where it ought to be at the moment that it depicts.
pub struct Drawn {
    pub position: DVec2,
    pub exact: DVec2,
}

impl World {
    pub fn new(kind: &SceneKind, conditions: Conditions) -> Self {
        let (mut scene, body) = (kind.start)(conditions);
        scene.start_measuring(body);
        let (game_time, in_step) = (Duration::ZERO, Moment::default());
        Self {
            scene,
            body,
            previous: body.position,
            game_time,
            exact_from: body,
            exact_since: game_time,
            in_step,
        }
    }

    /// Takes the present state as the true one.
    pub fn start_afresh(&mut self, now: Moment) {
        self.scene.start_measuring(self.body);
        self.previous = self.body.position;
        (self.exact_since, self.exact_from) = (now.game, self.body);
        self.in_step = now;
    }

    pub fn scene(&self) -> &dyn Scene {
        &*self.scene
    }

    pub fn body(&self) -> Body {
        self.body
    }

    pub fn game_time(&self) -> Duration {
        self.game_time
    }

    pub fn diverged(&self) -> bool {
        self.body.position.abs().max_element() > DIVERGED_PX
    }

    pub fn update(&mut self, update: Update, presses: u64, pointer: &Pointer) -> Option<Restart> {
        let start = std::mem::replace(&mut self.game_time, update.end.game);
        self.previous = self.body.position;
        if self.diverged() {
            return None;
        }
        let step = Step {
            seconds: update.seconds,
            start,
            presses,
            aim: Aim { pointer, time: update.end.clock },
        };
        let restart = self.scene.update(&mut self.body, step);
        if let Some(restart) = restart {
            self.in_step = update.end;
            (self.exact_since, self.exact_from) = match restart {
                Restart::Launched(body) => (start, body),
                Restart::Teleported => {
                    self.previous = self.body.position;
                    (update.end.game, self.body)
                }
            };
        }
        if self.diverged() {
            self.body.velocity = DVec2::ZERO;
            self.previous = self.body.position;
        }
        restart
    }

    pub fn draw(&mut self, pose: Pose, moment: Moment, pointer: &Pointer) -> Drawn {
        let at = |world: &Self, position| Drawn { position, exact: world.exact(moment, pointer) };
        let drawn = match pose {
            Pose::Ahead { seconds } => at(self, self.body.position + self.body.velocity * seconds),
            Pose::Between { alpha } => {
                at(self, self.previous + (self.body.position - self.previous) * alpha)
            }
            Pose::Stepped { seconds } if seconds > 0.0 => {
                let mut copy = Self { scene: self.scene.fork(), ..*self };
                copy.update(Update { seconds, end: moment }, 0, pointer);
                at(&copy, copy.body.position)
            }
            Pose::Stored | Pose::Stepped { .. } => at(self, self.body.position),
        };
        self.scene.watch(drawn.position);
        drawn
    }

    /// Where the body would be at `clock` had no time been lost or gained.
    pub fn outline(&self, clock: Duration, pointer: &Pointer) -> DVec2 {
        let game = (self.in_step.game + clock).saturating_sub(self.in_step.clock);
        self.exact(Moment { game, clock }, pointer)
    }

    fn exact(&self, moment: Moment, pointer: &Pointer) -> DVec2 {
        let seconds = moment.game.saturating_sub(self.exact_since).as_secs_f64();
        self.scene.exact(self.exact_from, seconds, Aim { pointer, time: moment.clock })
    }
}
