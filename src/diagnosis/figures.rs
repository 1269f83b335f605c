//! The headline figures of a capture.

use std::time::Duration;

use super::{
    pieces::{Mean, fold, percentile},
    timeline::Timeline,
};
use crate::{
    names::{EnumMessage, IntoStaticStr, VariantArray},
    text::{Language, LocalizedStr, capture_figure},
};

/// A figure is `None` if the capture does not define it. All but the first two leave out the start-up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Figures {
    pub frames: usize,
    pub length: Duration,
    /// The frame rate that the game reaches for half of the time, without its long frames.
    pub median_fps: Option<f64>,
    pub average_fps: Option<f64>,
    pub p99_frame_ms: Option<f64>,
    /// The longest time that the screen waited for a new frame, even if that was no freeze.
    pub longest_freeze_ms: Option<f64>,
    /// This is the game's own if a position was logged, and otherwise a variable timestep's.
    pub animation_error_ms: Option<f64>,
}

/// One of the figures, under its name in the JSON output.
#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Field {
    Frames,
    MedianFps,
    AverageFps,
    #[strum(serialize = "low_1_percent_fps")]
    LowFps,
    #[strum(serialize = "p99_frame_ms")]
    P99FrameMs,
    LongestFreezeMs,
    AnimationErrorMs,
}

impl Field {
    pub fn label(self) -> LocalizedStr {
        use capture_figure::*;
        [FRAMES, MEDIAN, AVERAGE, LOW, P99, FREEZE, ERROR][self as usize]
    }

    /// Formats a value of this field. A missing value is a dash.
    pub fn show(self, value: Option<f64>, language: Language) -> String {
        value.map_or("-".into(), |value| {
            language.number(value, [0, 1, 1, 1, 1, 1, 2][self as usize])
        })
    }
}

impl Figures {
    /// It leaves out the frames before `first`.
    pub(super) async fn of(timeline: &Timeline<'_>, first: usize, median_fps: Option<f64>) -> Self {
        let dt = &timeline.dt[first..];
        let mut longest = None;
        let mut settled = first;
        if !timeline.list.has_screen_times() {
            longest = dt.iter().take(2).copied().reduce(f64::max);
        } else if first > 0 {
            // The screen shows the start-up a few frames later.
            settled = timeline.around(0..first).end;
        }
        let intervals = timeline.slice(settled..timeline.dt.len()).intervals();
        let (error, longest) =
            fold(intervals, (Mean::default(), longest), |(error, longest), interval| {
                error.add(interval.error_ms());
                *longest = Some(interval.screen_ms.max(longest.unwrap_or_default()));
            })
            .await;
        let length = timeline.list.length();
        let seconds = (length - timeline.time_of(first)).as_secs_f64();
        Self {
            frames: timeline.dt.len(),
            length,
            median_fps,
            average_fps: (seconds > 0.0).then(|| dt.len() as f64 / seconds),
            p99_frame_ms: percentile(dt.iter().copied(), 0.99).await,
            longest_freeze_ms: longest,
            animation_error_ms: (error.count > 0).then(|| error.get()),
        }
    }

    /// A figure, rounded to three decimal places so that a report and a requirement see one number.
    pub fn get(&self, field: Field) -> Option<f64> {
        let fps = |ms: Option<f64>| ms.filter(|&ms| ms > 0.0).map(|ms| 1e3 / ms);
        let value = match field {
            Field::Frames => Some(self.frames as f64),
            Field::MedianFps => self.median_fps,
            Field::AverageFps => self.average_fps,
            Field::LowFps => fps(self.p99_frame_ms),
            Field::P99FrameMs => self.p99_frame_ms,
            Field::LongestFreezeMs => self.longest_freeze_ms,
            Field::AnimationErrorMs => self.animation_error_ms,
        };
        value.map(|value| (value * 1e3).round() / 1e3)
    }
}
