//! The accumulator: a gauge marked in steps, and a chart of what each recent frame did to it.

use std::{ops::Range, time::Duration};

use glam::vec2;

use super::{
    Subject,
    chart::{self, AXIS},
};
use crate::{
    lab::{accumulator::AccumulatorChange, as_ms},
    lessons::reading::{LaneRef, Reading},
    text::{Language, accumulator as words},
    ui::{
        drawing::Drawing,
        geometry::{Plot, Rect},
    },
    view::theme::{self, Color},
};

/// The colours of the time that a frame adds, and of the time that earlier frames left over.
pub const ADDED: Color = theme::TEXT;
pub const CARRIED: Color = theme::GRAPH;
/// The width that each frame gets in the chart while the loop runs, and in the step-through.
const NARROW_PITCH: f32 = 8.0;
const WIDE_PITCH: f32 = 44.0;
/// The gauge's range holds this many recent frames, so that it does not change with every one.
const GAUGE_FRAMES: usize = 40;

fn recent(lane_ref: LaneRef, count: usize) -> (Vec<AccumulatorChange>, Scale) {
    let frames: Vec<_> =
        lane_ref.experiment.accumulator_history(lane_ref.index).take(count).collect();
    let scale = Scale::fitting(&frames, lane_ref.lane().config().tick_interval());
    (frames, scale)
}

/// The solid part is what the accumulator holds. The rest is what this frame has taken out of it.
pub fn draw_gauge(drawing: &mut Drawing, mut area: Rect, Subject { lane_ref, language }: Subject) {
    let (frames, scale) = recent(lane_ref, GAUGE_FRAMES);
    let mut amount = area.cut_right(74.0);
    let axis = area.cut_bottom(chart::X_AXIS_HEIGHT);
    let below_amount = amount.cut_bottom(chart::X_AXIS_HEIGHT);
    let parts = scale.steps.min(5.0) as u8;
    let has_room = axis.width() / f32::from(parts) >= 70.0;
    Plot::along(axis, 0.0..scale.steps).x_axis(drawing, axis, parts, |steps| {
        if steps == scale.steps || (steps > 0.0 && has_room) {
            return words::steps(language, steps);
        }
        steps.to_string()
    });
    drawing.bar(area, theme::BACKGROUND);

    drawing.group();
    let held = lane_ref.read(Reading::Accumulator, language).text;
    let style = AXIS.sized(15.0).colored(theme::TEXT).bold().right();
    drawing.label(vec2(amount.right, amount.centre().y), style, &held);
    // Alpha changes in every frame, so only a figure can keep it in step with the gauge. In the
    // step-through, the code shows it once its line has run.
    let is_stepped = lane_ref.experiment.stepped_frame(lane_ref.index).is_some();
    if lane_ref.lane().config().strategy.draws_between_ticks() && !is_stepped {
        let alpha = format!("alpha {}", lane_ref.read(Reading::Alpha, language).text);
        drawing.label(vec2(below_amount.right, below_amount.top + 12.0), AXIS.right(), &alpha);
    }
    fill_gauge(drawing, area, scale, frames.first().copied().unwrap_or_default(), language);
}

/// The range of the gauge or the chart, as a whole number of steps.
#[derive(Clone, Copy)]
struct Scale {
    step: Duration,
    steps: f64,
}

impl Scale {
    fn fitting(frames: &[AccumulatorChange], step: Duration) -> Self {
        let most = frames.iter().map(|frame| frame.before + frame.added + frame.clamped).max();
        // The allowance keeps a nanosecond of rounding from changing the scale.
        let steps = match (most.unwrap_or_default().div_duration_f64(step) - 1e-4).ceil() {
            ..=2.0 => 2.0,
            few @ ..=5.0 => few,
            ..=10.0 => 10.0,
            many => chart::round_up(many),
        };
        Self { step, steps }
    }

    fn in_steps(self, time: Duration) -> f64 {
        time.div_duration_f64(self.step)
    }

    /// Where each part of a frame's time lies on the scale.
    fn parts(self, frame: AccumulatorChange) -> Parts {
        let full = self.in_steps(frame.before + frame.added);
        let (after, unused) = (self.in_steps(frame.after), frame.after + frame.dropped);
        Parts {
            added: self.in_steps(frame.before)..full,
            clamped: full..full + self.in_steps(frame.clamped),
            ticks: self.in_steps(unused)..full,
            dropped: after..self.in_steps(unused),
        }
    }

    /// The numbers of steps that get a mark.
    fn marks(self) -> impl Iterator<Item = f64> {
        let parts = self.steps.min(5.0);
        (0..=parts as u8).map(move |part| self.steps * f64::from(part) / parts)
    }
}

/// Ranges of the scale, in steps. Time that was left over lies below `added`, and what the
/// accumulator holds at the end lies below `dropped`.
struct Parts {
    added: Range<f64>,
    clamped: Range<f64>,
    ticks: Range<f64>,
    dropped: Range<f64>,
}

/// One range for each tick, or a single one for all of them if they are too small to tell apart.
fn each_tick(ticks: Range<f64>, count: u64, step_size: f32) -> impl Iterator<Item = Range<f64>> {
    let blocks = if step_size >= 4.0 { count } else { count.min(1) };
    let edge = move |block| ticks.start + (ticks.end - ticks.start) * block as f64 / blocks as f64;
    (0..blocks).map(move |block| edge(block)..edge(block + 1))
}

fn fill_gauge(
    drawing: &mut Drawing,
    bar: Rect,
    scale: Scale,
    frame: AccumulatorChange,
    language: Language,
) {
    let (plot, parts) = (Plot::along(bar, 0.0..scale.steps), scale.parts(frame));
    let span =
        |steps: Range<f64>| Rect { left: plot.x(steps.start), right: plot.x(steps.end), ..bar };
    let (held, carried) = (parts.dropped.start, parts.added.start.min(parts.dropped.start));
    for (steps, color) in [(0.0..carried, CARRIED), (carried..held, ADDED)] {
        if !steps.is_empty() {
            drawing.bar(span(steps), color);
        }
    }
    let label = |drawing: &mut Drawing, place: Rect, color, texts: &[&str]| {
        let style = AXIS.colored(color).centred();
        if let Some(text) = texts.iter().find(|text| style.width(text) + 6.0 <= place.width()) {
            drawing.label(place.centre(), style, text);
        }
    };
    let step_size = bar.width() / scale.steps as f32;
    for tick in each_tick(parts.ticks, frame.ticks, step_size) {
        let place = span(tick).inset(0.5, 0.0);
        drawing.border(place, 2.0, theme::BLUE);
        if step_size >= 4.0 {
            let texts = [words::SPENT, words::TICK_SHORT].map(|text| text.get(language));
            label(drawing, place, theme::BLUE_TEXT, &texts);
        }
    }
    if !parts.dropped.is_empty() {
        drawing.bar(span(parts.dropped.clone()), theme::WARNING);
        label(drawing, span(parts.dropped), theme::BACKGROUND, &[words::DROPPED.get(language)]);
    }
    if !parts.clamped.is_empty() {
        drawing.border(span(parts.clamped.clone()), 2.0, theme::WARNING);
        label(drawing, span(parts.clamped), theme::WARNING, &[words::CLAMPED.get(language)]);
    }
}

/// Each frame has two columns: its time on top of what was left over, and then the ticks that
/// bring the level down again. The newest frame is on the right.
pub fn draw_chart(drawing: &mut Drawing, area: Rect, subject: Subject, is_close_up: bool) {
    let Subject { lane_ref, language } = subject;
    let mut area = chart::beside_y_axis(area);
    let pitch = drawing.whole_pixels(if is_close_up { WIDE_PITCH } else { NARROW_PITCH });
    let count = ((area.width() / pitch) as usize).max(2);
    let (frames, scale) = recent(lane_ref, count);
    area.right = area.left + count as f32 * pitch;
    let y = area.cut_bottom(AXIS.size).bottom - 1.0;
    drawing.label(vec2(area.left, y), AXIS, &words::frames_ago(language, count - 1));
    drawing.label(vec2(area.right, y), AXIS.right(), words::THIS_FRAME.get(language));
    let plot = Plot::new(area, 0.0..1.0, 0.0..scale.steps);
    let mut marks: Vec<_> = scale.marks().collect();
    if area.height() < 1.25 * AXIS.size * (marks.len() - 1) as f32 {
        marks = vec![0.0, scale.steps];
    }
    plot.y_axis(drawing, &marks, |steps| match steps * as_ms(scale.step) {
        0.0 => "0".into(),
        ms @ ..9.995 => language.number(ms, 1) + " ms",
        ms @ ..9999.5 => language.number(ms, 0) + " ms",
        ms => language.number(ms / 1000.0, 0) + " s",
    });

    drawing.group();
    let (width, step_size) =
        (drawing.whole_pixels(0.4 * pitch), area.height() / scale.steps as f32);
    for frame in frames {
        let (parts, left) = (scale.parts(frame), area.cut_right(pitch).left);
        let column = |offset: f32, steps: Range<f64>| {
            let (top, bottom) = (plot.y(steps.end), plot.y(steps.start));
            Rect::around(
                vec2(left + offset + width / 2.0, top.midpoint(bottom)),
                vec2(width, bottom - top),
            )
        };
        if !parts.clamped.is_empty() {
            drawing.border(column(0.0, parts.clamped), 0.0, theme::WARNING);
        }
        for (offset, steps, color) in [
            (0.0, 0.0..parts.added.start, CARRIED),
            (0.0, parts.added, ADDED),
            (width, parts.dropped, theme::WARNING),
        ] {
            if !steps.is_empty() {
                drawing.bar(column(offset, steps), color);
            }
        }
        for tick in each_tick(parts.ticks, frame.ticks, step_size) {
            drawing.bar(column(width, tick).inset(0.0, 0.5), theme::BLUE);
        }
    }
}
