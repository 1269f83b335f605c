//! How long the latest frames took.

use crate::{
    lab::{as_ms, history::History},
    lessons::reading::{Probe, Reading},
    view::{
        geometry::Rect,
        sketch::{Sketch, Style},
        theme::{self, Color},
    },
};

/// The share of the graph's height at which a usual frame stands.
const USUAL_HEIGHT: f64 = 0.4;
/// A frame is marked if it is this many times longer than usual, and by enough to be noticed.
const SPIKE: f64 = 1.5;
const NOTICEABLE_MS: f64 = 2.0;

pub fn draw(sketch: &mut Sketch, area: Rect, probe: Probe) {
    let style = Style::new(sketch.pick(13.0, 12.0), theme::MUTED);
    sketch.panel(area);
    let mut field = area.inset(sketch.pick(20.0, 10.0), sketch.pick(12.0, 4.0));
    let mut heading = field.cut_top(22.0);
    let value = heading.cut_right(style.width_of(8));
    sketch.say(heading, style, probe.words(Reading::FrameTime).label);
    sketch.text(
        value,
        style.right().colored(theme::TEXT),
        &probe.read(Reading::FrameTime, sketch.language).text,
    );

    sketch.group();
    let field = field.inset(0.0, 6.0);
    let bars: Vec<_> = probe.lane().history.bars().map(|bar| as_ms(bar.worst)).collect();
    let mut sorted = bars.clone();
    sorted.sort_by(f64::total_cmp);
    // In steps of a tenth, so that the scale stands still while frame times wobble.
    let usual = sorted
        .get(sorted.len() / 2)
        .map_or(1.0, |median| 1.1_f64.powf(median.max(0.001).log(1.1).round()));
    let color = |ms: f64| {
        if ms > (usual * SPIKE).max(usual + NOTICEABLE_MS) { theme::WARNING } else { theme::GRAPH }
    };
    columns(sketch, field, 3.0, bars.into_iter().map(|ms| (ms / usual * USUAL_HEIGHT, color(ms))));
}

/// A bar chart that fills `field` from the right. Each bar is a share of the full height.
pub fn columns(
    sketch: &mut Sketch,
    mut field: Rect,
    pitch: f32,
    bars: impl Iterator<Item = (f64, Color)>,
) {
    let pitch = sketch.whole_pixels(pitch.max(field.width() / History::BARS as f32));
    for (share, color) in bars.take((field.width() / pitch) as usize) {
        let mut column = field.cut_right(pitch);
        column.cut_left(sketch.whole_pixels(pitch / 4.0));
        sketch.bar(column.cut_bottom(column.height() * share.min(1.0) as f32), color);
    }
}
