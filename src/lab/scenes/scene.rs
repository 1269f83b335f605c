//! What a scene has to provide.

use std::time::Duration;

use glam::DVec2;
use timestep_lab::timing::Rate;

use crate::lab::input::{Pointer, Script};

/// The length of the track, in pixels.
pub const TRACK: f64 = 1000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    pub position: DVec2,
    pub velocity: DVec2,
}

impl Body {
    pub fn on_track(x: f64, velocity: f64) -> Self {
        Self { position: DVec2::new(x, 0.0), velocity: DVec2::new(velocity, 0.0) }
    }

    /// One step of semi-implicit Euler: velocity first, then position with the new velocity.
    pub fn integrate(&mut self, acceleration: DVec2, seconds: f64) {
        self.velocity += acceleration * seconds;
        self.position += self.velocity * seconds;
    }
}

/// The pointer at some moment, looked up only by the scenes that want it.
#[derive(Clone, Copy)]
pub struct Aim<'a> {
    pub pointer: &'a Pointer,
    pub time: Duration,
}

impl Aim<'_> {
    pub fn x(self) -> f64 {
        self.pointer.at(self.time)
    }
}

#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub seconds: f64,
    /// The game time before the step.
    pub start: Duration,
    pub presses: u64,
    pub aim: Aim<'a>,
}

/// A break in the motion, from which the exact solution starts again.
#[derive(Clone, Copy)]
pub enum Restart {
    /// The step began with the body in this state.
    Launched(Body),
    /// The step ended with the body somewhere new: nothing may be drawn on the way there.
    Teleported,
}

/// The number that tells a scene's story.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    Length { of: Subject, px: Option<f64>, exact: f64 },
    Tally { of: Subject, part: u64, whole: u64, amiss: bool },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Overshoot,
    JumpHeight,
    Amplitude,
    ShotsThrough,
    PressesUsed,
}

impl Figure {
    pub fn subject(self) -> Subject {
        let (Self::Length { of, .. } | Self::Tally { of, .. }) = self;
        of
    }
}

/// Something on the stage besides the squares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prop {
    /// A wall at each end of the track.
    EndWalls,
    Wall {
        from: f64,
        to: f64,
    },
    /// A height to compare with.
    Level {
        y: f64,
    },
    /// A spring from here to the stored state.
    Coil {
        x: f64,
    },
    /// The stretch that the body has covered, and the one that it should have.
    Reach {
        middle: f64,
        actual: f64,
        exact: f64,
    },
    /// A press has just been used: from 1 down to 0.
    Flash {
        strength: f64,
    },
}

/// What every lane of an experiment starts its scene from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Conditions {
    /// Of `glide`, in pixels a second.
    pub velocity: f64,
    pub seed: u64,
    /// Whether presses have been laid down in advance.
    pub scripted: bool,
}

pub trait Scene: Fork {
    /// Runs one step of physics.
    fn update(&mut self, body: &mut Body, step: Step) -> Option<Restart>;

    /// Where a body that was in state `from` truly is `seconds` later.
    fn exact(&self, from: Body, seconds: f64, aim: Aim) -> DVec2;

    /// Forgets the figure so far, and measures from `body` on.
    fn start_measuring(&mut self, _body: Body) {}

    /// Learns where the red square was put.
    fn watch(&mut self, _drawn: DVec2) {}

    fn figure(&self) -> Option<Figure>;

    fn props(&self) -> Vec<Prop>;
}

/// Comes with `Clone`.
pub trait Fork {
    fn fork(&self) -> Box<dyn Scene>;
}

impl<S: Scene + Clone + 'static> Fork for S {
    fn fork(&self) -> Box<dyn Scene> {
        Box::new(self.clone())
    }
}

#[derive(Debug)]
pub struct SceneKind {
    pub name: &'static str,
    pub start: fn(Conditions) -> (Box<dyn Scene>, Body),
    /// The default in a picture: slower than 60 where the eye should follow single ticks.
    pub picture_tick_rate: Rate,
    /// `None` if it has no use for presses; otherwise those that it makes by itself.
    pub presses: Option<Script>,
}

impl PartialEq for SceneKind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
