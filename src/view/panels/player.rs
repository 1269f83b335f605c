//! Only what a player would see, of one lane or of each.

use super::{lanes::Lanes, summary};
use crate::{
    lessons::reading::Probe,
    view::{geometry::Rect, sketch::Sketch, stage::Stage, theme},
};

pub fn draw(sketch: &mut Sketch, area: Rect, lanes: &Lanes) {
    if lanes.names.is_empty() {
        sketch.panel(area);
        return Stage::of(lanes.selected, None).draw_for_player(sketch, area);
    }
    let style = sketch.style(14.0, 11.0, theme::TEXT);
    for (index, row) in area.rows(lanes.names.len(), sketch.pick(6.0, 2.0)).enumerate() {
        let probe = Probe { index, ..lanes.selected };
        sketch.panel(row);
        Stage::of(probe, None).draw_for_player(sketch, row);
        sketch.group();
        summary::name(
            sketch,
            &mut row.inset(10.0, 3.0).cut_top(style.pitch()),
            style,
            probe,
            lanes,
        );
    }
}
