//! How long the latest frames took.

use std::time::Duration;

use crate::{
    lab::{history::History, ms},
    lessons::reading::{Probe, Reading},
    view::{chart, geometry::Rect, sketch::Sketch, theme},
};

/// A frame is marked if it is this many times longer than usual, and by enough to be noticed.
const SPIKE: f64 = 1.5;
const NOTICEABLE: Duration = ms(2);

pub fn draw(sketch: &mut Sketch, area: Rect, probe: Probe) {
    let style = sketch.style(13.0, 12.0, theme::MUTED);
    sketch.panel(area);
    let mut field = area.inset(sketch.pick(20.0, 10.0), sketch.pick(12.0, 4.0));
    sketch.explain(area, probe.words(Reading::FrameTime).meaning.get(sketch.language));
    let mut heading = field.cut_top(22.0);
    let value = heading.cut_right(style.width_of(8));
    sketch.say(heading, style, probe.words(Reading::FrameTime).label);
    sketch.text(
        value,
        style.right().colored(theme::TEXT),
        &probe.read(Reading::FrameTime, sketch.language).text,
    );

    sketch.group();
    let history = &probe.lane().history;
    let mut sorted: Vec<_> = history.frame_times().collect();
    sorted.sort();
    let usual = sorted.get(sorted.len() / 2).copied().unwrap_or_default();
    let color = |time| {
        if time > usual.mul_f64(SPIKE).max(usual + NOTICEABLE) {
            theme::WARNING
        } else {
            theme::GRAPH
        }
    };
    let longest = probe.experiment.lanes().iter().flat_map(|lane| lane.history.frame_times()).max();
    let bars = history.frame_times().map(|time| (time, color(time)));
    chart::bars(sketch, field.inset(0.0, 2.0), History::BARS, longest.unwrap_or_default(), bars);
}
