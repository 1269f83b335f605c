//! Small games that each show one timing problem. Distances are in pixels, the track that objects
//! move along is 1000 long, and y points up.

pub mod bullet;
pub mod chase;
pub mod code;
pub mod cooldown;
pub mod glide;
pub mod jump;
pub mod platformer;
pub mod pointer;
pub mod remote;
mod scene;
mod scenery;
pub mod spring;
pub mod wrap;

pub use scene::{
    Amount, Body, Conditions, Discontinuity, Figure, Framing, PointerSample, Scene, SceneKind,
    Step, TRACK,
};
pub use scenery::{Material, SceneShape, Scenery};

/// Every scene that needs no code, in the order that the W key cycles through them.
pub static ALL: &[&SceneKind] = &[
    &glide::KIND,
    &platformer::KIND,
    &jump::KIND,
    &spring::KIND,
    &bullet::KIND,
    &pointer::KIND,
    &chase::KIND,
    &cooldown::KIND,
    &wrap::KIND,
    &remote::KIND,
];
