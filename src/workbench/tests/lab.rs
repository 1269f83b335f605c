use super::*;
use crate::{
    lab::{machine::MachineKind, scenes},
    workbench::bench::EFFORT,
};

#[test]
fn digits_change_the_loop_alone_and_select_a_lane_among_several() {
    let mut workbench = opening();
    workbench.frames(10);
    workbench.press(&[Digit(2)]);
    assert_eq!((workbench.strategies(), workbench.clock()), (vec![Strategy::Variable], ms(200)));
    workbench.press(&[Tab]);
    assert_eq!((workbench.bench().settings.selected, workbench.clock()), (1, ms(0)));
    workbench.press(&[Digit(7)]);
    assert_eq!(
        (workbench.strategies(), workbench.bench().settings.selected),
        (Strategy::ALL.into(), 6)
    );
    workbench.press(&[Tab]);
    assert_eq!(workbench.strategies(), [Strategy::RenderTick]);
}

#[test]
fn c_uncaps_and_goes_back_to_the_last_cap() {
    let mut workbench = opening();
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
        workbench.press(&[key]);
        workbench.bench().cap.to_string()
    });
    assert_eq!(caps, ["off", "vsync", "45", "off", "45", "60", "vsync", "off", "off", "360"]);
    workbench.press(&[Down; 20]);
    assert_eq!(workbench.bench().cap, Cap::Fps(Rate::hz(5)));
}

#[test]
fn arrows_change_a_simulated_machine_and_c_or_v_leave_it() {
    for key in ['c', 'v'] {
        let mut workbench = opening();
        workbench.press(&[Letter('m'), Up]);
        assert_eq!(
            (workbench.computer().unwrap().fps, workbench.bench().cap),
            (Rate::hz(30), Cap::Vsync)
        );
        workbench.press(&[Letter(key)]);
        assert!(workbench.bench().experiment.is_live());
    }
}

#[test]
fn on_a_simulated_screen_c_and_the_arrows_work_its_cap() {
    let mut workbench = opening();
    workbench.press(&[Letter('m'); 7]);
    let mut cap_after =
        |key| (workbench.press(&[key]), workbench.bench().cap_in_hand().to_string()).1;
    let caps = [Down, Up, Up, Letter('c'), Letter('c'), Letter('c'), Down].map(&mut cap_after);
    assert_eq!(caps, ["58", "60", "72", "off", "72", "off", "141"]);
    assert_eq!(workbench.computer().unwrap().cap, Some(Rate::hz(141)));
    assert_eq!(workbench.bench().cap, Cap::Vsync);
}

#[test]
fn an_uneven_machine_can_be_sped_up_past_its_jitter() {
    let mut workbench = opening();
    workbench.press(&[Letter('m'); 3]);
    workbench.press(&[Up; 10]);
    assert!(workbench.frames(50).iter().all(|dt| !dt.is_zero()));
    assert_eq!(workbench.computer().unwrap().fps, Rate::hz(360));
}

#[test]
fn m_goes_round_eight_machines_and_the_persons_own() {
    let mut workbench = lab("fps=7");
    let own = MachineKind::Simulated(Computer::steady(Rate::hz(7)));
    let round = [(); 9].map(|()| {
        workbench.press(&[Letter('m')]);
        workbench.bench().selected_setup().machine.clone()
    });
    assert_eq!((&round[0], &round[8]), (&MachineKind::ThisComputer, &own));
    assert!((1..9).all(|index| !round[..index].contains(&round[index])));
}

#[test]
fn the_overloaded_machine_is_overloaded_in_every_scene() {
    let mut workbench = opening();
    workbench.press(&[Letter('m'); 5]);
    assert_eq!(workbench.computer().unwrap().update_cost, ms(120));
    workbench.press(&[Letter('w')]);
    assert_eq!(workbench.computer().unwrap().update_cost, ms(20));
}

#[test]
fn w_applies_a_scenes_tick_rate_unless_one_was_chosen() {
    let mut workbench = opening();
    let rates = [(); 8].map(|()| (workbench.press(&[Letter('w')]), workbench.tick_rate()).1);
    assert_eq!(rates, [60, 60, 60, 60, 10, 60, 60, 10].map(Rate::hz));
    workbench.press(&[Right, Letter('w')]);
    assert_eq!(
        (workbench.bench().experiment.setup().scene, workbench.tick_rate()),
        (&scenes::run::KIND, Rate::hz(15))
    );
}

#[test]
fn pause_next_frame_and_slow_motion_work_on_every_machine() {
    for machine in 0..8 {
        let mut workbench = opening();
        workbench.press(&vec![Letter('m'); machine]);
        workbench.frames(5);
        workbench.press(&[Letter('p')]);
        assert_eq!(workbench.frames(50), []);
        workbench.press(&[Letter('n'); 3]);
        assert_eq!(workbench.frames(50).len(), 3, "machine {machine}");

        let before = workbench.clock();
        workbench.press(&[Letter('p'), Letter('s')]);
        let slowed = workbench.frames(100);
        assert_eq!(workbench.clock() - before, ms(200));
        assert!(machine > 0 || slowed == [ms(20); 10]);
    }
}

#[test]
fn holding_n_in_an_unguarded_spiral_never_gives_a_pass_more_than_its_share_of_updates() {
    let mut workbench = lab("max-frame=off tick-rate=60 update-cost=20");
    let (passes, mut updates) = (150, 0);
    for _ in 0..passes {
        workbench.press(&[Letter('n')]);
        workbench.bench_mut().pass(None, |record| updates += record.updates);
    }
    assert!(
        workbench.bench().experiment.is_behind()
            && (20 * EFFORT..passes * EFFORT).contains(&updates)
    );
    workbench.press(&[Digit(2)]);
    workbench.bench_mut().pass(None, |_| {});
    assert!(!workbench.bench().experiment.is_behind());
}

#[test]
fn h_makes_one_long_frame() {
    let mut workbench = opening();
    workbench.press(&[Letter('h')]);
    assert_eq!(workbench.frames(22), [400, 20, 20].map(ms));
}

#[test]
fn a_suspend_does_not_make_a_simulated_machine_catch_up() {
    let mut workbench = opening();
    workbench.press(&[Letter('m')]);
    workbench.bench_mut().pass(Some(Duration::from_secs(8 * 3600)), |_| {});
    assert_eq!(workbench.clock(), ms(2000));
}

#[test]
fn tab_keeps_lanes_that_it_could_not_make_again() {
    let lanes = ["fps=30", "fps=144"].map(|lane| Layer::of_lane(lane).unwrap()).into();
    let mut workbench = opening();
    workbench.open(Arc::default(), Overrides { lanes, ..Overrides::default() }).unwrap();
    let before = workbench.bench().settings.clone();
    workbench.press(&[Tab]);
    assert!(workbench.bench().shows_one_loop());
    workbench.press(&[Tab]);
    assert!(!workbench.bench().shows_one_loop() && workbench.bench().settings == before);
}

#[test]
fn escape_closes_the_help_before_it_quits() {
    let mut workbench = opening();
    assert_eq!(workbench.press(&[Function(1), Escape]), None);
    assert_eq!(workbench.press(&[Escape]), Some(Request::Quit));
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
    let mut workbench = opening();
    workbench.press(&[Letter('w'), Run(Side::Left), Letter('r')]);
    workbench.frames(50);
    assert_eq!(workbench.bench().selected().lane().stored().x, -600.0);
    workbench.press(&[Letter('l')]);
    workbench.apply(Action::LetGo(Side::Left), Duration::ZERO);
    workbench.press(&[PageUp]);
    assert_eq!(workbench.bench().experiment.held(), Held::default());
}
