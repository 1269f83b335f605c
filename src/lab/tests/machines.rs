use std::num::NonZeroU32;

use timestep_lab::timing::Backlog;

use super::{Strategy::*, *};
use crate::lab::{history::History, machine::Hitch, meter::RECENT, ms};

fn dts(run: &Run) -> Vec<Duration> {
    run.records.iter().map(|record| record.frame.dt).collect()
}

fn on(computer: Computer, config: LoopConfig, seconds: u64) -> Run {
    Run::glide(config, MachineKind::Simulated(computer), seconds)
}

#[test]
fn slight_clock_noise_gives_a_quarter_of_frames_0_updates_and_a_quarter_2() {
    let run = on(
        Computer { clock_noise: Duration::from_micros(100), ..steady(60) },
        LoopConfig::new(Fixed),
        100,
    );
    let total = run.total();
    assert_near(total.per_frame(total.zero_update_frames as f64), 0.25, 0.02);
    assert_near(total.per_frame(total.multi_update_frames as f64), 0.25, 0.02);
    assert!(
        run.records
            .iter()
            .zip(2..)
            .all(|(record, n)| record.frame.shown_at == Some(Rate::hz(60).duration_of(n)))
    );
}

#[test]
fn jitter_stays_in_bounds_follows_the_seed_and_is_stutter_even_to_a_variable_step() {
    let uneven = MachineKind::Simulated(Computer { jitter: ms(5), ..steady(50) });
    let run = |seed| {
        Run::of(
            Setup { seed, ..setup(&glide::KIND, LoopConfig::new(Variable), uneven.clone()) },
            10,
        )
    };
    let frames = dts(&run(0));
    assert!(frames.iter().all(|dt| (ms(15)..=ms(25)).contains(dt)));
    assert!(frames.iter().any(|&dt| dt < ms(16)) && frames.iter().any(|&dt| dt > ms(24)));
    assert!(frames == dts(&run(0)) && frames != dts(&run(1)));
    // Two uniform random values from a range of 10 ms differ by a third of that range on average.
    assert_near(run(0).total().animation_error_ms(), 10.0 / 3.0, 0.25);
}

#[test]
fn a_hitch_is_the_next_frames_dt_and_regular_frames_resume_from_its_end() {
    let hitches =
        vec![Hitch { at: ms(600), length: ms(7) }, Hitch { at: ms(150), length: ms(333) }];
    let run = on(Computer { hitches, ..steady(10) }, LoopConfig::new(Variable), 1);
    assert_eq!(dts(&run), [100, 100, 333, 100, 7, 100, 100, 100].map(ms));
}

#[test]
fn costly_updates_settle_at_the_max_delta_time() {
    let eight = NonZeroU32::new(8).map(|most| UpdateLimit { most, backlog: Backlog::Drop });
    for (max_steps, settled) in [(None, 15), (eight, 8)] {
        let run = on(
            Computer { update_cost: ms(20), ..steady(60) },
            LoopConfig { max_steps, ..LoopConfig::new(Fixed) },
            20,
        );
        assert!(run.updates()[30..].iter().all(|&updates| updates == settled));
        assert_near(run.lane().meter.recent(RECENT).speed(), 0.83, 0.005);
    }
}

#[test]
fn without_a_clamp_costly_updates_spiral_past_a_second_within_30_frames() {
    let run = on(
        Computer { update_cost: ms(20), ..steady(60) },
        LoopConfig { max_delta_time: None, ..LoopConfig::new(Fixed) },
        60,
    );
    assert!(dts(&run)[..30].iter().any(|&dt| dt > ms(1000)));
}

#[test]
fn each_lane_pays_for_its_own_updates() {
    let machine = MachineKind::Simulated(Computer { update_cost: ms(20), ..steady(60) });
    let lanes = [Variable, Fixed]
        .map(|strategy| LaneSetup::new(LoopConfig::new(strategy), machine.clone()));
    let run = Run::of(Setup::new(&glide::KIND, lanes.into(), ms(0)), 20);
    let worst: Vec<_> =
        run.experiment.lanes().iter().map(|lane| lane.meter.total.worst_frame).collect();
    assert_eq!(worst, [ms(20), ms(300)]);
}

#[test]
fn a_list_stops_or_starts_again_but_zeros_never_repeat() {
    let frames = |machine, ending| {
        dts(&Run::of(Setup { ending, ..setup(&glide::KIND, LoopConfig::new(Fixed), machine) }, 1))
    };
    assert_eq!(frames(list([300, 0, 100]), AtEnd::Stop), [300, 0, 100].map(ms));
    assert_eq!(frames(list([300, 0, 100]), AtEnd::Repeat), [300, 0, 100, 300, 0, 100].map(ms));
    assert_eq!(frames(list([0, 0]), AtEnd::Repeat), [0, 0].map(ms));
}

#[test]
fn history_is_no_longer_at_10_000_fps_than_at_400() {
    let marks = |rate| {
        let run = Run::glide(LoopConfig::new(Fixed), fps(rate), 5);
        run.lane().history.within(History::SPAN, run.experiment.clock()).count()
    };
    assert_eq!(marks(10_000), marks(400));
    assert_eq!(marks(360), 901);
}

#[test]
fn a_sleep_is_added_to_the_work_and_a_coarse_timer_rounds_that_up() {
    use crate::lab::{machine::Sleep, ms};
    let step = Duration::from_micros(15_625);
    for (length, timer_step, frame) in
        [(16, None, ms(20)), (16, Some(step), 2 * step), (11, Some(step), step)]
    {
        let computer =
            Computer { sleep: Some(Sleep { length: ms(length), timer_step }), ..steady(250) };
        assert_eq!(computer.pace().duration_of(1), frame);
        let run = Run::glide(ticks(Strategy::Variable, 60), MachineKind::Simulated(computer), 1);
        assert!(run.records.len() >= 32 && run.records.iter().all(|own| own.frame.dt == frame));
    }
}
