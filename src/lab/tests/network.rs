//! A remote player, whose positions come from a server.

use super::*;
use crate::lab::{as_ms, ms, network::Network, scenes::remote};

fn network(jitter_ms: u64, buffer_ms: Option<u64>) -> Network {
    Network { jitter: ms(jitter_ms), buffer: buffer_ms.map(ms), ..Network::DEFAULT }
}

fn run(strategy: Strategy, network: Network, frame_rate: u32, seed: u64) -> Run {
    let config = LoopConfig { network, ..LoopConfig::new(strategy) };
    Run::of(Setup { seed, ..setup(&remote::KIND, config, fps(frame_rate)) }, 2)
}

fn starved(run: &Run) -> u64 {
    let Some(Amount::Share { part, .. }) = run.lane().scene_figure().map(|own| own.amount) else {
        panic!("no share")
    };
    part
}

/// How many frames drew the same position as the one before, once there was a position.
fn repeats(run: &Run) -> usize {
    let shown: Vec<_> = run.records.iter().filter(|record| record.has_position).collect();
    shown.windows(2).filter(|pair| pair[0].drawn == pair[1].drawn).count()
}

#[test]
fn the_newest_position_stands_still_in_two_frames_of_three() {
    let run = run(Strategy::Variable, network(0, None), 60, 0);
    let first: Vec<_> = run.records[..9].iter().map(|record| record.drawn.x).collect();
    assert_eq!(first, [0.0, 0.0, 0.0, 0.0, 0.0, 21.5, 21.5, 21.5, 43.0]);
    assert_eq!((repeats(&run), starved(&run)), (78, 0));
    assert_near(run.total().delay_ms(), 50.0 + 50.0 / 3.0, 0.2);
}

#[test]
fn a_buffer_that_covers_the_interval_and_the_jitter_never_runs_dry() {
    for (seed, frame_rate) in (0..20).zip([30, 60, 144].into_iter().cycle()) {
        let run = run(Strategy::Variable, network(30, Some(100)), frame_rate, seed);
        assert_eq!((starved(&run), repeats(&run)), (0, 0));
        assert_near(run.total().delay_ms(), 150.0, 1e-6);
        assert_near(run.total().animation_error_ms(), 0.0, 1e-6);
        for record in &run.records {
            assert_near(record.drawn.x, 0.43 * (as_ms(record.frame.start) - 150.0).max(0.0), 1e-6);
        }
    }
}

#[test]
fn a_starved_frame_holds_still_and_the_seed_decides_which_ones_starve() {
    let [mut one, other] =
        [0, 1].map(|seed| run(Strategy::Variable, network(30, Some(50)), 144, seed));
    assert!(starved(&one) > 40 && starved(&one) != starved(&other));
    // The first frames are left out, because they have no earlier position to repeat.
    let (starved_before, repeats_before) = (starved(&one), repeats(&one));
    one.more(ms(5000));
    assert_eq!(starved(&one) - starved_before, (repeats(&one) - repeats_before) as u64);
}

#[test]
fn a_packet_that_is_overtaken_never_moves_the_square_backwards() {
    for buffer in [None, Some(0), Some(120)] {
        let run = run(Strategy::Variable, network(300, buffer), 144, 3);
        assert!(run.records.windows(2).all(|pair| pair[0].drawn.x <= pair[1].drawn.x));
        assert!(run.records.last().unwrap().drawn.x > 600.0);
    }
}

#[test]
fn a_fixed_timestep_adds_its_own_delay_to_the_buffers() {
    let delay = |strategy| run(strategy, network(0, Some(100)), 144, 0).total().delay_ms();
    assert_near(delay(Strategy::Interpolate), 150.0 + 1e3 / 60.0, 0.2);
    assert_eq!(delay(Strategy::Extrapolate), delay(Strategy::Fixed));
    assert_near(delay(Strategy::RenderTick), 150.0, 0.2);
}
