//! A mass on a spring. Euler gains energy on a long step, without bound above 2 / ω = 200 ms.

use glam::DVec2;

use super::{Aim, Body, Figure, Prop, Restart, Scene, SceneKind, Step, Subject, TRACK};
use crate::lab::strategy::Rules;

const REST: f64 = TRACK / 2.0;
const RELEASE: f64 = 200.0;
/// √(k/m), in radians a second.
const OMEGA: f64 = 10.0;

pub static KIND: SceneKind = SceneKind {
    name: "spring",
    start: |_| (Box::new(Spring::default()), Body::on_track(REST + RELEASE, 0.0)),
    picture_tick_rate: Rules::DEFAULT_TICK_RATE,
    presses: None,
};

#[derive(Clone, Default)]
struct Spring {
    /// The furthest that it has been from rest, and the furthest that it should go.
    amplitude: f64,
    exact_amplitude: f64,
}

impl Scene for Spring {
    fn update(&mut self, body: &mut Body, step: Step) -> Option<Restart> {
        body.integrate(DVec2::new(-OMEGA * OMEGA * (body.position.x - REST), 0.0), step.seconds);
        self.amplitude = self.amplitude.max((body.position.x - REST).abs());
        None
    }

    fn exact(&self, from: Body, seconds: f64, _: Aim) -> DVec2 {
        let (sin, cos) = (OMEGA * seconds).sin_cos();
        DVec2::new(REST + (from.position.x - REST) * cos + from.velocity.x / OMEGA * sin, 0.0)
    }

    fn start_measuring(&mut self, body: Body) {
        self.amplitude = (body.position.x - REST).abs();
        self.exact_amplitude = self.amplitude.hypot(body.velocity.x / OMEGA);
    }

    fn figure(&self) -> Option<Figure> {
        Some(Figure::Length {
            of: Subject::Amplitude,
            px: Some(self.amplitude),
            exact: self.exact_amplitude,
        })
    }

    fn props(&self) -> Vec<Prop> {
        let reach =
            Prop::Reach { middle: REST, actual: self.amplitude, exact: self.exact_amplitude };
        vec![reach, Prop::Coil { x: REST }]
    }
}
