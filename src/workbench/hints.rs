//! The keys that matter just now, and what each would do.

use super::{
    Action, Direction, Request, Workbench,
    bindings::{ALL, Binding},
    cap::Cap,
    desk::Panel,
    look::Viewpoint,
};
use crate::{
    lab::{input::Side, strategy::Strategy},
    text::{Text, key, reversed},
};

pub struct Hint {
    /// Its place in [`ALL`].
    pub place: usize,
    pub words: Text,
}

/// What the key bar shows, as far as there is room: the most useful first. `said` is the caption,
/// which may ask for a key by its name.
pub fn most_useful(workbench: &Workbench, said: &str) -> Vec<Hint> {
    use Action::*;
    let only_if = |applies: bool, actions: &'static [Action]| if applies { actions } else { &[] };
    let (bench, is_open) = (workbench.bench(), workbench.desk.open.is_some());
    let scene = bench.experiment.setup().scene;
    let actions = [
        only_if(is_open, &[Escape]),
        only_if(workbench.course().is_some(), &[GoOn, GoBack, Reset]),
        only_if(workbench.look.view == Viewpoint::Player, &[PlayersView]),
        only_if(scene.scrolls() && !workbench.is_page, &[Hold(Side::Left), Press]),
        only_if(bench.survey().is_some() && !scene.scrolls(), &[Skip(Direction::Up)]),
        only_if(
            bench.survey().is_some(),
            &[Zoom(Direction::Up), NextFreeze, Pause, NextFrame, SlowMotion],
        ),
        &[Loop(Strategy::Naive), ToggleAllLoops],
        only_if(bench.survey().is_none(), &[ToggleCap]),
        only_if(scene.scrolls(), &[PlayersView]),
        only_if(workbench.is_page && workbench.course().is_none(), &[Window(Request::Open)]),
        only_if(bench.playback.paused, &[Pause, NextFrame]),
        only_if(scene.presses.is_some() && !scene.scrolls(), &[Press]),
        only_if(bench.selected_setup().machine.frame_list().is_none(), &[FrameRate(Direction::Up)]),
        &[TickRate(Direction::Down), NextMachine, NextScene, Pause, SlowMotion],
        &[Show(Panel::Settings), Hitch],
    ];
    let named = key_names(said);
    let is_asked_for = |binding: &Binding| {
        let in_panel = is_open && [key::MOVE, key::ENTER].contains(&binding.words);
        in_panel || named.contains(&binding.label.get(workbench.language))
    };
    let asked = (0..ALL.len()).filter(|&place| is_asked_for(&ALL[place]));
    let usual = actions.concat().into_iter().filter_map(place);
    let live = asked.chain(usual).filter(|&place| !(is_open && ALL[place].yields_to_panels()));
    let words = |binding: &Binding| {
        binding.clicks().pop().and_then(|action| other_words(action, workbench))
    };
    live.map(|place| Hint { place, words: words(&ALL[place]).unwrap_or(ALL[place].words.bar) })
        .collect()
}

/// The words that could name a key. A lone capital may be something else, as in "player B".
fn key_names(said: &str) -> Vec<&str> {
    const ASKING: [&str; 4] = ["press", "aperte", "pressione", "tecla"];
    let pairs = [""].into_iter().chain(said.split(' ')).zip(said.split(' '));
    let names = pairs.filter_map(|(before, word)| {
        let name = word.trim_matches(|c: char| !c.is_alphanumeric());
        let is_asked =
            word.starts_with('(') || ASKING.iter().any(|verb| verb.eq_ignore_ascii_case(before));
        (is_asked || name.len() > 1).then_some(name)
    });
    names.filter(|name| name.starts_with(char::is_uppercase)).collect()
}

fn place(action: Action) -> Option<usize> {
    ALL.iter().position(|binding| binding.does(action))
}

/// What an action that has a key would do just now.
pub fn words(action: Action, workbench: &Workbench) -> Text {
    let usual = place(action).map_or(key::CHOOSE, |place| ALL[place].words);
    other_words(action, workbench).unwrap_or(usual.bar)
}

fn other_words(action: Action, workbench: &Workbench) -> Option<Text> {
    let bench = workbench.bench();
    let scene = bench.experiment.setup().scene;
    Some(match action {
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
        _ => return None,
    })
}
