//! The recent past, for trails and graphs. Frames that come faster than could be told apart are
//! merged, so its size, and the cost of drawing it, do not grow with the frame rate.

use std::{collections::VecDeque, time::Duration};

use glam::DVec2;

use super::{ms, record::Record};

/// One frame, or the last of several that started within one slot.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub time: Duration,
    pub dt: Duration,
    /// When the first of the frames started, and when the last was ready.
    pub began: Duration,
    pub ready: Duration,
    /// Whether any of them reached the screen.
    pub is_shown: bool,
    /// The most that any one of them ran.
    pub updates: u64,
    pub alpha: f64,
    pub stored: DVec2,
}

/// Where a frame puts the red square, and the camera.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sight {
    pub drawn: DVec2,
    pub camera: f64,
}

/// A frame that reached the screen, or is on its way there.
#[derive(Clone, Copy, Debug)]
pub struct Showing {
    pub start: Duration,
    pub ready: Duration,
    pub time: Duration,
    pub sight: Sight,
    /// Whether it is an odd one, for telling each from the next.
    pub is_odd: bool,
}

/// Where an update left the body.
#[derive(Clone, Copy, Debug)]
pub struct Landing {
    /// The start of its frame.
    pub time: Duration,
    pub game_time: Duration,
    pub position: DVec2,
}

/// One bar of the frame-time graph: a frame, or the longest of several short ones.
#[derive(Clone, Copy, Debug)]
struct Bar {
    worst: Duration,
    covers: Duration,
}

#[derive(Default)]
pub struct History {
    marks: VecDeque<Mark>,
    showings: VecDeque<Showing>,
    /// What was on the screen before the oldest of those.
    shown_before: Sight,
    landings: VecDeque<Landing>,
    bars: VecDeque<Bar>,
    /// How far the drawn time moved on in each shown frame. These are never merged.
    steps: VecDeque<Duration>,
    drawn_time: Duration,
    unbroken_since: Duration,
}

/// Adds `item`, and forgets the oldest if that makes more than `most`.
fn push<T>(items: &mut VecDeque<T>, item: T, most: usize) {
    if items.len() == most {
        items.pop_front();
    }
    items.push_back(item);
}

impl History {
    /// How far back marks go.
    pub const SPAN: Duration = ms(2500);
    pub const BARS: usize = 120;
    pub const STEPS: usize = 32;
    const LANDINGS: usize = 1000;
    /// Just shorter than a frame at the highest cap, 360.
    const SLOT: Duration = Duration::from_micros(2500);
    /// A bar covers at least this much, so a hitch stays in sight for a second and a half.
    const BAR: Duration = ms(12);

    pub fn new(position: DVec2) -> Self {
        Self { shown_before: Sight { drawn: position, camera: position.x }, ..Self::default() }
    }

    fn share_a_slot(one: Duration, other: Duration) -> bool {
        let slot = |time: Duration| time.as_micros() as u64 / Self::SLOT.as_micros() as u64;
        slot(one) == slot(other)
    }

    pub fn add(&mut self, record: &Record) {
        let Record { frame, updates, alpha, stored, .. } = *record;
        let (time, dt, ready, is_shown) =
            (frame.start, frame.dt, frame.ready, frame.shown_at.is_some());
        let mut mark = Mark { time, dt, began: time, ready, is_shown, updates, alpha, stored };
        if let Some(&earlier) = self.marks.back().filter(|mark| Self::share_a_slot(mark.time, time))
        {
            (mark.began, mark.updates) = (earlier.began, updates.max(earlier.updates));
            mark.is_shown |= earlier.is_shown;
            self.marks.pop_back();
        }
        self.marks.push_back(mark);
        while self.marks.front().is_some_and(|mark| mark.time + Self::SPAN < time) {
            self.marks.pop_front();
        }

        match self.bars.back_mut() {
            Some(bar) if bar.covers < Self::BAR => {
                *bar = Bar { worst: bar.worst.max(dt), covers: bar.covers + dt }
            }
            _ => push(&mut self.bars, Bar { worst: dt, covers: dt }, Self::BARS),
        }
        if let Some(shown_at) = frame.shown_at {
            self.add_showing(record, shown_at);
        }
    }

    fn add_showing(&mut self, record: &Record, time: Duration) {
        let before = std::mem::replace(&mut self.drawn_time, record.drawn_time);
        push(&mut self.steps, record.drawn_time.saturating_sub(before), Self::STEPS);

        let (start, ready) = (record.frame.start, record.frame.ready);
        // The frame before this one may be on screen yet, so it is the one before that which gives way.
        if let Some(older) = self.showings.len().checked_sub(2)
            && Self::share_a_slot(self.showings[older].start, self.showings[older + 1].start)
        {
            self.showings.remove(older);
        }
        let is_odd = self.showings.back().is_none_or(|last| !last.is_odd);
        let sight = Sight { drawn: record.drawn, camera: record.camera };
        self.showings.push_back(Showing { start, ready, time, sight, is_odd });
        while self.showings.get(1).is_some_and(|second| second.start + Self::SPAN < start) {
            self.shown_before =
                self.showings.pop_front().map_or(self.shown_before, |old| old.sight);
        }
    }

    /// `is_leap` says that the body was put somewhere new, so that its trail starts again.
    pub fn add_landing(&mut self, landing: Landing, is_leap: bool) {
        if is_leap {
            self.unbroken_since = landing.time;
            self.landings.clear();
        }
        if self.landings.back().is_none_or(|last| last.game_time + Self::SLOT <= landing.game_time)
        {
            push(&mut self.landings, landing, Self::LANDINGS);
        }
    }

    /// What the last frame to reach the screen by `now` shows.
    pub fn on_screen(&self, now: Duration) -> Sight {
        self.showings
            .iter()
            .rfind(|showing| showing.time <= now)
            .map_or(self.shown_before, |showing| showing.sight)
    }

    /// The frames that have reached the screen by `now`, the oldest first.
    pub fn showings(&self, now: Duration) -> impl Iterator<Item = &Showing> + Clone {
        self.showings.iter().filter(move |showing| showing.time <= now)
    }

    /// Those of the present flight in the `span` before `now`, as [`Self::within`] gives marks.
    pub fn trail(&self, span: Duration, now: Duration) -> impl Iterator<Item = (f32, &Showing)> {
        let recent = self
            .showings(now)
            .filter(move |at| at.time + span >= now && at.start >= self.unbroken_since);
        recent.map(move |at| ((now - at.time).div_duration_f32(span), at))
    }

    /// Likewise, for each update.
    pub fn landings(&self, span: Duration, now: Duration) -> impl Iterator<Item = (f32, DVec2)> {
        let recent = self.landings.iter().filter(move |landing| landing.time + span >= now);
        recent.map(move |at| (now.saturating_sub(at.time).div_duration_f32(span), at.position))
    }

    /// The last mark up to `time`.
    pub fn at(&self, time: Duration) -> Option<&Mark> {
        self.marks.iter().rfind(|mark| mark.time <= time)
    }

    pub fn latest(&self) -> Option<&Mark> {
        self.marks.back()
    }

    /// The marks of the `span` before `now`, the oldest first, each with its age as a share of it.
    pub fn within(&self, span: Duration, now: Duration) -> impl Iterator<Item = (f32, &Mark)> {
        let first = self.marks.partition_point(|mark| mark.time + span < now);
        self.marks
            .range(first..)
            .map(move |mark| (now.saturating_sub(mark.time).div_duration_f32(span), mark))
    }

    /// The bars of the frame-time graph, the newest first.
    pub fn frame_times(&self) -> impl Iterator<Item = Duration> {
        self.bars.iter().rev().map(|bar| bar.worst)
    }

    /// The newest first.
    pub fn steps(&self) -> impl Iterator<Item = Duration> {
        self.steps.iter().rev().copied()
    }
}
