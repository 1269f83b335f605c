//! The four things that a picture is made of, in physical pixels. Edges are smoothed by each
//! pixel's distance from the shape, which lets the squares move by fractions of a pixel.

use glam::{Vec2, vec2};

use super::{
    canvas::{Canvas, Region, blend},
    font::{self, Glyphs, Weight},
};
use crate::view::{geometry::Rect, theme::Color};

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// On whole pixels: sharp, and the cheapest by far.
    Bar {
        rect: Rect,
        color: Color,
    },
    /// Filled, or only an outline of width `stroke`.
    Rounded {
        rect: Rect,
        radius: f32,
        stroke: Option<f32>,
        color: Color,
    },
    Line {
        from: Vec2,
        to: Vec2,
        width: f32,
        color: Color,
    },
    /// `origin` is the left end of the baseline.
    Text {
        origin: Vec2,
        size: f32,
        weight: Weight,
        color: Color,
        text: String,
    },
}

impl Shape {
    /// Every pixel that it may touch.
    pub fn region(&self) -> Region {
        Region::around(match self {
            Self::Bar { rect, .. } | Self::Rounded { rect, .. } => *rect,
            Self::Line { from, to, width, .. } => {
                Rect::around(from.midpoint(*to), (*to - *from).abs() + width + 1.0)
            }
            Self::Text { origin, size, text, .. } => font::extent(*origin, *size, text),
        })
    }

    pub(super) fn hides(&self, region: Region) -> bool {
        let Self::Rounded { rect, radius, stroke: None, .. } = *self else { return false };
        let solid = [rect.inset(radius + 1.0, 1.0), rect.inset(1.0, radius + 1.0)];
        solid.into_iter().any(|rect| Region::around(rect).within(region) == Some(region))
    }

    /// `clip` lies within both the canvas and [`Self::region`].
    pub(super) fn paint(&self, canvas: &mut Canvas, clip: Region, glyphs: &mut Glyphs) {
        match *self {
            Self::Bar { color, .. } => canvas.fill(clip, color),
            Self::Rounded { rect, radius, stroke, color } => {
                paint_rounded(canvas, clip, rect, radius, stroke, color)
            }
            Self::Line { from, to, width, color } => {
                let (along, length) = (to - from).normalize_and_length();
                let distance = |point: Vec2| {
                    point.distance(from + along * along.dot(point - from).clamp(0.0, length))
                };
                for y in clip.top..clip.bottom {
                    shade(canvas, y, clip.left..clip.right, color, |point| {
                        inside(distance(point) - width / 2.0)
                    });
                }
            }
            Self::Text { origin, size, weight, color, ref text } => {
                glyphs.paint(canvas, clip, font::Pen { origin, size, weight, color }, text);
            }
        }
    }
}

/// How much of a pixel is covered when its centre is `distance` outside an edge.
fn inside(distance: f32) -> f32 {
    (0.5 - distance).clamp(0.0, 1.0)
}

fn shade(
    canvas: &mut Canvas,
    y: i32,
    xs: std::ops::Range<i32>,
    color: Color,
    coverage: impl Fn(Vec2) -> f32,
) {
    for (x, pixel) in xs.clone().zip(canvas.row(y, xs)) {
        blend(pixel, color, (coverage(vec2(x as f32, y as f32) + 0.5) * 255.0 + 0.5) as u8);
    }
}

fn paint_rounded(
    canvas: &mut Canvas,
    clip: Region,
    rect: Rect,
    radius: f32,
    stroke: Option<f32>,
    color: Color,
) {
    let (centre, half) = (rect.centre(), vec2(rect.width(), rect.height()) / 2.0);
    let radius = radius.min(half.min_element());
    let coverage = |point: Vec2| {
        let beyond = (point - centre).abs() - half + radius;
        let distance = beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - radius;
        inside(distance) - stroke.map_or(0.0, |width| inside(distance + width))
    };
    let rim = stroke.unwrap_or(0.0) + 1.0;
    let corner = rim.max(radius + 1.0);
    for y in clip.top..clip.bottom {
        // Only the ends of a row vary. Between them, one value serves for every pixel.
        let middle = vec2(centre.x, y as f32 + 0.5);
        let end = if (middle.y - centre.y).abs() > half.y - corner { corner } else { rim };
        let from = ((rect.left + end).ceil() as i32).clamp(clip.left, clip.right);
        let to = ((rect.right - end).floor() as i32).clamp(from, clip.right);
        shade(canvas, y, clip.left..from, color, coverage);
        match coverage(middle) {
            1.0 => canvas.row(y, from..to).fill(color.0),
            0.0 => {}
            even => shade(canvas, y, from..to, color, |_| even),
        }
        shade(canvas, y, to..clip.right, color, coverage);
    }
}
