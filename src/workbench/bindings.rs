//! The one table of keys. The key handler, the key bar and the help screen all read it.

use super::{Action, Direction, Request, Workbench, cap::Cap, look::Viewpoint};
use crate::{
    lab::input::Side,
    text::{
        self, Text,
        key::{self, Entry},
        reversed,
    },
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Digit(u8),
    /// In lower case.
    Letter(char),
    /// A letter with Ctrl, or on a Mac with Cmd.
    Command(char),
    Function(u8),
    /// Where A and D are on an American keyboard.
    Run(Side),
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
enum Repeat {
    Once,
    Repeats,
}

pub struct Binding {
    pub words: Entry,
    /// What is printed on the key.
    pub label: Text,
    keys: &'static [(Key, Action)],
    repeat: Repeat,
}

const fn bind(
    words: Entry,
    label: &'static str,
    repeat: Repeat,
    keys: &'static [(Key, Action)],
) -> Binding {
    Binding { words, label: Text::same(label), keys, repeat }
}

#[rustfmt::skip]
pub const ALL: &[Binding] = {
    use {Action::*, Repeat::*, Key::{Digit, Function, Letter}};
    const SAVE: &str = if cfg!(target_os = "macos") { "Cmd+S" } else { "Ctrl+S" };
    &[
        bind(key::RUN, "A D", Once, &[(Key::Run(Side::Left), Hold(Side::Left)), (Key::Run(Side::Right), Hold(Side::Right))]),
        Binding { label: text::SPACE_KEY, ..bind(key::PRESS, "", Once, &[(Key::Space, Press)]) },
        bind(key::CHOOSE, "1-7", Once, &[
            (Digit(1), Choose(0)), (Digit(2), Choose(1)), (Digit(3), Choose(2)), (Digit(4), Choose(3)),
            (Digit(5), Choose(4)), (Digit(6), Choose(5)), (Digit(7), Choose(6)),
        ]),
        bind(key::VIEW, "Tab", Once, &[(Key::Tab, ToggleAllLoops)]),
        bind(key::UNCAP, "C", Once, &[(Letter('c'), ToggleCap)]),
        bind(key::RATE, "↑↓", Repeats, &[(Key::Up, FrameRate(Direction::Up)), (Key::Down, FrameRate(Direction::Down))]),
        bind(key::VSYNC, "V", Once, &[(Letter('v'), Vsync)]),
        bind(key::TICK, "←→", Repeats, &[(Key::Left, TickRate(Direction::Down)), (Key::Right, TickRate(Direction::Up))]),
        bind(key::MACHINE, "M", Once, &[(Letter('m'), NextMachine)]),
        bind(key::SCENE, "W", Once, &[(Letter('w'), NextScene)]),
        bind(key::PLAYER, "G", Once, &[(Letter('g'), PlayersView)]),
        bind(key::SLOW, "S", Once, &[(Letter('s'), SlowMotion)]),
        bind(key::PAUSE, "P", Once, &[(Letter('p'), Pause)]),
        bind(key::STEP, "N", Repeats, &[(Letter('n'), NextFrame)]),
        bind(key::HITCH, "H", Once, &[(Letter('h'), Hitch)]),
        bind(key::RESET, "R", Once, &[(Letter('r'), Reset)]),
        bind(key::BACK, "PgUp", Once, &[(Key::PageUp, GoBack)]),
        bind(key::ON, "PgDn", Once, &[(Key::PageDown, GoOn)]),
        bind(key::LESSON, "L", Once, &[(Letter('l'), NextLesson)]),
        bind(key::LANGUAGE, "F2", Once, &[(Function(2), Language)]),
        bind(key::FULL, "F", Once, &[(Letter('f'), Window(Request::FullScreen)), (Function(11), Window(Request::FullScreen))]),
        bind(key::SCREENSHOT, "F12", Once, &[(Function(12), Window(Request::Screenshot))]),
        bind(key::SAVE, SAVE, Once, &[(Key::Command('s'), Window(Request::Save))]),
        bind(key::OPEN, "Ctrl+O", Once, &[(Key::Command('o'), Window(Request::Open))]),
        bind(key::HELP, "K", Once, &[(Letter('k'), Help), (Function(1), Help)]),
        bind(key::ESCAPE, "Esc", Once, &[(Key::Escape, Escape)]),
    ]
};

/// `repeat` says that the key is being held down.
pub fn action_for(key: Key, repeat: bool) -> Option<Action> {
    let live = ALL.iter().filter(|binding| !repeat || binding.repeat == Repeat::Repeats);
    live.flat_map(|binding| binding.keys)
        .find(|(bound, _)| *bound == key)
        .map(|&(_, action)| action)
}

/// A key to offer, and what it does just now.
pub struct Hint {
    /// Its place in [`ALL`].
    pub place: usize,
    pub words: Text,
}

/// What the key bar shows, as far as there is room: the most useful first.
pub fn most_useful(workbench: &Workbench) -> Vec<Hint> {
    use Action::*;
    let only_if = |applies: bool, actions: &'static [Action]| if applies { actions } else { &[] };
    let bench = workbench.bench();
    let scene = bench.experiment.setup().scene;
    let actions = [
        &[Help, NextLesson][..],
        only_if(workbench.course().is_some(), &[GoOn, GoBack, Reset]),
        only_if(workbench.look.view == Viewpoint::Player, &[PlayersView]),
        only_if(scene.scrolls() && !workbench.is_page, &[Hold(Side::Left), Press]),
        &[Choose(0), ToggleAllLoops],
        only_if(scene.scrolls(), &[ToggleCap, PlayersView]),
        only_if(workbench.is_page && workbench.course().is_none(), &[Window(Request::Open)]),
        only_if(bench.playback.paused, &[Pause, NextFrame]),
        only_if(scene.presses.is_some() && !scene.scrolls(), &[Press]),
        &[ToggleCap, FrameRate(Direction::Up), TickRate(Direction::Down), NextMachine, NextScene],
        &[Pause, SlowMotion, Hitch],
    ];
    actions.concat().into_iter().filter_map(|action| hint(action, workbench)).collect()
}

pub fn hint(action: Action, workbench: &Workbench) -> Option<Hint> {
    let place =
        ALL.iter().position(|binding| binding.keys.iter().any(|&(_, bound)| bound == action))?;
    Some(Hint { place, words: other_words(action, workbench).unwrap_or(ALL[place].words.bar) })
}

/// Those that do something here: only a page picks files, and only a desktop quits.
pub fn offered(is_page: bool) -> impl Iterator<Item = &'static Binding> + Clone {
    let absent = if is_page { Action::Escape } else { Action::Window(Request::Open) };
    ALL.iter().filter(move |binding| binding.keys[0].1 != absent)
}

/// The words for an action that does something else just now.
fn other_words(action: Action, workbench: &Workbench) -> Option<Text> {
    let (bench, in_lesson) = (workbench.bench(), workbench.course().is_some());
    let scene = bench.experiment.setup().scene;
    Some(match action {
        Action::Choose(_) if in_lesson && !bench.shows_one_loop() => reversed::CHOOSE,
        Action::ToggleAllLoops if !bench.shows_one_loop() => reversed::VIEW,
        Action::ToggleCap if bench.cap_in_hand() == Cap::Off => reversed::UNCAP,
        Action::FrameRate(_)
            if !bench.selected_setup().machine.is_live() && bench.paced_computer().is_none() =>
        {
            reversed::RATE
        }
        Action::Press if scene.presses.is_some() => scene.words.press,
        Action::PlayersView if workbench.look.view == Viewpoint::Player => reversed::PLAYER,
        Action::SlowMotion if bench.playback.slow => reversed::SLOW,
        Action::Pause if bench.playback.paused => reversed::PAUSE,
        Action::NextLesson if in_lesson => reversed::LESSON,
        _ => return None,
    })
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
}
