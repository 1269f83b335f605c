use super::*;
use crate::{
    lab::{machine::MachineKind, scenes, strategy::Strategy},
    names::VariantArray,
    state::session::UPDATE_BUDGET,
};

#[test]
fn digits_change_the_loop_alone_and_select_a_lane_among_several() {
    let mut state = opening();
    state.frames(10);
    state.press(&[Digit(2)]);
    assert_eq!((state.strategies(), state.clock()), (vec![Strategy::Variable], ms(200)));
    state.press(&[Tab]);
    assert_eq!((state.session().settings().selected, state.clock()), (1, ms(0)));
    state.press(&[Digit(7)]);
    assert_eq!(
        (state.strategies(), state.session().settings().selected),
        (Strategy::VARIANTS.into(), 6)
    );
    state.press(&[Tab]);
    assert_eq!(state.strategies(), [Strategy::RenderTick]);
}

#[test]
fn c_uncaps_and_goes_back_to_the_last_cap() {
    let mut state = opening();
    let caps = [
        Letter('c'),
        Letter('c'),
        Down,
        Letter('c'),
        Letter('c'),
        Up,
        Letter('v'),
        Letter('c'),
        Up,
        Down,
    ]
    .map(|key| {
        state.press(&[key]);
        state.session().window_cap().to_string()
    });
    assert_eq!(caps, ["off", "vsync", "45", "off", "45", "60", "vsync", "off", "off", "360"]);
    state.press(&[Down; 20]);
    assert_eq!(state.session().window_cap(), WindowCap::Fps(Rate::hz(5)));
}

#[test]
fn the_arrows_and_c_change_a_simulated_machine_and_v_leaves_it_alone() {
    let mut state = opening();
    state.press(&[Letter('m'), Up]);
    assert_eq!(
        (state.computer().unwrap().fps, state.session().window_cap()),
        (Rate::hz(30), WindowCap::Vsync)
    );
    let before = state.description().clone();
    state.press(&[Letter('v')]);
    assert!(*state.description() == before && state.notice.is_some());
    state.press(&[Letter('c'), Down]);
    let computer = state.computer().unwrap();
    assert_eq!((computer.fps, computer.cap), (Rate::hz(30), Some(Rate::hz(24))));
}

#[test]
fn on_a_simulated_screen_c_and_the_arrows_work_its_cap() {
    let mut state = opening();
    state.press(&[Letter('m'); 7]);
    let mut cap_after = |key| (state.press(&[key]), state.session().active_cap().to_string()).1;
    let caps = [Down, Up, Up, Letter('c'), Letter('c'), Letter('c'), Down].map(&mut cap_after);
    assert_eq!(caps, ["58", "60", "72", "off", "72", "off", "141"]);
    assert_eq!(state.computer().unwrap().cap, Some(Rate::hz(141)));
    assert_eq!(state.session().window_cap(), WindowCap::Vsync);
}

#[test]
fn an_uneven_machine_can_be_sped_up_past_its_jitter() {
    let mut state = opening();
    state.press(&[Letter('m'); 3]);
    state.press(&[Up; 10]);
    assert!(state.frames(50).iter().all(|dt| !dt.is_zero()));
    assert_eq!(state.computer().unwrap().fps, Rate::hz(360));
}

#[test]
fn m_goes_round_eight_machines_and_the_persons_own() {
    let mut state = lab("fps=7");
    let own = MachineKind::Simulated(Computer::steady(Rate::hz(7)));
    let round = [(); 9].map(|()| {
        state.press(&[Letter('m')]);
        state.session().selected_setup().machine.clone()
    });
    assert_eq!((&round[0], &round[8]), (&MachineKind::ThisComputer, &own));
    assert!((1..9).all(|index| !round[..index].contains(&round[index])));
}

#[test]
fn the_overloaded_machine_is_overloaded_in_every_scene() {
    let mut state = opening();
    state.press(&[Letter('m'); 5]);
    assert_eq!(state.computer().unwrap().update_cost, ms(120));
    state.press(&[Letter('w')]);
    assert_eq!(state.computer().unwrap().update_cost, ms(20));
}

#[test]
fn w_applies_a_scenes_tick_rate_unless_one_was_chosen() {
    let mut state = opening();
    let rates = [(); 10].map(|()| (state.press(&[Letter('w')]), state.tick_rate()).1);
    assert_eq!(rates, [60, 60, 60, 60, 10, 60, 60, 10, 60, 10].map(Rate::hz));
    state.press(&[Right, Letter('w')]);
    assert_eq!(
        (state.session().experiment.setup().scene, state.tick_rate()),
        (&scenes::platformer::KIND, Rate::hz(15))
    );
}

#[test]
fn pause_next_frame_and_slow_playback_work_on_every_machine() {
    for machine in 0..8 {
        let mut state = opening();
        state.press(&vec![Letter('m'); machine]);
        state.frames(5);
        state.press(&[Letter('p')]);
        assert_eq!(state.frames(50), []);
        state.press(&[Letter('n'); 3]);
        assert_eq!(state.frames(50).len(), 3, "machine {machine}");

        let before = state.clock();
        state.press(&[Letter('p'), Letter('s')]);
        let slowed = state.frames(100);
        assert_eq!(state.clock() - before, ms(200));
        assert!(machine > 0 || slowed == [ms(20); 10]);
    }
}

#[test]
fn holding_n_in_an_unguarded_spiral_never_gives_a_pass_more_than_its_share_of_updates() {
    let mut state = lab("max-delta-time=off tick-rate=60 update-cost=20");
    let (passes, mut updates) = (150, 0);
    for _ in 0..passes {
        state.press(&[Letter('n')]);
        state.session_mut().pass(None, |record| updates += record.updates);
    }
    assert!(
        state.session().experiment.is_behind()
            && (20 * UPDATE_BUDGET..passes * UPDATE_BUDGET).contains(&updates)
    );
    state.press(&[Digit(2)]);
    state.session_mut().pass(None, |_| {});
    assert!(!state.session().experiment.is_behind());
}

#[test]
fn h_makes_one_long_frame() {
    let mut state = opening();
    state.press(&[Letter('h')]);
    assert_eq!(state.frames(22), [400, 20, 20].map(ms));
}

#[test]
fn a_suspend_does_not_make_a_simulated_machine_catch_up() {
    let mut state = opening();
    state.press(&[Letter('m')]);
    state.session_mut().pass(Some(Duration::from_secs(8 * 3600)), |_| {});
    assert_eq!(state.clock(), ms(2000));
}

#[test]
fn tab_keeps_lanes_that_it_could_not_make_again() {
    let lanes = ["fps=30", "fps=144"].map(|lane| Layer::of_lane(lane).unwrap()).into();
    let mut state = opening();
    state.open(Arc::default(), Overrides { lanes, ..Overrides::default() }).unwrap();
    let before = state.session().settings().clone();
    state.press(&[Tab]);
    assert!(state.session().shows_one_loop());
    state.press(&[Tab]);
    assert!(!state.session().shows_one_loop() && *state.session().settings() == before);
}

#[test]
fn escape_closes_the_help_before_it_quits() {
    let mut state = opening();
    assert_eq!(state.press(&[Function(1), Escape]), None);
    assert_eq!(state.press(&[Escape]), Some(Request::Quit));
}

#[test]
fn holding_a_key_repeats_steps_but_not_toggles() {
    let repeats = |key| bindings::action_for(key, true).is_some();
    assert!([Up, Left, Letter('n')].into_iter().all(repeats));
    assert!(![Letter('c'), Letter('p'), Function(11), Tab, Space].into_iter().any(repeats));
}

#[test]
fn a_key_that_comes_up_in_a_lesson_is_not_still_down_in_the_lab() {
    use crate::lab::input::{Held, Side};
    let mut state = opening();
    state.press(&[Letter('w'), Run(Side::Left), Letter('r')]);
    state.frames(50);
    assert_eq!(state.session().selected().lane().stored().x, -600.0);
    state.press(&[Letter('l')]);
    state.apply(Action::Input(GameInput::LetGo(Side::Left)), Duration::ZERO);
    state.press(&[PageUp]);
    assert_eq!(state.session().experiment.held(), Held::default());
}

#[test]
fn a_key_changes_only_the_selected_lane_where_the_lanes_differ_in_what_it_changes() {
    for key in [Letter('c'), Up, Down, Letter('m'), Letter('v'), Left, Tab] {
        let mut state =
            with_lanes(&["screen=144 cap=60 tick-rate=50", "screen=144 cap=72 tick-rate=30"]);
        let other = state.session().experiment.setup().lanes[1].clone();
        // Three times, so that lane 1 passes through lane 2's value.
        state.press(&[key; 3]);
        assert_eq!(state.session().experiment.setup().lanes.get(1), Some(&other), "{key:?}");
    }
    let mut state = with_lanes(&["strategy=fixed", "strategy=variable"]);
    state.press(&[Tab, Tab, Right]);
    assert_eq!(state.strategies(), [Strategy::Fixed, Strategy::Variable]);
    assert!(
        state
            .session()
            .experiment
            .lanes()
            .iter()
            .all(|lane| lane.config().tick_rate == Rate::hz(15))
    );
}

#[test]
fn the_windows_cap_ends_when_no_lane_is_left_on_this_computer() {
    let mut state = opening();
    state.press(&[Down; 5]);
    assert_eq!(state.session().window_cap(), WindowCap::Fps(Rate::hz(15)));
    state.press(&[Letter('m'); 2]);
    assert_eq!(state.session().window_cap(), WindowCap::Vsync);
}

#[test]
fn the_panels_simulated_machine_is_the_one_that_flags_give() {
    let mut state = opening();
    state.edit(Edit::Machine(FrameSource::Simulated));
    assert_eq!(state.computer(), lab("fps=60").computer());
    state.set("screen", "144");
    assert_eq!(state.computer(), lab("screen=144").computer());
    state.set("cap", "72");
    assert_eq!(state.computer(), lab("screen=144 cap=72").computer());
}

#[test]
fn jitter_comes_back_in_full_when_the_frames_are_long_enough_again() {
    let mut state = opening();
    state.press(&[Letter('m'); 3]);
    let before = state.description().clone();
    state.press(&[Up; 7]);
    assert!(state.computer().unwrap().jitter < ms(3));
    state.press(&[Down; 7]);
    assert_eq!((state.description(), state.computer().unwrap().jitter), (&before, ms(12)));
}

#[test]
fn dragging_the_max_fps_through_5_leaves_no_long_freeze_behind() {
    let mut state = lab("screen=60 fps=120");
    for fps in ["5", "120"] {
        state.set("fps", fps);
        state.frames(25);
    }
    let total = state.session().selected().lane().meter.total;
    assert!(total.longest_freeze.unwrap() < ms(17) && total.worst_frame < ms(17));
}

#[test]
fn the_arrows_start_from_the_measured_rate_of_vsync_if_the_screen_reports_none() {
    for (measured, down, up) in [(143.2, 120, 165), (61.5, 45, 75), (100.1, 90, 120)] {
        for (key, cap) in [(Down, down), (Up, up)] {
            let mut state = opening();
            state.pacing.fastest_vsync = Some(measured);
            state.press(&[key]);
            assert_eq!(state.session().window_cap(), WindowCap::Fps(Rate::hz(cap)));
        }
    }
}
