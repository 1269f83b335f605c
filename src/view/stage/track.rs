//! A scene that runs along the track.

use glam::{Vec2, vec2};

use super::{Squares, faded};
use crate::{
    lab::{
        lane::Lane,
        ms,
        scenes::{Prop, TRACK},
    },
    lessons::reading::Probe,
    text::value,
    view::{
        geometry::{Plot, Rect},
        sketch::Sketch,
        theme::{self, Color},
    },
};

struct Stage {
    area: Rect,
    track: Plot,
    /// The height at which the squares run, and the outline's side.
    y: f32,
    side: f32,
    /// The foot of the trails.
    floor: f32,
}

pub fn draw(sketch: &mut Sketch, area: Rect, probe: Probe, ruler: bool, close_up: Option<f64>) {
    let (Probe { experiment, index }, lane) = (probe, probe.lane());
    let (mut rest, language) = (area, sketch.language);
    let scale_row = (ruler || close_up.is_some()).then(|| rest.cut_bottom(sketch.pick(34.0, 21.0)));
    let mark_height = (rest.height() * 0.15).clamp(5.0, 13.0);
    let floor = rest.bottom - scale_row.map_or(0.0, |_| mark_height * 0.6);
    rest.bottom = floor;
    let drawn_row = rest.cut_bottom(mark_height * 1.3);
    let stored_row =
        (area.height() >= 80.0 || close_up.is_some()).then(|| rest.cut_bottom(mark_height * 1.5));
    let room = (rest.height() - 4.0).clamp(12.0, if ruler { 74.0 } else { 62.0 });

    // Beyond each wall there is room to see an overshoot.
    let margin = room / 2.0 + if ruler { 12.0 } else { area.width() * 0.04 };
    let track = Plot::along(area.inset(margin, 0.0), 0.0..close_up.unwrap_or(TRACK));
    // Beside a thin wall the squares are small enough to be seen to miss it.
    let side = if matches!(lane.props()[..], [Prop::Wall { .. }]) {
        (room * 0.5).max(room.min(24.0))
    } else {
        room
    };
    let stage = Stage { area, track, y: rest.centre().y, side, floor };
    sketch.track = Some(track);

    if let Some(row) = scale_row {
        track.x_axis(
            sketch,
            row,
            if close_up.is_some() || area.width() < 480.0 { 5 } else { 10 },
            |x| language.decimal((x * 100.0).round() / 100.0),
        );
    }
    sketch.group();
    for prop in
        lane.props().into_iter().filter(|&prop| close_up.is_none() || prop != Prop::EndWalls)
    {
        stage.prop(sketch, prop, lane);
    }
    let at = |position: glam::DVec2| vec2(stage.x(position.x), stage.y);
    Squares {
        exact: at(experiment.outline(index)),
        stored: at(lane.stored()),
        drawn: at(experiment.on_screen(index)),
    }
    .draw(sketch, side);
    stage.off_stage(sketch, lane);

    sketch.group();
    let span = ms(if close_up.is_some() { 2000 } else { 1000 });
    if let Some(row) = stored_row {
        let landings = lane.history.landings(span, experiment.clock()).map(|(age, at)| (age, at.x));
        match close_up {
            Some(_) => stage.landings(sketch, row, landings.map(|(_, x)| x)),
            None => {
                stage.trail(sketch, row.inset(0.0, mark_height * 0.2), 3.0, theme::BLUE, landings)
            }
        }
    }
    let flight = lane.history.trail(span, experiment.clock());
    let row = Rect { top: drawn_row.bottom - mark_height * 0.9, ..drawn_row };
    stage.trail(sketch, row, 2.0, theme::RED, flight.map(|(age, mark)| (age, mark.drawn.x)));
}

impl Stage {
    /// Whatever is off the stage waits at its edge.
    fn x(&self, position: f64) -> f32 {
        let limits = self.area.inset(self.side * 0.28, 0.0);
        self.track.x(position).max(limits.left).min(limits.right)
    }

    /// A mark where each frame put the square. Marks too close to tell apart are drawn once, so a
    /// high frame rate stays a row of marks and does not become a solid band.
    fn trail(
        &self,
        sketch: &mut Sketch,
        row: Rect,
        width: f32,
        color: Color,
        marks: impl Iterator<Item = (f32, f64)>,
    ) {
        let mut marks: Vec<_> =
            marks.map(|(age, position)| (age, self.track.x(position))).collect();
        marks.dedup_by_key(|&mut (_, x)| x);
        let dense = marks.len() as f32 * (width + 2.0)
            > 0.55 * (self.track.rect.right - self.track.rect.left);
        let width = if dense { 1.0 } else { width };
        let mut last = None;
        for (index, &(age, x)) in marks.iter().enumerate() {
            let crowded = |other: Option<&(f32, f32)>| {
                other.is_some_and(|&(_, other)| (other - x).abs() < 2.0)
            };
            let x =
                if dense && crowded(marks.get(index + 1)) { (x / 2.0).round() * 2.0 } else { x };
            let mark = Some((x, faded(color, age)));
            if last != mark && (self.area.left..self.area.right).contains(&x) {
                sketch.bar(
                    Rect::new(x - width / 2.0, row.top, width, row.height()),
                    faded(color, age),
                );
            }
            last = mark;
        }
    }

    /// Each update's place, written out.
    fn landings(&self, sketch: &mut Sketch, row: Rect, places: impl Iterator<Item = f64>) {
        let style = sketch.style(17.0, 11.0, theme::BLUE_TEXT).bold().centred();
        let mut free_from = self.area.left;
        for x in places {
            let text = sketch.language.decimal((x * 10.0).round() / 10.0);
            let place = Rect::around(
                vec2(self.track.x(x), row.centre().y),
                vec2(style.width(&text), row.height()),
            );
            if place.left >= free_from && place.right <= self.area.right {
                sketch.text(place, style, &text);
                free_from = place.right + 6.0;
            }
        }
    }

    fn prop(&self, sketch: &mut Sketch, prop: Prop, lane: &Lane) {
        match prop {
            Prop::EndWalls => {
                let size = vec2((self.side * 0.09).max(4.0), self.side * 1.12);
                let beyond = (self.side + size.x) / 2.0;
                for x in [self.track.rect.left - beyond, self.track.rect.right + beyond] {
                    sketch.tile(Rect::around(vec2(x, self.y), size), 3.0, theme::WALL);
                }
            }
            Prop::Wall { from, to } => {
                let wall = Rect {
                    left: self.track.x(from),
                    top: self.area.top,
                    right: self.track.x(to),
                    bottom: self.floor,
                };
                sketch.tile(wall, 2.0, theme::GRAPH.over(theme::PANEL, 0.625));
            }
            Prop::Reach { middle, actual, exact } => {
                let (left, right) = (self.x(middle - actual), self.x(middle + actual));
                let color = if actual > exact * 1.04 {
                    theme::WARNING.over(theme::PANEL, 0.1875)
                } else {
                    theme::WALL.over(theme::PANEL, 0.5)
                };
                sketch.tile(
                    Rect::new(left, self.y - self.side * 0.3, right - left, self.side * 0.6),
                    3.0,
                    color,
                );
                for x in [middle - exact, middle + exact] {
                    sketch.bar(
                        Rect::around(vec2(self.x(x), self.y), vec2(1.0, self.side)),
                        theme::GRAPH,
                    );
                }
            }
            Prop::Coil { x } => {
                const TURNS: u8 = 14;
                let (from, to) = (self.track.x(x), self.x(lane.stored().x));
                let corner = |turn: u8| {
                    let swing =
                        if turn.is_multiple_of(TURNS) { 0.0 } else { f32::from(turn % 2) - 0.5 };
                    vec2(
                        from + (to - from) * f32::from(turn) / f32::from(TURNS),
                        self.y + swing * self.side * 0.3,
                    )
                };
                (0..TURNS).for_each(|turn| {
                    sketch.line(corner(turn), corner(turn + 1), 1.5, theme::GRAPH)
                });
                sketch.tile(
                    Rect::around(vec2(from, self.y), vec2(4.0, self.side * 0.6)),
                    2.0,
                    theme::GRAPH,
                );
            }
            Prop::Flash { strength } if strength > 0.0 => {
                let color = theme::WARNING.over(theme::PANEL, strength as f32);
                sketch.square(
                    vec2(self.x(lane.stored().x), self.y),
                    self.side + 3.0,
                    Some(4.0),
                    color,
                );
            }
            Prop::Flash { .. } | Prop::Level { .. } => {}
        }
    }

    /// Says so when the stored state is further out than the stage can show.
    fn off_stage(&self, sketch: &mut Sketch, lane: &Lane) {
        let (position, language) = (lane.stored().x, sketch.language);
        if self.x(position) == self.track.x(position) {
            return;
        }
        let words = if lane.diverged() {
            value::DIVERGED.get(language).into()
        } else {
            language.number(position, 0)
        };
        let style = sketch.style(14.0, 12.0, theme::WARNING).bold();
        let y = (self.y - self.side * 0.45).max(self.area.top + style.pitch() / 2.0);
        let place = Rect::around(
            vec2(self.area.centre().x, y),
            Vec2::new(self.area.width() - self.side * 1.8, self.side),
        );
        if position < 0.0 {
            sketch.text(place, style, &format!("← {words}"));
        } else {
            sketch.text(place, style.right(), &format!("{words} →"));
        }
    }
}
