use super::{Strategy::*, *};
use crate::lab::{
    input::{Held, Side},
    ms,
    scenes::run,
    strategy::{Follow, Physics},
};

fn playing(rules: Rules, rate: u32) -> Run {
    Run::of(setup(&run::KIND, rules, fps(rate)), 0)
}

#[test]
fn red_shakes_unless_it_and_the_camera_move_together() {
    for (strategy, camera, wobble) in [
        (Fixed, Follow::Eased, 8.9985),
        (Interpolate, Follow::Stored, 9.1667),
        (Interpolate, Follow::Eased, 0.0),
        (Interpolate, Follow::Drawn, 0.0),
        (Fixed, Follow::Drawn, 0.0),
    ] {
        let mut run = playing(Rules { camera, ..Rules::new(strategy) }, 144);
        run.more(ms(10_000));
        assert_near(length(run.lane()), wobble, 5e-5);
        let scenery_stops = run.records[9..].windows(2).any(|two| two[0].camera == two[1].camera);
        assert_eq!(
            scenery_stops,
            camera == Follow::Stored || (strategy, camera) == (Fixed, Follow::Drawn)
        );
    }
}

#[test]
fn a_day_of_running_neither_diverges_nor_wobbles() {
    let lane = LaneSetup { rules: Rules::new(Interpolate), machine: fps(144) };
    let day = Duration::from_secs(86_400);
    let mut experiment = Experiment::new(Setup::new(&run::KIND, vec![lane], day));
    experiment.advance(day, |_, _| {});
    let lane = &experiment.lanes()[0];
    assert!(!lane.diverged());
    assert_near(lane.stored().x, 600.0 * 86_400.0, 1e-6);
    assert_near(length(lane), 0.0, 5e-6);
}

#[test]
fn the_frame_rate_decides_the_ledge_unless_the_step_is_fixed_or_careful() {
    let reaches = |rules, rate| {
        let mut run = playing(rules, rate);
        run.more(ms(3000));
        run.records.iter().any(|record| record.stored.y == 143.0)
    };
    assert_eq!([60, 30].map(|rate| reaches(Rules::new(Variable), rate)), [true, false]);
    for rate in [5, 24, 30, 60, 144, 1000] {
        assert!(reaches(Rules::new(Fixed), rate), "{rate}");
        assert!(
            reaches(Rules { physics: Physics::Careful, ..Rules::new(Variable) }, rate),
            "{rate}"
        );
    }
}

#[test]
fn it_jumps_from_the_ground_only_and_stops_running_by_itself_at_the_first_key() {
    let mut run = playing(Rules::new(Fixed), 60);
    for _ in 0..4 {
        run.experiment.press(Duration::ZERO);
        run.more(ms(200));
    }
    assert_near(run.records.iter().map(|record| record.stored.y).reduce(f64::max), 145.0, 1e-9);
    assert_eq!(run.lane().stored().x, 0.0);
}

#[test]
fn a_tap_shorter_than_a_frame_moves_it_by_one_update() {
    for (strategy, moved) in [(Fixed, -10.0), (RenderTick, -10.0), (Variable, -60.0)] {
        let mut run = playing(Rules::new(strategy), 10);
        run.experiment.hold(ms(1), Held::default().with(Side::Left, true));
        run.experiment.hold(ms(3), Held::default());
        run.more(ms(1000));
        assert_near(run.lane().stored().x, moved, 1e-9);
    }
}

#[test]
fn held_keys_give_a_fixed_step_the_same_game_on_any_machine() {
    for (strategy, is_repeatable) in [(Fixed, true), (RenderTick, true), (Variable, false)] {
        let lanes =
            [fps(24), fps(144)].map(|machine| LaneSetup { rules: Rules::new(strategy), machine });
        let mut run =
            Run::of(Setup { paired: true, ..Setup::new(&run::KIND, lanes.into(), ms(0)) }, 0);
        let mut dice = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let side = if dice.bool() { Side::Left } else { Side::Right };
            run.experiment.hold(ms(dice.u64(..9)), run.experiment.held().with(side, dice.bool()));
            if dice.u8(..9) == 0 {
                run.experiment.press(Duration::ZERO);
            }
            run.more(ms(dice.u64(..60)));
        }
        let agreement = run.experiment.agreement(0).unwrap();
        assert_eq!(agreement.parted_at.is_none() && agreement.updates() > 800, is_repeatable);
    }
}
