//! A simulated computer: how long each frame takes, what delays the next one, and how accurate its
//! clock is.

use std::time::Duration;

use fastrand::Rng;
use timestep_lab::timing::Rate;

use super::{
    Delivery,
    screen::{GRACE, MAX_QUEUE, PresentMode, ScanOut, Screen},
};

/// The settings of a simulated computer.
#[derive(Clone, Debug, PartialEq)]
pub struct Computer {
    /// The max fps. The frame cost is one period of this rate.
    pub fps: Rate,
    /// Each frame's cost varies at random by up to this much in either direction.
    pub jitter: Duration,
    /// Each clock reading is wrong by up to this much. The real timing of frames is not affected.
    pub clock_noise: Duration,
    /// A frame lasts at least this long for each update that it ran.
    pub update_cost: Duration,
    pub hitches: Vec<Hitch>,
    /// Without a screen, a frame is shown as soon as it is ready.
    pub screen: Option<Screen>,
    pub cap: Option<Rate>,
    pub sleep: Option<Sleep>,
}

/// A call such as `sleep(16)` at the end of every frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sleep {
    pub length: Duration,
    /// A coarse timer wakes the game only at a multiple of this. It is never zero.
    pub timer_step: Option<Duration>,
}

impl Sleep {
    fn end(self, start: Duration) -> Duration {
        let due = start + self.length;
        let Some(step) = self.timer_step else { return due };
        Duration::from_nanos(due.as_nanos().next_multiple_of(step.as_nanos()) as u64)
    }
}

/// The first frame to start at or after `at` lasts `length`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hitch {
    pub at: Duration,
    pub length: Duration,
}

impl Computer {
    pub const DEFAULT_FPS: Rate = Rate::hz(60);
    /// The default max fps when a screen, a frame cap or a sleep is meant to set the frame rate.
    pub const FAST_FPS: Rate = Rate::hz(1000);

    pub const fn steady(fps: Rate) -> Self {
        let none = Duration::ZERO;
        Self {
            fps,
            jitter: none,
            clock_noise: none,
            update_cost: none,
            hitches: Vec::new(),
            screen: None,
            cap: None,
            sleep: None,
        }
    }

    /// Whether a screen, a frame cap or a sleep can limit its frame rate.
    pub fn is_paced(&self) -> bool {
        self.screen.is_some() || self.cap.is_some() || self.sleep.is_some()
    }

    /// Whether its frames or its clock depend on the seed.
    pub fn is_random(&self) -> bool {
        !self.timing_noise().is_zero()
    }

    /// Its highest frame rate, allowing for the screen, the frame cap and the sleep.
    pub fn pace(&self) -> Rate {
        let with_sleep = self.sleep.map(|sleep| sleep.end(self.fps.duration_of(1)).as_nanos());
        self.screen
            .and_then(Screen::max_frame_rate)
            .into_iter()
            .chain(self.cap)
            .chain(with_sleep.and_then(|nanos| Rate::new(1_000_000_000, nanos as u64).ok()))
            .fold(self.fps, Rate::min)
    }

    /// The most that jitter and clock noise together can shorten a delta time.
    fn timing_noise(&self) -> Duration {
        self.jitter + 2 * self.clock_noise
    }

    /// Returns a rate whose frames are too short for the jitter and clock noise, if there is one.
    /// At that rate, the clock could run backwards.
    pub fn too_fast(&self) -> Option<Rate> {
        let limits = [(self.jitter, self.fps), (self.timing_noise(), self.pace())];
        limits
            .into_iter()
            .find(|(timing_noise, rate)| *timing_noise >= rate.duration_of(1))
            .map(|(_, rate)| rate)
    }

    /// The same computer with another max fps. Jitter and clock noise are scaled down if the new
    /// frames are too short for them.
    pub fn at(&self, fps: Rate) -> Self {
        let moved = Self { fps, ..self.clone() };
        let Some(rate) = moved.too_fast() else { return moved };
        let share = 0.75 * rate.duration_of(1).div_duration_f64(self.timing_noise());
        Self {
            jitter: self.jitter.mul_f64(share),
            clock_noise: self.clock_noise.mul_f64(share),
            ..moved
        }
    }
}

/// The running state of a simulated computer.
#[derive(Clone)]
pub struct RunningComputer {
    computer: Computer,
    rng: Rng,
    /// The number of frames since the last one of irregular length. Frame lengths are computed from
    /// this count, so that rounding does not accumulate.
    regular_frames: u64,
    /// The hitches still to come, the soonest last.
    hitches: Vec<Hitch>,
    /// The hitch that the latest frame ran into.
    hitching: Option<Hitch>,
    last_shown: Option<ScanOut>,
    /// When the latest frames reach the simulated screen, newest first.
    shown_times: [Duration; MAX_QUEUE as usize],
    /// The index of the frame cap's deadline that the latest frame waited for.
    cap_deadline: u64,
}

impl RunningComputer {
    pub fn new(computer: Computer, seed: u64) -> Self {
        let mut hitches = computer.hitches.clone();
        hitches.sort_by_key(|hitch| std::cmp::Reverse(hitch.at));
        Self {
            rng: Rng::with_seed(seed),
            computer,
            regular_frames: 0,
            hitches,
            hitching: None,
            last_shown: None,
            shown_times: Default::default(),
            cap_deadline: 0,
        }
    }

    pub fn computer(&self) -> &Computer {
        &self.computer
    }

    /// Applies new settings from the next frame on.
    pub fn reconfigure(&mut self, computer: Computer) {
        self.computer = computer;
        (self.regular_frames, self.cap_deadline) = (0, 0);
        self.last_shown = self.last_shown.map(|shown| ScanOut::at(shown.at));
    }

    /// Makes the next frame to start last `length`.
    pub fn add_hitch(&mut self, length: Duration) {
        self.hitches.push(Hitch { at: Duration::ZERO, length });
    }

    /// The start of the first frame, which follows an imaginary frame that started at 0.
    pub fn first_start(&mut self) -> Duration {
        let ready = self.base_cost();
        self.present(Duration::ZERO, ready).next_start.unwrap_or(ready)
    }

    /// Works out when the frame that started at `start` and ran `updates` finishes and is shown.
    /// Given the next frame's clock reading, `next_updates` returns how many updates that frame
    /// would run. That frame does not start before `wake_time`.
    pub fn deliver(
        &mut self,
        start: Duration,
        updates: u64,
        wake_time: Option<Duration>,
        next_updates: impl FnOnce(Duration) -> u64,
    ) -> Delivery {
        let ready = start + self.length(start, updates);
        let mut delivery = self.present(start, ready);
        if self.computer.screen.is_some_and(|screen| screen.sync == PresentMode::Mailbox)
            && let Some(next) = delivery.next_start
        {
            // Simulate the next frame on a copy, to see whether it replaces this one before the
            // refresh.
            let mut copy = self.clone();
            let next = wake_time.map_or(next, |wake_time| next.max(wake_time));
            let updates = next_updates(copy.read_clock(next));
            let next_ready = next + copy.length(next, updates);
            delivery.shown_at = delivery.shown_at.filter(|&refresh| next_ready > refresh + GRACE);
        }
        delivery
    }

    /// Sends a finished frame to the screen. The next frame waits for the screen, the sleep and the
    /// frame cap, in that order.
    fn present(&mut self, start: Duration, ready: Duration) -> Delivery {
        let screen = self.computer.screen;
        let shown =
            screen.map_or(ScanOut::at(ready), |screen| screen.show(start, ready, self.last_shown));
        self.last_shown = Some(shown);
        let free = screen.map_or(ready, |screen| self.enqueue(screen, ready, shown.at));
        let free = self.computer.sleep.map_or(free, |sleep| sleep.end(free));
        // This repeats the rule of `Pacer`, which cannot be used here because it needs real
        // `Instant`s.
        let deadline = self.computer.cap.map_or(free, |cap| {
            self.cap_deadline = cap.count_in(free).max(self.cap_deadline + 1);
            cap.duration_of(self.cap_deadline)
        });
        Delivery { ready, shown_at: Some(shown.at), next_start: Some(free.max(deadline)) }
    }

    /// Adds a frame to the screen's queue, and returns when there is room to start another.
    fn enqueue(&mut self, screen: Screen, ready: Duration, shown_at: Duration) -> Duration {
        let [first, second, third, _] = self.shown_times;
        self.shown_times = [shown_at, first, second, third];
        match (screen.sync, screen.queue) {
            (PresentMode::Mailbox, _) => ready,
            (_, 1) => shown_at,
            (_, queue) => ready.max(self.shown_times[usize::from(queue) - 1]),
        }
    }

    /// The cost of the next frame with jitter, but without hitches or update cost.
    fn base_cost(&mut self) -> Duration {
        let fps = self.computer.fps;
        self.regular_frames += 1;
        let period =
            fps.duration_of(self.regular_frames) - fps.duration_of(self.regular_frames - 1);
        self.add_noise(period, self.computer.jitter)
    }

    /// The full cost of the frame that started at `start` and ran `updates`.
    fn length(&mut self, start: Duration, updates: u64) -> Duration {
        let plain = self.base_cost();
        let due = std::iter::from_fn(|| self.hitches.pop_if(|hitch| hitch.at <= start));
        self.hitching = due.max_by_key(|hitch| hitch.length);
        let hitch = self.hitching.map(|hitch| hitch.length);
        let work = self.computer.update_cost.as_nanos().saturating_mul(updates.into());
        let length =
            hitch.unwrap_or(plain).max(Duration::from_nanos(work.try_into().unwrap_or(u64::MAX)));
        if length != plain {
            self.regular_frames = 0;
        }
        length
    }

    /// The hitches that have not shown up in a delta time yet.
    pub fn unmet_hitches(&self) -> Vec<Hitch> {
        self.hitches.iter().copied().chain(self.hitching).collect()
    }

    /// What the machine's clock says at `time`.
    pub fn read_clock(&mut self, time: Duration) -> Duration {
        self.add_noise(time, self.computer.clock_noise)
    }

    fn add_noise(&mut self, time: Duration, by_up_to: Duration) -> Duration {
        if by_up_to.is_zero() {
            return time;
        }
        let offset = Duration::from_nanos(self.rng.u64(0..=2 * by_up_to.as_nanos() as u64));
        (time + offset).saturating_sub(by_up_to)
    }
}
