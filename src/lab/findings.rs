//! What a capture says about the choice of loop, whichever lanes were asked for.

use std::{sync::Arc, time::Duration};

use timestep_lab::timing::Rate;

use super::{
    as_ms,
    experiment::Experiment,
    machine::{Ending, MachineKind},
    measures::Measures,
    recording::Recording,
    scenes::glide,
    setup::{LaneSetup, Setup},
    strategy::{Rules, Strategy},
};

pub struct Findings {
    pub tick_rate: Rate,
    pub fixed: Measures,
    pub interpolate: Measures,
    pub variable: Measures,
    pub screen_times: bool,
    pub refresh: Option<Refresh>,
    /// The loop with the least animation error, of those that keep time, and that error.
    pub best: Option<(Rules, f64)>,
}

/// A steady beat in the screen times.
pub struct Refresh {
    pub hz: f64,
    /// The rate to give `--snap`, and the animation error of `variable` with it.
    pub snap: Rate,
    pub snapped_error_ms: f64,
}

/// The trials that findings are drawn from. Advance `experiment` to the end, then conclude.
pub struct Inquiry {
    pub experiment: Experiment,
    screen_times: bool,
    refresh_hz: Option<f64>,
}

impl Inquiry {
    /// Tries the loops at the tick rate and with the guards of `model`.
    pub fn new(recording: &Arc<Recording>, model: Rules, duration: Duration) -> Self {
        let screen_times = recording.provenance.as_ref().is_some_and(|source| source.screen_times);
        let refresh_hz = screen_times.then(|| steady_refresh_hz(recording, duration)).flatten();
        // The whole number is easier to type, and the measured rate slips less over a long capture.
        let snaps = refresh_hz.into_iter().flat_map(|hz| {
            [Rate::new(hz.round() as u64, 1), Rate::new((hz * 100.0).round() as u64, 100)]
        });

        let rules = |strategy, snap| Rules { strategy, snap, ..model };
        let mut trials = [Strategy::Fixed, Strategy::Interpolate, Strategy::Variable]
            .map(|strategy| rules(strategy, None))
            .to_vec();
        trials.extend(snaps.flatten().map(|snap| rules(Strategy::Variable, Some(snap))));
        let lane = |rules| LaneSetup { rules, machine: MachineKind::Recorded(recording.clone()) };
        let setup = Setup::new(&glide::KIND, trials.into_iter().map(lane).collect());
        Self {
            experiment: Experiment::new(Setup { ending: Ending::Stop, ..setup }),
            screen_times,
            refresh_hz,
        }
    }

    pub fn conclude(&self) -> Findings {
        let lanes = self.experiment.lanes();
        let errors = || {
            lanes
                .iter()
                .filter_map(|lane| Some((lane.rules(), lane.meter.total.animation_error_ms()?)))
        };
        // An earlier, plainer trial stands unless a later one is clearly better.
        let better = |best: (Rules, f64), next: (Rules, f64)| {
            if next.1 < 0.95 * best.1 { next } else { best }
        };
        let snapped = errors().filter(|(rules, _)| rules.snap.is_some()).reduce(better);
        let refresh = self.refresh_hz.zip(snapped).and_then(|(hz, (rules, snapped_error_ms))| {
            Some(Refresh { hz, snap: rules.snap?, snapped_error_ms })
        });
        Findings {
            tick_rate: lanes[0].rules().tick_rate,
            fixed: lanes[0].meter.total,
            interpolate: lanes[1].meter.total,
            variable: lanes[2].meter.total,
            screen_times: self.screen_times,
            refresh,
            best: errors().filter(|(rules, _)| rules.snap.is_none()).chain(snapped).reduce(better),
        }
    }
}

/// The rate of a screen, if nearly all frames reached it a whole number of its periods apart.
fn steady_refresh_hz(recording: &Recording, duration: Duration) -> Option<f64> {
    const FEWEST_GAPS: usize = 10;
    const ENOUGH_GAPS: usize = 100_000;
    const SCREENS_HZ: std::ops::RangeInclusive<f64> = 20.0..=600.0;
    const TOLERANCE: f64 = 0.03;
    const SHARE_ON_THE_BEAT: f64 = 0.95;

    let starts = recording.frames().iter().scan(Duration::ZERO, |start, frame| {
        *start += frame.dt();
        (*start <= duration).then_some((*start, frame.latency()))
    });
    let shown: Vec<_> = starts
        .filter_map(|(start, latency)| Some(as_ms(start + latency?)))
        .take(ENOUGH_GAPS)
        .collect();
    let mut gaps: Vec<_> = shown.windows(2).map(|pair| pair[1] - pair[0]).collect();
    if gaps.len() < FEWEST_GAPS {
        return None;
    }
    gaps.sort_by(f64::total_cmp);

    // The shortest usual gap is one period, unless the game never kept up: then it is two or three.
    let shortest = gaps[gaps.len() / 20];
    [1.0, 2.0, 3.0].into_iter().find_map(|periods| {
        let near: Vec<_> = gaps
            .iter()
            .filter(|&&gap| (gap - shortest).abs() <= 0.25 * shortest / periods)
            .collect();
        let guess = *near.get(near.len() / 2)? / periods;
        let on_beat = gaps.iter().map(|&gap| (gap, (gap / guess).round()));
        let on_beat = on_beat.filter(|&(gap, beats)| {
            beats >= 1.0 && (gap - beats * guess).abs() <= TOLERANCE * guess
        });
        let (count, time, beats) = on_beat
            .fold((0.0, 0.0, 0.0), |sum, (gap, beats)| (sum.0 + 1.0, sum.1 + gap, sum.2 + beats));
        let hz = 1000.0 * beats / time;
        (count >= SHARE_ON_THE_BEAT * gaps.len() as f64 && SCREENS_HZ.contains(&hz)).then_some(hz)
    })
}
