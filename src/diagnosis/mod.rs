//! What a capture says about the choice of loop, whichever lanes were asked for.

mod advice;
mod beat;

use std::{sync::Arc, time::Duration};

pub use advice::advice;
use beat::steady_refresh_hz;
use timestep_lab::timing::Rate;

use crate::lab::{
    experiment::Experiment,
    machine::{FrameList, MachineKind},
    meter::Totals,
    scenes::glide,
    setup::{LaneSetup, Setup},
    strategy::{Rules, Strategy},
};

pub struct Diagnosis {
    pub tick_rate: Rate,
    pub fixed: Totals,
    pub interpolate: Totals,
    pub variable: Totals,
    pub screen_times: bool,
    pub refresh: Option<Refresh>,
    /// The loop with the least animation error, of those that keep time.
    pub best: Option<Outcome>,
}

#[derive(Clone, Copy)]
pub struct Outcome {
    pub rules: Rules,
    pub error_ms: f64,
}

/// A steady beat in the screen times.
pub struct Refresh {
    pub hz: f64,
    /// The rate to give `--snap`, and the animation error of `variable` with it.
    pub snap: Rate,
    pub snapped_error_ms: f64,
}

/// The trials that a diagnosis is drawn from. Advance `experiment` to the end, then conclude.
pub struct Trials {
    pub experiment: Experiment,
    screen_times: bool,
    refresh_hz: Option<f64>,
}

impl Trials {
    /// Tries the loops at the tick rate and with the guards of `model`.
    pub fn new(frame_list: &Arc<FrameList>, model: Rules, duration: Duration) -> Self {
        let screen_times = frame_list.has_screen_times();
        let refresh_hz = screen_times.then(|| steady_refresh_hz(frame_list, duration)).flatten();
        // The whole number is easier to type, and the measured rate slips less over a long capture.
        let snaps = refresh_hz.into_iter().flat_map(|hz| {
            [Rate::new(hz.round() as u64, 1), Rate::new((hz * 100.0).round() as u64, 100)]
        });

        let rules = |strategy, snap| Rules { strategy, snap, ..model };
        let mut trials = [Strategy::Fixed, Strategy::Interpolate, Strategy::Variable]
            .map(|strategy| rules(strategy, None))
            .to_vec();
        trials.extend(snaps.flatten().map(|snap| rules(Strategy::Variable, Some(snap))));
        let lane = |rules| LaneSetup { rules, machine: MachineKind::Recorded(frame_list.clone()) };
        let setup = Setup::new(&glide::KIND, trials.into_iter().map(lane).collect(), duration);
        Self { experiment: Experiment::new(setup), screen_times, refresh_hz }
    }

    pub fn conclude(&self) -> Diagnosis {
        let lanes = self.experiment.lanes();
        let errors = || {
            lanes.iter().filter_map(|lane| {
                Some(Outcome {
                    rules: lane.rules(),
                    error_ms: lane.meter.total.animation_error_ms()?,
                })
            })
        };
        // An earlier, plainer trial stands unless a later one is clearly better.
        let better = |best: Outcome, next: Outcome| {
            if next.error_ms < 0.95 * best.error_ms { next } else { best }
        };
        let snapped = errors().filter(|trial| trial.rules.snap.is_some()).reduce(better);
        let refresh = self.refresh_hz.zip(snapped).and_then(|(hz, trial)| {
            Some(Refresh { hz, snap: trial.rules.snap?, snapped_error_ms: trial.error_ms })
        });
        Diagnosis {
            tick_rate: lanes[0].rules().tick_rate,
            fixed: lanes[0].meter.total,
            interpolate: lanes[1].meter.total,
            variable: lanes[2].meter.total,
            screen_times: self.screen_times,
            refresh,
            best: errors().filter(|trial| trial.rules.snap.is_none()).chain(snapped).reduce(better),
        }
    }
}
