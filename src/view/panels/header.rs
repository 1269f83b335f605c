//! The title, the machine, and its frame rate.

use crate::view::{
    geometry::Rect,
    sketch::{SMALLEST_SHARE, Sketch, Style},
    theme,
};

pub struct Header {
    /// Among the lessons.
    pub position: Option<String>,
    pub title: String,
    pub subtitle: String,
    pub status: String,
    pub fps: String,
    pub badges: Vec<String>,
}

pub fn draw(sketch: &mut Sketch, mut area: Rect, header: &Header) {
    let Header { position, title, subtitle, status, fps, badges } = header;
    let large = sketch.style(24.0, 19.0, theme::TEXT).bold();
    let small = sketch.style(14.0, 12.0, theme::MUTED);
    area.cut_top(sketch.pick(17.0, 3.0));
    let mut first = area.cut_top(sketch.pick(34.0, 25.0));
    let mut second = area.cut_top(sketch.pick(26.0, 16.0));

    sketch.group();
    sketch.text(first.cut_right(large.width_of(10)), large.right(), fps);

    sketch.group();
    for badge in badges {
        let style = sketch.style(13.0, 11.0, theme::WARNING).bold().centred();
        let pill = first.cut_right(style.width(badge) + 22.0).inset(3.0, sketch.pick(5.0, 3.0));
        sketch.border(pill, 6.0, theme::WARNING);
        sketch.text(pill, style, badge);
    }
    if let Some(position) = position {
        let style = Style { color: theme::MUTED, ..large };
        sketch.text(first.cut_left(style.width(position) + style.width_of(2)), style, position);
    }
    sketch.text(first, large, title);

    // The machine is always named. Beside it, or above it in a small window, goes the subtitle.
    if sketch.pick(false, true) {
        sketch.text(area.cut_top(16.0), small, status);
    } else {
        let width = sketch.text(second, small.right(), status);
        second.cut_right(width + 16.0);
    }
    if small.width(subtitle) * SMALLEST_SHARE <= second.width() {
        sketch.text(second, small, subtitle);
    }
}
