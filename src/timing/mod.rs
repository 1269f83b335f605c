//! Exact time for a game loop.
//!
//! | type | answers |
//! |---|---|
//! | [`Rate`] | how often, as an exact ratio |
//! | [`FixedStep`] | how many updates this frame owes, and how far it is into the next |
//! | [`Snap`] | how long a frame really was on screen, given a noisy clock |
//! | [`Pacer`] | when the next frame should start |
//!
//! Nothing here reads a clock or sleeps: time comes in as an argument, so a test can supply it.
//! Everything is counted in whole nanoseconds and whole periods, so nothing drifts. Totals stop
//! growing after 584 years rather than overflow.
//!
//! ```
//! use std::time::Duration;
//! use timestep_lab::timing::{FixedStep, Rate};
//!
//! let mut step = FixedStep::new(Rate::hz(10));
//! let (mut previous, mut position) = (0.0, 0.0);
//!
//! // One frame, 250 ms after the last.
//! for _ in 0..step.advance(Duration::from_millis(250)) {
//!     previous = position;
//!     position += 100.0 * step.rate().period_secs();
//! }
//! let drawn = previous + (position - previous) * step.alpha();
//! assert_eq!((position, drawn), (20.0, 15.0));
//! ```

mod fixed_step;
mod pacer;
mod rate;
mod snap;

pub use fixed_step::{Backlog, FixedStep};
pub use pacer::Pacer;
pub use rate::{Rate, RateError};
pub use snap::Snap;
