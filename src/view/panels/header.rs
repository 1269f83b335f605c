//! The title, the machine, and its frame rate.

use crate::{
    controls::{Controls, SLOWDOWN},
    lab::lessons::{self, Reading},
    view::{
        geometry::Rect,
        readings,
        sketch::{SMALLEST_SHARE, Sketch, Style},
        theme, wording,
    },
};

pub fn draw(sketch: &mut Sketch, mut area: Rect, controls: &Controls) {
    let (title, subtitle) = titles(controls);
    let large = Style::new(sketch.pick(24.0, 19.0), theme::TEXT).bold();
    let small = Style::new(sketch.pick(14.0, 12.0), theme::MUTED);
    area.cut_top(sketch.pick(17.0, 3.0));
    let mut first = area.cut_top(sketch.pick(34.0, 25.0));
    let mut second = area.cut_top(sketch.pick(26.0, 16.0));

    sketch.group();
    let fps = readings::read(Reading::Fps, controls.selected(), controls);
    sketch.text(first.cut_right(large.width_of(10)), large.right(), &fps.text);

    sketch.group();
    let language = controls.language();
    let playback = controls.playback();
    let slow = playback.slow().then(|| language.fill("header.slow", &[("times", &SLOWDOWN)]));
    let state = match (controls.experiment().is_behind(), playback.paused()) {
        (true, _) => Some("header.behind"),
        (false, paused) => paused.then_some("header.paused"),
    };
    for badge in state.map(|key| language.text(key).to_owned()).into_iter().chain(slow) {
        let style = Style::new(sketch.pick(13.0, 11.0), theme::WARNING).bold().centred();
        let pill = first.cut_right(style.width(&badge) + 22.0).inset(3.0, sketch.pick(5.0, 3.0));
        sketch.border(pill, 6.0, theme::WARNING);
        sketch.text(pill, style, &badge);
    }
    if let Some((_, index)) = controls.lesson() {
        let position = format!("{} / {}", index + 1, lessons::ALL.len());
        let style = Style { color: theme::MUTED, ..large };
        sketch.text(first.cut_left(style.width(&position) + style.width_of(2)), style, &position);
    }
    sketch.text(first, large, &title);

    // The machine is always named. Beside it, or above it in a small window, goes the subtitle.
    let status = wording::status(controls);
    if sketch.pick(false, true) {
        sketch.text(area.cut_top(16.0), small, &status);
    } else {
        let width = sketch.text(second, small.right(), &status);
        second.cut_right(width + 16.0);
    }
    if small.width(subtitle) * SMALLEST_SHARE <= second.width() {
        sketch.text(second, small, subtitle);
    }
}

fn titles(controls: &Controls) -> (String, &'static str) {
    let (language, strategy) = (controls.language(), controls.selected_setup().rules.strategy);
    let lanes = controls.experiment().lanes().len();
    if let Some((lesson, _)) = controls.lesson() {
        let text = |part| language.text(&format!("lesson.{}.{part}", lesson.name));
        let subtitle = if controls.shows_one_loop() {
            wording::strategy(language, strategy, "subtitle")
        } else {
            text("subtitle")
        };
        (text("title").into(), subtitle)
    } else if controls.shows_one_loop() {
        let text = |part| wording::strategy(language, strategy, part);
        (format!("{}  {}", strategy.index() + 1, text("title")), text("subtitle"))
    } else {
        let count = language.text(&format!("header.count.{lanes}"));
        (
            language.fill("header.lanes", &[("count", &count)]),
            language.text("header.lanes-subtitle"),
        )
    }
}
