//! Converts real time to the time of the experiment, for pausing, frame stepping and slowing down.

use std::time::Duration;

use crate::lab::{experiment::Experiment, ms};

/// The S key slows the lab by this factor, which is enough to count the frames of a 144 Hz screen.
const SLOWDOWN: u32 = 10;

/// After the real computer was suspended, a simulated machine catches up by this much at most.
const LONGEST_CATCH_UP: Duration = ms(2000);

#[derive(Clone, Copy)]
pub struct Playback {
    pub paused: bool,
    pub slow: bool,
    /// Whether the loop has been paused with Next line, and not resumed since.
    pub(super) is_stepping: bool,
    /// Whether nothing has run since a lesson page ran the lines that it opens after.
    pub(super) is_at_opening_line: bool,
    /// How many single frames have been requested and not yet run.
    steps: u32,
    /// How many real frames have been skipped since the last one that the slowed lab used.
    skipped: u32,
    /// The latest real frame time. Stepping one frame on this computer advances by this much.
    pub(super) last_dt: Duration,
    pub(super) window_rate: WindowRate,
}

/// Measures the real window's frame rate, twice a second.
#[derive(Clone, Copy, Default)]
pub(super) struct WindowRate {
    /// The frames since the latest measurement, and how long they took.
    frames: u32,
    elapsed: Duration,
    fps: Option<f64>,
}

impl WindowRate {
    fn add_frame(&mut self, dt: Duration) {
        self.frames += 1;
        self.elapsed = self.elapsed.saturating_add(dt);
        if self.elapsed >= ms(500) {
            let fps = f64::from(self.frames) / self.elapsed.as_secs_f64();
            *self = Self { fps: Some(fps), ..Self::default() };
        }
    }
}

impl Playback {
    pub(super) fn new(slow: bool) -> Self {
        Self {
            paused: false,
            slow,
            is_stepping: false,
            is_at_opening_line: false,
            steps: 0,
            skipped: 0,
            window_rate: WindowRate::default(),
            last_dt: Duration::from_secs(1) / 60,
        }
    }

    pub(super) fn step(&mut self) {
        self.paused = true;
        self.steps += 1;
    }

    pub(super) fn start_stepping(&mut self) {
        (self.paused, self.is_stepping, self.is_at_opening_line) = (true, true, false);
        self.steps = 0;
    }

    /// How many frames a second the real window has been drawing. It is `None` without a window,
    /// and in the window's first half second.
    pub fn window_fps(&self) -> Option<f64> {
        self.window_rate.fps
    }

    pub fn slowdown(&self) -> u32 {
        if self.slow { SLOWDOWN } else { 1 }
    }

    pub(super) fn scaled(&self, real: Duration) -> Duration {
        if self.paused { Duration::ZERO } else { real / self.slowdown() }
    }

    /// How far to advance the experiment, if at all: by a requested single frame, or else by the
    /// real frame `dt`.
    pub(super) fn next_advance(
        &mut self,
        dt: Option<Duration>,
        experiment: &Experiment,
        lane: usize,
    ) -> Option<Duration> {
        // The current frame's updates have to finish before the next frame can be requested.
        if experiment.is_behind() {
            self.steps = 0;
        }
        if self.steps > 0 {
            self.steps -= 1;
            let frame = if experiment.is_live() { self.last_dt } else { Duration::ZERO };
            return Some(experiment.until_next_frame(lane).max(frame));
        }
        let (Some(dt), false) = (dt, self.paused) else { return None };
        self.last_dt = dt;
        self.window_rate.add_frame(dt);
        if !experiment.is_live() {
            return Some(self.scaled(dt).min(LONGEST_CATCH_UP));
        }
        // Scaling the real frame times would simulate a faster machine, not the same one slowed
        // down. So the frame times are left as they are, and only every tenth frame is used.
        self.skipped = (self.skipped + 1) % self.slowdown();
        (self.skipped == 0).then_some(dt)
    }
}
