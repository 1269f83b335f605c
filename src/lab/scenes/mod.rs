//! Small worlds that each show one fault. Units are pixels of a track 1000 long, and y is height.

pub mod bullet;
pub mod glide;
pub mod jump;
pub mod pointer;
mod scene;
pub mod spring;

pub use scene::{
    Aim, Body, Conditions, Figure, Prop, Restart, Scene, SceneKind, Step, Subject, TRACK,
};

/// In the order that W goes through them.
pub static ALL: &[&SceneKind] =
    &[&glide::KIND, &jump::KIND, &spring::KIND, &bullet::KIND, &pointer::KIND];
