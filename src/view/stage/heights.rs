//! A scene that goes up and down: the squares stand still, and their past drifts off to the left.

use std::time::Duration;

use glam::Vec2;

use super::Squares;
use crate::{
    lab::{experiment::Experiment, history::History},
    lessons::reading::Probe,
    view::{
        geometry::{Plot, Rect},
        sketch::Sketch,
        theme,
    },
};

/// A trail has a dot for each frame, up to this many.
const MOST_DOTS: f32 = 300.0;

pub fn draw(sketch: &mut Sketch, area: Rect, probe: Probe, level: f64) {
    let (Probe { experiment, index }, lane) = (probe, probe.lane());
    let style = sketch.style(12.0, 11.0, theme::MUTED).right();
    let side = (area.height() * 0.26).clamp(19.0, 46.0);
    let mut field = area;
    let labels = field.cut_right(style.width_of(4));
    // Age runs from 1 on the left to 0, the present.
    let room = Rect { right: field.right - side * 0.75, ..field.inset(0.0, side / 2.0) };
    let plot = Plot::new(room, 1.0..0.0, 0.0..highest(experiment).max(level));
    let at = |age: f32, height: f64| {
        let place = plot.at(age.into(), height);
        place.with_y(place.y.max(room.top).min(room.bottom + 3.0))
    };

    sketch.bar(Rect::new(field.left, field.bottom, field.width(), 2.0), theme::WALL);
    sketch.group();
    for dash in 0..(field.width() / 10.0) as u16 {
        sketch.bar(
            Rect::new(field.left + f32::from(dash) * 10.0, plot.y(level) - 0.5, 5.0, 1.0),
            theme::GRAPH,
        );
    }
    for height in [level, 0.0]
        .into_iter()
        .filter(|&height| height > 0.0 || plot.y(0.0) - plot.y(level) > 1.3 * style.size)
    {
        sketch.text(
            Rect::new(labels.left, plot.y(height), labels.width(), 0.0),
            style,
            &format!("{height:.0}"),
        );
    }

    sketch.group();
    let slot =
        |time: Duration| (time.div_duration_f64(History::SPAN) * f64::from(MOST_DOTS)) as u64;
    let mut drawn: Vec<_> = lane.history.trail(History::SPAN, experiment.clock()).collect();
    drawn.dedup_by_key(|(_, showing)| slot(showing.time));
    let dot = Vec2::splat(if drawn.len() < 80 { 4.0 } else { 2.0 });
    // Blue leaves a trail of its own only under a loop that draws something else.
    if lane.rules().strategy.draws_between_ticks() {
        let mut stored: Vec<_> = lane
            .history
            .within(History::SPAN, experiment.clock())
            .filter(|(_, mark)| mark.updates > 0)
            .collect();
        stored.dedup_by_key(|(_, mark)| slot(mark.time));
        for (age, mark) in stored {
            sketch.bar(Rect::around(at(age, mark.stored.y), dot), theme::BLUE);
        }
    }
    for (age, showing) in drawn {
        sketch.bar(Rect::around(at(age, showing.drawn.y), dot), theme::RED);
    }
    let [exact, stored, drawn] =
        [experiment.outline(index), lane.stored(), experiment.on_screen(index)]
            .map(|position| at(0.0, position.y));
    Squares { exact, stored, drawn }.draw(sketch, side);
}

/// The highest point in any lane's trail, so that all lanes share one scale.
fn highest(experiment: &Experiment) -> f64 {
    let marks = experiment
        .lanes()
        .iter()
        .flat_map(|lane| lane.history.within(History::SPAN, experiment.clock()));
    marks.map(|(_, mark)| mark.stored.y).fold(0.0, f64::max)
}
