//! The buttons that change how time passes, and those that play the game.

use super::prelude::*;
use crate::{
    lab::input::Side,
    state::GameInput,
    text::{SPACE_KEY, control_name, details, step_through as words},
};

/// Next line comes first, so that it stays under the mouse when it opens the step-through.
pub fn list(context: Context) -> Vec<Button> {
    let session = context.state.session();
    let button = |label, play| context.button(label, Action::Play(play));
    let pause = if session.playback().paused { words::RESUME } else { words::PAUSE };
    let look = if session.shows_step_through() { Look::Primary } else { Look::Normal };
    let mut buttons = vec![button(words::NEXT_LINE, Play::NextLine).look(look)];
    if session.playback().paused || session.shows_step_through() {
        buttons.push(button(words::NEXT_FRAME, Play::NextFrame));
    }
    buttons.insert(1, button(pause, Play::Pause));
    buttons.push(context.button(details::RESTART, Action::Reset));
    buttons.push(button(details::SLOW, Play::SlowPlayback).on(session.playback().slow));
    buttons
}

pub fn row_of_buttons(context: Context) -> Widget {
    buttons(list(context)).id("playback")
}

/// The buttons that stand for the keys of a scene that can be played.
pub fn game_buttons(context: Context) -> Option<Widget> {
    let scene = context.state.session().experiment().setup().scene;
    let key = |name: &str| (!context.is_touch).then(|| name.to_owned());
    let mut all = Vec::new();
    if scene.scrolls() {
        let sides = [
            (Side::Left, control_name::RUN_LEFT, "A"),
            (Side::Right, control_name::RUN_RIGHT, "D"),
        ];
        for (side, label, letter) in sides {
            let hold = context.button(label, Action::Input(GameInput::Hold(side)));
            let on_release = Some(Action::Input(GameInput::LetGo(side)));
            all.push(Button { on_release, key: key(letter), ..hold });
        }
    }
    if scene.presses.is_some() {
        let press = Button::new(
            capitalised(context.words(scene.words.press)),
            Action::Input(GameInput::Press),
        );
        all.push(Button { key: key(context.words(SPACE_KEY)), ..press });
    }
    let is_wanted = !all.is_empty() && !context.state.appearance.is_bare;
    is_wanted.then(|| buttons(all).id("game"))
}
