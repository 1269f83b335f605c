//! The simulation behind every command. It does no I/O and never reads a real clock.
//!
//! A machine produces frames, a game loop turns each frame into updates of a scene, and each frame
//! leaves one record. That chain is a lane, and an experiment is several lanes on one clock.

pub mod accumulator;
pub mod article;
pub mod camera;
pub mod check;
mod delta_time;
pub mod determinism;
pub mod experiment;
mod game_loop;
pub mod history;
pub mod input;
pub mod lane;
pub mod machine;
pub mod meter;
pub mod network;
pub mod pixel_snap;
pub mod pseudocode;
pub mod record;
mod scene_queue;
pub mod scenes;
pub mod setup;
pub mod stepping;
pub mod strategy;
pub mod sync_check;
pub mod time_scale;
mod updates;
mod world;

#[cfg(test)]
mod tests;

use std::time::Duration;

/// The maximum length of a run, and therefore of any duration within one.
pub const LONGEST_RUN: Duration = Duration::from_secs(7 * 24 * 3600);

pub const fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

pub fn as_ms(time: Duration) -> f64 {
    let fraction = f64::from(time.subsec_nanos()) / 1e6;
    // Nearly every time is under a second, and converting a `u64` is slow on x86-64.
    if time.as_secs() == 0 { fraction } else { time.as_secs() as f64 * 1e3 + fraction }
}

/// Converts milliseconds to the nearest nanosecond, if they are between 0 and [`LONGEST_RUN`]. In
/// that range an `f64` is accurate to a tenth of a nanosecond, so a value such as 0.1 converts
/// exactly.
pub fn from_ms(milliseconds: f64) -> Option<Duration> {
    (0.0..=as_ms(LONGEST_RUN)).contains(&milliseconds).then(|| nearest_duration(milliseconds))
}

/// The nearest nanosecond to a number of milliseconds, or zero if that is negative.
pub fn nearest_duration(milliseconds: f64) -> Duration {
    // `round` is a function call on x86-64, and this runs several times for each frame of a capture.
    // A cast to `i64` is one instruction there, and a cast to `u64` is several.
    Duration::from_nanos(((milliseconds * 1e6 + 0.5) as i64).max(0) as u64)
}
