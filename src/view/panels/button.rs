//! A button.

use super::paragraph::Paragraph;
use crate::{
    view::{geometry::Rect, sketch::Sketch, theme},
    workbench::Action,
};

pub fn button(sketch: &mut Sketch, place: Rect, words: &str, action: Action, is_main: bool) {
    let (ground, ink) =
        if is_main { (theme::TEXT, theme::BACKGROUND) } else { (theme::RAISED, theme::TEXT) };
    sketch.tile(place, 7.0, ground);
    sketch.clickable(place, action);
    let style = sketch.style(14.0, 12.0, ink).bold().centred();
    let lines = Paragraph::plain(words).lines(style.columns(place.width() - 2.0));
    let mut rows = place.inset(0.0, (place.height() - style.pitch() * lines.len() as f32) / 2.0);
    for line in lines {
        sketch.text(rows.cut_top(style.pitch()), style, &line);
    }
}
