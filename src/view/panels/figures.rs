//! The selected lane's live measures.

use crate::{
    lessons::reading::{Probe, Reading::*},
    view::{geometry::Rect, sketch::Sketch, theme},
};

pub fn draw(sketch: &mut Sketch, area: Rect, probe: Probe) {
    let has_screen = probe.experiment.setup().lanes[probe.index].machine.has_screen();
    let shown: &[_] = match (probe.lane().camera.is_some(), has_screen) {
        (true, true) => &[SceneFigure, AnimationError, Latency, Speed],
        (true, false) => &[SceneFigure, AnimationError, Delay, Speed],
        (false, true) => &[Speed, AnimationError, Latency, Freeze, Unshown, Dropped],
        (false, false) => &[Alpha, Speed, AnimationError, Delay, Dropped, PositionError],
    };
    sketch.panel(area);
    let inner = area.inset(sketch.pick(20.0, 10.0), sketch.pick(12.0, 5.0));
    for (&reading, mut row) in shown.iter().zip(inner.rows(shown.len(), 0.0)) {
        let cell = probe.read(reading, sketch.language);
        let style = sketch.style(14.0, 12.0, theme::of_figure(cell.amiss));
        sketch.explain(row, probe.words(reading).meaning.get(sketch.language));
        let place = row.cut_right(style.width_of(9));
        sketch.group();
        sketch.say(row, sketch.style(13.0, 12.0, theme::MUTED), probe.words(reading).label);
        sketch.text(place, style.bold().right(), &cell.text);
    }
}
