//! Going through lessons, and what keys do to them.

use super::*;

impl Workbench {
    fn place(&self) -> Option<usize> {
        self.course()?.place()
    }

    fn changes(&self) -> Option<String> {
        self.course()?.changes().map(|words| words.to_string())
    }
}

#[test]
fn page_down_takes_each_step_and_then_the_next_lesson_and_l_goes_there_at_once() {
    let mut workbench = in_lesson("machine-speed");
    workbench.press(&[PageDown]);
    assert_eq!((workbench.place(), workbench.computer().unwrap().pace()), (Some(1), Rate::hz(45)));
    workbench.press(&[PageUp]);
    assert_eq!((workbench.place(), workbench.computer().unwrap().pace()), (Some(1), Rate::hz(30)));
    workbench.press(&[PageDown, PageDown, Letter('l'), PageUp]);
    assert_eq!((workbench.place(), workbench.changes()), (Some(2), None));
}

#[test]
fn the_lessons_lead_back_to_the_lab_as_it_was_left() {
    let mut workbench = opening();
    workbench.press(&[Digit(6), Letter('s')]);
    workbench.frames(30);
    workbench.press(&[Letter('l'), Left, Letter('c'), Letter('p'), PageUp]);
    assert_eq!((workbench.strategies(), workbench.clock()), (vec![Strategy::SemiFixed], ms(60)));
    let bench = workbench.bench();
    assert!(bench.cap == Cap::Vsync && bench.playback.slow && !bench.playback.paused);
    workbench.press(&[Letter('w')]);
    assert_eq!(workbench.tick_rate(), Rate::hz(60));

    workbench.press(&[PageUp]);
    assert_eq!(workbench.place(), Some(BUILT_IN.len() - 1));
    workbench.press(&[Letter('l')]);
    assert!(workbench.course().is_none());
}

#[test]
fn pause_and_slow_motion_do_not_leak_into_the_next_lesson() {
    let mut workbench = in_lesson("variable-step");
    workbench.press(&[Letter('s'), Letter('p'), Letter('r'), Letter('n')]);
    assert_eq!(workbench.frames(50), [ms(200)]);
    workbench.press(&[Letter('l')]);
    workbench.frames(50);
    assert_eq!(workbench.clock(), ms(1000));
}

#[test]
fn after_any_key_a_lesson_is_either_its_own_experiment_or_says_what_changed_and_r_puts_it_back() {
    let keys = [Up, Down, Left, Right, Space, Tab, Digit(2)]
        .into_iter()
        .chain("cvmwh".chars().map(Letter));
    for (lesson, key) in keys.flat_map(|key| BUILT_IN.iter().map(move |lesson| (lesson, key))) {
        let (mut untouched, mut workbench) = (in_lesson(&lesson.name), in_lesson(&lesson.name));
        let states = |workbench: &mut Workbench| {
            workbench.frames(40);
            let run = &workbench.bench().experiment;
            let lanes = run.lanes().iter().enumerate();
            lanes
                .map(|(index, lane)| (run.on_screen(index).drawn, lane.meter.total.frames))
                .collect::<Vec<_>>()
        };
        let own = states(&mut untouched);
        workbench.press(&[key]);
        assert!(
            workbench.changes().is_some() || states(&mut workbench) == own,
            "{} {key:?}",
            lesson.name
        );
        workbench.press(&[Letter('r')]);
        assert!(
            workbench.changes().is_none() && states(&mut workbench) == own,
            "{} {key:?}",
            lesson.name
        );
    }
}

#[test]
fn a_change_is_named_in_the_words_of_the_settings() {
    for (lesson, keys, changes) in [
        ("machine-speed", &[Up][..], "cap=45"),
        ("tunnelling", &[Letter('w')], "scene=pointer"),
        ("spiral", &[Left, Left], "tick-rate=30"),
        ("spiral", &[Letter('c')], "this computer, cap=off"),
        ("article", &[Tab], "7 lanes, strategy=naive/variable/fixed/extrapola…"),
        ("blow-up", &[Letter('h')], "A hitch of your own"),
    ] {
        let mut workbench = in_lesson(lesson);
        workbench.press(keys);
        assert_eq!(workbench.changes().as_deref(), Some(changes));
    }
}

#[test]
fn a_change_in_mid_run_does_not_part_a_fixed_pair() {
    let mut workbench = in_lesson("lockstep");
    workbench.frames(105);
    workbench.press(&[Left]);
    workbench.frames(190);
    let pair = workbench.bench().experiment.agreement(2).unwrap();
    assert_eq!((pair.updates(), pair.parted_at), (190, None));
}

#[test]
fn flags_stay_on_top_of_steps_until_r() {
    let (mut workbench, flags) = (opening(), Layer::of_lane("cap=20").unwrap());
    workbench
        .open(BUILT_IN[1].clone(), Overrides { flags, lanes: Vec::new(), from_scratch: false })
        .unwrap();
    workbench.press(&[PageDown]);
    assert_eq!(workbench.changes().as_deref(), Some("cap=20"));
    workbench.press(&[Letter('r')]);
    assert_eq!((workbench.changes(), workbench.computer().unwrap().pace()), (None, Rate::hz(45)));
}

#[test]
fn tab_in_a_lesson_keeps_its_lanes() {
    let mut workbench = in_lesson("machine-speed");
    workbench.press(&[Digit(3), Tab]);
    assert!(workbench.bench().shows_one_loop() && workbench.bench().settings.selected == 2);
    workbench.press(&[Tab]);
    assert!(!workbench.bench().shows_one_loop() && workbench.changes().is_none());
}

#[test]
fn a_lesson_with_a_rest_stands_still_and_then_starts_again() {
    let mut workbench = in_lesson("variable-step");
    let mut places = |by| {
        workbench.bench_mut().advance(ms(by));
        workbench.bench().experiment.lanes().iter().map(|lane| lane.stored().x).collect::<Vec<_>>()
    };
    assert_eq!([places(4000), places(200)], [[10.0, 25.0], [2.5, 5.0]]);
}
