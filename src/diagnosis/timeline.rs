//! A capture as the rules read it: how long each frame took, the delta time that the game moved by,
//! and how long the screen waited for it. All the times are in milliseconds.

use std::{ops::Range, time::Duration};

use super::pieces::{Mean, each};
use crate::lab::{as_ms, machine::FrameList};

/// The swap chain holds a few frames, so the game and the screen may stall this many frames apart.
/// The game then takes about as many to refill it.
pub const QUEUE: usize = 4;

/// Whether the rules for pacing and motion use a frame. They leave out all but the ordinary ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Ordinary,
    /// The frame is within [`QUEUE`] frames of a spike, or of a change of frame rate.
    Unsettled,
    /// The frame is part of the start-up or of a freeze, or is within [`QUEUE`] frames of either.
    NearFreeze,
}

pub struct Timeline<'a> {
    pub list: &'a FrameList,
    /// The length of each frame on the real clock.
    pub dt: Vec<f64>,
    /// The delta time that the game moved by, without its time scale. It is empty if that is `dt`.
    pub game_dt: Vec<f32>,
    /// The time between the previous shown frame and this one. It is `None` for a frame that was
    /// never shown, and for the first one that was. Without display times it is an assumption.
    pub gaps: Vec<Option<f32>>,
    pub roles: Vec<Role>,
    first_shown: usize,
}

/// The step from one shown frame to the next.
#[derive(Clone, Copy)]
pub struct Interval {
    /// The index of the later frame.
    pub frame: usize,
    pub game_ms: f64,
    pub screen_ms: f64,
    pub is_ordinary: bool,
}

impl Interval {
    pub fn error_ms(self) -> f64 {
        (self.game_ms - self.screen_ms).abs()
    }
}

impl<'a> Timeline<'a> {
    pub async fn of(list: &'a FrameList) -> Self {
        let frames = list.frames();
        let mut dt = Vec::with_capacity(frames.len());
        let mut gaps = Vec::with_capacity(frames.len());
        // This is when the last shown frame appeared, relative to the current frame's start.
        let mut last_shown: Option<f64> = None;
        let mut first_shown = None;
        each(frames.iter().enumerate(), |(index, frame)| {
            dt.push(as_ms(frame.dt()));
            let shown = if list.has_screen_times() {
                frame.latency().map(as_ms)
            } else {
                frames.get(index + 1).map(|next| as_ms(next.dt()))
            };
            let before = last_shown.map(|time| time - dt[index]);
            gaps.push(shown.zip(before).map(|(now, before)| (now - before).max(0.0) as f32));
            last_shown = shown.or(before);
            if shown.is_some() {
                first_shown.get_or_insert(index);
            }
        })
        .await;
        Self {
            list,
            roles: vec![Role::Ordinary; dt.len()],
            game_dt: Vec::new(),
            first_shown: first_shown.unwrap_or(dt.len()),
            dt,
            gaps,
        }
    }

    /// When a frame begins. One past the last frame, it is the end of the capture.
    pub fn time_of(&self, frame: usize) -> Duration {
        match frame.checked_sub(1) {
            Some(previous) => self.list.start_of(previous),
            None => Duration::ZERO,
        }
    }

    pub fn span_of(&self, frames: Range<usize>) -> Range<Duration> {
        let start = self.time_of(frames.start);
        if frames.len() == 1 {
            return start..start + self.list.frames()[frames.start].dt();
        }
        start..self.time_of(frames.end)
    }

    /// `frames`, and [`QUEUE`] more on each side.
    pub fn around(&self, frames: Range<usize>) -> Range<usize> {
        frames.start.saturating_sub(QUEUE)..(frames.end + QUEUE).min(self.dt.len())
    }

    /// Gives a role to `frames` and to those around them, unless they have a stronger one.
    pub fn mark_around(&mut self, frames: Range<usize>, role: Role) {
        let around = self.around(frames);
        for own in &mut self.roles[around] {
            *own = role.max(*own);
        }
    }

    pub fn game_ms(&self, frame: usize) -> f64 {
        self.game_dt.get(frame).map_or(self.dt[frame], |&ms| ms.into())
    }

    pub fn slice(&self, frames: Range<usize>) -> Slice<'_> {
        Slice { timeline: self, start: frames.start, end: frames.end }
    }

    /// For a capture with no display times, assumes vsync: each frame stays on screen for a whole
    /// number of periods. The rounding is carried forward, so that a late clock reading is not
    /// taken for a missed refresh.
    pub async fn assume_vsync(&mut self, frames: Range<usize>, period_ms: f64) {
        let mut carried = 0.0;
        each(self.gaps[frames].iter_mut().flatten(), |gap| {
            let due = f64::from(*gap) + carried;
            let held = (due / period_ms - 0.15).round().max(1.0) * period_ms;
            carried = (0.9 * (due - held)).clamp(-period_ms / 2.0, period_ms);
            *gap = held as f32;
        })
        .await;
    }

    /// For a capture with no display times, assumes that every frame stays on screen equally long.
    pub async fn assume_even(&mut self, frames: Range<usize>, frame_ms: f64) {
        each(self.gaps[frames].iter_mut().flatten(), |gap| *gap = frame_ms as f32).await;
    }
}

/// Some consecutive frames of a [`Timeline`].
#[derive(Clone, Copy)]
pub struct Slice<'a> {
    pub timeline: &'a Timeline<'a>,
    start: usize,
    end: usize,
}

impl Slice<'_> {
    pub fn frames(self) -> Range<usize> {
        self.start..self.end
    }

    pub fn span(self) -> Range<Duration> {
        self.timeline.span_of(self.frames())
    }

    /// The lengths of the ordinary frames.
    pub fn ordinary_dt(self) -> impl Iterator<Item = f64> + Clone {
        let frames =
            self.timeline.dt[self.frames()].iter().zip(&self.timeline.roles[self.frames()]);
        frames.filter(|(_, role)| **role == Role::Ordinary).map(|(dt, _)| *dt)
    }

    /// Every interval, for a game that passes each delta time through `filter` before it uses it.
    pub fn intervals_with(
        self,
        mut filter: impl FnMut(f64) -> f64,
    ) -> impl Iterator<Item = Interval> {
        let timeline = self.timeline;
        let is_shown =
            |frame: usize| timeline.gaps[frame].is_some() || frame == timeline.first_shown;
        // An interval that begins before the slice is left out.
        let mut is_whole = self.start.checked_sub(1).is_some_and(is_shown);
        let mut game_ms = 0.0;
        let mut is_ordinary = true;
        let frames = self.frames().zip(&timeline.dt[self.frames()]);
        let frames = frames.zip(&timeline.gaps[self.frames()]).zip(&timeline.roles[self.frames()]);
        let (game_dt, first_shown) = (&timeline.game_dt[..], timeline.first_shown);
        frames.filter_map(move |(((frame, &dt), &gap), &role)| {
            game_ms += filter(game_dt.get(frame).map_or(dt, |&ms| ms.into()));
            is_ordinary &= role == Role::Ordinary;
            if gap.is_none() && frame != first_shown {
                return None;
            }
            let mut interval = None;
            if is_whole && let Some(gap) = gap {
                interval = Some(Interval { frame, game_ms, screen_ms: gap.into(), is_ordinary });
            }
            is_whole = true;
            game_ms = 0.0;
            is_ordinary = true;
            interval
        })
    }

    pub fn intervals(self) -> impl Iterator<Item = Interval> {
        self.intervals_with(|dt| dt)
    }

    pub fn ordinary_intervals(self) -> impl Iterator<Item = Interval> {
        self.intervals().filter(|interval| interval.is_ordinary)
    }

    /// The mean animation error of the ordinary frames, if delta time went through `filter`.
    pub async fn error_with(self, filter: impl FnMut(f64) -> f64) -> f64 {
        let ordinary = self.intervals_with(filter).filter(|interval| interval.is_ordinary);
        Mean::of(ordinary.map(Interval::error_ms)).await.get()
    }
}
