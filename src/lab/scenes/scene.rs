//! The `Scene` trait, and the types that pass between a scene and the game loop.

use std::time::Duration;

use glam::DVec2;
use timestep_lab::timing::Rate;

use super::{
    Scenery,
    code::{Code, CodeScene, FrameInput},
    remote::Remote,
};
use crate::{
    lab::{
        input::{Input, Pointer, Script},
        network::Network,
        strategy::Physics,
    },
    text::{figure, scene},
};

/// The length of the track, in pixels.
pub const TRACK: f64 = 1000.0;

/// The part of a scene's state that the squares show.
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

/// The pointer's position at one time. It is looked up only if the scene asks for it.
#[derive(Clone, Copy)]
pub struct PointerSample<'a> {
    pub pointer: &'a Pointer,
    pub time: Duration,
}

impl PointerSample<'_> {
    pub fn x(self) -> f64 {
        self.pointer.at(self.time)
    }
}

/// Everything that a scene needs to run one update.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    /// The length of the update.
    pub seconds: f64,
    /// The game time before the update. `end` is the game time after it.
    pub start: Duration,
    pub end: Duration,
    /// The real time at which the update ends, as the loop has measured it, times the time scale.
    pub clock: Duration,
    pub physics: Physics,
    pub network: Network,
    pub input: Input,
    pub pointer: PointerSample<'a>,
}

/// A sudden change in the motion. The exact solution restarts from there.
#[derive(Clone, Copy)]
pub enum Discontinuity {
    /// The body was given a new velocity or target, and began the step in this state.
    Launched(Body),
    /// The body was moved to a new place, so it must not be interpolated from the old one.
    Teleported,
    /// The body wrapped around the track, and resets its previous state. Its exact solution goes on.
    Wrapped,
}

/// The result that a scene measures, such as the height of a jump.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub words: figure::Entry,
    /// The names of its numbers in the CSV and JSON output of `compare`.
    pub fields: &'static [&'static str],
    pub amount: Amount,
    /// Whether the value is wrong enough to be highlighted.
    pub is_warning: bool,
}

/// The value of a [`Figure`]: a measured length beside the exact one, or a count out of a total.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Amount {
    Length {
        px: Option<f64>,
        exact: f64,
    },
    Tally {
        part: u64,
        whole: u64,
    },
    /// A count that is shown as a percentage of its total, and has no value while that is 0.
    Share {
        part: u64,
        whole: u64,
    },
}

impl Figure {
    pub fn length(
        words: figure::Entry,
        fields: &'static [&str],
        px: Option<f64>,
        exact: f64,
    ) -> Self {
        // At 60 Hz, Euler integration gets a jump or a swing right to within 4%, so a larger error
        // is caused by the loop.
        let is_warning = px.is_some_and(|px| (px - exact).abs() > 0.04 * exact + 0.05);
        Self { words, fields, amount: Amount::Length { px, exact }, is_warning }
    }
}

/// The initial conditions of a scene, which apart from the code are the same in every lane.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Conditions<'a> {
    pub code: Option<&'a Code>,
    /// The speed of the square in the glide, wrap and remote scenes, in pixels per second.
    pub velocity: f64,
    pub seed: u64,
    /// Whether the inputs come from a script.
    pub scripted: bool,
}

/// A small simulation with one moving body.
pub trait Scene: Fork {
    fn body(&self) -> Body;

    /// Runs before a frame's updates, in a scene that reads its input once in each frame.
    fn begin_frame(&mut self, _: FrameInput) {}

    /// How many operations of typed code the current frame has run.
    fn operations(&self) -> u32 {
        0
    }

    fn code(&self) -> Option<&CodeScene> {
        None
    }

    fn remote(&self) -> Option<&Remote> {
        None
    }

    /// Runs one step of physics.
    fn update(&mut self, step: Step) -> Option<Discontinuity>;

    /// The exact position, `seconds` later, of a body that started in the state `from`. It is
    /// `None` if the scene has no exact solution.
    fn exact(&self, _from: Body, _seconds: f64, _: PointerSample) -> Option<DVec2> {
        None
    }

    /// In a world that wraps around, the copy of `position` that is nearest to `other`.
    fn nearest_copy(&self, position: DVec2, _other: DVec2) -> DVec2 {
        position
    }

    /// Resets the scene's [`Figure`], and starts measuring again from the current state.
    fn start_measuring(&mut self) {}

    /// Tells the scene the rendered position of each frame, so that it can measure it.
    fn watch(&mut self, _drawn: DVec2) {}

    fn figure(&self) -> Option<Figure> {
        None
    }

    fn scenery(&self, scenery: &mut Scenery);
}

/// Clones a scene behind a trait object. Every scene that is `Clone` implements it.
pub trait Fork {
    fn fork(&self) -> Box<dyn Scene>;
}

impl<S: Scene + Clone + 'static> Fork for S {
    fn fork(&self) -> Box<dyn Scene> {
        Box::new(self.clone())
    }
}

/// The part of a scene that the view shows. `side` is the size of the squares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Framing {
    /// The whole track is visible.
    Track { side: f64 },
    /// Heights from the ground to at least `top` are visible, and earlier positions scroll to the
    /// left as in a graph.
    Heights { top: f64 },
    /// A camera follows the player through an endless level. A position is the bottom centre of a
    /// square.
    Scrolling { side: f64, top: f64 },
    /// The view fits itself to the motion. A position is the bottom centre of a square.
    Fitted,
}

impl Framing {
    /// How much of a scrolling level is shown below the ground.
    pub const DEPTH: f64 = 68.0;
    pub const SIDE: f64 = 72.0;
    pub const TRACK: Self = Self::Track { side: Self::SIDE };
}

/// The description of a scene, and the function that starts it.
#[derive(Debug)]
pub struct SceneKind {
    pub name: &'static str,
    pub words: scene::Entry,
    pub start: fn(Conditions) -> Box<dyn Scene>,
    pub framing: Framing,
    /// The default tick rate when the scene is drawn. It is below 60 in scenes where the viewer
    /// should see individual ticks.
    pub visible_tick_rate: Rate,
    /// The scene's automatic inputs, or `None` if the scene takes no inputs.
    pub presses: Option<Script>,
    /// Whether frame-rate-independent physics behaves differently from simple physics here.
    pub has_independent_physics: bool,
}

impl SceneKind {
    pub fn scrolls(&self) -> bool {
        matches!(self.framing, Framing::Scrolling { .. })
    }
}

impl PartialEq for SceneKind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
