//! The selected lane's loop as pseudocode. In the step-through, it also has the line that ran last
//! and the values of each line.

use super::{charts, line_text::LineText, names, prelude::*};
use crate::{
    lab::{
        pseudocode::{Line, LineKind, pseudocode},
        stepping::{Condition, Outcome},
    },
    text::step_through as words,
};

pub fn of_selected_lane(context: Context) -> Widget {
    let state = context.state;
    let session = state.session();
    let lane_ref = session.selected();
    let config = lane_ref.lane().config();
    let page = unchanged_lesson(context).map(|lesson| lesson.page());
    let current = session.stepped_frame().map(|frame| frame.current());
    let values = line_values(context);

    let mut children = Vec::new();
    if session.experiment().lanes().len() > 1 {
        children.push(charts::title(words::of_lane(
            context.language,
            names::of_lane(context, lane_ref),
        )));
    }
    for (index, line) in pseudocode(config).iter().enumerate() {
        let is_new = page.is_some_and(|page| page.mark.contains(&line.kind));
        let is_current = current == Some(index);
        let mut code = vec![code_of(line, if context.is_narrow { 2 } else { 4 })];
        if session.shows_step_through() {
            code.insert(0, Span::new(if is_current { "▶ " } else { "  " }));
        }
        let note = match values.get(index) {
            Some(Some(values)) if is_current => Span::new(values).bold().colored(theme::TEXT),
            Some(Some(values)) => Span::new(values),
            _ if is_new => Span::new(context.words(words::NEW)).bold().colored(theme::GOOD),
            _ => Span::default(),
        };
        let line = row([spans(TextStyle::Code, code), spacer(), spans(TextStyle::Small, [note])]);
        let surface = if is_current { Surface::Raised } else { Surface::None };
        children.push(line.gap(SMALL_GAP / 2.0).padding(4.0, 0.0).surface(surface));
    }
    if state.active_lesson().is_none() && !session.shows_step_through() {
        children.push(spacer());
        children.push(names::pros_and_cons(context, config.strategy));
    }
    let gap = if session.shows_step_through() { 4.0 } else { 0.0 };
    panel(children).gap(gap).named(context.words(words::CODE))
}

/// Updates are blue and drawing is red, like the squares that they move.
fn code_of(line: &Line, indent: usize) -> Span {
    let color = match line.kind {
        LineKind::Update => theme::BLUE_TEXT,
        LineKind::Draw => theme::RED_TEXT,
        _ => theme::TEXT,
    };
    Span::new(" ".repeat(if line.is_in_loop { indent } else { 0 }) + &line.code).colored(color)
}

/// The values of each line that has run in this frame.
fn line_values(context: Context) -> Vec<Option<String>> {
    let session = context.state.session();
    let Some(frame) = session.stepped_frame() else { return Vec::new() };
    let text = LineText { lane_ref: session.selected(), language: context.language };
    let (lines, current) = (frame.lines(), frame.current());
    let enters_loop =
        matches!(frame.outcome(current), Some(Outcome::While { condition: Condition::Holds, .. }));
    // Inside the while loop, the lines below the current one only have values of the last iteration.
    let count = if lines[current].is_in_loop || enters_loop { current + 1 } else { lines.len() };
    let values = |line| {
        let [long, short] = text.values(frame.outcome(line)?);
        Some(if context.is_narrow { short } else { long })
    };
    (0..count).map(values).collect()
}
