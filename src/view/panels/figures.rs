//! The selected lane's live measures.

use crate::{
    lessons::reading::{Probe, Reading::*},
    view::{geometry::Rect, sketch::Sketch, theme},
};

pub fn draw(sketch: &mut Sketch, area: Rect, probe: Probe) {
    let shown = match probe.experiment.setup().lanes[probe.index].machine.has_screen() {
        true => [Speed, AnimationError, Latency, Freeze, Unshown, Dropped],
        false => [Alpha, Speed, AnimationError, Delay, Dropped, PositionError],
    };
    sketch.panel(area);
    let inner = area.inset(sketch.pick(20.0, 10.0), sketch.pick(12.0, 5.0));
    for (reading, mut row) in shown.into_iter().zip(inner.rows(shown.len(), 0.0)) {
        let cell = probe.read(reading, sketch.language);
        let style = sketch.style(14.0, 12.0, theme::of_figure(cell.amiss));
        let place = row.cut_right(style.width_of(9));
        sketch.group();
        sketch.say(row, sketch.style(13.0, 12.0, theme::MUTED), probe.words(reading).label);
        sketch.text(place, style.bold().right(), &cell.text);
    }
}
