//! Lanes in pairs, each pair on one tall stage, where a small difference between the two is plain.

use glam::Vec2;

use super::{lanes::Lanes, summary};
use crate::{
    lessons::reading::Probe,
    view::{geometry::Rect, sketch::Sketch, stage::Stage, theme},
};

pub fn draw(sketch: &mut Sketch, area: Rect, lanes: &Lanes) {
    let (count, gap) = (lanes.names.len(), sketch.pick(8.0, 4.0));
    let pairs = count.div_ceil(2);
    let places: Vec<_> = match area.width() > area.height() {
        true => area.columns(pairs, gap).collect(),
        false => area.rows(pairs, gap).collect(),
    };
    let style = sketch.style(16.0, 11.0, theme::TEXT);
    for (first, place) in (0..count).step_by(2).zip(places) {
        sketch.panel(place);
        let mut inner = place.inset(sketch.pick(16.0, 6.0), sketch.pick(10.0, 3.0));
        let [probe, partner] = [first, first + 1].map(|index| Probe { index, ..lanes.selected });
        let partner = (partner.index < count).then_some(partner);
        for (probe, (side, color)) in
            [probe].into_iter().chain(partner).zip([(10.0, theme::RED), (5.0, theme::TEXT)])
        {
            let mut rows = inner.cut_top(2.0 * style.pitch() + sketch.pick(6.0, 0.0));
            let swatch = rows.cut_left(style.size).cut_top(style.pitch()).centre();
            sketch.group();
            sketch.tile(Rect::around(swatch, Vec2::splat(side)), 1.0, color);
            rows.cut_left(style.size / 3.0);
            summary::name(sketch, &mut rows.cut_top(style.pitch()), style, probe, lanes);
            summary::figures(sketch, rows.cut_top(style.pitch()), style, probe, lanes);
        }
        Stage { partner, ..Stage::of(probe, None) }.draw(sketch, inner);
    }
}
