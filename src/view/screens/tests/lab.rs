//! The first screen, and the details behind it.

use super::*;
use crate::{
    lab::strategy::Strategy,
    names::VariantArray,
    settings::display::WindowCap,
    state::{
        Edit, GameInput, Notice,
        cap::{Ceiling, Pacing, Vsync},
    },
    text::LocalizedString,
    view::figures::{Figure, LaneFigure},
};

fn figures(tree: &Tree) -> Vec<LaneFigure> {
    let figure = |widget: &Widget| match &widget.content {
        Content::Figure(own) => match own.figure {
            Figure::Lane(_, figure) => Some(figure),
            Figure::CaptureGraph(_) => None,
        },
        _ => None,
    };
    widgets(tree).into_iter().filter_map(figure).collect()
}

#[test]
fn the_first_screen_has_two_labelled_squares_the_loops_and_the_cap_and_no_details() {
    let mut state = opening();
    state.frames(60);
    for (language, labels) in [
        (Language::English, ["Simulation state", "Rendered position", "blue square", "Tick rate"]),
        (
            Language::Portuguese,
            ["Estado da simulação", "renderizada", "quadrado azul", "Sem limite"],
        ),
    ] {
        state.language = language;
        for tree in [wide(&state), narrow(&state)] {
            assert_says(&tree, &labels);
            assert_says(&tree, &["Timestep Lab", "10 Hz", "0 fps"]);
            assert_omits(&tree, &["lpha", "ccumula", "cumulador"]);
            assert!(matches!(figures(&tree)[..], [LaneFigure::Stage(_), LaneFigure::Stage(_)]));
            assert!(
                Strategy::VARIANTS.iter().all(|&own| offers(&tree, Action::Edit(Edit::Loop(own))))
            );
            assert!(offers(&tree, Action::Edit(Edit::WindowCap(WindowCap::Vsync))));
        }
    }
}

#[test]
fn the_cap_is_turned_off_and_on_without_a_key() {
    let mut state = opening();
    click(&mut state, "60 fps");
    let capped = state.session().window_cap();
    assert_eq!(capped.to_string(), "60");
    for _ in 0..2 {
        click(&mut state, "Uncapped");
        assert_eq!(state.session().window_cap(), WindowCap::Off);
    }
    state.press(&[Letter('c')]);
    assert_eq!(state.session().window_cap(), capped);
}

#[test]
fn the_details_have_the_code_the_accumulator_the_charts_and_the_measures() {
    let mut state = opening();
    click(&mut state, "Show how it works");
    for (strategy, digit) in Strategy::VARIANTS.iter().zip(1..) {
        state.press(&[Digit(digit)]);
        state.frames(20);
        for tree in [wide(&state), narrow(&state)] {
            assert_says(
                &tree,
                &["draw(", "animation error", "Next line", "Pro: ", "exact position"],
            );
            let shown = figures(&tree);
            assert!(
                shown.contains(&LaneFigure::Timeline) && shown.contains(&LaneFigure::FrameTimes)
            );
            assert_eq!(shown.contains(&LaneFigure::AccumulatorGauge), strategy.has_accumulator());
            assert_eq!(words(&tree).contains("has no accumulator"), !strategy.has_accumulator());
        }
    }
    click(&mut state, "Hide the details");
    assert_eq!(figures(&wide(&state)).len(), 2);
}

#[test]
fn the_figure_view_has_only_the_stage_and_its_labels() {
    let tree = wide(&opened("view = 'figure'"));
    assert_eq!((controls(&tree), figures(&tree).len()), (Vec::new(), 2));
    assert!(words(&tree).starts_with("Simulation state"));
}

#[test]
fn the_pseudocode_is_the_loop_that_is_running() {
    let says = |settings, phrases: &[&str]| {
        let mut state = lab_with(settings);
        click(&mut state, "Show how it works");
        assert_says(&wide(&state), phrases);
    };
    says("", &["accumulator += min(dt, 250 ms) while accumulator >= STEP:"]);
    says("max-delta-time=off snap=60", &["dt = snap(dt, 60 Hz) accumulator += dt "]);
    says("max-steps=4", &["and steps < 4:", "accumulator %= STEP"]);
    says("max-steps=4 keep-backlog", &["steps += 1 alpha = min(accumulator / STEP, 1)"]);
    says("strategy=variable", &["update(state, dt)"]);
    says("strategy=variable max-delta-time=50", &["dt = min(dt, 50 ms)"]);
}

#[test]
fn the_screen_says_what_keeps_the_window_from_following_its_cap() {
    let mut state = opening();
    assert_says(&wide(&state), &["no vsync: timer, 60 Hz assumed"]);
    state.pacing.vsync = Vsync::Forced;
    state.press(&[Letter('c')]);
    assert_says(&wide(&state), &["uncapped, but vsync is forced on"]);
    state.pacing = Pacing { ceiling: Some(Ceiling::Screen), ..Pacing::default() };
    assert_says(&narrow(&state), &["uncapped, but the system limits it"]);
}

#[test]
fn the_screen_says_whatever_limits_the_frames_that_are_seen() {
    let tree = |settings: &str| {
        let mut state = opened(settings);
        state.frames(60);
        wide(&state)
    };
    assert_says(&tree("fps = 144"), &["window draws 50 fps"]);
    assert_omits(&tree("fps = 50"), &["window"]);
    assert_says(&tree("fps = 144\nwindow-cap = 15"), &["window: 15 fps cap"]);
    assert_says(&tree("fps = 60\ncap = 72"), &["72 fps cap (not reached)"]);
    assert_says(&tree("snap = 60"), &["snap"]);
    assert_omits(&tree("snap = 60\nstrategy = 'per-frame'"), &["snap"]);
}

#[test]
fn lanes_are_named_by_what_differs() {
    let mut state = opened("[[lane]]\nfps = 30\n[[lane]]\nfps = 144");
    state.frames(100);
    assert_says(&wide(&state), &["30–144 fps", "30 fps game speed", "144 fps game speed"]);
    assert_omits(&wide(&state), &["Lane 1"]);
    let mut state = opening();
    click(&mut state, "All loops");
    for tree in [wide(&state), narrow(&state)] {
        assert_eq!(figures(&tree).len(), 7);
        assert_says(&tree, &["These 7 lanes run the same scene on the same machine."]);
    }
}

#[test]
fn the_platformer_can_be_played_without_a_keyboard() {
    let mut state = opening();
    state.press(&[Letter('w')]);
    assert_says(&wide(&state), &["A Run left", "D Run right", "Space Jump"]);
    let tree = narrow(&state);
    assert!(offers(&tree, Action::Input(GameInput::Press)));
    let lets_go = |widget: &&Widget| matches!(&widget.content, Content::Button(button) if button.on_release.is_some());
    assert_eq!(widgets(&tree).into_iter().filter(lets_go).count(), 2);
}

#[test]
fn a_notice_can_be_dismissed_and_takes_nothing_away() {
    let mut state = opening();
    let before = words(&wide(&state));
    state.notice = Some(Notice::failure(LocalizedString::new(|_| "It failed.".into())));
    assert_eq!(words(&wide(&state)).replace("It failed. Dismiss ", ""), before);
    click(&mut state, "Dismiss");
    assert_eq!(state.notice, None);
}

#[test]
fn a_click_on_the_name_brings_hidden_buttons_back() {
    let mut state = opening();
    state.press(&[Letter('b')]);
    assert_eq!(controls(&wide(&state)).len(), 1);
    click(&mut state, "Timestep Lab");
    assert!(!state.appearance.is_bare);
}

#[test]
fn the_menu_of_a_narrow_window_leads_wherever_the_header_of_a_wide_one_does() {
    let mut state = opening();
    let header: Vec<_> = controls(&wide(&state))[..8].iter().map(|own| own.1.clone()).collect();
    let Event::Action(open_menu) = controls(&narrow(&state))[0].1 else { panic!() };
    state.apply(open_menu, Duration::ZERO);
    let menu: Vec<_> = controls(&narrow(&state))[1..].iter().map(|own| own.1.clone()).collect();
    assert_eq!(menu, header);
}

#[test]
fn the_remote_scene_has_its_own_sentence_and_sliders() {
    let mut state = opened("scene = 'remote'\nbuffer = 100\nfps = 60");
    state.session_mut().advance(Duration::from_secs(1));
    for tree in [wide(&state), narrow(&state)] {
        let controls = ["Network jitter 0 ms", "Buffer 100 ms"];
        assert_says(&tree, &controls);
        assert_says(&tree, &["A server moves the blue square", "render delay 150 ms"]);
    }
}
