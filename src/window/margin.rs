//! How early to wake before a deadline, learnt from how late recent sleeps have ended.
//!
//! An idle core sleeps deeply and wakes late, often by more than any fixed margin that a busy one
//! could afford to spin for. There is one sleep a frame, the event loop's: on a busy machine a
//! thread that has just run is not let back in at once, so a second, precise sleep would end late.

use std::time::Duration;

const LEAST: Duration = Duration::from_micros(100);
/// Spinning is paid for in full, so it takes no more than this, nor than a fifth of a frame.
const MOST: Duration = Duration::from_millis(2);

const REMEMBERED: usize = 32;
/// Most wakings are within this many times the quicker ones. Those that are later still have waited
/// for a busy core, and spinning to cover them would only use up the thread's turn there.
const SPREAD: u32 = 3;

#[derive(Clone, Copy, Default)]
pub struct Margin {
    oversleeps: [Duration; REMEMBERED],
}

impl Margin {
    pub fn get(&self, period: Duration) -> Duration {
        let mut sorted = self.oversleeps;
        sorted.sort_unstable();
        (LEAST + SPREAD * sorted[REMEMBERED / 4]).min(MOST).min(period / 5)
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
            margin.get(Duration::from_millis(5)).as_micros()
        };
        assert_eq!(
            [after(32, 150), after(16, 9000), after(32, 40), after(32, 9000)],
            [550, 550, 220, 1000]
        );
    }
}
