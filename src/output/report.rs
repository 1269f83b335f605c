//! `compare` for programs. CSV and JSON have the same fields, under the same names.

use serde::{Serialize, Serializer};

use super::rows::Fraction;
use crate::lab::{
    as_ms,
    experiment::Experiment,
    machine::MachineKind,
    scenes::{Figure, Subject},
};

#[derive(Serialize)]
#[serde(untagged)]
enum Field {
    Text(Option<String>),
    Count(u64),
    Number(Option<f64>),
    Flag(Option<bool>),
}

use Field::*;

fn text(text: &str) -> Field {
    Text(Some(text.into()))
}

/// To six decimals, so that rounding noise of a billionth of a pixel reads as 0.
fn number(value: impl Into<Option<f64>>) -> Field {
    Number(value.into().map(|value| (value * 1e6).round() / 1e6 + 0.0))
}

/// Named fields, in order.
struct Fields(Vec<(&'static str, Field)>);

impl Serialize for Fields {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, field)| (name, field)))
    }
}

/// The frames of the first lane. The others' differ only where lanes pay for their updates.
fn source(experiment: &Experiment) -> Fields {
    let (meter, setup) = (&experiment.lanes()[0].meter, experiment.setup());
    let (machine, provenance) = match &setup.lanes[0].machine {
        MachineKind::Recorded(frame_list) => (
            frame_list.provenance.as_ref().map_or("list", |_| "capture"),
            frame_list.provenance.as_ref(),
        ),
        MachineKind::ThisComputer | MachineKind::Simulated(_) => ("simulated", None),
    };
    Fields(vec![
        ("machine", text(machine)),
        ("format", Text(provenance.map(|source| source.format.into()))),
        ("process", Text(provenance.and_then(|source| source.process.clone()))),
        ("scene", text(setup.scene.name)),
        ("frames", Count(meter.total.frames)),
        ("length_ms", number(as_ms(meter.total.elapsed))),
        ("mean_frame_ms", number(meter.total.mean_frame_ms())),
        ("p99_frame_ms", number(meter.frame_times.p99_ms())),
        ("worst_frame_ms", number(as_ms(meter.total.worst_frame))),
        ("unshown_frames", Count(meter.total.unshown_frames)),
        (
            "screen_times",
            Flag(Some(provenance.map_or(machine == "simulated", |source| source.screen_times))),
        ),
    ])
}

fn lane(experiment: &Experiment, index: usize) -> Fields {
    let lane = &experiment.lanes()[index];
    let total = &lane.meter.total;
    let mut fields = vec![
        ("strategy", text(lane.rules().strategy.name())),
        ("frames", Count(total.frames)),
        ("speed", number(total.speed())),
        ("animation_error_ms", number(total.animation_error_ms())),
        ("animation_error_p99_ms", number(lane.meter.animation_errors.p99_ms())),
        ("delay_ms", number(total.delay_ms())),
        ("position_error_px", number(total.position_error_px)),
        ("idle_frames", Count(total.idle_frames)),
        ("busy_frames", Count(total.busy_frames)),
        ("dropped_ms", number(as_ms(total.dropped))),
        ("repeatable", Flag(experiment.repeatable(index))),
        ("diverged", Flag(Some(lane.diverged()))),
        ("tick_rate_hz", number(lane.rules().tick_rate.as_hz())),
        ("mean_frame_ms", number(total.mean_frame_ms())),
    ];
    for figure in lane.scene_figure().into_iter().chain(lane.press_figure()) {
        match figure {
            Figure::Length { of, px, .. } => fields.push((names(of)[0], number(px))),
            Figure::Tally { of, part, whole, .. } => {
                fields.extend(names(of).iter().copied().zip([Count(part), Count(whole)]))
            }
        }
    }
    Fields(fields)
}

/// The fields that a figure is given in.
pub(super) fn names(subject: Subject) -> &'static [&'static str] {
    match subject {
        Subject::Overshoot => &["overshoot_px"],
        Subject::JumpHeight => &["jump_height_px"],
        Subject::Amplitude => &["amplitude_px"],
        Subject::ShotsThrough => &["shots_through", "shots"],
        Subject::PressesUsed => &["presses_used", "presses_made"],
    }
}

fn lanes(experiment: &Experiment) -> Vec<Fields> {
    (0..experiment.lanes().len()).map(|index| lane(experiment, index)).collect()
}

pub fn json(experiment: &Experiment) -> serde_json::Result<String> {
    #[derive(Serialize)]
    struct Report {
        source: Fields,
        lanes: Vec<Fields>,
    }
    serde_json::to_string_pretty(&Report { source: source(experiment), lanes: lanes(experiment) })
        .map(|json| json + "\n")
}

/// A row for each lane. It holds no text from a capture, so nothing in it needs quoting, and a
/// spreadsheet finds no formula in it.
pub fn csv(experiment: &Experiment) -> String {
    let cell = |(_, field): &(_, Field)| match field {
        Text(text) => text.clone().unwrap_or_default(),
        Count(count) => count.to_string(),
        Number(number) => number.map(|number| Fraction(number).to_string()).unwrap_or_default(),
        Flag(flag) => flag.map(|flag| flag.to_string()).unwrap_or_default(),
    };
    let lanes = lanes(experiment);
    let header: Vec<_> = lanes[0].0.iter().map(|(name, _)| name.to_string()).collect();
    let rows = lanes.iter().map(|lane| lane.0.iter().map(cell).collect());
    [header].into_iter().chain(rows).map(|cells: Vec<_>| cells.join(",") + "\n").collect()
}
