//! A jump whose height depends on the length of the step.

use std::time::Duration;

use glam::DVec2;

use super::{Aim, Body, Figure, Prop, Restart, Scene, SceneKind, Step, Subject, TRACK};
use crate::lab::{input::Script, strategy::Rules};

const LAUNCH: f64 = 600.0;
const GRAVITY: f64 = 1200.0;
const EXACT_HEIGHT: f64 = LAUNCH * LAUNCH / (2.0 * GRAVITY);

/// A little longer than a jump. Jumping on a beat, not on landing, keeps the lanes in step.
const BEAT: Duration = Duration::from_millis(1200);

pub static KIND: SceneKind = SceneKind {
    name: "jump",
    start: |_| {
        let jump = Jump { next_beat: Some(Duration::ZERO), rising_from: None, height: None };
        (Box::new(jump), Body::on_track(TRACK / 2.0, 0.0))
    },
    picture_tick_rate: Rules::DEFAULT_TICK_RATE,
    presses: Some(Script::Never),
};

#[derive(Clone)]
struct Jump {
    /// When it next jumps by itself; never, once there has been a press.
    next_beat: Option<Duration>,
    /// The height of the launch, until the top of the jump.
    rising_from: Option<f64>,
    /// How far the last jump that reached its top rose.
    height: Option<f64>,
}

impl Jump {
    fn launches(&mut self, body: &Body, step: &Step) -> bool {
        if step.presses > 0 {
            self.next_beat = None;
            return true;
        }
        let resting = body.position.y == 0.0 && body.velocity.y == 0.0;
        let due = resting && self.next_beat.is_some_and(|beat| beat <= step.start);
        if due {
            let past_beat = Duration::from_nanos((step.start.as_nanos() % BEAT.as_nanos()) as u64);
            self.next_beat = Some(step.start - past_beat + BEAT);
        }
        due
    }
}

impl Scene for Jump {
    fn update(&mut self, body: &mut Body, step: Step) -> Option<Restart> {
        let launch = self.launches(body, &step).then(|| {
            body.velocity.y = LAUNCH;
            self.rising_from = Some(body.position.y);
            Restart::Launched(*body)
        });
        let before = body.position.y;
        body.integrate(DVec2::new(0.0, -GRAVITY), step.seconds);
        if body.velocity.y <= 0.0 {
            self.height = self.rising_from.take().map(|from| before - from).or(self.height);
            if body.position.y <= 0.0 {
                *body = Body::on_track(body.position.x, 0.0);
            }
        }
        launch
    }

    fn exact(&self, from: Body, seconds: f64, _: Aim) -> DVec2 {
        let y = from.position.y + from.velocity.y * seconds - GRAVITY * seconds * seconds / 2.0;
        from.position.with_y(y.max(0.0))
    }

    fn start_measuring(&mut self, _: Body) {
        (self.rising_from, self.height) = (None, None);
    }

    fn figure(&self) -> Option<Figure> {
        Some(Figure::Length { of: Subject::JumpHeight, px: self.height, exact: EXACT_HEIGHT })
    }

    fn props(&self) -> Vec<Prop> {
        vec![Prop::Level { y: EXACT_HEIGHT }]
    }
}
