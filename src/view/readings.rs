//! A lane's figures, in words.

use crate::{
    controls::Controls,
    lab::{
        as_ms,
        lessons::Reading::{self, *},
        meter::RECENT,
        ms,
        scenes::Figure,
        strategy::Strategy,
    },
    text::Language,
};

/// As captions and the text files spell them.
const NAMES: [(Reading, &str); 20] = [
    (Alpha, "alpha"),
    (Speed, "speed"),
    (AnimationError, "error"),
    (Delay, "delay"),
    (Dropped, "dropped"),
    (PositionError, "position-error"),
    (Fps, "fps"),
    (FrameTime, "frame"),
    (WorstFrame, "worst-frame"),
    (UpdateRate, "update-rate"),
    (UpdatesPerFrame, "updates"),
    (Idle, "idle"),
    (Busy, "busy"),
    (Position, "x"),
    (Height, "y"),
    (SceneFigure, "figure"),
    (Presses, "presses"),
    (Repeatable, "repeatable"),
    (Checksum, "checksum"),
    (Agreement, "agreement"),
];

pub fn named(name: &str) -> Option<Reading> {
    NAMES.iter().find(|(_, known)| *known == name).map(|&(reading, _)| reading)
}

fn name(reading: Reading) -> &'static str {
    NAMES.iter().find(|(known, _)| *known == reading).map_or("", |&(_, name)| name)
}

pub fn label(reading: Reading, controls: &Controls) -> &'static str {
    controls.language().text(&match reading {
        SceneFigure => format!("scene.{}.figure", controls.experiment().setup().scene.name),
        _ => format!("reading.{}", name(reading)),
    })
}

/// For the head of a column.
pub fn short_label(reading: Reading, controls: &Controls) -> &'static str {
    let short = controls.language().optional(&format!("reading.short.{}", name(reading)));
    short.unwrap_or_else(|| label(reading, controls))
}

/// The characters that a column should have room for.
pub fn usual_width(reading: Reading) -> usize {
    match reading {
        Agreement => 17,
        SceneFigure | Presses => 9,
        Speed | Idle | Busy | Repeatable | UpdatesPerFrame => 5,
        _ => 8,
    }
}

pub struct Value {
    pub text: String,
    /// Whether it shows a fault.
    pub amiss: bool,
}

/// A dash where the lane has no such figure, or none yet.
pub fn read(reading: Reading, lane: usize, controls: &Controls) -> Value {
    value(reading, lane, controls).unwrap_or_else(|| Value { text: "–".into(), amiss: false })
}

fn value(reading: Reading, index: usize, controls: &Controls) -> Option<Value> {
    let (experiment, language) = (controls.experiment(), controls.language());
    let lane = experiment.lanes().get(index)?;
    let (recent, total) = (lane.meter.recent(RECENT), &lane.meter.total);
    let number = |value: f64, decimals, unit: &str, amiss| Value {
        text: language.number(value, decimals) + unit,
        amiss,
    };
    // Only a loop that draws what is stored lets its idle and busy frames show.
    let stutters = lane.rules().strategy == Strategy::Fixed;
    let share = |count: u64| {
        recent
            .per_frame(100.0 * count as f64)
            .map(|share| number(share, 0, "%", stutters && share >= 0.5))
    };
    let words = |key, amiss| Value { text: language.text(key).into(), amiss };

    Some(match reading {
        PositionError | Position | SceneFigure if lane.diverged() => words("value.diverged", true),
        Alpha => number(lane.history.latest()?.alpha, 2, "", false),
        Speed => recent.speed().map(|speed| {
            number(speed, if speed < 100.0 { 2 } else { 0 }, "×", (speed - 1.0).abs() >= 0.015)
        })?,
        AnimationError => time(language, recent.animation_error_ms()?, 0.25),
        Delay => time(language, recent.delay_ms()?, 0.5),
        Dropped => time(language, as_ms(total.dropped), 0.05),
        PositionError => {
            length(language, recent.position_error_px, recent.position_error_px >= 1.0)
        }
        Fps => {
            let last_second = lane.meter.recent(ms(1000));
            let fps = last_second.per_second(last_second.frames)?;
            number(fps, if fps < 999.0 { 1 } else { 0 }, " fps", fps < 20.0)
        }
        FrameTime => time(language, lane.meter.recent(ms(1)).mean_frame_ms()?, 50.0),
        WorstFrame => time(language, as_ms(total.worst_frame), 50.0),
        UpdateRate => number(recent.per_second(recent.updates)?, 0, "", false),
        UpdatesPerFrame => number(recent.per_frame(recent.updates as f64)?, 0, "", false),
        Idle => share(recent.idle_frames)?,
        Busy => share(recent.busy_frames)?,
        Position => length(language, lane.stored().x, false),
        Height => length(language, lane.stored().y, false),
        SceneFigure => figure(language, lane.scene_figure().or(lane.press_figure())?)?,
        Presses => figure(language, lane.press_figure()?)?,
        Repeatable if experiment.repeatable(index)? => words("value.yes", false),
        Repeatable => words("value.no", true),
        Checksum => {
            let agreement = experiment.agreement(index)?;
            Value {
                text: format!("{:08x}", agreement.latest?[index % 2].short_checksum()),
                amiss: agreement.parted_at.is_some(),
            }
        }
        Agreement => {
            let agreement = experiment.agreement(index)?;
            let text = match agreement.parted_at {
                Some(time) => language
                    .fill("value.parted", &[("seconds", &language.number(time.as_secs_f64(), 2))]),
                None => language.fill("value.agree", &[("ticks", &agreement.updates())]),
            };
            Value { text, amiss: agreement.parted_at.is_some() }
        }
    })
}

fn time(language: Language, ms: f64, amiss_from: f64) -> Value {
    let text = match ms.abs() {
        ..99.95 => language.number(ms, 1) + " ms",
        ..9999.5 => language.number(ms, 0) + " ms",
        _ => language.number(ms / 1000.0, 1) + " s",
    };
    Value { text, amiss: ms.abs() >= amiss_from }
}

fn length(language: Language, px: f64, amiss: bool) -> Value {
    Value { text: language.number(px, if px.abs() < 999.0 { 1 } else { 0 }) + " px", amiss }
}

fn figure(language: Language, figure: Figure) -> Option<Value> {
    Some(match figure {
        // Euler at 60 Hz is within 4% in every scene, so more than that is the loop's doing.
        Figure::Length { px, exact, .. } => {
            px.map(|px| length(language, px, (px - exact).abs() > 0.04 * exact + 0.05))?
        }
        Figure::Tally { part, whole, amiss, .. } => Value {
            text: language.fill("value.tally", &[("part", &part), ("whole", &whole)]),
            amiss,
        },
    })
}

/// What the scene's figure ought to be, such as "exact 150", where that is worth saying.
pub fn exact_figure(lane: usize, controls: &Controls) -> Option<String> {
    let language = controls.language();
    match controls.experiment().lanes()[lane].scene_figure()? {
        Figure::Length { exact, .. } if exact > 0.0 => {
            Some(language.fill("value.exact", &[("value", &language.number(exact, 0))]))
        }
        _ => None,
    }
}
