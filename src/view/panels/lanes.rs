//! Several lanes, one above the other: each with its name, its stage and its figures.

use super::{code, frame_graph};
use crate::{
    controls::{Action, Controls},
    lab::{
        as_ms,
        lane::Lane,
        lessons::{Extra, Lesson, Reading},
    },
    view::{
        geometry::Rect,
        readings,
        sketch::{Sketch, Style},
        stage, theme, wording,
    },
};

const USUAL_COLUMNS: &[Reading] =
    &[Reading::Speed, Reading::AnimationError, Reading::Delay, Reading::SceneFigure];

/// The size of the type, and the room that it needs. Few lanes get type for the back of a room.
struct Measure {
    name: Style,
    detail: Style,
    heading: Style,
    value: Style,
    padding: f32,
    name_width: f32,
    chart_width: f32,
    columns: Vec<(Reading, String, f32)>,
}

pub fn draw(sketch: &mut Sketch, mut area: Rect, controls: &Controls) {
    let count = controls.experiment().lanes().len();
    let lesson = controls
        .lesson()
        .map(|(lesson, _)| lesson)
        .filter(|lesson| lesson.setup.lanes.len() >= count);
    let measure = Measure::new(sketch, controls, lesson);

    sketch.group();
    let mut headings = area.cut_top(sketch.pick(26.0, 18.0)).inset(measure.padding, 0.0);
    headings.cut_bottom(sketch.pick(4.0, 2.0));
    for (_, heading, width) in measure.columns.iter().rev() {
        sketch.text(headings.cut_right(*width), measure.heading, heading);
    }
    if measure.chart_width > 0.0 {
        sketch.text(
            headings.cut_right(measure.chart_width),
            measure.heading,
            controls.language().text("timeline.steps"),
        );
    }
    stage::legend(sketch, headings, controls);

    for (index, row) in area.rows(count, sketch.pick(8.0, 4.0)).enumerate() {
        sketch.panel(row);
        sketch.clickable(row, Action::Choose(index));
        if index == controls.selected() {
            sketch.border(
                row,
                sketch.pick(10.0, 7.0),
                if lesson.is_some() { theme::GRAPH } else { theme::TEXT },
            );
        }
        let mut inner = row.inset(measure.padding, (row.height() * 0.08).min(12.0));
        name(sketch, inner.cut_left(measure.name_width), &measure, controls, index, lesson);
        for &(reading, _, width) in measure.columns.iter().rev() {
            let value = readings::read(reading, index, controls);
            let style = if value.amiss {
                Style { color: theme::WARNING, ..measure.value.bold() }
            } else {
                measure.value
            };
            sketch.group();
            sketch.text(inner.cut_right(width), style, &value.text);
        }
        if measure.chart_width > 0.0 {
            steps(sketch, inner.cut_right(measure.chart_width), controls, index);
        }
        inner.cut_right(measure.padding / 2.0);
        stage::draw(sketch, inner, controls, index, false);
    }
}

/// How far each of the latest frames moved on, to one scale in all lanes.
fn steps(sketch: &mut Sketch, area: Rect, controls: &Controls, index: usize) {
    const FRAMES: usize = 32;
    let lanes = controls.experiment().lanes();
    let steps = |lane: &Lane| {
        lane.history.bars().take(FRAMES).map(|bar| as_ms(bar.step)).collect::<Vec<_>>()
    };
    let longest = lanes.iter().flat_map(steps).fold(1.0, f64::max);
    sketch.group();
    let bars = steps(&lanes[index]).into_iter().map(|ms| (ms / longest, theme::RED_TEXT));
    frame_graph::columns(sketch, area, area.width() / FRAMES as f32, bars);
}

impl Measure {
    fn new(sketch: &Sketch, controls: &Controls, lesson: Option<&Lesson>) -> Self {
        let [name, detail, heading, value] = match lesson {
            Some(_) => sketch.pick([19.0, 15.0, 14.0, 21.0], [13.0, 11.0, 11.0, 13.0]),
            None => sketch.pick([15.0, 12.0, 12.0, 15.0], [12.0, 10.5, 10.5, 12.0]),
        };
        let (name, detail) =
            (Style::new(name, theme::TEXT).bold(), Style::new(detail, theme::MUTED));
        let (heading, value) =
            (Style::new(heading, theme::MUTED).right(), Style::new(value, theme::TEXT).right());
        let name_width = match lesson.map(|lesson| lesson.extra) {
            Some(Extra::ProsAndCons) => detail.width_of(42),
            Some(_) => name.width_of(22),
            None => name.width_of(19),
        };
        let charted = lesson.is_some_and(|lesson| lesson.extra == Extra::Steps);
        let chart_width = if charted { sketch.pick(192.0, 128.0) } else { 0.0 };
        let column = |&reading: &Reading| {
            let label = readings::short_label(reading, controls);
            let exact =
                readings::exact_figure(0, controls).filter(|_| reading == Reading::SceneFigure);
            let text = exact.map_or(label.into(), |exact| format!("{label} ({exact})"));
            let width = heading.width(&text).max(value.width_of(readings::usual_width(reading)));
            (reading, text, width + value.size * sketch.pick(1.3, 0.8))
        };
        let columns =
            lesson.map_or(USUAL_COLUMNS, |lesson| lesson.columns).iter().map(column).collect();
        Self {
            name,
            detail,
            heading,
            value,
            padding: sketch.pick(16.0, 8.0),
            name_width,
            chart_width,
            columns,
        }
    }
}

fn name(
    sketch: &mut Sketch,
    area: Rect,
    measure: &Measure,
    controls: &Controls,
    index: usize,
    lesson: Option<&Lesson>,
) {
    let (language, lanes) = (controls.language(), &controls.experiment().setup().lanes);
    let strategy = lanes[index].rules.strategy;
    let role = lesson.and_then(|lesson| {
        language.optional(&format!("lesson.{}.lane-{}", lesson.name, index + 1))
    });
    let distinction = wording::distinction(language, &lanes[index], lanes);
    let mut details: Vec<_> = role.map(str::to_owned).into_iter().collect();
    if distinction.len() <= 1 || role.is_some() {
        details.push(if distinction.is_empty() {
            strategy.name().into()
        } else {
            distinction.join(", ")
        });
    } else {
        details.extend([distinction[0].clone(), distinction[1..].join(", ")]);
    }
    let pros_and_cons = lesson.is_some_and(|lesson| lesson.extra == Extra::ProsAndCons);
    let lines = if pros_and_cons { 2 } else { details.len() };

    let (name_height, line_height) =
        (measure.name.size * sketch.pick(1.45, 1.3), measure.detail.size * sketch.pick(1.45, 1.3));
    let height = name_height + line_height * lines as f32;
    let mut block = area.inset(0.0, (area.height() - height) / 2.0);
    block.cut_right(4.0);
    sketch.text(
        block.cut_top(name_height),
        measure.name,
        &format!("{} {}", index + 1, wording::strategy(language, strategy, "short")),
    );
    if pros_and_cons {
        return code::pro_and_con(sketch, block, measure.detail.size, language, strategy);
    }
    block.cut_left(measure.name.width_of(2));
    for (line, (detail, row)) in details.iter().zip(block.rows(lines, 0.0)).enumerate() {
        let style = if line == 0 && role.is_some() {
            Style { color: theme::BLUE_TEXT, ..measure.detail.bold() }
        } else {
            measure.detail
        };
        sketch.text(row, style, detail);
    }
}
