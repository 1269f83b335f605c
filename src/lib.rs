//! The clockwork of Timestep Lab, for use in a game of your
//! own: see [`timing`].
//!
//! With `default-features = false` this crate is that module alone, and has no dependencies but
//! one in a browser: `web-time`, whose `Instant` the pacer takes there.

pub mod timing;
