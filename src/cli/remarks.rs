//! What a finished run left out, which its results would not show.

use crate::lab::{as_ms, experiment::Experiment};

pub fn warn_of_omissions(experiment: &Experiment) {
    let end = experiment.clock().as_secs_f64();
    let lanes = experiment.lanes();
    if lanes.iter().any(|lane| lane.meter.total.frames == 0) {
        log::warn!(
            "the run has no frames, since none starts in its {end} s; give a longer --duration"
        );
    }
    let mut hitches: Vec<_> = lanes.iter().flat_map(|lane| lane.unmet_hitches()).collect();
    hitches.sort();
    hitches.dedup();
    for hitch in hitches {
        let (at, length) = (hitch.at.as_secs_f64(), as_ms(hitch.length));
        log::warn!(
            "the hitch {at}:{length} is not over when the run ends at {end} s, so no frame's dt holds it; give a longer --duration"
        );
    }
}
