//! The seven loops, and the settings that they run under.

use std::{num::NonZeroU32, time::Duration};

use timestep_lab::timing::{Backlog, FixedStep, Rate};

use super::{
    network::Network,
    pixel_snap::PixelSnap,
    time_scale::{ScaleBy, TimeScale},
};
use crate::{
    names::{EnumMessage, IntoStaticStr, VariantArray},
    text::strategy,
};

/// The seven game loops, in the order of the keys 1 to 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Strategy {
    PerFrame,
    Variable,
    Fixed,
    Extrapolate,
    Interpolate,
    SemiFixed,
    RenderTick,
}

impl Strategy {
    /// Whether the loop runs only whole ticks, and carries the remaining time over to the next
    /// frame.
    pub fn has_accumulator(self) -> bool {
        self == Self::Fixed || self.draws_between_ticks()
    }

    /// Whether the loop uses delta time. The per-frame loop never looks at the clock.
    pub fn reads_delta_time(self) -> bool {
        self != Self::PerFrame
    }

    pub fn draws_between_ticks(self) -> bool {
        matches!(self, Self::Extrapolate | Self::Interpolate | Self::RenderTick)
    }

    /// Its names and its description.
    pub fn words(self) -> strategy::Entry {
        match self {
            Self::PerFrame => strategy::PER_FRAME,
            Self::Variable => strategy::VARIABLE,
            Self::Fixed => strategy::FIXED,
            Self::Extrapolate => strategy::EXTRAPOLATE,
            Self::Interpolate => strategy::INTERPOLATE,
            Self::SemiFixed => strategy::SEMI_FIXED,
            Self::RenderTick => strategy::RENDER_TICK,
        }
    }

    /// Its index in [`Self::VARIANTS`].
    pub fn index(self) -> usize {
        self as usize
    }
}

/// The max steps per frame, and whether the ticks over that limit are dropped or kept.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct UpdateLimit {
    pub most: NonZeroU32,
    pub backlog: Backlog,
}

/// Whether a scene uses the physics code that people usually write first, or a version whose result
/// does not depend on the length of the step.
#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Physics {
    Simple,
    Independent,
}

/// What the camera follows: the rendered position with smoothing, the rendered position exactly, or
/// the simulation state.
#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum CameraMode {
    Smoothed,
    Rendered,
    Simulation,
}

/// The settings of one lane's game loop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LoopConfig {
    pub strategy: Strategy,
    pub tick_rate: Rate,
    pub max_delta_time: Option<Duration>,
    /// Whether `max_delta_time` also applies to the variable timestep, which it does only if the
    /// user set it.
    pub clamps_variable: bool,
    pub max_steps: Option<UpdateLimit>,
    /// The refresh rate that delta time is snapped to, if snapping is on.
    pub snap: Option<Rate>,
    /// The number of frames that delta time is averaged over, if smoothing is on.
    pub smoothing: Option<NonZeroU32>,
    /// The resolution of the clock that the loop reads, if it is coarse. It is never zero.
    pub clock_step: Option<Duration>,
    /// Whether the loop sleeps until a tick is due, instead of drawing a frame with no update.
    pub wait_for_update: bool,
    pub time_scale: TimeScale,
    pub scale_by: ScaleBy,
    pub physics: Physics,
    pub camera: CameraMode,
    pub pixel_snap: PixelSnap,
    pub network: Network,
}

impl LoopConfig {
    pub const DEFAULT_TICK_RATE: Rate = Rate::hz(60);

    pub const fn new(strategy: Strategy) -> Self {
        Self {
            strategy,
            tick_rate: Self::DEFAULT_TICK_RATE,
            max_delta_time: Some(FixedStep::DEFAULT_MAX_DELTA_TIME),
            clamps_variable: false,
            max_steps: None,
            snap: None,
            smoothing: None,
            clock_step: None,
            wait_for_update: false,
            time_scale: TimeScale::NORMAL,
            scale_by: ScaleBy::Clock,
            physics: Physics::Simple,
            camera: CameraMode::Smoothed,
            pixel_snap: PixelSnap::Off,
            network: Network::DEFAULT,
        }
    }

    /// Whether `scale_by` matters. It needs a time scale, and a loop that cuts delta time into steps.
    pub fn uses_scale_by(self) -> bool {
        self.time_scale != TimeScale::NORMAL
            && !matches!(self.strategy, Strategy::PerFrame | Strategy::Variable)
    }

    /// Whether the time scale changes how often ticks run.
    pub fn scales_clock(self) -> bool {
        self.uses_scale_by() && self.scale_by == ScaleBy::Clock
    }

    /// The ticks in one real second, or `None` if the time scale takes that out of a rate's range.
    pub fn checked_real_tick_rate(self) -> Option<Rate> {
        const PRECISION: f64 = 1e9;
        if !self.scales_clock() {
            return Some(self.tick_rate);
        }
        let ticks = self.tick_rate.as_hz() * self.time_scale.0 * PRECISION;
        Rate::new(ticks.round() as u64, PRECISION as u64).ok()
    }

    /// The ticks in one real second.
    pub fn real_tick_rate(self) -> Rate {
        self.checked_real_tick_rate().expect("the settings refuse a rate that is out of range")
    }

    /// The real time from one tick to the next.
    pub fn tick_interval(self) -> Duration {
        self.real_tick_rate().duration_of(1)
    }

    /// The seconds of game time that one tick simulates.
    pub fn step_seconds(self) -> f64 {
        self.tick_rate.period_secs() * if self.scales_clock() { 1.0 } else { self.time_scale.0 }
    }

    /// The refresh rate that this loop snaps to, if any.
    pub fn effective_snap(self) -> Option<Rate> {
        if self.strategy.reads_delta_time() { self.snap } else { None }
    }

    /// The number of frames that this loop averages delta time over, if it reads delta time at all.
    pub fn effective_smoothing(self) -> Option<NonZeroU32> {
        if self.strategy.reads_delta_time() { self.smoothing } else { None }
    }

    /// Whether this loop sleeps until a tick is due. Only a loop with an accumulator has to.
    pub fn waits_for_update(self) -> bool {
        self.wait_for_update && self.strategy.has_accumulator()
    }

    /// The max delta time that applies to this loop, if any. A loop that waits for a tick accepts
    /// at least one step, because otherwise no wait would be long enough.
    pub fn effective_clamp(self) -> Option<Duration> {
        if self.strategy == Strategy::Variable && !self.clamps_variable {
            return None;
        }
        let max = self.max_delta_time?;
        Some(if self.waits_for_update() { max.max(self.tick_interval()) } else { max })
    }
}
