//! A simulated network between a server and a lane: when each packet is sent, and when it arrives.
//! Packets are numbered from 0. None is lost, but with enough jitter one can overtake another.

use std::time::Duration;

use fastrand::Rng;
use timestep_lab::timing::Rate;

use super::ms;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Network {
    pub send_rate: Rate,
    pub delay: Duration,
    /// Each packet takes a random time of up to this much longer than the delay.
    pub jitter: Duration,
    /// How much further in the past than the delay the lane draws. With `None`, it draws the newest
    /// position.
    pub buffer: Option<Duration>,
}

impl Network {
    pub const DEFAULT: Self =
        Self { send_rate: Rate::hz(20), delay: ms(50), jitter: Duration::ZERO, buffer: None };

    pub fn sent_at(self, packet: u64) -> Duration {
        self.send_rate.duration_of(packet)
    }

    /// The last packet that was sent at `time` or before.
    pub fn sent_by(self, time: Duration) -> u64 {
        self.send_rate.count_in(time)
    }

    /// The first packet that is sent at `time` or later.
    pub fn sent_from(self, time: Duration) -> u64 {
        let before = self.sent_by(time);
        before + u64::from(self.sent_at(before) < time)
    }

    /// Each packet has a random number of its own, so every lane gets the same ones.
    pub fn arrives_at(self, packet: u64, seed: u64) -> Duration {
        let share =
            Rng::with_seed(Rng::with_seed(seed).u64(..) ^ Rng::with_seed(packet).u64(..)).f64();
        self.sent_at(packet) + self.delay + self.jitter.mul_f64(share)
    }

    /// The last packet up to `latest` that has arrived by `now`, if any has.
    pub fn newest_arrived(self, latest: u64, now: Duration, seed: u64) -> Option<u64> {
        let latest = latest.min(self.sent_by(now.checked_sub(self.delay)?));
        (0..=latest).rev().find(|&packet| self.arrives_at(packet, seed) <= now)
    }
}
