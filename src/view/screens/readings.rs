//! A lane's live measures.

use super::prelude::*;
use crate::{lessons::reading::Reading, text::details};

/// The width of a column of readings in a table.
const COLUMN_WIDTH: f32 = 104.0;

/// A value that shows a fault is amber, and bold too.
fn value(context: Context, lane_ref: LaneRef, reading: Reading) -> Span {
    let cell = lane_ref.read(reading, context.language);
    let span = Span::new(cell.text).colored(theme::of_figure(cell.is_warning));
    if cell.is_warning { span.bold() } else { span }
}

/// A reading's name, followed by the exact answer if the scene has one.
fn name(context: Context, lane_ref: LaneRef, reading: Reading) -> String {
    let name = context.words(lane_ref.words(reading).short);
    match lane_ref.exact_figure(context.language) {
        Some(exact) if reading == Reading::SceneFigure => format!("{name} ({exact})"),
        _ => name.into(),
    }
}

fn meaning(context: Context, lane_ref: LaneRef, reading: Reading) -> &'static str {
    context.words(lane_ref.words(reading).meaning)
}

/// The name and the value. The value has room to change without moving the name.
pub fn labelled(context: Context, lane_ref: LaneRef, reading: Reading) -> Widget {
    let width = match reading {
        Reading::SyncCheck => 190.0,
        Reading::SceneFigure | Reading::Inputs | Reading::Fps | Reading::Checksum => 72.0,
        Reading::Speed | Reading::ZeroUpdates | Reading::MultipleUpdates => 44.0,
        Reading::Deterministic => 28.0,
        _ => 62.0,
    };
    let name = text(TextStyle::Small, name(context, lane_ref, reading));
    let value = right_aligned(TextStyle::Control, value(context, lane_ref, reading));
    row([name, value.min_width(width)]).gap(4.0).tooltip(meaning(context, lane_ref, reading))
}

pub fn heading(context: Context, lane_ref: LaneRef, reading: Reading) -> Widget {
    let name = right_aligned(TextStyle::Small, Span::new(name(context, lane_ref, reading)));
    name.width(COLUMN_WIDTH).tooltip(meaning(context, lane_ref, reading))
}

pub fn cell(context: Context, lane_ref: LaneRef, reading: Reading) -> Widget {
    let value = right_aligned(TextStyle::Control, value(context, lane_ref, reading));
    row([value.width(COLUMN_WIDTH)]).named(name(context, lane_ref, reading))
}

/// The measures that matter for the lane's scene and machine.
pub fn measures(context: Context, lane_ref: LaneRef) -> Widget {
    use Reading::*;
    let has_screen = lane_ref.experiment.setup().lanes[lane_ref.index].machine.has_screen();
    let readings: &[_] = match (lane_ref.lane().camera.is_some(), has_screen) {
        (true, true) => &[AnimationError, DisplayLatency, Speed],
        (true, false) => &[AnimationError, RenderDelay, Speed],
        (false, true) => &[Speed, AnimationError, DisplayLatency, Freeze, Unshown, Dropped],
        (false, false) => &[Speed, AnimationError, RenderDelay, Dropped, PositionError],
    };
    let line = |&reading: &Reading| {
        let name = context.text(TextStyle::Small, lane_ref.words(reading).label).grow(1.0);
        let value = spans(TextStyle::Control, [value(context, lane_ref, reading)]);
        row([name, value]).grow(1.0).tooltip(meaning(context, lane_ref, reading))
    };
    panel(readings.iter().map(line)).gap(0.0).named(context.words(details::MEASURES))
}
