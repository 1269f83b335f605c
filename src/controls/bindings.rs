//! The one table of keys. The key handler, the key bar and the help screen all read it.

use super::{Action, Controls, Direction, Request, cap::Cap};
use crate::lab::{machine::MachineKind, scenes::jump};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Digit(u8),
    /// In lower case.
    Letter(char),
    Function(u8),
    Up,
    Down,
    Left,
    Right,
    Tab,
    Space,
    PageUp,
    PageDown,
    Escape,
}

/// Whether holding a key down does it again.
#[derive(Clone, Copy, PartialEq)]
enum Hold {
    Once,
    Repeats,
}

pub struct Binding {
    /// Its texts are `key.NAME.bar` and `key.NAME.help`.
    pub name: &'static str,
    pub label: &'static str,
    keys: &'static [(Key, Action)],
    hold: Hold,
}

const fn bind(
    name: &'static str,
    label: &'static str,
    hold: Hold,
    keys: &'static [(Key, Action)],
) -> Binding {
    Binding { name, label, keys, hold }
}

#[rustfmt::skip]
pub const ALL: &[Binding] = {
    use {Action::*, Hold::*, Key::{Digit, Function, Letter}};
    &[
        bind("choose", "1-7", Once, &[
            (Digit(1), Choose(0)), (Digit(2), Choose(1)), (Digit(3), Choose(2)), (Digit(4), Choose(3)),
            (Digit(5), Choose(4)), (Digit(6), Choose(5)), (Digit(7), Choose(6)),
        ]),
        bind("view", "Tab", Once, &[(Key::Tab, ToggleAllLoops)]),
        bind("uncap", "C", Once, &[(Letter('c'), ToggleCap)]),
        bind("rate", "↑↓", Repeats, &[(Key::Up, FrameRate(Direction::Up)), (Key::Down, FrameRate(Direction::Down))]),
        bind("vsync", "V", Once, &[(Letter('v'), Vsync)]),
        bind("tick", "←→", Repeats, &[(Key::Left, TickRate(Direction::Down)), (Key::Right, TickRate(Direction::Up))]),
        bind("machine", "M", Once, &[(Letter('m'), NextMachine)]),
        bind("scene", "W", Once, &[(Letter('w'), NextScene)]),
        bind("press", "Space", Once, &[(Key::Space, Press)]),
        bind("slow", "S", Once, &[(Letter('s'), SlowMotion)]),
        bind("pause", "P", Once, &[(Letter('p'), Pause)]),
        bind("step", "N", Repeats, &[(Letter('n'), NextFrame)]),
        bind("hitch", "H", Once, &[(Letter('h'), Hitch)]),
        bind("reset", "R", Once, &[(Letter('r'), Reset)]),
        bind("back", "PgUp", Once, &[(Key::PageUp, PreviousLesson)]),
        bind("lesson", "L", Once, &[(Letter('l'), NextLesson), (Key::PageDown, NextLesson)]),
        bind("language", "F2", Once, &[(Function(2), Language)]),
        bind("full", "F", Once, &[(Letter('f'), Window(Request::FullScreen)), (Function(11), Window(Request::FullScreen))]),
        bind("screenshot", "F12", Once, &[(Function(12), Window(Request::Screenshot))]),
        bind("help", "K", Once, &[(Letter('k'), Help), (Function(1), Help)]),
        bind("escape", "Esc", Once, &[(Key::Escape, Escape)]),
    ]
};

/// `repeat` says that the key is being held down.
pub fn action_for(key: Key, repeat: bool) -> Option<Action> {
    let live = ALL.iter().filter(|binding| !repeat || binding.hold == Hold::Repeats);
    live.flat_map(|binding| binding.keys)
        .find(|(bound, _)| *bound == key)
        .map(|&(_, action)| action)
}

/// The names of the bindings that the key bar shows, as far as there is room: the most useful first.
pub fn most_useful(controls: &Controls) -> Vec<&'static str> {
    let only_if = |applies: bool, names: &'static [&'static str]| if applies { names } else { &[] };
    [
        &["help", "lesson", "choose", "view"][..],
        only_if(controls.playback.paused(), &["pause", "step"]),
        only_if(controls.experiment.setup().scene.presses.is_some(), &["press"]),
        only_if(controls.lesson.is_some(), &["back", "reset"]),
        &["uncap", "rate", "tick", "machine", "scene", "pause", "slow", "hitch"],
    ]
    .concat()
}

impl Binding {
    /// What a click does: one action, or one for each half of a pair of arrows.
    pub fn clicks(&self) -> Vec<Action> {
        match *self.keys {
            [(Key::Digit(_), _), ..] => vec![Action::ChooseNext],
            [(_, first), (_, second)] if first != second => vec![first, second],
            _ => vec![self.keys[0].1],
        }
    }

    /// Whether it does something else just now, which its text `key.NAME.other` describes.
    pub fn reversed(&self, controls: &Controls) -> bool {
        match self.keys[0].1 {
            Action::Choose(_) => controls.lesson.is_some() && !controls.shows_one_loop(),
            Action::ToggleAllLoops => !controls.shows_one_loop(),
            Action::ToggleCap => controls.cap == Cap::Off,
            Action::FrameRate(_) => controls.selected_setup().machine != MachineKind::ThisComputer,
            Action::Press => *controls.experiment.setup().scene != jump::KIND,
            Action::SlowMotion => controls.playback.slow(),
            Action::Pause => controls.playback.paused(),
            Action::NextLesson => controls.lesson.is_some(),
            _ => false,
        }
    }
}
