//! A made-up computer: how long each of its frames lasts, and how well it reads its clock.

use std::time::Duration;

use fastrand::Rng;
use timestep_lab::timing::Rate;

#[derive(Clone, Debug, PartialEq)]
pub struct Computer {
    pub fps: Rate,
    /// Each frame really is longer or shorter by up to this much.
    pub jitter: Duration,
    /// Each clock reading is off by up to this much, while the frames themselves keep their beat.
    pub clock_noise: Duration,
    /// A frame lasts at least this long for each update that it ran.
    pub update_cost: Duration,
    pub hitches: Vec<Hitch>,
}

/// The first frame to start at or after `at` lasts `length`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hitch {
    pub at: Duration,
    pub length: Duration,
}

impl Computer {
    pub const DEFAULT_FPS: Rate = Rate::hz(60);

    pub const fn steady(fps: Rate) -> Self {
        let none = Duration::ZERO;
        Self { fps, jitter: none, clock_noise: none, update_cost: none, hitches: Vec::new() }
    }

    /// The most that jitter and noise together can take from a `dt`. It has to be less than a
    /// frame, or the clock would run backwards.
    pub fn wobble(&self) -> Duration {
        self.jitter + 2 * self.clock_noise
    }

    /// The same machine at another rate, with its wobble shrunk if the new frame has no room for it.
    pub fn at(&self, fps: Rate) -> Self {
        let room = fps.duration_of(1);
        let share =
            if self.wobble() < room { 1.0 } else { 0.75 * room.div_duration_f64(self.wobble()) };
        let (jitter, clock_noise) = (self.jitter.mul_f64(share), self.clock_noise.mul_f64(share));
        Self { fps, jitter, clock_noise, ..self.clone() }
    }
}

/// A computer under way.
pub struct RunningComputer {
    computer: Computer,
    rng: Rng,
    /// Frames since the beat last restarted.
    beat: u64,
    /// The hitches still to come, the soonest last.
    hitches: Vec<Hitch>,
    /// The hitch that the latest frame ran into.
    hitching: Option<Hitch>,
}

impl RunningComputer {
    pub fn new(computer: Computer, seed: u64) -> Self {
        let mut hitches = computer.hitches.clone();
        hitches.sort_by_key(|hitch| std::cmp::Reverse(hitch.at));
        Self { rng: Rng::with_seed(seed), computer, beat: 0, hitches, hitching: None }
    }

    /// Changes the rate or the wobble from the next frame on.
    pub fn retune(&mut self, computer: Computer) {
        self.computer = computer;
        self.restart_beat();
    }

    pub fn restart_beat(&mut self) {
        self.beat = 0;
    }

    /// How long a frame lasts if nothing holds it up.
    pub fn plain_length(&mut self) -> Duration {
        let fps = self.computer.fps;
        self.beat += 1;
        let period = fps.duration_of(self.beat) - fps.duration_of(self.beat - 1);
        self.shake(period, self.computer.jitter)
    }

    /// How long the frame lasts that started at `start` and ran `updates`.
    pub fn length(&mut self, start: Duration, updates: u64) -> Duration {
        let plain = self.plain_length();
        let due = std::iter::from_fn(|| self.hitches.pop_if(|hitch| hitch.at <= start));
        self.hitching = due.max_by_key(|hitch| hitch.length);
        let hitch = self.hitching.map(|hitch| hitch.length);
        let work = self.computer.update_cost.as_nanos().saturating_mul(updates.into());
        let length =
            hitch.unwrap_or(plain).max(Duration::from_nanos(work.try_into().unwrap_or(u64::MAX)));
        if length != plain {
            self.restart_beat();
        }
        length
    }

    /// The hitches that no frame has measured yet.
    pub fn unmet_hitches(&self) -> Vec<Hitch> {
        self.hitches.iter().copied().chain(self.hitching).collect()
    }

    /// What the machine's clock says at `time`.
    pub fn read_clock(&mut self, time: Duration) -> Duration {
        self.shake(time, self.computer.clock_noise)
    }

    fn shake(&mut self, time: Duration, by_up_to: Duration) -> Duration {
        if by_up_to.is_zero() {
            return time;
        }
        let offset = Duration::from_nanos(self.rng.u64(0..=2 * by_up_to.as_nanos() as u64));
        (time + offset).saturating_sub(by_up_to)
    }
}
