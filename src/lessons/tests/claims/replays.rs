//! The claims of the chapter on replays and multiplayer.

use super::{Claim, is_smooth};
use crate::lab::{experiment::Experiment, ms, scenes::Amount};

/// Whether lanes 3 and 4 have compared at least `ticks` ticks and found no difference.
fn fixed_pair_is_in_sync(run: &Experiment, ticks: u64) -> bool {
    run.sync_check(2).is_some_and(|check| check.desynced_at.is_none() && check.updates() >= ticks)
}

pub fn claims(lesson: &str) -> Option<Vec<Claim>> {
    Some(match lesson {
        "replay" => {
            let only_the_fixed_pair_matches: Claim =
                |n, _| (n[0] - n[1]).abs() > 10.0 && n[2] == n[3];
            vec![only_the_fixed_pair_matches; 2]
        }
        "lockstep" => vec![
            |_, run| {
                let desynced_at = run.sync_check(0).and_then(|check| check.desynced_at);
                desynced_at.is_some_and(|time| time.abs_diff(ms(2200)) < ms(5))
                    && fixed_pair_is_in_sync(run, 132)
            },
            |n, run| n == [20.0] && fixed_pair_is_in_sync(run, 44),
        ],
        "remote-player" => vec![
            |n, run| {
                let steps: Vec<_> = run.lanes()[0].history.steps().take(6).collect();
                let still = steps.iter().filter(|step| step.is_zero()).count();
                still == 4
                    && (21.5..23.0).contains(&n[0])
                    && n[1] == 0.0
                    && is_smooth(&run.lanes()[1])
            },
            |_, run| {
                let delay = |lane: usize| run.lanes()[lane].meter.total.delay_ms();
                delay(1).is_none_or(|ms| ms == 100.0) && delay(2).is_none_or(|ms| ms == 150.0)
            },
            |n, run| {
                let starved = run.lanes()[2].scene_figure().map(|figure| figure.amount);
                n[0] > 5.0
                    && n[1] == 150.0
                    && matches!(starved, Some(Amount::Share { part: 0, whole: 1.. }))
            },
        ],
        _ => return None,
    })
}
