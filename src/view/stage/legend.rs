//! What the squares mean.

use glam::Vec2;

use crate::{
    lab::strategy::Strategy,
    lessons::reading::Probe,
    text::legend,
    view::{geometry::Rect, sketch::Sketch, theme},
};

/// `lanes` are those on show. Returns the width that it took.
pub fn legend<'a>(
    sketch: &mut Sketch,
    mut row: Rect,
    lanes: impl Iterator<Item = Probe<'a>> + Clone,
) -> f32 {
    let blends = lanes.clone().any(|probe| probe.lane().rules().strategy == Strategy::Interpolate);
    let is_solved = lanes.clone().any(|probe| probe.experiment.outline(probe.index).is_some());
    let entries = [
        Some((legend::STORED, theme::BLUE, true)),
        blends.then_some((legend::PREVIOUS, theme::BLUE, false)),
        Some((legend::DRAWN, theme::RED, true)),
        is_solved.then_some((legend::EXACT, theme::MUTED, false)),
    ];
    let (style, left) = (sketch.style(13.0, 12.0, theme::MUTED), row.left);
    let is_tight = row.width() < 1100.0 || sketch.pick(false, true);
    for (words, color, is_filled) in entries.into_iter().flatten() {
        let swatch = Rect::around(row.cut_left(12.0).centre(), Vec2::splat(12.0));
        match is_filled {
            true => sketch.tile(swatch, 2.5, color),
            false => sketch.border(swatch, 2.5, color),
        }
        row.cut_left(sketch.pick(8.0, 4.0));
        let width = sketch.say(row, style, if is_tight { words.short } else { words.label });
        let place = row.cut_left(width + sketch.pick(22.0, 9.0));
        sketch.explain(place, words.meaning.get(sketch.language));
    }
    row.left - left
}
