//! The record of one frame. Measurements, drawings and output files are all made from records.

use std::time::Duration;

use glam::DVec2;

use super::{accumulator::AccumulatorChange, machine::Frame, strategy::Strategy};

/// What one lane did in one frame.
#[derive(Clone, Copy, Debug)]
pub struct Record {
    /// Counts the lane's frames from 1.
    pub number: u64,
    pub strategy: Strategy,
    pub frame: Frame,
    pub updates: u64,
    pub alpha: f64,
    /// The position in the simulation state, after the frame's updates.
    pub stored: DVec2,
    /// The position before the last update, which interpolation starts from.
    pub previous: DVec2,
    /// The rendered position.
    pub drawn: DVec2,
    /// The exact solution at `drawn_time`, if the scene has one.
    pub exact: Option<DVec2>,
    /// The camera's x, in a scene that scrolls.
    pub camera: f64,
    /// The game time including the partial tick: game time + alpha × step.
    pub reached: Duration,
    /// Whether there is anything to draw, which on a network there is not until a packet arrives.
    pub has_position: bool,
    /// The game time that the rendered position represents.
    pub drawn_time: Duration,
    /// The time on the machine's clock that the rendered position represents. Render delay and
    /// display latency are measured from it.
    pub drawn_clock: Duration,
    /// The time that the max delta time or the max steps discarded in this frame.
    pub dropped: Duration,
    pub accumulator: AccumulatorChange,
}
