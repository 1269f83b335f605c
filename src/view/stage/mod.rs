//! One lane's scene, in a place of any size: the squares, their trails, and the scene's props.

mod heights;
mod track;

use glam::Vec2;

use super::{
    geometry::Rect,
    sketch::Sketch,
    theme::{self, Color},
};
use crate::{lab::scenes::Prop, lessons::reading::Probe, text::legend};

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// With room for a scale under the track.
    Alone,
    InRow,
}

/// With a `close_up`, only that many pixels of the track are shown.
pub fn draw(sketch: &mut Sketch, area: Rect, probe: Probe, place: Place, close_up: Option<f64>) {
    // A scene that has a height to compare with is drawn as height against time.
    match probe.lane().props()[..] {
        [Prop::Level { y }] => heights::draw(sketch, area, probe, y),
        _ => track::draw(sketch, area, probe, place == Place::Alone, close_up),
    }
}

/// Where the three squares are.
struct Squares {
    exact: Vec2,
    stored: Vec2,
    drawn: Vec2,
}

impl Squares {
    /// The outline is `side` wide. Each square fits inside the one before, so none hides another.
    fn draw(&self, sketch: &mut Sketch, side: f32) {
        sketch.square(self.exact, side, Some(1.25), theme::MUTED);
        sketch.square(self.stored, side * 0.9 - 2.6, None, theme::BLUE);
        sketch.square(self.drawn, side * 0.6 - 3.4, None, theme::RED);
    }
}

/// A trail's colour at an age from 0 to 1. It fades in steps, so most marks stay as they were.
fn faded(color: Color, age: f32) -> Color {
    match age {
        ..0.6 => color,
        ..0.85 => color.over(theme::PANEL, 0.625),
        _ => color.over(theme::PANEL, 0.3125),
    }
}

/// What the three squares mean. Returns the width that it took.
pub fn legend(sketch: &mut Sketch, mut row: Rect) -> f32 {
    let style = sketch.style(13.0, 12.0, theme::MUTED);
    let left = row.left;
    for (words, color) in [
        (legend::STORED, Some(theme::BLUE)),
        (legend::DRAWN, Some(theme::RED)),
        (legend::EXACT, None),
    ] {
        let swatch = Rect::around(row.cut_left(12.0).centre(), Vec2::splat(12.0));
        match color {
            Some(color) => sketch.tile(swatch, 2.5, color),
            None => sketch.border(swatch, 2.5, theme::MUTED),
        }
        row.cut_left(sketch.pick(8.0, 5.0));
        let tight = row.right - left < 480.0 || sketch.pick(false, true);
        let width = sketch.say(row, style, if tight { words.short } else { words.label });
        row.cut_left(width + sketch.pick(24.0, 12.0));
    }
    row.left - left
}
