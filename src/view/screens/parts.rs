//! Widgets that several screens share.

use super::prelude::*;
use crate::{
    state::ActiveLesson,
    text::common,
    ui::widget::{Choice, ChoiceOption},
};

/// A paragraph, in lines that are short enough to read.
pub fn paragraph(words: impl Into<String>) -> Widget {
    text(TextStyle::Body, with_whole_amounts(&words.into())).max_width(PROSE_WIDTH)
}

/// The same words, in which no line can end between a number and its unit.
pub fn with_whole_amounts(words: &str) -> String {
    let joined = |word: &str| {
        let is_number = word.trim_end().ends_with(|last: char| last.is_ascii_digit());
        if is_number { word.replace(' ', "\u{a0}") } else { word.into() }
    };
    words.split_inclusive(' ').map(joined).collect()
}

/// A row, or a column if the window is narrow.
pub fn stack(context: Context, children: impl IntoIterator<Item = Widget>) -> Widget {
    if context.is_narrow { column(children) } else { row(children) }
}

/// Buttons side by side, on as many lines as they need.
pub fn buttons(all: impl IntoIterator<Item = Button>) -> Widget {
    row(all.into_iter().map(Widget::from)).wrapping().gap(SMALL_GAP)
}

pub fn option(label: impl Into<String>, action: Action, is_selected: bool) -> ChoiceOption<Action> {
    ChoiceOption { label: label.into(), key: None, action, is_selected }
}

/// A choice that is only as wide as its options.
pub fn choice(label: &str, options: impl IntoIterator<Item = ChoiceOption<Action>>) -> Widget {
    row([Choice { label: label.into(), options: options.into_iter().collect() }.into()])
}

/// Code or a setting on its own lines, with a button that copies it.
pub fn code_block(context: Context, code: &str) -> Widget {
    code_panel(context, vec![Span::new(code)], code.into())
}

/// Like [`code_block`], for code whose lines may start with "- " or "+ ". Copy leaves out the removed
/// lines, and the marks.
pub fn code_change(context: Context, code: &str) -> Widget {
    let mut lines = Vec::new();
    let mut kept = Vec::new();
    let has_marks = code.lines().any(|line| line.starts_with("+ "));
    for line in code.lines() {
        let color: Color = match line.get(..2) {
            Some("- ") if has_marks => theme::WARNING,
            Some("+ ") => theme::GOOD,
            _ => theme::TEXT,
        };
        if color != theme::WARNING {
            let unmarked = line.strip_prefix("+ ").or(line.strip_prefix("  "));
            kept.push(if has_marks { unmarked.unwrap_or(line) } else { line });
        }
        let separator = if lines.is_empty() { "" } else { "\n" };
        lines.push(Span::new(format!("{separator}{line}")).colored(color));
    }
    code_panel(context, lines, kept.join("\n"))
}

fn code_panel(context: Context, lines: Vec<Span>, copied: String) -> Widget {
    let copy = Button::with_event(context.words(common::COPY), Event::Copy(copied));
    let code = spans(TextStyle::Code, lines).grow(1.0);
    if context.is_narrow {
        // A long name needs the whole width.
        return panel([code, row([copy.look(Look::Link).into()])]).gap(0.0);
    }
    panel([row([code, copy.look(Look::Quiet).into()])])
}

/// Panels in a row that share its width as they grow, or in a column if the window is narrow.
pub fn side_by_side(context: Context, panels: impl IntoIterator<Item = Widget>) -> Widget {
    if context.is_narrow {
        return column(panels.into_iter().map(|panel| panel.grow(0.0))).gap(SMALL_GAP);
    }
    row(panels).align(Align::Stretch).gap(SMALL_GAP)
}

/// Short items in a row that wraps, with room between its items but none between its lines.
pub fn inline(items: impl IntoIterator<Item = Widget>) -> Widget {
    let spaced = items.into_iter().map(|item| row([item, row([]).width(GAP)]).gap(0.0));
    row(spaced).wrapping().gap(0.0)
}

/// The open lesson, while its experiment is still the one that it was written for.
pub fn unchanged_lesson<'a>(context: Context<'a>) -> Option<&'a ActiveLesson> {
    if context.state.session().is_changed() { None } else { context.state.active_lesson() }
}
