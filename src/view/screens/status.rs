//! What a screen says about the experiment as a whole: its frame rate, its state and its settings.

use super::{lanes::shown, prelude::*};
use crate::{
    lab::{machine::MachineKind, scenes::glide, setup::LaneSetup, strategy::Strategy},
    lessons::reading::Reading,
    settings::{LaneContext, Purpose, Setting, display::WindowCap},
    text::{cap, header, my_engine},
    view::phrases,
};

/// The frame rate, or the range of frame rates if the lanes differ.
pub fn frame_rate(state: &AppState) -> String {
    let rounded = |fps: f64| if fps < 10.0 { (fps * 10.0).round() / 10.0 } else { fps.round() };
    let rates = || shown(state).filter_map(LaneRef::fps).map(rounded);
    match rates().reduce(f64::min).zip(rates().reduce(f64::max)) {
        Some((least, most)) if least < most => {
            state.language.decimal(format!("{least}–{most} fps"))
        }
        _ => state.session().selected().read(Reading::Fps, state.language).text,
    }
}

/// Says that the run is not going on at full speed, if it is not.
pub fn playback(context: Context) -> Widget {
    let session = context.state.session();
    let (playback, experiment) = (session.playback(), session.experiment());
    let mut states = Vec::new();
    if experiment.is_behind() {
        states.push(header::BEHIND);
    } else if playback.paused {
        states.push(header::PAUSED);
    } else if !experiment.rested.is_zero() && !context.state.appearance.is_bare {
        // A picture for a slide does not say that its run is about to restart.
        states.push(header::RESTING);
    }
    if playback.slow {
        states.push(header::SLOW);
    }
    let words: Vec<_> = states.into_iter().map(|state| context.words(state)).collect();
    spans(TextStyle::Small, [Span::new(words.join(", ")).bold().colored(theme::TEXT)])
}

/// Every setting that all the lanes on screen share.
pub fn all_settings(context: Context) -> Widget {
    text(TextStyle::Small, shared_phrases(context.state).join(", "))
}

/// The same, without what the lab's own controls show and what is always so at first.
pub fn unusual_settings(context: Context) -> Option<Widget> {
    let Context { state, language, .. } = context;
    let session = state.session();
    let lane = LaneContext::new(session.experiment().setup().scene, session.selected_setup());
    let usual = [
        Some(header::scene(language, glide::KIND.words.title.get(language))),
        Some(phrases::kind_of_machine(language, &MachineKind::ThisComputer)),
        Some(phrases::asked_cap(language, session.window_cap())),
        Setting::TickRate.phrase(lane, language),
    ];
    let mut phrases = shared_phrases(state);
    phrases.retain(|phrase| !usual.iter().flatten().any(|usual| usual == phrase));
    (!phrases.is_empty()).then(|| text(TextStyle::Small, phrases.join(", ")))
}

/// What keeps the real window from showing a lesson's lanes as they run, if anything does.
pub fn window_limit(state: &AppState) -> Option<String> {
    let (session, language) = (state.session(), state.language);
    let machine = |lane: LaneRef| &session.experiment().setup().lanes[lane.index].machine;
    if session.purpose() != Purpose::Window || shown(state).all(|lane| machine(lane).is_live()) {
        return None;
    }
    if session.window_cap() != WindowCap::Vsync {
        let cap = phrases::cap(language, session.window_cap(), state.pacing);
        return Some(cap::of_window(language, cap));
    }
    // The measured rate would make this phrase come and go, and the layout jump with it.
    let nominal_fps = |lane: LaneRef| match machine(lane) {
        MachineKind::ThisComputer => None,
        MachineKind::Simulated(computer) => Some(computer.pace().as_hz()),
        MachineKind::Recorded(list) => {
            Some(list.frames().len() as f64 / list.length().as_secs_f64())
        }
    };
    let drawn = session.playback().window_fps()?;
    let slowdown = f64::from(session.playback().slowdown());
    let is_slower = shown(state).filter_map(nominal_fps).any(|fps| fps / slowdown > 1.1 * drawn);
    is_slower.then(|| cap::window_draws(language, language.number(drawn, 0)))
}

/// The phrases that are true of every lane on screen.
fn shared_phrases(state: &AppState) -> Vec<String> {
    let (session, language) = (state.session(), state.language);
    let setup = session.experiment().setup();
    let phrases = |lane: &LaneSetup| {
        phrases::status(
            language,
            setup.scene,
            lane,
            phrases::cap(language, session.window_cap(), state.pacing),
        )
    };
    // A variable timestep has no tick rate, so such a lane does not keep the others' shared tick
    // rate out of the status.
    let ticking = shown(state)
        .map(|lane_ref| &setup.lanes[lane_ref.index])
        .filter(|lane| lane.config.strategy != Strategy::Variable)
        .min_by_key(|lane| lane.config.strategy == Strategy::PerFrame);
    let mut common = phrases(ticking.unwrap_or(session.selected_setup()));
    for lane_ref in shown(state) {
        let mut lane = setup.lanes[lane_ref.index].clone();
        match (ticking, lane.config.strategy) {
            (Some(other), Strategy::Variable) => {
                lane.config.strategy = other.config.strategy;
                lane.config.tick_rate = other.config.tick_rate;
            }
            // A per-frame loop gives its step in other words, but it is the same step.
            (Some(other), Strategy::PerFrame) => lane.config.strategy = other.config.strategy,
            _ => {}
        }
        let own = phrases(&lane);
        common.retain(|phrase| own.contains(phrase));
    }
    // A lesson's own text names its engine.
    let engine = |lane: LaneRef| session.settings().lanes[lane.index].engine;
    let shared = engine(session.selected())
        .filter(|&own| shown(state).all(|lane| engine(lane) == Some(own)));
    if state.active_lesson().is_none() {
        common.extend(shared.map(|engine| my_engine::defaults(language, engine.title)));
    }
    common.extend(window_limit(state));
    common
}
