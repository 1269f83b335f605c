use timestep_lab::timing::Rate;

use super::{
    bindings::{self, Key, Key::*},
    *,
};
use crate::lab::{machine::Computer, ms, scenes, strategy::Strategy};

pub fn opening() -> Controls {
    let setup = Setup::opening();
    Controls::new(Start {
        setup,
        lesson: None,
        selected: 0,
        tick_rate_chosen: false,
        language: Language::English,
        cap: Cap::Vsync,
    })
}

impl Controls {
    pub fn press(&mut self, keys: &[Key]) -> Option<Request> {
        keys.iter()
            .map(|&key| self.apply(bindings::action_for(key, false).unwrap(), Duration::ZERO))
            .fold(None, |_, request| request)
    }

    /// The `dt` of each frame that the selected lane runs in `count` real frames of 20 ms.
    fn frames(&mut self, count: usize) -> Vec<Duration> {
        let mut dts = Vec::new();
        (0..count).for_each(|_| self.pass(Some(ms(20)), |record| dts.push(record.frame.dt)));
        dts
    }

    fn strategies(&self) -> Vec<Strategy> {
        self.experiment.lanes().iter().map(|lane| lane.rules().strategy).collect()
    }

    fn computer(&self) -> Option<Computer> {
        if let MachineKind::Simulated(computer) = &self.selected_setup().machine {
            Some(computer.clone())
        } else {
            None
        }
    }

    fn tick_rate(&self) -> Rate {
        self.selected_setup().rules.tick_rate
    }
}

#[test]
fn digits_change_the_loop_alone_and_select_a_lane_among_several() {
    let mut controls = opening();
    controls.frames(10);
    controls.press(&[Digit(2)]);
    assert_eq!(
        (controls.strategies(), controls.experiment.clock()),
        (vec![Strategy::Variable], ms(200))
    );
    controls.press(&[Tab]);
    assert_eq!((controls.selected, controls.experiment.clock()), (1, ms(0)));
    controls.press(&[Digit(7)]);
    assert_eq!((controls.strategies(), controls.selected), (Strategy::ALL.into(), 6));
    controls.press(&[Tab]);
    assert_eq!(controls.strategies(), [Strategy::RenderTick]);
}

#[test]
fn c_uncaps_and_goes_back_to_the_last_cap() {
    let mut controls = opening();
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
        controls.press(&[key]);
        controls.cap.to_string()
    });
    assert_eq!(caps, ["off", "vsync", "45", "off", "45", "60", "vsync", "off", "off", "360"]);
    controls.press(&[Down; 20]);
    assert_eq!(controls.cap, Cap::Fps(Rate::hz(5)));
}

#[test]
fn arrows_change_a_simulated_machine_and_c_or_v_leave_it() {
    for key in ['c', 'v'] {
        let mut controls = opening();
        controls.press(&[Letter('m'), Up]);
        assert_eq!((controls.computer().unwrap().fps, controls.cap), (Rate::hz(30), Cap::Vsync));
        controls.press(&[Letter(key)]);
        assert!(controls.experiment.is_live());
    }
}

#[test]
fn an_uneven_machine_can_be_sped_up_past_its_jitter() {
    let mut controls = opening();
    controls.press(&[Letter('m'); 3]);
    controls.press(&[Up; 10]);
    assert!(controls.frames(50).iter().all(|dt| !dt.is_zero()));
    assert_eq!(controls.computer().unwrap().fps, Rate::hz(360));
}

#[test]
fn m_goes_round_six_machines_and_the_persons_own() {
    let mut controls = opening();
    let own = MachineKind::Simulated(Computer::steady(Rate::hz(7)));
    controls.load(own.clone());
    let round = [(); 7].map(|()| {
        controls.press(&[Letter('m')]);
        controls.selected_setup().machine.clone()
    });
    assert_eq!((&round[0], &round[6]), (&MachineKind::ThisComputer, &own));
    assert!((1..7).all(|index| !round[..index].contains(&round[index])));
}

#[test]
fn the_overloaded_machine_is_overloaded_in_every_scene() {
    let mut controls = opening();
    controls.press(&[Letter('m'); 5]);
    assert_eq!(controls.computer().unwrap().update_cost, ms(120));
    controls.press(&[Letter('w')]);
    assert_eq!(controls.computer().unwrap().update_cost, ms(20));
}

#[test]
fn w_applies_a_scenes_tick_rate_unless_one_was_chosen() {
    let mut controls = opening();
    let rates = [(); 5].map(|()| (controls.press(&[Letter('w')]), controls.tick_rate()).1);
    assert_eq!(rates, [60, 60, 60, 10, 10].map(Rate::hz));
    controls.press(&[Right, Letter('w')]);
    assert_eq!(
        (controls.experiment.setup().scene, controls.tick_rate()),
        (&scenes::jump::KIND, Rate::hz(15))
    );
}

#[test]
fn pause_next_frame_and_slow_motion_work_on_every_machine() {
    for machine in 0..6 {
        let mut controls = opening();
        controls.press(&vec![Letter('m'); machine]);
        controls.frames(5);
        controls.press(&[Letter('p')]);
        assert_eq!(controls.frames(50), []);
        controls.press(&[Letter('n'); 3]);
        assert_eq!(controls.frames(50).len(), 3, "machine {machine}");

        let before = controls.experiment.clock();
        controls.press(&[Letter('p'), Letter('s')]);
        let slowed = controls.frames(100);
        assert_eq!(controls.experiment.clock() - before, ms(200));
        assert!(machine > 0 || slowed == [ms(20); 10]);
    }
}

#[test]
fn holding_n_in_an_unguarded_spiral_never_gives_a_pass_more_than_its_share_of_updates() {
    let mut controls = opening();
    controls.load(MachineKind::Simulated(Computer {
        update_cost: ms(20),
        ..Computer::steady(Rate::hz(60))
    }));
    controls
        .experiment
        .change_rules(0, |rules| (rules.max_frame, rules.tick_rate) = (None, Rate::hz(60)));
    let (passes, mut updates) = (150, 0);
    for _ in 0..passes {
        controls.press(&[Letter('n')]);
        controls.pass(None, |record| updates += record.updates);
    }
    assert!(controls.experiment.is_behind() && (20 * EFFORT..passes * EFFORT).contains(&updates));
    controls.press(&[Digit(2)]);
    controls.pass(None, |_| {});
    assert!(!controls.experiment.is_behind());
}

#[test]
fn h_makes_one_long_frame() {
    let mut controls = opening();
    controls.press(&[Letter('h')]);
    assert_eq!(controls.frames(22), [400, 20, 20].map(ms));
}

#[test]
fn a_suspend_does_not_make_a_simulated_machine_catch_up() {
    let mut controls = opening();
    controls.press(&[Letter('m')]);
    controls.pass(Some(Duration::from_secs(8 * 3600)), |_| {});
    assert_eq!(controls.experiment.clock(), ms(2000));
}

#[test]
fn the_lessons_lead_back_to_the_lab_as_it_was_left() {
    let mut controls = opening();
    controls.press(&[Digit(6), Letter('l'), PageDown, PageDown, PageUp]);
    assert_eq!(controls.lesson, Some(1));
    controls.press(&vec![Letter('l'); lessons::ALL.len() - 1]);
    assert_eq!((controls.lesson, controls.strategies()), (None, vec![Strategy::SemiFixed]));
    controls.press(&[PageUp]);
    assert_eq!(controls.lesson, Some(lessons::ALL.len() - 1));
}

#[test]
fn tab_in_a_lesson_keeps_its_lanes() {
    let mut controls = opening();
    controls.press(&[Letter('l'), Letter('l'), Digit(3), Digit(7), Tab]);
    assert!(controls.shows_one_loop() && controls.selected == 2);
    controls.press(&[Tab]);
    assert!(!controls.shows_one_loop() && *controls.experiment.setup() == lessons::ALL[1].setup);
}

#[test]
fn escape_closes_the_help_before_it_quits() {
    let mut controls = opening();
    assert_eq!(controls.press(&[Function(1), Escape]), None);
    assert_eq!(controls.press(&[Escape]), Some(Request::Quit));
}

#[test]
fn holding_a_key_repeats_steps_but_not_toggles() {
    let repeats = |key| bindings::action_for(key, true).is_some();
    assert!([Up, Left, Letter('n')].into_iter().all(repeats));
    assert!(![Letter('c'), Letter('p'), Function(11), Tab, Space].into_iter().any(repeats));
}
