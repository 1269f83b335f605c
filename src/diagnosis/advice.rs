//! A diagnosis, in plain sentences.

use super::{Diagnosis, Outcome};
use crate::text::figure;

/// Less than this is not worth a change of loop.
const NEGLIGIBLE_MS: f64 = 0.05;

/// One sentence a line. Empty if the capture is too short to say anything.
pub fn advice(diagnosis: &Diagnosis) -> String {
    let Diagnosis { fixed, interpolate, variable, tick_rate, .. } = diagnosis;
    let errors = [fixed, interpolate, variable].map(|measures| measures.animation_error_ms());
    let [Some(fixed_error), Some(smooth_error), Some(variable_error)] = errors else {
        return String::new();
    };
    let ms = |value: f64| figure(value, 2) + " ms";
    let share = |count: u64| figure(fixed.per_frame(100.0 * count as f64), 0) + "%";

    let cost = format!(
        "A bare fixed step at {tick_rate} Hz has {} of animation error here: {} of frames run no update, and {} run two or more.",
        ms(fixed_error),
        share(fixed.idle_frames),
        share(fixed.busy_frames),
    );
    let delay = ms(interpolate.delay_ms().unwrap_or(0.0) - fixed.delay_ms().unwrap_or(0.0));
    let interpolation = if smooth_error < fixed_error - NEGLIGIBLE_MS {
        format!("Interpolation brings that down to {}, for {delay} more delay.", ms(smooth_error))
    } else {
        format!(
            "Interpolation buys nothing on these frames: its error is {}, and it adds {delay} of delay.",
            ms(smooth_error)
        )
    };
    let (refresh, floor) = match (diagnosis.screen_times, &diagnosis.refresh) {
        (false, _) => (
            "Without screen times there is no telling the refresh rate, or what --snap would gain."
                .into(),
            "The errors above are those of uneven frames alone: what the screen adds is not in the file."
                .into(),
        ),
        (true, None) => (
            "The screen times show no steady refresh rate, so --snap has nothing to snap to."
                .into(),
            floor(diagnosis),
        ),
        (true, Some(refresh)) => {
            let (snap, snapped) = (refresh.snap, refresh.snapped_error_ms);
            let effect = if snapped < variable_error - NEGLIGIBLE_MS {
                format!(
                    "--snap {snap} brings variable's error from {} to {}",
                    ms(variable_error),
                    ms(snapped)
                )
            } else {
                format!(
                    "but --snap {snap} gains nothing: variable's error would go from {} to {}",
                    ms(variable_error),
                    ms(snapped)
                )
            };
            (
                format!(
                    "The screen times show a steady refresh rate of {:.0} Hz ({:.2} measured); {effect}.",
                    refresh.hz, refresh.hz
                ),
                floor(diagnosis),
            )
        }
    };
    format!("\n{cost}\n{interpolation}\n{refresh}\n{floor}\n")
}

fn floor(diagnosis: &Diagnosis) -> String {
    let Some(Outcome { rules, error_ms }) = diagnosis.best else { return String::new() };
    let snap = rules.snap.map(|rate| format!(" with --snap {rate}")).unwrap_or_default();
    format!(
        "The best here, {}{snap}, leaves {} ms that no loop tried can remove: it arises between a frame's start and the screen.",
        rules.strategy.name(),
        figure(error_ms, 2),
    )
}
