//! What a lane leaves behind for each frame. Totals, pictures and files are all made from this.

use std::time::Duration;

use glam::DVec2;

use super::{machine::Frame, strategy::Strategy};

#[derive(Clone, Copy, Debug)]
pub struct Record {
    pub strategy: Strategy,
    pub frame: Frame,
    pub updates: u64,
    pub alpha: f64,
    pub stored: DVec2,
    pub drawn: DVec2,
    /// The exact solution at `drawn_time`, if the scene has one.
    pub exact: Option<DVec2>,
    /// The camera's x, in a scene that scrolls.
    pub camera: f64,
    /// Game time + alpha × tick.
    pub reached: Duration,
    pub drawn_time: Duration,
    /// By the guards, in this frame.
    pub dropped: Duration,
}
