//! The tab of the settings that changes how the experiment is shown and played.

use super::labelled;
use crate::{
    settings::display::ViewMode,
    state::{AppearanceAction, GameInput},
    text::{details, panel},
    view::screens::{help::appearance_buttons, playback, prelude::*},
};

pub fn items(context: Context) -> Vec<Widget> {
    let (state, session) = (context.state, context.state.session());
    let button =
        |words: LocalizedStr, action| Button::new(capitalised(context.words(words)), action);
    let shown = [
        button(panel::ALL_LOOPS, Action::Edit(Edit::ToggleAllLoops)).on(!session.shows_one_loop()),
        button(panel::PLAYER, Action::Edit(Edit::PlayersView))
            .on(session.display().view == ViewMode::Player),
        button(panel::BARE, Action::Appearance(AppearanceAction::Bare))
            .on(state.appearance.is_bare),
    ];
    let scene = session.experiment().setup().scene;
    let mut time = playback::list(context);
    time.push(button(details::HITCH, Action::Play(Play::Hitch)));
    if scene.presses.is_some() {
        time.push(button(scene.words.press, Action::Input(GameInput::Press)));
    }
    let mut files = vec![button(panel::SCREENSHOT, Action::Window(Request::Screenshot))];
    if state.is_page {
        files.push(button(panel::OPEN, Action::Window(Request::Open)));
    }
    let groups = [
        (panel::EXPERIMENT, buttons(shown)),
        (panel::TIME, buttons(time)),
        (panel::APPEARANCE, appearance_buttons(context)),
        (panel::WINDOW, buttons(files)),
    ];
    let privacy = state.is_page.then(|| note(context.words(panel::FILES)));
    let groups = groups.map(|(label, all)| labelled(context.words(label), all));
    groups.into_iter().chain(privacy).collect()
}
