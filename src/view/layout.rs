//! Which panels there are, and where each goes.

use glam::{Vec2, vec2};

use super::{
    Size,
    geometry::Rect,
    panels::{
        caption, code, figures, frame_graph, header, help, key_bar, lanes, notice, pad, place,
        player, solo, strip, timeline,
    },
    phone,
    sketch::{Format, Sketch},
    wording,
};
use crate::{
    lessons::reading::Probe,
    workbench::{Workbench, bindings, look::Viewpoint},
};

/// The layout is designed at this many units, and grows with the window.
const ROOMY: Vec2 = vec2(1280.0, 720.0);
/// A smaller window gets a tighter layout rather than smaller letters, down to this many units.
const COMPACT: Vec2 = vec2(800.0, 450.0);
/// The smallest that a unit gets before the tighter layout takes over, in logical pixels.
const LEGIBLE: f32 = 0.75;

pub fn sketch(workbench: &Workbench, size: Size, scale_factor: f32) -> Sketch {
    let pixels = vec2(size.width as f32, size.height as f32);
    let roomy_scale = (pixels / ROOMY).min_element();
    let compact = roomy_scale < LEGIBLE * scale_factor;
    if compact && workbench.is_page {
        // A unit is a CSS pixel, whatever the size, so that type and buttons keep theirs.
        let mut sketch =
            Sketch::new(scale_factor, Format::Phone, workbench.language, workbench.look.theme);
        phone::draw(
            &mut sketch,
            Rect::new(0.0, 0.0, pixels.x / scale_factor, pixels.y / scale_factor),
            workbench,
        );
        return sketch;
    }
    let (scale, format) = if compact {
        ((pixels / COMPACT).min_element(), Format::Compact)
    } else {
        (roomy_scale, Format::Roomy)
    };
    let mut sketch = Sketch::new(scale, format, workbench.language, workbench.look.theme);

    let (margin, gap) = (sketch.pick(24.0, 10.0), sketch.pick(12.0, 6.0));
    let mut area = Rect::new(0.0, 0.0, pixels.x / scale, pixels.y / scale).inset(margin, 0.0);
    let (bench, course) = (workbench.bench(), workbench.course());
    header::draw(
        &mut sketch,
        area.cut_top(if compact { 64.0 } else { 88.0 }),
        &wording::header(workbench),
    );
    let mut foot = area.cut_bottom(if compact { 34.0 } else { 54.0 });
    if pad::is_wanted(workbench) {
        pad::draw(&mut sketch, foot.cut_left(256.0).cut_left(240.0).inset(0.0, 4.0), workbench);
    }
    key_bar::draw(&mut sketch, foot, &bindings::most_useful(workbench));
    let body = area;

    if workbench.help {
        help::draw(&mut sketch, area, workbench.is_page);
    } else {
        if let Some(course) = course {
            let place = area.cut_bottom(if compact { 112.0 } else { 172.0 });
            caption::draw(
                &mut sketch,
                place,
                &wording::caption(course, bench.selected(), workbench.language),
            );
            area.cut_bottom(gap);
        }
        let lanes = wording::lanes(workbench);
        if workbench.look.view == Viewpoint::Player {
            player::draw(&mut sketch, area, &lanes);
        } else if bench.shows_one_loop() && bench.selected().lane().camera.is_some() {
            let mut row = area.cut_bottom(sketch.pick(124.0, 76.0));
            area.cut_bottom(gap);
            figures::draw(&mut sketch, row.cut_right(row.width() * 0.34), bench.selected());
            row.cut_right(gap);
            place::panel(&mut sketch, row, bench.selected());
            solo::draw(&mut sketch, area, bench.selected(), None);
        } else if bench.shows_one_loop() {
            if course.is_none() {
                details(&mut sketch, &mut area, gap, bench.selected());
            }
            let place = area.cut_bottom(if compact { 62.0 } else { 116.0 });
            match bench.selected_setup().machine.has_screen() {
                true => strip::panel(&mut sketch, place, bench.selected(), lanes.stretch),
                false => timeline::draw(&mut sketch, place, bench.selected()),
            }
            area.cut_bottom(gap);
            solo::draw(&mut sketch, area, bench.selected(), lanes.ruler);
        } else {
            lanes::draw(&mut sketch, area, &lanes);
        }
    }
    notice::draw(&mut sketch, body, workbench.notice.as_ref());
    sketch
}

/// The row that a lesson gives to its caption.
fn details(sketch: &mut Sketch, area: &mut Rect, gap: f32, probe: Probe) {
    let mut row = area.cut_bottom(sketch.pick(198.0, 138.0));
    area.cut_bottom(gap);
    let width = row.width();
    code::draw(
        sketch,
        row.cut_left(width * sketch.pick(0.382, 0.42)),
        probe.lane().rules().strategy,
    );
    figures::draw(sketch, row.cut_right(width * sketch.pick(0.274, 0.3)), probe);
    frame_graph::draw(sketch, row.inset(gap, 0.0), probe);
}
