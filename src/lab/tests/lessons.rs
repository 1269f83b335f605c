//! Each lesson's fault really happens in its lanes, and its cure cures it.

use super::*;
use crate::lab::{lessons, meter::RECENT, ms};

/// The lesson at the moment of its still.
fn lesson(name: &str) -> Run {
    let lesson = lessons::ALL.iter().find(|lesson| lesson.name == name).unwrap();
    let mut setup = lesson.setup.clone();
    setup.without_window(Rate::hz(60));
    let mut run = Run::of(setup, 0);
    run.more(lesson.duration);
    run
}

/// Something about each lane, and there must be `N`.
fn each<const N: usize, T>(run: &Run, read: impl Fn(&Lane) -> T) -> [T; N] {
    run.experiment
        .lanes()
        .iter()
        .map(read)
        .collect::<Vec<_>>()
        .try_into()
        .ok()
        .expect("that many lanes")
}

fn error(lane: &Lane) -> f64 {
    lane.meter.total.animation_error_ms().unwrap()
}

fn delay(lane: &Lane) -> f64 {
    lane.meter.total.delay_ms().unwrap()
}

#[test]
fn article_blue_steps_while_red_glides() {
    let run = lesson("article");
    let moves = |position: fn(&Record) -> f64| {
        run.records[..61].windows(2).filter(|pair| position(&pair[0]) != position(&pair[1])).count()
    };
    assert_eq!((moves(|record| record.stored.x), moves(|record| record.drawn.x)), (10, 60));
}

#[test]
fn machine_speed_only_sets_the_pace_of_the_uncontrolled_loop() {
    assert_eq!(
        each(&lesson("machine-speed"), |lane| lane.meter.total.speed().unwrap()),
        [0.5, 2.4, 1.0, 1.0]
    );
}

#[test]
fn variable_step_lands_where_the_article_says() {
    let places: Vec<_> =
        lesson("variable-step").records.iter().map(|record| record.stored.x).collect();
    assert_eq!(places, [2.5, 5.0, 7.5, 10.0, 5.0, 15.0, 17.5, 25.0]);
}

#[test]
fn odd_physics_jumps_differ_until_the_step_is_fixed() {
    let [slow, fast, fixed_slow, fixed_fast] = each(&lesson("odd-physics"), length);
    assert!(fast - slow > 25.0 && fixed_slow == fixed_fast);
}

#[test]
fn tunnelling_is_caught_in_the_act() {
    let run = lesson("tunnelling");
    let [(through, shots), (fixed_through, fixed_shots)] =
        each(&run, |lane| tally(lane.scene_figure()));
    assert!(2 * through > shots && fixed_through == 0 && fixed_shots >= 10);
    let [variable, fixed] = each(&run, |lane| lane.stored().x);
    assert!(variable > 516.0 && fixed == 500.0);
}

#[test]
fn blow_up_trebles_the_swing_of_the_variable_step_alone() {
    let run = lesson("blow-up");
    let [variable, fixed] = each(&run, length);
    assert!(variable > 600.0 && fixed < 202.0);
    assert_eq!(each(&run, |lane| lane.meter.total.worst_frame), [ms(200); 2]);
}

#[test]
fn max_framerate_is_wasted_until_frames_interpolate() {
    let run = lesson("max-framerate");
    assert!(10 * run.total().idle_frames > 9 * run.total().frames);
    let [fixed, interpolated] = each(&run, error);
    assert!(fixed > 10.0 && interpolated == 0.0);
}

#[test]
fn ahead_or_between_each_have_one_fault_and_the_render_tick_neither() {
    let run = lesson("ahead-or-between");
    assert_eq!(
        each(&run, |lane| (length(lane) > 50.0, length(lane) == 0.0, delay(lane))),
        [(true, false, 0.0), (false, true, 250.0), (false, true, 0.0)]
    );
    assert!(run.lane().drawn().x > 1050.0);
}

#[test]
fn lag_and_delay_come_apart() {
    let rate = |lane: &Lane| lane.meter.total.per_second(lane.meter.total.frames).unwrap().round();
    assert_eq!(
        each(&lesson("lag-and-delay"), |lane| (rate(lane), delay(lane).round())),
        [(5.0, 0.0), (60.0, 200.0), (60.0, 17.0)]
    );
}

#[test]
fn replay_ends_elsewhere_unless_the_step_is_fixed() {
    let run = lesson("replay");
    assert_eq!(each(&run, |lane| tally(lane.press_figure())), [(3, 3); 4]);
    let [game, replay, fixed_game, fixed_replay] = each(&run, |lane| lane.stored().y);
    assert!((game - replay).abs() > 50.0 && fixed_game == fixed_replay && fixed_game > 0.0);
}

#[test]
fn lockstep_parts_at_the_long_frame_unless_the_step_is_fixed() {
    let run = lesson("lockstep");
    let [variable, fixed] = [0, 2].map(|lane| run.experiment.agreement(lane).unwrap());
    assert_eq!((variable.updates(), variable.parted_at), (121, Some(ms(2200))));
    assert_eq!((fixed.updates(), fixed.parted_at), (240, None));
}

#[test]
fn spiral_is_held_by_the_guards_and_cured_by_a_longer_tick() {
    let run = lesson("spiral");
    let [unguarded, clamped, limited, cured] = each(&run, |lane| lane.meter.total.worst_frame);
    assert!(unguarded > ms(2000));
    assert_eq!([clamped, limited, cured], [300, 80, 20].map(ms));
    assert_eq!(
        each(&run, |lane| (100.0 * lane.meter.recent(RECENT).speed().unwrap()).round()),
        [100.0, 83.0, 83.0, 100.0]
    );
}

#[test]
fn noisy_clock_stutters_until_it_is_snapped() {
    let [fixed, variable, snapped_fixed, snapped_variable] = each(&lesson("noisy-clock"), error);
    assert!(fixed > 5.0 && variable > 0.5 && snapped_fixed == 0.0 && snapped_variable == 0.0);
}

#[test]
fn which_loop_has_one_lane_with_every_virtue() {
    let run = lesson("which-loop");
    assert_eq!(each(&run, |lane| lane.meter.total.speed() == Some(1.0)), [false, true, true, true]);
    assert_eq!(each(&run, |lane| error(lane) == 0.0), [false, true, false, true]);
    assert_eq!(
        [0, 1, 2, 3].map(|lane| run.experiment.repeatable(lane)),
        [false, false, true, true].map(Some)
    );
}

#[test]
fn a_repeating_lesson_stands_still_and_then_starts_again() {
    let mut run = lesson("variable-step");
    run.more(ms(3000));
    assert_eq!(each(&run, |lane| lane.stored().x), [10.0, 25.0]);
    run.more(ms(200));
    assert_eq!(each(&run, |lane| lane.stored().x), [2.5, 5.0]);
}
