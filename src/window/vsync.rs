//! Noticing that vsync was granted and does not wait, as happens with some drivers and settings.

use std::time::Duration;

use timestep_lab::timing::Rate;

/// Enough that the few frames which fill an empty queue at once do not decide.
const FRAMES: u32 = 60;
/// Faster than any screen whose rate a system fails to report.
const IMPLAUSIBLE_HZ: f64 = 500.0;

#[derive(Default)]
pub struct Watch {
    frames: u32,
    time: Duration,
}

impl Watch {
    /// Takes the `dt` of a frame that vsync should have held back, and says whether it has failed to.
    pub fn has_failed(&mut self, dt: Duration, monitor: Option<Rate>) -> bool {
        self.frames += 1;
        self.time += dt;
        if self.frames < FRAMES {
            return false;
        }
        let most_hz = monitor.map_or(IMPLAUSIBLE_HZ, |rate| 1.5 * rate.as_hz());
        std::mem::take(self).time.as_secs_f64() * most_hz < FRAMES.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fails(fps: u32, monitor: Option<u32>) -> bool {
        let mut watch = Watch::default();
        (0..600).any(|_| watch.has_failed(Rate::hz(fps).duration_of(1), monitor.map(Rate::hz)))
    }

    #[test]
    fn only_frames_far_faster_than_the_screen_mean_that_vsync_does_not_wait() {
        assert!(fails(240, Some(60)) && fails(2000, None));
        assert!(!fails(61, Some(60)) && !fails(30, Some(60)) && !fails(240, None));
    }
}
