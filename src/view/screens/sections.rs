//! Widgets for the screens that are mostly lists and text: titles, tabs, sections and columns.

use super::prelude::*;
use crate::text::panel::CLOSE;

/// A screen's title, with the button that closes it.
pub fn title(context: Context, words: LocalizedStr) -> Widget {
    row([context.text(TextStyle::Title, words).grow(1.0), close_button(context).into()])
}

pub fn close_button(context: Context) -> Button {
    context.button(CLOSE, Action::Escape).look(Look::Quiet)
}

pub fn tabs<S: Into<String>>(
    context: Context,
    panel: Panel,
    label: LocalizedStr,
    names: impl IntoIterator<Item = S>,
) -> Widget {
    let current = context.state.panel_state.tab(panel);
    let tab =
        |(tab, name)| option(name, Action::Panel(PanelAction::Tab(panel, tab)), tab == current);
    choice(context.words(label), names.into_iter().enumerate().map(tab))
}

pub fn section(heading: impl Into<String>, items: impl IntoIterator<Item = Widget>) -> Widget {
    column([text(TextStyle::Heading, heading)].into_iter().chain(items)).gap(SMALL_GAP)
}

/// A muted remark, in lines that are short enough to read.
pub fn note(words: impl Into<String>) -> Widget {
    text(TextStyle::Small, words).max_width(PROSE_WIDTH - 100.0)
}

/// Columns of equal width. In the narrow arrangement, each is below the one before.
pub fn columns(context: Context, all: impl IntoIterator<Item = Widget>) -> Widget {
    if context.is_narrow {
        return column(all);
    }
    row(all.into_iter().map(|own| own.grow(1.0))).align(Align::Start).gap(WIDE_GAP)
}

/// A list whose second half is beside its first, where there is room.
pub fn two_columns(context: Context, all: impl IntoIterator<Item = Widget>) -> Widget {
    let mut first: Vec<_> = all.into_iter().collect();
    let second = first.split_off(first.len() / 2);
    columns(context, [first, second].map(|half| column(half).gap(GAP)))
}

/// Makes a label of words that are written to stand within a sentence.
pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
