//! Which panels there are, and where each goes.

use glam::{Vec2, vec2};

use super::{
    Size,
    geometry::Rect,
    panels::{
        caption, code, figures, frame_graph, header, help, key_bar, lanes, notice, solo, timeline,
    },
    sketch::Sketch,
};
use crate::controls::Controls;

/// The layout is designed at this many units, and grows with the window.
const ROOMY: Vec2 = vec2(1280.0, 720.0);
/// A smaller window gets a tighter layout rather than smaller letters, down to this many units.
const COMPACT: Vec2 = vec2(800.0, 450.0);
/// The smallest that a unit gets before the tighter layout takes over, in logical pixels.
const LEGIBLE: f32 = 0.75;

pub fn sketch(controls: &Controls, size: Size, scale_factor: f32) -> Sketch {
    let pixels = vec2(size.width as f32, size.height as f32);
    let roomy_scale = (pixels / ROOMY).min_element();
    let compact = roomy_scale < LEGIBLE * scale_factor;
    let scale = if compact { (pixels / COMPACT).min_element() } else { roomy_scale };
    let mut sketch = Sketch::new(scale, compact);

    let (margin, gap) = (sketch.pick(24.0, 10.0), sketch.pick(12.0, 6.0));
    let mut area = Rect::new(0.0, 0.0, pixels.x / scale, pixels.y / scale).inset(margin, 0.0);
    header::draw(&mut sketch, area.cut_top(if compact { 64.0 } else { 88.0 }), controls);
    key_bar::draw(&mut sketch, area.cut_bottom(if compact { 34.0 } else { 54.0 }), controls);
    let body = area;

    if controls.shows_help() {
        help::draw(&mut sketch, area, controls.language());
    } else {
        if let Some((lesson, _)) = controls.lesson() {
            caption::draw(
                &mut sketch,
                area.cut_bottom(if compact { 108.0 } else { 172.0 }),
                controls,
                lesson,
            );
            area.cut_bottom(gap);
        }
        if controls.shows_one_loop() {
            one_loop(&mut sketch, area, gap, controls);
        } else {
            lanes::draw(&mut sketch, area, controls);
        }
    }
    notice::draw(&mut sketch, body, controls.notice.as_ref());
    sketch
}

fn one_loop(sketch: &mut Sketch, mut area: Rect, gap: f32, controls: &Controls) {
    // In a lesson the caption has this row.
    if controls.lesson().is_none() {
        let mut row = area.cut_bottom(sketch.pick(198.0, 138.0));
        area.cut_bottom(gap);
        let width = row.width();
        code::draw(sketch, row.cut_left(width * sketch.pick(0.382, 0.42)), controls);
        figures::draw(sketch, row.cut_right(width * sketch.pick(0.274, 0.3)), controls);
        frame_graph::draw(sketch, row.inset(gap, 0.0), controls);
    }
    timeline::draw(sketch, area.cut_bottom(sketch.pick(116.0, 62.0)), controls);
    area.cut_bottom(gap);
    solo::draw(sketch, area, controls);
}
