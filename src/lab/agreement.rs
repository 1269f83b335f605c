//! Whether two lanes pass through the same states, as two players' machines must in lockstep.

use std::{
    collections::VecDeque,
    hash::{DefaultHasher, Hash, Hasher},
    time::Duration,
};

use super::scenes::Body;

/// A stored state, bit for bit, and the number of presses that the update before it took.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct State([u64; 5]);

impl State {
    pub fn new(Body { position, velocity }: Body, presses: u64) -> Self {
        Self([
            position.x.to_bits(),
            position.y.to_bits(),
            velocity.x.to_bits(),
            velocity.y.to_bits(),
            presses,
        ])
    }

    /// Short enough to compare by eye. The verdict uses the whole state.
    pub fn checksum(self) -> u32 {
        let mut hasher = DefaultHasher::new();
        self.hash(&mut hasher);
        hasher.finish() as u32
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Agreement {
    /// How many updates have been compared. None is after the first that differed.
    pub updates: u64,
    /// The two states after the last of those.
    pub latest: Option<[State; 2]>,
    /// When the difference came to light.
    pub parted_at: Option<Duration>,
}

impl Agreement {
    /// Compares, and removes, the states that both lanes have reached.
    pub(super) fn check(
        &mut self,
        first: &mut VecDeque<State>,
        second: &mut VecDeque<State>,
        clock: Duration,
    ) {
        let common = first.len().min(second.len());
        for (a, b) in first.drain(..common).zip(second.drain(..common)) {
            self.updates += 1;
            self.latest = Some([a, b]);
            if a != b {
                self.parted_at = Some(clock);
                break;
            }
        }
    }
}
