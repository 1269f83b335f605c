//! The clockwork of Timestep Lab, for use in a game of your
//! own: see [`timing`].
//!
//! With `default-features = false` this crate is that module alone, and has no dependencies.

pub mod timing;
