//! A scene that goes up and down: the squares stand still, and their past drifts off to the left.

use glam::{Vec2, vec2};

use super::Squares;
use crate::{
    lab::{experiment::Experiment, history::History},
    lessons::reading::Probe,
    view::{
        geometry::Rect,
        sketch::{Sketch, Style},
        theme,
    },
};

/// A trail has a dot for each frame, up to this many.
const MOST_DOTS: f32 = 300.0;

pub fn draw(sketch: &mut Sketch, area: Rect, probe: Probe, level: f64) {
    let (Probe { experiment, index }, lane) = (probe, probe.lane());
    let style = Style::new(sketch.pick(12.0, 11.0), theme::MUTED).right();
    let side = (area.height() * 0.26).clamp(19.0, 46.0);
    let mut field = area;
    let labels = field.cut_right(style.width_of(4));
    let (ground, now) = (field.bottom - side / 2.0, field.right - side * 0.75);
    let scale = (ground - field.top - side / 2.0) / highest(experiment).max(level) as f32;
    let y =
        |height: f64| (ground - height as f32 * scale).clamp(field.top + side / 2.0, ground + 3.0);

    sketch.bar(Rect::new(field.left, field.bottom, field.width(), 2.0), theme::WALL);
    sketch.group();
    for dash in 0..(field.width() / 10.0) as u16 {
        sketch.bar(
            Rect::new(field.left + f32::from(dash) * 10.0, y(level) - 0.5, 5.0, 1.0),
            theme::GRAPH,
        );
    }
    sketch.text(
        Rect::new(labels.left, y(level), labels.width(), 0.0),
        style,
        &format!("{level:.0}"),
    );

    sketch.group();
    let slot = |time: std::time::Duration| {
        (time.div_duration_f64(History::SPAN) * f64::from(MOST_DOTS)) as u64
    };
    let mut last_slot = None;
    let dots = lane.history.within(History::SPAN, experiment.clock());
    let dots: Vec<_> =
        dots.filter(|(_, mark)| last_slot.replace(slot(mark.time)) != last_slot).collect();
    let x = |age: f32| now - age * (now - field.left);
    let dot = Vec2::splat(if dots.len() < 80 { 4.0 } else { 2.0 });
    for (age, mark) in dots.iter().filter(|(_, mark)| mark.updates > 0 && mark.stored != mark.drawn)
    {
        sketch.bar(Rect::around(vec2(x(*age), y(mark.stored.y)), dot), theme::BLUE);
    }
    for (age, mark) in dots {
        sketch.bar(Rect::around(vec2(x(age), y(mark.drawn.y)), dot), theme::RED);
    }
    let at = |position: glam::DVec2| vec2(now, y(position.y));
    Squares {
        exact: at(experiment.outline(index)),
        stored: at(lane.stored()),
        drawn: at(lane.drawn()),
    }
    .draw(sketch, side);
}

/// The highest point in any lane's trail, so that all lanes share one scale.
fn highest(experiment: &Experiment) -> f64 {
    let marks = experiment
        .lanes()
        .iter()
        .flat_map(|lane| lane.history.within(History::SPAN, experiment.clock()));
    marks.map(|(_, mark)| mark.stored.y).fold(0.0, f64::max)
}
