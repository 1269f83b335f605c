//! How early to wake before a deadline, learnt from how late recent sleeps have ended.
//!
//! An idle core sleeps deeply and wakes late, often by more than any fixed margin that a busy one
//! could afford to spin for.

use std::time::Duration;

const LEAST: Duration = Duration::from_micros(100);
/// Spinning is paid for in full, so at 240 fps this is a quarter of a core.
const MOST: Duration = Duration::from_millis(1);

const REMEMBERED: usize = 32;
/// This many of the latest wakings may be stalls, which no margin would have covered.
const OUTLIERS: usize = 2;

#[derive(Default)]
pub struct Margin {
    oversleeps: [Duration; REMEMBERED],
}

impl Margin {
    pub fn get(&self) -> Duration {
        let mut sorted = self.oversleeps;
        sorted.sort_unstable();
        (LEAST + sorted[REMEMBERED - 1 - OUTLIERS] * 5 / 4).min(MOST)
    }

    pub fn learn(&mut self, oversleep: Duration) {
        self.oversleeps.rotate_right(1);
        self.oversleeps[0] = oversleep;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_margin_covers_usual_oversleeps_passes_over_a_stall_and_shrinks_again() {
        let mut margin = Margin::default();
        let mut after = |times, micros| {
            (0..times).for_each(|_| margin.learn(Duration::from_micros(micros)));
            margin.get().as_micros()
        };
        assert_eq!(
            [after(5, 400), after(1, 9000), after(32, 40), after(9, 9000)],
            [600, 600, 150, 1000]
        );
    }
}
