//! Small worlds that each show one fault. Units are pixels of a track 1000 long, and y is height.

mod scene;

pub use scene::{Aim, Body, Figure, Look, Prop, Restart, Scene, SceneKind, Settings, Step, TRACK};

macro_rules! scenes {
    ($($module:ident,)*) => {
        $(pub mod $module;)*

        /// In the order that W goes through them.
        pub static ALL: &[&SceneKind] = &[$(&$module::KIND),*];
    };
}

// A new scene is a file with a `KIND`, and a line here.
scenes! {
    glide,
    jump,
    spring,
    bullet,
    pointer,
}
