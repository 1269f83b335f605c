//! The default scene, from Lince's article: a square bounces between two walls at a constant speed.

use glam::DVec2;
use timestep_lab::timing::Rate;

use super::{
    Body, Discontinuity, Figure, Framing, Material, PointerSample, Scene, SceneKind, Scenery, Step,
    TRACK,
};
use crate::text::{figure, scene};

/// In pixels per second. At this speed, bounces fall between ticks at all the common tick rates.
pub const DEFAULT_VELOCITY: f64 = 430.0;

pub static KIND: SceneKind = SceneKind {
    name: "glide",
    words: scene::GLIDE,
    start: |conditions| {
        Box::new(Glide { body: Body::on_track(0.0, conditions.velocity), overshoot: 0.0 })
    },
    framing: Framing::TRACK,
    visible_tick_rate: Rate::hz(10),
    presses: None,
    has_independent_physics: false,
};

#[derive(Clone)]
struct Glide {
    body: Body,
    /// The furthest that the red square has been drawn past a wall.
    overshoot: f64,
}

/// Moves the body and reflects it off the walls, so that a step of any length ends on the track.
pub(super) fn glide(mut body: Body, seconds: f64) -> Body {
    body.integrate(DVec2::ZERO, seconds);
    let x = body.position.x.rem_euclid(2.0 * TRACK);
    let (x, velocity) =
        if x > TRACK { (2.0 * TRACK - x, -body.velocity.x) } else { (x, body.velocity.x) };
    // A body that lands exactly on a wall is already on its way back.
    let leaving = (x == TRACK && velocity > 0.0) || (x == 0.0 && velocity < 0.0);
    Body::on_track(x, if leaving { -velocity } else { velocity })
}

impl Scene for Glide {
    fn body(&self) -> Body {
        self.body
    }

    fn update(&mut self, step: Step) -> Option<Discontinuity> {
        self.body = glide(self.body, step.seconds);
        None
    }

    fn exact(&self, from: Body, seconds: f64, _: PointerSample) -> Option<DVec2> {
        Some(glide(from, seconds).position)
    }

    fn start_measuring(&mut self) {
        self.overshoot = 0.0;
    }

    fn watch(&mut self, drawn: DVec2) {
        self.overshoot = self.overshoot.max((drawn.x - drawn.x.clamp(0.0, TRACK)).abs());
    }

    fn figure(&self) -> Option<Figure> {
        Some(Figure::length(figure::OVERSHOOT, &["overshoot_px"], Some(self.overshoot), 0.0))
    }

    fn scenery(&self, scenery: &mut Scenery) {
        add_walls(scenery);
    }
}

pub(super) fn add_walls(scenery: &mut Scenery) {
    const THICKNESS: f64 = 7.0;
    let half = Framing::SIDE / 2.0;
    for left in [-half - THICKNESS, TRACK + half] {
        scenery.tile(Material::Solid, left..left + THICKNESS, -half - 5.0..half + 5.0);
    }
}
