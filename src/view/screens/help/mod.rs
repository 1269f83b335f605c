//! Help: the keys, the meaning of every term on screen, and advice for each engine.

mod definitions;
mod engines;
mod keys;
mod other_names;

use super::prelude::*;
use crate::{
    state::AppearanceAction,
    text::{help, tab},
    ui::style::Theme,
};

type Content = fn(Context) -> Widget;

const TABS: [(LocalizedStr, Content); 7] = [
    (help::KEYS, keys::list),
    (help::TERMS, definitions::terms),
    (help::LOOPS, definitions::loops),
    (help::MEASUREMENTS, definitions::measurements),
    (tab::SETTINGS, definitions::settings),
    (help::OTHER_NAMES, other_names::table),
    (help::ENGINES, engines::advice),
];

pub fn screen(context: Context) -> Widget {
    // Without a keyboard, the list of keys comes last.
    let mut all = TABS;
    all.rotate_left(context.is_touch.into());
    let current = context.state.panel_state.tab(Panel::Help);
    let title = context.text(TextStyle::Title, tab::HELP).grow(1.0);
    let (appearance, close) = (appearance_buttons(context), close_button(context).into());
    column([
        if context.is_narrow {
            column([row([title, close]), appearance])
        } else {
            row([title, appearance, close])
        },
        tabs(context, Panel::Help, tab::HELP, all.map(|(name, _)| context.words(name))),
        all[current].1(context).id(format!("tab-{current}")),
    ])
}

/// The buttons for the language, the theme and full screen.
pub fn appearance_buttons(context: Context) -> Widget {
    let is_dark = context.state.appearance.theme == Theme::Dark;
    let theme = if is_dark { help::LIGHT_THEME } else { help::DARK_THEME };
    buttons([
        context.button(help::OTHER_LANGUAGE, Action::Appearance(AppearanceAction::Language)),
        context.button(theme, Action::Appearance(AppearanceAction::Theme)),
        context.button(help::FULL_SCREEN, Action::Window(Request::FullScreen)),
    ])
}
