//! The selected lane's live measures.

use crate::{
    controls::Controls,
    lab::lessons::Reading::*,
    view::{
        geometry::Rect,
        readings,
        sketch::{Sketch, Style},
        theme,
    },
};

pub fn draw(sketch: &mut Sketch, area: Rect, controls: &Controls) {
    let shown = [Alpha, Speed, AnimationError, Delay, Dropped, PositionError];
    sketch.panel(area);
    let inner = area.inset(sketch.pick(20.0, 10.0), sketch.pick(12.0, 5.0));
    for (reading, mut row) in shown.into_iter().zip(inner.rows(shown.len(), 0.0)) {
        let value = readings::read(reading, controls.selected(), controls);
        let style = Style::new(
            sketch.pick(14.0, 12.0),
            if value.amiss { theme::WARNING } else { theme::TEXT },
        )
        .bold()
        .right();
        let place = row.cut_right(style.width_of(9));
        sketch.group();
        sketch.text(
            row,
            Style::new(sketch.pick(13.0, 12.0), theme::MUTED),
            readings::label(reading, controls),
        );
        sketch.text(place, style, &value.text);
    }
}
