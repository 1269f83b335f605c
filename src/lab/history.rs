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
    /// The most that any one of the frames ran.
    pub updates: u64,
    pub alpha: f64,
    pub stored: DVec2,
    pub drawn: DVec2,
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
pub struct Bar {
    pub worst: Duration,
    /// How far the drawn time moved on.
    pub step: Duration,
    covers: Duration,
}

#[derive(Default)]
pub struct History {
    marks: VecDeque<Mark>,
    landings: VecDeque<Landing>,
    bars: VecDeque<Bar>,
    drawn_time: Duration,
    unbroken_since: Duration,
}

impl History {
    /// How far back marks go.
    pub const SPAN: Duration = ms(2500);
    pub const BARS: usize = 120;
    /// Just shorter than a frame at the highest cap, 360.
    const SLOT: Duration = Duration::from_micros(2500);
    /// A bar covers at least this much, so a hitch stays in sight for a second and a half.
    const BAR: Duration = ms(12);

    pub fn add(&mut self, record: &Record) {
        let (time, dt) = (record.frame.start, record.frame.dt);
        let slot = |time: Duration| time.as_micros() as u64 / Self::SLOT.as_micros() as u64;
        let mut updates = record.updates;
        if let Some(merged) = self.marks.back().filter(|mark| slot(mark.time) == slot(time)) {
            updates = updates.max(merged.updates);
            self.marks.pop_back();
        }
        let (alpha, stored, drawn) = (record.alpha, record.stored, record.drawn);
        self.marks.push_back(Mark { time, dt, updates, alpha, stored, drawn });
        while self.marks.front().is_some_and(|mark| mark.time + Self::SPAN < time) {
            self.marks.pop_front();
        }

        let step = record
            .drawn_time
            .saturating_sub(std::mem::replace(&mut self.drawn_time, record.drawn_time));
        match self.bars.back_mut() {
            Some(bar) if bar.covers < Self::BAR => {
                *bar = Bar {
                    worst: bar.worst.max(dt),
                    step: bar.step.max(step),
                    covers: bar.covers + dt,
                }
            }
            _ => self.bars.push_back(Bar { worst: dt, step, covers: dt }),
        }
        if self.bars.len() > Self::BARS {
            self.bars.pop_front();
        }
    }

    pub fn add_landing(&mut self, landing: Landing) {
        const MOST: usize = 1000;
        if self.landings.back().is_none_or(|last| last.game_time + Self::SLOT <= landing.game_time)
        {
            if self.landings.len() == MOST {
                self.landings.pop_front();
            }
            self.landings.push_back(landing);
        }
    }

    /// The body was put somewhere new, by the frame that started at `time`.
    pub fn break_trail(&mut self, time: Duration) {
        self.unbroken_since = time;
        self.landings.clear();
    }

    /// As [`Self::within`], for each update of the present flight.
    pub fn landings(&self, span: Duration, now: Duration) -> impl Iterator<Item = (f32, DVec2)> {
        let recent = self.landings.iter().filter(move |landing| landing.time + span >= now);
        recent.map(move |at| (now.saturating_sub(at.time).div_duration_f32(span), at.position))
    }

    /// The last mark up to `time`.
    pub fn at(&self, time: Duration) -> Option<&Mark> {
        self.marks.iter().rfind(|mark| mark.time <= time)
    }

    /// When the body was last put somewhere new. A trail from before then is another flight's.
    pub fn unbroken_since(&self) -> Duration {
        self.unbroken_since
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

    /// The newest first.
    pub fn bars(&self) -> impl Iterator<Item = &Bar> {
        self.bars.iter().rev()
    }
}
