//! A point fired at a thin wall, which only stops it if an update ends inside.

use fastrand::Rng;
use glam::DVec2;

use super::{Aim, Body, Figure, Prop, Restart, Scene, SceneKind, Step, Subject, TRACK};
use crate::lab::strategy::Rules;

const SPEED: f64 = 600.0;
const WALL_FROM: f64 = 500.0;
const WALL_TO: f64 = 516.0;
/// Shots start anywhere up to here, so that they meet the wall at every phase of a step.
const MUZZLE: f64 = 100.0;
/// How long a shot stays in the wall, for the eye to see that it stopped.
const STUCK_SECONDS: f64 = 0.24;

pub static KIND: SceneKind = SceneKind {
    name: "bullet",
    start: |conditions| {
        let mut bullet = Bullet {
            rng: Rng::with_seed(conditions.seed),
            on_demand: conditions.scripted,
            stuck_for: None,
            hits: 0,
            through: 0,
        };
        let first = bullet.fire();
        (Box::new(bullet), first)
    },
    picture_tick_rate: Rules::DEFAULT_TICK_RATE,
    presses: None,
};

#[derive(Clone)]
struct Bullet {
    rng: Rng,
    /// Whether shots wait for a press, and so are fired together in every lane.
    on_demand: bool,
    /// Seconds in the wall.
    stuck_for: Option<f64>,
    hits: u64,
    through: u64,
}

impl Bullet {
    fn fire(&mut self) -> Body {
        self.stuck_for = None;
        Body::on_track(self.rng.f64() * MUZZLE, SPEED)
    }
}

impl Scene for Bullet {
    fn update(&mut self, body: &mut Body, step: Step) -> Option<Restart> {
        let before = body.position.x;
        body.integrate(DVec2::ZERO, step.seconds);
        if let Some(seconds) = &mut self.stuck_for {
            *seconds += step.seconds;
        } else if (WALL_FROM..=WALL_TO).contains(&body.position.x) {
            *body = Body::on_track(WALL_FROM, 0.0);
            self.stuck_for = Some(0.0);
            self.hits += 1;
        } else if before < WALL_FROM && body.position.x > WALL_TO {
            self.through += 1;
        }
        let over = body.position.x > TRACK
            || self.stuck_for.is_some_and(|seconds| seconds >= STUCK_SECONDS);
        if self.on_demand && body.position.x > TRACK {
            *body = Body::on_track(TRACK, 0.0);
        }
        let fires = if self.on_demand { step.presses > 0 } else { over };
        fires.then(|| {
            *body = self.fire();
            Restart::Teleported
        })
    }

    fn exact(&self, from: Body, seconds: f64, _: Aim) -> DVec2 {
        let stop = if from.position.x <= WALL_FROM { WALL_FROM } else { TRACK };
        DVec2::new((from.position.x + from.velocity.x * seconds).min(stop), 0.0)
    }

    fn start_measuring(&mut self, _: Body) {
        (self.hits, self.through) = (0, 0);
    }

    fn figure(&self) -> Option<Figure> {
        let (part, whole) = (self.through, self.through + self.hits);
        Some(Figure::Tally { of: Subject::ShotsThrough, part, whole, amiss: part > 0 })
    }

    fn props(&self) -> Vec<Prop> {
        vec![Prop::Wall { from: WALL_FROM, to: WALL_TO }]
    }
}
