//! A square that goes where the pointer is, so that delay can be felt, and flashes at each press.

use std::time::Duration;

use glam::DVec2;
use timestep_lab::timing::Rate;

use super::{Aim, Body, Figure, Prop, Restart, Scene, SceneKind, Step, TRACK};
use crate::lab::input::Script;

const FLASH_SECONDS: f64 = 0.25;

pub static KIND: SceneKind = SceneKind {
    name: "pointer",
    start: |_| (Box::new(Follower { flash: 0.0 }), Body::on_track(TRACK / 2.0, 0.0)),
    picture_tick_rate: Rate::hz(10),
    presses: Some(Script::Every(Duration::from_millis(1500))),
};

#[derive(Clone)]
struct Follower {
    flash: f64,
}

impl Scene for Follower {
    fn update(&mut self, body: &mut Body, step: Step) -> Option<Restart> {
        // A step of no length has no velocity that would get there.
        if step.seconds > 0.0 {
            let x = step.aim.x();
            *body = Body::on_track(x, (x - body.position.x) / step.seconds);
        }
        self.flash = if step.presses > 0 {
            1.0
        } else {
            (self.flash - step.seconds / FLASH_SECONDS).max(0.0)
        };
        None
    }

    fn exact(&self, _: Body, _: f64, aim: Aim) -> DVec2 {
        DVec2::new(aim.x(), 0.0)
    }

    fn figure(&self) -> Option<Figure> {
        None
    }

    fn props(&self) -> Vec<Prop> {
        vec![Prop::Flash { strength: self.flash }]
    }
}
