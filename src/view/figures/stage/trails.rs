//! Where the squares have been: a blue mark for each update, and a red one for each frame.

use std::time::Duration;

use glam::{DVec2, Vec2, dvec2, vec2};

use super::viewport::Viewport;
use crate::{
    lab::{history::History, ms},
    lessons::reading::LaneRef,
    text::Language,
    ui::{
        drawing::{Drawing, LabelStyle},
        geometry::Rect,
    },
    view::theme::{self, Color},
};

/// A trail fades in this many steps, so that the newest marks stand out where it overlaps itself.
const FADES: usize = 4;

/// A row of marks under a track. Drawn on the track itself, a trail would hide behind its square.
pub struct Row<'a> {
    pub area: Rect,
    pub viewport: &'a Viewport,
    pub span: Duration,
}

impl Row<'_> {
    pub fn of_updates(&self, drawing: &mut Drawing, lane_ref: LaneRef) {
        let trail = lane_ref.experiment.update_trail(lane_ref.index, self.span);
        self.marks(drawing, 3.0, theme::BLUE, trail.map(|(age, at)| (age, at.x)));
    }

    pub fn of_frames(&self, drawing: &mut Drawing, lane_ref: LaneRef) {
        let trail = lane_ref.lane().history.trail(self.span, lane_ref.experiment.clock());
        self.marks(drawing, 2.0, theme::RED, trail.map(|(age, shown)| (age, shown.view.drawn.x)));
    }

    /// Writes the position after each update as a number, where there is room for it.
    pub fn of_numbers(&self, drawing: &mut Drawing, lane_ref: LaneRef, language: Language) {
        let style = LabelStyle::AXIS.sized(15.0).colored(theme::BLUE_TEXT).bold().centred();
        let mut free_from = self.area.left;
        for (_, position) in lane_ref.experiment.update_trail(lane_ref.index, self.span) {
            let text = language.decimal((position.x * 10.0).round() / 10.0);
            let centre = vec2(self.viewport.plot.x(position.x), self.area.centre().y);
            let half = style.width(&text) / 2.0;
            if centre.x - half >= free_from && centre.x + half <= self.area.right {
                drawing.label(centre, style, &text);
                free_from = centre.x + half + 6.0;
            }
        }
    }

    /// Marks too close to tell apart are drawn once, so a high frame rate stays a row of marks and
    /// does not become a solid band. `trail` has the age in seconds and the position of each mark.
    fn marks(
        &self,
        drawing: &mut Drawing,
        width: f32,
        color: Color,
        trail: impl Iterator<Item = (f32, f64)>,
    ) {
        let fades_per_second = FADES as f32 / self.span.as_secs_f32();
        let mut fades: [Vec<f32>; FADES] = Default::default();
        for (age, position) in trail {
            let x = self.viewport.plot.x(position);
            let marks = &mut fades[((age * fades_per_second) as usize).min(FADES - 1)];
            if marks.last() != Some(&x) {
                marks.push(x);
            }
        }
        let gaps = fades.iter().flat_map(|marks| marks.windows(2));
        let touching = gaps.clone().filter(|pair| (pair[1] - pair[0]).abs() < width + 1.0);
        let is_dense = 2 * touching.count() > gaps.count();
        for (fade, marks) in fades.iter_mut().enumerate().rev() {
            if is_dense {
                thin_out(marks);
            }
            marks.retain(|x| (self.area.left..self.area.right).contains(x));
            if !marks.is_empty() {
                let color = color.over(theme::PANEL, 1.0 - 0.1875 * fade as f32);
                drawing.bars(self.area, if is_dense { 1.0 } else { width }, marks, color);
            }
        }
    }
}

/// Moves marks that touch onto every other pixel.
fn thin_out(marks: &mut Vec<f32>) {
    for index in 1..marks.len() {
        if (marks[index] - marks[index - 1]).abs() < 2.0 {
            marks[index - 1] = 2.0 * ((marks[index - 1] / 2.0 + 0.5) as i32) as f32;
        }
    }
    marks.dedup();
}

/// The trail in a 2D scene: dots along the path that the squares took.
pub struct Path<'a> {
    viewport: &'a Viewport,
    span: Duration,
}

impl<'a> Path<'a> {
    pub fn new(viewport: &'a Viewport) -> Self {
        Self { viewport, span: if viewport.drift > 0.0 { History::SPAN } else { ms(900) } }
    }

    pub fn of_updates(&self, drawing: &mut Drawing, lane_ref: LaneRef, side: f32) {
        let update_samples = lane_ref.experiment.update_trail(lane_ref.index, self.span);
        self.dots(drawing, side, theme::BLUE, update_samples);
    }

    pub fn of_frames(&self, drawing: &mut Drawing, lane_ref: LaneRef, side: f32, color: Color) {
        let frames = lane_ref.lane().history.trail(self.span, lane_ref.experiment.clock());
        self.dots(drawing, side, color, frames.map(|(age, shown)| (age, shown.view.drawn)));
    }

    fn dots(
        &self,
        drawing: &mut Drawing,
        side: f32,
        color: Color,
        places: impl Iterator<Item = (f32, DVec2)>,
    ) {
        let Viewport { drift, .. } = *self.viewport;
        let mut last = Vec2::INFINITY;
        for (age, position) in places {
            let at = if drift > 0.0 {
                self.viewport.at(position - dvec2(f64::from(age) * drift, 0.0))
            } else {
                self.viewport.centre(position)
            };
            // A dot that would lie mostly on the previous one adds nothing to the picture.
            if at.distance(last) >= side / 2.0 {
                let Rect { left, top, right, bottom } = Rect::around(at, Vec2::splat(side));
                drawing.slab(left..right, left..right, top..bottom, color);
                last = at;
            }
        }
    }
}
