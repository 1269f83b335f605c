//! One lane's scene, in a place of any size: its scenery, the squares, and their trails.

mod network;
mod pixel_art;
mod scenery;
mod trails;
mod viewport;

use glam::{DVec2, Vec2, vec2};
pub use network::is_on as is_network;
pub use pixel_art::is_on as is_pixel_art;
use trails::{Path, Row};
use viewport::Viewport;

use super::{
    Subject,
    chart::{AXIS, X_AXIS_HEIGHT},
};
use crate::{
    lab::{ms, scenes::Framing, strategy::Strategy},
    lessons::{StageMarks, reading::LaneRef},
    text::value,
    ui::{drawing::Drawing, geometry::Rect},
    view::theme,
};

/// What a stage draws.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StageLook {
    pub marks: StageMarks,
    /// Whether it has the rendered position, which is the red square.
    pub rendered: bool,
    /// Whether it is only what a player would see: the scenery and the rendered position.
    pub is_for_player: bool,
    /// Whether the frames of the next lane are laid over this one's.
    pub has_partner: bool,
    /// If set, it zooms in on this many pixels at the start of the track.
    pub close_up: Option<f64>,
}

impl StageLook {
    pub fn new(marks: StageMarks) -> Self {
        Self { marks, rendered: true, is_for_player: false, has_partner: false, close_up: None }
    }
}

/// Where the parts of a stage go.
struct Places {
    scene: Rect,
    viewport: Viewport,
    update_row: Option<Rect>,
    frame_row: Option<Rect>,
    scale: Option<Rect>,
}

impl Places {
    fn new(mut area: Rect, lane_ref: LaneRef, look: StageLook) -> Self {
        let framing = lane_ref.experiment.setup().scene.framing;
        let has_scale = (look.marks.scale || look.close_up.is_some()) && !look.is_for_player;
        let (mut scale, mut update_row, mut frame_row) = (None, None, None);
        match framing {
            Framing::Track { .. } if !look.is_for_player => {
                let row = (0.11 * area.height()).clamp(4.0, 12.0).round();
                let gap = (row / 3.0).round();
                let update_height = if look.close_up.is_some() { 20.0 } else { row };
                let has_updates = look.marks.state || look.close_up.is_some();
                let heights = [
                    has_updates.then_some(update_height),
                    look.rendered.then_some(row),
                    has_scale.then_some(X_AXIS_HEIGHT),
                ];
                let below: f32 = heights.iter().flatten().map(|height| height + gap).sum();
                // The track and its rows stay together, in the middle of the area.
                let wanted = Viewport::track_height(area.width(), lane_ref);
                let height = wanted.min(area.height() - below).max(0.0);
                area.cut_top(((area.height() - below - height) / 2.0).round());
                let scene = area.cut_top(height);
                [update_row, frame_row, scale] =
                    heights.map(|height| height.map(|own| area.cut_top(own + gap).cut_bottom(own)));
                area = scene;
            }
            Framing::Heights { .. } if has_scale => scale = Some(area.cut_right(30.0)),
            _ => {}
        }
        let viewport = Viewport::new(area, lane_ref, look.close_up);
        Self { scene: area, viewport, update_row, frame_row, scale }
    }
}

/// The place on the track that is at `x` in a stage.
pub fn track_at(area: Rect, lane_ref: LaneRef, look: StageLook, x: f32) -> f64 {
    Places::new(area, lane_ref, look).viewport.plot.nearest_value(x)
}

pub fn draw(drawing: &mut Drawing, area: Rect, subject: Subject, look: StageLook) {
    let lane_ref = subject.lane_ref;
    if !look.has_partner && pixel_art::is_on(lane_ref) {
        return pixel_art::draw(drawing, area, lane_ref);
    }
    if !look.is_for_player && network::is_on(lane_ref) {
        return network::draw(drawing, area, subject);
    }
    let places = Places::new(area, lane_ref, look);
    let stage = Stage { subject, look, area: places.scene, viewport: &places.viewport };
    if look.is_for_player {
        return stage.draw_for_player(drawing);
    }
    let is_track = matches!(lane_ref.experiment.setup().scene.framing, Framing::Track { .. });
    if let Some(place) = places.scale {
        stage.draw_scale(drawing, place);
    }
    if let Some(ground) = places.viewport.ground {
        drawing.bar(Rect::new(area.left, ground, area.width(), 1.5), theme::RAISED);
    }
    let stored = lane_ref.experiment.on_screen(lane_ref.index).stored;
    drawing.clipped(places.scene, |drawing| {
        // The scenery is sized for the whole track, so a close-up has none.
        if look.close_up.is_none() {
            scenery::draw(drawing, stage.area, stage.viewport, lane_ref.lane(), stored, true);
        }
        if !is_track {
            stage.draw_paths(drawing);
        }
        stage.draw_squares(drawing);
    });
    if is_track {
        stage.draw_off_stage(drawing);
    }

    drawing.group();
    let span = ms(if look.close_up.is_some() { 2000 } else { 1000 });
    let row = |area| Row { area, viewport: &places.viewport, span };
    match places.update_row.map(row) {
        Some(row) if look.close_up.is_some() => row.of_numbers(drawing, lane_ref, subject.language),
        Some(row) => row.of_updates(drawing, lane_ref),
        None => {}
    }
    if let Some(row) = places.frame_row.map(row) {
        row.of_frames(drawing, lane_ref);
    }
}

struct Stage<'a> {
    subject: Subject<'a>,
    look: StageLook,
    area: Rect,
    viewport: &'a Viewport,
}

impl Stage<'_> {
    fn partner(&self) -> Option<LaneRef<'_>> {
        let LaneRef { experiment, index } = self.subject.lane_ref;
        let has_partner = self.look.has_partner && index + 1 < experiment.lanes().len();
        has_partner.then_some(LaneRef { experiment, index: index + 1 })
    }

    fn draw_for_player(&self, drawing: &mut Drawing) {
        let lane_ref = self.subject.lane_ref;
        let drawn = lane_ref.experiment.on_screen(lane_ref.index).drawn;
        drawing.clipped(self.area, |drawing| {
            scenery::draw(drawing, self.area, self.viewport, lane_ref.lane(), drawn, false);
            drawing.square(self.viewport.centre(drawn), self.viewport.side, None, theme::RED);
        });
    }

    fn draw_scale(&self, drawing: &mut Drawing, place: Rect) {
        let Subject { lane_ref, language } = self.subject;
        let Framing::Heights { top } = lane_ref.experiment.setup().scene.framing else {
            let parts = if self.look.close_up.is_some() || place.width() < 480.0 { 5 } else { 10 };
            let label = |x: f64| language.decimal((x * 100.0).round() / 100.0);
            return self.viewport.plot.x_axis(drawing, place, parts, label);
        };
        let has_room_for_both = top as f32 * self.viewport.scale() > 1.7 * AXIS.size;
        for height in if has_room_for_both { vec![top, 0.0] } else { vec![top] } {
            let y = self.viewport.plot.y(height).min(place.bottom - AXIS.size / 2.0);
            drawing.label(vec2(place.right, y), AXIS.right(), &height.to_string());
        }
    }

    fn draw_paths(&self, drawing: &mut Drawing) {
        let lane_ref = self.subject.lane_ref;
        let path = Path::new(self.viewport);
        let dot = (self.viewport.side * 0.09).clamp(3.0, 4.0);
        if let Some(partner) = self.partner() {
            path.of_frames(drawing, lane_ref, 2.0 * dot, theme::RED);
            return path.of_frames(drawing, partner, 0.7 * dot, theme::TEXT);
        }
        if self.look.marks.state && has_update_dots(lane_ref) {
            path.of_updates(drawing, lane_ref, 1.6 * dot);
        }
        path.of_frames(drawing, lane_ref, dot, theme::RED);
    }

    /// Each square fits inside the one before, so none hides another.
    fn draw_squares(&self, drawing: &mut Drawing) {
        let lane_ref = self.subject.lane_ref;
        let LaneRef { experiment, index } = lane_ref;
        let frame = experiment.on_screen(index);
        let marks = self.look.marks;
        let at = |position| self.clamped_centre(position);
        let mut side = self.viewport.side;
        if marks.exact
            && let Some(exact) = experiment.exact_position(index)
        {
            drawing.square(at(exact), side, Some(1.25), theme::MUTED);
            side = side * 0.9 - 2.6;
        }
        if marks.previous && lane_ref.lane().config().strategy == Strategy::Interpolate {
            drawing.square(at(frame.previous), side, Some(1.25), theme::BLUE);
        }
        if marks.state {
            drawing.square(at(frame.stored), side, None, theme::BLUE);
            side = side * 0.66 - 1.0;
        }
        if self.look.rendered {
            drawing.square(at(frame.drawn), side, None, theme::RED);
        }
        if let Some(partner) = self.partner() {
            let drawn = experiment.on_screen(partner.index).drawn;
            drawing.square(at(drawn), side * 0.45, None, theme::TEXT);
        }
    }

    /// Draws an arrow and the position when the simulation state is outside the stage.
    fn draw_off_stage(&self, drawing: &mut Drawing) {
        let Subject { lane_ref, language } = self.subject;
        let position = lane_ref.experiment.on_screen(lane_ref.index).stored;
        if self.clamped_centre(position) == self.viewport.centre(position) {
            return;
        }
        let words = if lane_ref.lane().diverged() {
            value::DIVERGED.get(language).into()
        } else {
            language.number(position.x, 0)
        };
        let style = AXIS.sized(14.0).colored(theme::WARNING).bold();
        let inner = self.area.inset(self.viewport.side * 1.1, 0.0);
        let y = self.area.top + style.size / 2.0 + 2.0;
        if position.x < 0.0 {
            drawing.label(vec2(inner.left, y), style, &format!("← {words}"));
        } else {
            drawing.label(vec2(inner.right, y), style.right(), &format!("{words} →"));
        }
    }

    /// A square's centre, clamped so that a square outside the stage shows at its edge.
    fn clamped_centre(&self, position: DVec2) -> Vec2 {
        let centre = self.viewport.centre(position);
        let limits = self.area.inset(self.viewport.side * 0.28, 0.0);
        centre.with_x(centre.x.max(limits.left).min(limits.right))
    }
}

/// Whether a lane's trail has blue dots for its updates. They add nothing when the loop renders the
/// simulation state as it is, and at a high tick rate they would hide the red dots.
pub fn has_update_dots(lane_ref: LaneRef) -> bool {
    let config = lane_ref.lane().config();
    config.strategy.draws_between_ticks() && config.tick_rate.as_hz() <= 30.0
}
