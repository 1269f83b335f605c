//! What a figure draws with. It takes layout units, and stores shapes in physical pixels.

use std::{ops::Range, rc::Rc};

use glam::{Vec2, vec2};

use super::{
    geometry::Rect,
    paint::{self, DrawCommand, Face, PlacedGlyph, Region, Shape},
    style::{self, Alignment, Color, Theme},
};

/// The style of a short text within a figure, such as a number on an axis.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LabelStyle {
    pub size: f32,
    pub color: Color,
    pub face: Face,
    pub anchor: Alignment,
}

impl LabelStyle {
    pub const AXIS: Self =
        Self { size: 12.0, color: style::MUTED, face: Face::Regular, anchor: Alignment::Left };

    pub fn bold(self) -> Self {
        Self { face: Face::Bold, ..self }
    }

    pub fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    pub fn right(self) -> Self {
        Self { anchor: Alignment::Right, ..self }
    }

    pub fn centred(self) -> Self {
        Self { anchor: Alignment::Centre, ..self }
    }

    pub fn width(self, text: &str) -> f32 {
        paint::text_width(self.face, self.size, text)
    }
}

pub struct Drawing {
    /// Physical pixels in a layout unit.
    scale: f32,
    theme: Theme,
    /// The shapes so far, for [`paint::Painter`].
    pub groups: Vec<Vec<DrawCommand>>,
    clip: Option<Region>,
}

impl Drawing {
    /// Capital letters are this share of the font size high.
    pub const CAP_HEIGHT: f32 = 0.73;

    pub fn new(scale: f32, theme: Theme) -> Self {
        Self { scale, theme, groups: vec![Vec::new()], clip: None }
    }

    /// Starts a group of shapes that change together.
    pub fn group(&mut self) {
        self.groups.push(Vec::with_capacity(12));
    }

    /// Starts a group whose shapes are clipped to `area`, and to any area around that.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        self.group();
        let outer = self.clip;
        let nothing = Region { left: 0, top: 0, right: 0, bottom: 0 };
        let inner = Region::around(self.snapped(area));
        self.clip = Some(outer.map_or(inner, |outer| inner.within(outer).unwrap_or(nothing)));
        draw(self);
        self.clip = outer;
    }

    /// Adds a shape that is already in physical pixels.
    pub(super) fn push(&mut self, shape: Shape) {
        let extent = self.clip.map_or(Some(shape.region()), |clip| shape.region().within(clip));
        if let Some((group, extent)) = self.groups.last_mut().zip(extent) {
            group.push(DrawCommand { shape, extent });
        }
    }

    fn snapped(&self, rect: Rect) -> Rect {
        rect.map(|edge| (edge * self.scale).round())
    }

    /// Rounds a length to a whole number of pixels, and to at least one.
    pub fn whole_pixels(&self, length: f32) -> f32 {
        (length * self.scale).round().max(1.0) / self.scale
    }

    /// A rectangle snapped to whole pixels. Its size in pixels does not depend on its position.
    pub fn bar(&mut self, rect: Rect, color: Color) {
        self.push(Shape::Bar { rect: self.bar_pixels(rect), color: color.get(self.theme) });
    }

    /// Bars of one `width` that are as tall as `row`, with one centred on each of `centres`.
    pub fn bars(&mut self, row: Rect, width: f32, centres: &[f32], color: Color) {
        let bar = Region::around(self.bar_pixels(Rect::new(0.0, row.top, width, row.height())));
        let left = |centre: &f32| ((centre - width / 2.0) * self.scale + 0.5) as i32;
        self.push(Shape::Bars {
            lefts: centres.iter().map(left).collect(),
            width: bar.right,
            rows: bar.top..bar.bottom,
            color: color.get(self.theme),
        });
    }

    fn bar_pixels(&self, rect: Rect) -> Rect {
        let length = |units: f32| (units * self.scale).round().max(1.0);
        let (width, height) = (length(rect.width()), length(rect.height()));
        let corner = self.snapped(rect);
        Rect::new(corner.left, corner.bottom - height, width, height)
    }

    /// A rounded rectangle that stands still, so its edges can be sharp.
    pub fn tile(&mut self, rect: Rect, radius: f32, color: Color) {
        self.still_rect(rect, radius, None, color);
    }

    /// The outline of a [`Self::tile`].
    pub fn border(&mut self, rect: Rect, radius: f32, color: Color) {
        self.outline(rect, radius, 1.0, color);
    }

    /// A [`Self::border`] of any `width`.
    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, color: Color) {
        self.still_rect(rect, radius, Some((width * self.scale).round().max(1.0)), color);
    }

    fn still_rect(&mut self, rect: Rect, radius: f32, stroke: Option<f32>, color: Color) {
        let (rect, radius) = (self.snapped(rect), radius * self.scale);
        self.push(Shape::Rounded { rect, radius, stroke, color: color.get(self.theme) });
    }

    /// A rounded rectangle that moves, by fractions of a pixel. With a `stroke` it is an outline.
    pub fn moving_rect(&mut self, rect: Rect, radius: f32, stroke: Option<f32>, color: Color) {
        let (rect, radius) = (rect.map(|edge| edge * self.scale), radius * self.scale);
        let stroke = stroke.map(|width| (width * self.scale).max(1.0));
        self.push(Shape::Rounded { rect, radius, stroke, color: color.get(self.theme) });
    }

    pub fn square(&mut self, centre: Vec2, side: f32, stroke: Option<f32>, color: Color) {
        self.moving_rect(Rect::around(centre, Vec2::splat(side)), side * 0.05 + 2.0, stroke, color);
    }

    /// A trapezoid. Its top and bottom edges are snapped to pixel rows, and its sides are anti-
    /// aliased.
    pub fn slab(&mut self, head: Range<f32>, foot: Range<f32>, rows: Range<f32>, color: Color) {
        let [head, foot] = [head, foot].map(|x| x.start * self.scale..x.end * self.scale);
        let [top, bottom] = [rows.start, rows.end].map(|y| (y * self.scale + 0.5) as i32);
        self.push(Shape::Slab {
            head,
            foot,
            rows: top..bottom.max(top.saturating_add(1)),
            color: color.get(self.theme),
        });
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        self.push(Shape::Line {
            from: from * self.scale,
            to: to * self.scale,
            width: width * self.scale,
            color: color.get(self.theme),
        });
    }

    /// `at` is halfway up the capital letters.
    pub fn label(&mut self, at: Vec2, style: LabelStyle, text: &str) {
        let left = at.x - style.anchor.share() * style.width(text);
        let baseline = at.y + Self::CAP_HEIGHT * style.size / 2.0;
        self.push(Shape::Text {
            origin: vec2(left * self.scale, (baseline * self.scale).round()),
            size: style.size * self.scale,
            face: style.face,
            color: style.color.get(self.theme),
            text: text.into(),
        });
    }

    /// Shaped text. `origin` is the left end of its baseline.
    pub fn glyphs(
        &mut self,
        origin: Vec2,
        face: Face,
        size: f32,
        color: Color,
        glyphs: &Rc<[PlacedGlyph]>,
    ) {
        self.push(Shape::Glyphs {
            origin: vec2(origin.x * self.scale, (origin.y * self.scale).round()),
            size: size * self.scale,
            face,
            color: color.get(self.theme),
            glyphs: glyphs.clone(),
        });
    }
}
