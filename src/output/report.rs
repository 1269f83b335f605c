//! The CSV and JSON output of `compare`. A lane has the same fields, with the same names, in both.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::rows::{fraction, io_error};
use crate::{
    diagnosis::Diagnosis,
    lab::{as_ms, experiment::Experiment, scenes::Amount},
    names::Named,
    settings::{Layer, Purpose, Setting, Settings},
};

/// Rounds to six decimal places, so that tiny floating-point errors come out as 0.
fn number(value: impl Into<Option<f64>>) -> Value {
    value.into().map(|value| (value * 1e6).round() / 1e6 + 0.0).into()
}

/// Describes the frames that the first lane ran on.
fn source(experiment: &Experiment, diagnosis: Option<&Diagnosis>) -> Value {
    let (meter, setup) = (&experiment.lanes()[0].meter, experiment.setup());
    let list = setup.lanes[0].machine.frame_list();
    let capture_info = list.and_then(|list| list.capture_info.as_ref());
    json!({
        "machine": list.map_or("simulated", |_| capture_info.map_or("list", |_| "capture")),
        "format": capture_info.map(|source| source.format),
        "process": capture_info.and_then(|source| source.process.as_ref()),
        "scene": setup.scene.name,
        "frames": meter.total.frames,
        "length_ms": number(as_ms(meter.total.elapsed)),
        "mean_frame_ms": number(meter.total.mean_frame_ms()),
        "p99_frame_ms": number(meter.frame_times.p99_ms()),
        "worst_frame_ms": number(as_ms(meter.total.worst_frame)),
        "unshown_frames": meter.total.unshown_frames,
        "screen_times": capture_info.map_or(list.is_none(), |source| source.screen_times),
        "refresh_hz": number(diagnosis.and_then(refresh_hz)),
        "unit": capture_info.and_then(|source| Some(source.unit?.name())),
    })
}

/// The refresh rate that a capture's display times show.
fn refresh_hz(diagnosis: &Diagnosis) -> Option<f64> {
    if diagnosis.screen.has_display_times { diagnosis.screen.vsync_hz } else { None }
}

fn lane(experiment: &Experiment, settings: &Settings, index: usize) -> Value {
    let lane = &experiment.lanes()[index];
    let total = &lane.meter.total;
    let mut fields = json!({
        "strategy": lane.config().strategy.name(),
        "frames": total.frames,
        "speed": number(total.speed()),
        "animation_error_ms": number(total.animation_error_ms()),
        "animation_error_p99_ms": number(lane.meter.animation_errors.p99_ms()),
        "delay_ms": number(total.delay_ms()),
        "position_error_px": number(experiment.exact_position(index).map(|_| total.position_error_px)),
        "idle_frames": total.zero_update_frames,
        "busy_frames": total.multi_update_frames,
        "dropped_ms": number(as_ms(total.dropped)),
        "repeatable": experiment.is_deterministic(index),
        "diverged": lane.diverged(),
        "tick_rate_hz": number(lane.config().tick_rate.as_hz()),
        "mean_frame_ms": number(total.mean_frame_ms()),
    });
    for figure in lane.scene_figure_of_run().into_iter().chain(lane.press_figure()) {
        let values = match figure.amount {
            Amount::Length { px, .. } => vec![number(px)],
            Amount::Share { part, .. } => vec![part.into()],
            Amount::Tally { part, whole } => vec![part.into(), whole.into()],
        };
        figure.fields.iter().zip(values).for_each(|(name, value)| fields[name] = value);
    }
    fields["label"] = settings.lanes[index].label.as_ref().map(ToString::to_string).into();
    fields["settings"] = listed_settings(experiment, settings, index).as_lane().into();
    fields["latency_ms"] = number(total.latency_ms());
    fields["longest_freeze_ms"] = number(total.longest_freeze.map(as_ms));
    fields["unshown_frames"] = total.unshown_frames.into();
    fields["judder_ms"] = number(total.judder_ms());
    fields
}

/// The settings that a lane was given, and the defaults that decide the most about its results.
fn listed_settings(experiment: &Experiment, settings: &Settings, index: usize) -> Layer {
    use Setting::{Fps, MaxDeltaTime, Strategy, Sync, TickRate};
    let given = settings.lanes[index].with_engine();
    let in_force = &settings.in_force(experiment.setup(), Purpose::Measure)[index];
    let mut listed = Layer::default();
    for setting in given.given().chain([Strategy, TickRate, MaxDeltaTime, Fps, Sync]) {
        setting.copy(&mut listed, in_force);
    }
    listed
}

fn lanes(experiment: &Experiment, settings: &Settings) -> Vec<Value> {
    (0..experiment.lanes().len()).map(|index| lane(experiment, settings, index)).collect()
}

pub fn json(
    mut out: impl Write,
    experiment: &Experiment,
    settings: &Settings,
    diagnosis: Option<&Diagnosis>,
) -> io::Result<()> {
    writeln!(
        out,
        "{:#}",
        json!({ "source": source(experiment, diagnosis), "lanes": lanes(experiment, settings) })
    )
}

/// Writes a header and then one row for each lane.
pub fn csv(out: impl Write, experiment: &Experiment, settings: &Settings) -> io::Result<()> {
    let cell = |value: &Value| match value {
        Value::Null => String::new(),
        // A spreadsheet would run such a label as a formula, unless it starts with an apostrophe.
        Value::String(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => {
            format!("'{text}")
        }
        Value::String(text) => text.clone(),
        Value::Number(number) if number.is_f64() => {
            number.as_f64().map(fraction).unwrap_or_default()
        }
        _ => value.to_string(),
    };
    let mut out = csv::Writer::from_writer(out);
    for (index, lane) in lanes(experiment, settings).iter().filter_map(Value::as_object).enumerate()
    {
        if index == 0 {
            out.write_record(lane.keys()).map_err(io_error)?;
        }
        out.write_record(lane.values().map(cell)).map_err(io_error)?;
    }
    out.flush()
}
