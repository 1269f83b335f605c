//! What only the whole of a MangoHud log can tell: its unit, and whether it has every frame.

use std::time::Duration;

use super::problem::{Fault, Problem, Result};
use crate::lab::{as_ms, machine::ListedFrame};

#[derive(Default)]
pub struct Survey {
    /// Rows in which fps × frametime is near a thousand, near a million, and neither.
    milliseconds: u64,
    microseconds: u64,
    neither: u64,
    /// The first and the last `elapsed`, in nanoseconds.
    elapsed: Option<(f64, f64)>,
}

impl Survey {
    /// `dt` is the row's `frametime` taken as milliseconds.
    pub fn add(&mut self, dt: Option<Duration>, fps: Option<f64>, elapsed: Option<f64>) {
        // Some versions average fps over half a second, so the product is only roughly right.
        match dt.zip(fps).map(|(dt, fps)| as_ms(dt) * fps) {
            Some(1e2..1e4) => self.milliseconds += 1,
            Some(1e5..1e7) => self.microseconds += 1,
            _ => self.neither += 1,
        }
        if let Some(now) = elapsed {
            self.elapsed = Some((self.elapsed.map_or(now, |(first, _)| first), now));
        }
    }

    /// Puts the frames in the right unit, and refuses them if they are only samples.
    pub fn settle(&self, frames: &mut [ListedFrame], remarks: &mut Vec<Fault>) -> Result<()> {
        let rows = self.milliseconds + self.microseconds + self.neither;
        if 2 * self.microseconds > rows {
            frames.iter_mut().for_each(|frame| *frame = ListedFrame::untimed(frame.dt() / 1000));
        } else if 2 * self.milliseconds <= rows {
            return Err(Problem::MangoHudUnit.into());
        }
        let Some((first, last)) = self.elapsed.filter(|(first, last)| last > first) else {
            return Ok(());
        };
        let covered_ms: f64 = frames.iter().skip(1).map(|frame| as_ms(frame.dt())).sum();
        match (100.0 * covered_ms / ((last - first) / 1e6)).round() as u64 {
            percent @ ..75 => return Err(Problem::Sampled { percent }.into()),
            95..=105 => {}
            percent => remarks.push(Problem::Gaps { percent }.into()),
        }
        Ok(())
    }
}
