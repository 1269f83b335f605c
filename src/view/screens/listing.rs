//! A complete game loop in each programming language, to copy or save.

use super::prelude::*;
use crate::{
    listings,
    text::{common, listing, my_engine, panel::SAVE},
};

pub fn screen(context: Context) -> Widget {
    let code = context.state.panel_state.listing().code;
    let languages = listings::ALL.iter().map(|listing| listing.title);
    let languages = tabs(context, Panel::Code, listing::LANGUAGE, languages);
    let actions = buttons([
        Button::with_event(context.words(common::COPY), Event::Copy(code.into()))
            .look(Look::Primary),
        context.button(SAVE, Action::Window(Request::SaveCode)),
        context.button(my_engine::BUTTON, Action::Panel(PanelAction::Show(Panel::Engine))),
    ]);
    column([
        title(context, listing::TITLE),
        paragraph(context.words(listing::INTRO)),
        stack(context, [languages.grow(1.0), actions]),
        panel([spans(TextStyle::Code, code.trim_end().split_inclusive('\n').map(code_line))]),
    ])
}

fn code_line(line: &str) -> Span {
    let is_comment = ["//", "# ", "--"].iter().any(|mark| line.trim_start().starts_with(mark));
    Span::new(line).colored(if is_comment { theme::GOOD } else { theme::TEXT })
}
