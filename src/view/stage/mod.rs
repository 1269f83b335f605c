//! One lane's scene, in a place of any size: its scenery, the squares, and their trails.

mod legend;
mod lens;
mod scenery;
mod trails;

use glam::{DVec2, Vec2, vec2};
pub use legend::legend;
use lens::Lens;
use trails::{Path, Rows};

use super::{chart, geometry::Rect, sketch::Sketch, theme};
use crate::{
    lab::{scenes::Framing, strategy::Strategy},
    lessons::reading::Probe,
    text::value,
};

#[derive(Clone, Copy)]
pub struct Stage<'a> {
    pub probe: Probe<'a>,
    /// A second lane, whose frames are laid over the first's.
    pub partner: Option<Probe<'a>>,
    /// Only this many pixels of the track are shown.
    pub close_up: Option<f64>,
    /// Whether there is room for a scale under the track.
    pub has_scale: bool,
}

impl<'a> Stage<'a> {
    pub fn of(probe: Probe<'a>, close_up: Option<f64>) -> Self {
        Self { probe, partner: None, close_up, has_scale: close_up.is_some() }
    }

    /// What a player would see: red and the scenery.
    pub fn draw_for_player(self, sketch: &mut Sketch, area: Rect) {
        let (lens, Probe { experiment, index }) = (Lens::new(area, self.probe, None), self.probe);
        let drawn = experiment.on_screen(index).drawn;
        sketch.track = Some(lens.plot);
        sketch.clipped(area, |sketch| {
            scenery::draw(sketch, area, &lens, self.probe.lane(), drawn, false);
            sketch.square(lens.centre(drawn), lens.side, None, theme::RED);
        });
    }

    pub fn draw(self, sketch: &mut Sketch, whole: Rect) {
        let (mut area, framing) = (whole, self.probe.experiment.setup().scene.framing);
        let (scale, rows) = match framing {
            Framing::Track { .. } => (
                self.has_scale.then(|| area.cut_bottom(sketch.pick(39.0, 24.0))),
                Some(Rows::cut(&mut area, self.close_up.is_some())),
            ),
            Framing::Heights { .. } => {
                (Some(area.cut_right(chart::axis_style(sketch).width_of(4))), None)
            }
            Framing::Scrolling { .. } => (None, None),
        };
        let lens = Lens::new(area, self.probe, self.close_up);
        sketch.track = Some(lens.plot);
        sketch.group();
        if let Some(place) = scale {
            self.scale(sketch, place, &lens, framing);
        }

        let lane = self.probe.lane();
        sketch.clipped(area.inset(0.0, if rows.is_some() { -1.0 } else { 0.0 }), |sketch| {
            // Scenery is made for the whole track.
            if self.close_up.is_none() {
                scenery::draw(sketch, area, &lens, lane, lane.stored(), true);
            }
            if rows.is_none() {
                self.paths(sketch, &lens);
            }
            self.squares(sketch, area, &lens);
        });
        if let Some(rows) = rows {
            self.off_stage(sketch, area, &lens);
            sketch.group();
            rows.draw(sketch, &lens, self.probe, self.close_up.is_some());
        }
    }

    fn scale(self, sketch: &mut Sketch, mut place: Rect, lens: &Lens, framing: Framing) {
        let (style, language) = (chart::axis_style(sketch).right(), sketch.language);
        let Framing::Heights { top } = framing else {
            place.cut_top(sketch.pick(5.0, 3.0));
            let parts = if self.close_up.is_some() || place.width() < 480.0 { 5 } else { 10 };
            let label = |x: f64| language.decimal((x * 100.0).round() / 100.0);
            return lens.plot.x_axis(sketch, place, parts, label);
        };
        let has_room = top as f32 * lens.scale() > 1.7 * style.size;
        let labels = [(top, place.height() > 1.5 * style.size), (0.0, has_room)];
        for (height, _) in labels.into_iter().filter(|&(_, fits)| fits) {
            let y = lens.plot.y(height).min(place.bottom - style.size / 2.0);
            sketch.text(Rect::new(place.left, y, place.width(), 0.0), style, &height.to_string());
        }
    }

    fn paths(self, sketch: &mut Sketch, lens: &Lens) {
        let (path, dot) = (Path::new(lens), (lens.side * 0.09).clamp(2.0, 4.0));
        if let Some(partner) = self.partner {
            path.of_frames(sketch, self.probe, 2.0 * dot, theme::RED);
            return path.of_frames(sketch, partner, 0.7 * dot, theme::TEXT);
        }
        // Blue leaves a trail of its own only under a loop that draws something else, and only
        // where its dots are far enough apart not to hide red's.
        let rules = self.probe.lane().rules();
        if rules.strategy.draws_between_ticks() && rules.tick_rate.as_hz() <= 30.0 {
            path.of_updates(sketch, self.probe, 1.6 * dot);
        }
        path.of_frames(sketch, self.probe, dot, theme::RED);
    }

    /// Each square fits inside the one before, so none hides another.
    fn squares(self, sketch: &mut Sketch, area: Rect, lens: &Lens) {
        let (Probe { experiment, index }, lane, side) = (self.probe, self.probe.lane(), lens.side);
        let at = |position| in_sight(area, lens, position);
        let outline = experiment.outline(index);
        let inner = outline.map_or(side, |_| side * 0.9 - 2.6);
        if let Some(exact) = outline {
            sketch.square(at(exact), side, Some(1.25), theme::MUTED);
        }
        if lane.rules().strategy == Strategy::Interpolate {
            sketch.square(at(lane.previous()), inner, Some(1.25), theme::BLUE);
        }
        sketch.square(at(lane.stored()), inner, None, theme::BLUE);
        sketch.square(at(experiment.on_screen(index).drawn), inner * 0.64 - 1.0, None, theme::RED);
        if let Some(partner) = self.partner {
            sketch.square(
                at(experiment.on_screen(partner.index).drawn),
                inner * 0.3,
                None,
                theme::TEXT,
            );
        }
    }

    /// Says so when the stored state is further out than the stage can show.
    fn off_stage(self, sketch: &mut Sketch, area: Rect, lens: &Lens) {
        let (lane, language) = (self.probe.lane(), sketch.language);
        let position = lane.stored();
        if in_sight(area, lens, position) == lens.centre(position) {
            return;
        }
        let words = match lane.diverged() {
            true => value::DIVERGED.get(language).into(),
            false => language.number(position.x, 0),
        };
        let style = sketch.style(14.0, 12.0, theme::WARNING).bold();
        let y = (area.centre().y - lens.side * 0.45).max(area.top + style.pitch() / 2.0);
        let place =
            Rect::around(vec2(area.centre().x, y), vec2(area.width() - lens.side * 2.2, 0.0));
        if position.x < 0.0 {
            sketch.text(place, style, &format!("← {words}"));
        } else {
            sketch.text(place, style.right(), &format!("{words} →"));
        }
    }
}

/// A square's centre. Whatever is off the stage waits at its edge.
fn in_sight(area: Rect, lens: &Lens, position: DVec2) -> Vec2 {
    let (centre, limits) = (lens.centre(position), area.inset(lens.side * 0.28, 0.0));
    centre.with_x(centre.x.max(limits.left).min(limits.right))
}
