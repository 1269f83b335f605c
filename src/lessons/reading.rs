//! The measurements of a lane, formatted for a column, the figures panel or a caption.

use glam::DVec2;

use crate::names::{EnumMessage, IntoStaticStr, VariantArray};
use crate::{
    lab::{
        as_ms,
        experiment::Experiment,
        lane::Lane,
        meter::RECENT,
        ms,
        scenes::{Amount, Figure},
        strategy::Strategy,
    },
    text::{
        Language, LocalizedStr,
        reading::{self, Entry},
        value,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Reading {
    Alpha,
    Accumulator,
    Speed,
    AnimationError,
    Judder,
    RenderDelay,
    Dropped,
    PositionError,
    Fps,
    #[strum(to_string = "frame")]
    FrameTime,
    WorstFrame,
    TickRate,
    #[strum(to_string = "updates")]
    UpdatesPerFrame,
    FrameUpdates,
    ZeroUpdates,
    MultipleUpdates,
    #[strum(to_string = "x")]
    Position,
    #[strum(to_string = "y")]
    Height,
    #[strum(to_string = "figure")]
    SceneFigure,
    Inputs,
    Deterministic,
    Checksum,
    #[strum(to_string = "sync")]
    SyncCheck,
    DisplayLatency,
    Freeze,
    Unshown,
}

use Reading::*;

impl Reading {
    /// Its label, its column heading and its explanation.
    pub fn words(self) -> Entry {
        match self {
            Alpha => reading::ALPHA,
            Accumulator => reading::ACCUMULATOR,
            FrameUpdates => reading::FRAME_UPDATES,
            Speed => reading::SPEED,
            AnimationError => reading::ANIMATION_ERROR,
            Judder => reading::JUDDER,
            RenderDelay => reading::RENDER_DELAY,
            Dropped => reading::DROPPED,
            PositionError => reading::POSITION_ERROR,
            Fps => reading::FPS,
            FrameTime => reading::FRAME,
            WorstFrame => reading::WORST_FRAME,
            TickRate => reading::TICK_RATE,
            UpdatesPerFrame => reading::UPDATES,
            ZeroUpdates => reading::ZERO_UPDATES,
            MultipleUpdates => reading::MULTIPLE_UPDATES,
            Position => reading::X,
            Height => reading::Y,
            SceneFigure => reading::FIGURE,
            Inputs => reading::INPUTS,
            Deterministic => reading::DETERMINISTIC,
            Checksum => reading::CHECKSUM,
            SyncCheck => reading::SYNC_CHECK,
            DisplayLatency => reading::DISPLAY_LATENCY,
            Freeze => reading::FREEZE,
            Unshown => reading::UNSHOWN,
        }
    }
}

/// A reading's value, formatted with its unit.
pub struct Cell {
    pub text: String,
    /// Whether the value shows a fault, and so is drawn in amber.
    pub is_warning: bool,
}

/// One lane of an experiment, to be read or drawn.
#[derive(Clone, Copy)]
pub struct LaneRef<'a> {
    pub experiment: &'a Experiment,
    pub index: usize,
}

impl<'a> LaneRef<'a> {
    pub fn lane(self) -> &'a Lane {
        &self.experiment.lanes()[self.index]
    }

    fn figure(self) -> Option<Figure> {
        self.lane().scene_figure().or(self.lane().press_figure())
    }

    /// A reading's label, column heading and explanation. The scene's own figure has the scene's words.
    pub fn words(self, reading: Reading) -> Entry {
        if reading == SceneFigure
            && let Some(Figure { words, .. }) = self.figure()
        {
            return Entry { label: words.label, short: words.label, meaning: words.meaning };
        }
        reading.words()
    }

    /// The frame rate over the last second.
    pub fn fps(self) -> Option<f64> {
        self.lane().meter.recent_fps()
    }

    /// The exact value of the scene's figure, such as "exact 150", unless that value is zero.
    pub fn exact_figure(self, language: Language) -> Option<String> {
        let Amount::Length { exact, .. } = self.figure()?.amount else { return None };
        (exact > 0.0).then(|| value::exact(language, language.number(exact, 0)))
    }

    /// The reading's value, or a dash if the lane does not have one yet.
    pub fn read(self, reading: Reading, language: Language) -> Cell {
        self.value(reading, language)
            .unwrap_or_else(|| Cell { text: "–".into(), is_warning: false })
    }

    /// The simulation state's position. Two paired lanes are both read at the latest frame of the
    /// lane that is behind, so that their positions can be compared.
    fn stored(self) -> Option<DVec2> {
        if self.experiment.sync_check(self.index).is_none() {
            return Some(self.experiment.on_screen(self.index).stored);
        }
        let partner = self.experiment.lanes()[self.index ^ 1].history.latest()?;
        Some(self.lane().history.at(partner.time)?.stored)
    }

    pub(super) fn value(self, reading: Reading, language: Language) -> Option<Cell> {
        let (experiment, index, lane) = (self.experiment, self.index, self.lane());
        let (recent, total) = (lane.meter.recent(RECENT), &lane.meter.total);
        let frame = || Some(experiment.on_screen(index)).filter(|view| view.number > 0);
        let number = |value: f64, decimals, unit: &str, is_warning| Cell {
            text: language.number(value, decimals) + unit,
            is_warning,
        };
        // Frames with 0 or 2 updates are only visible in a fixed timestep without interpolation.
        let stutters = lane.config().strategy == Strategy::Fixed;
        let share = |count: u64| {
            recent
                .per_frame(100.0 * count as f64)
                .map(|share| number(share, 0, "%", stutters && share >= 0.5))
        };
        let words =
            |text: LocalizedStr, is_warning| Cell { text: text.get(language).into(), is_warning };

        Some(match reading {
            PositionError | Position | SceneFigure if lane.diverged() => {
                words(value::DIVERGED, true)
            }
            Alpha => number(frame()?.alpha, 2, "", false),
            Accumulator if !lane.config().strategy.has_accumulator() => return None,
            Accumulator => match as_ms(frame()?.accumulator.after) {
                ms @ ..999.95 => number(ms, 1, " ms", false),
                ms => time(language, ms, f64::INFINITY),
            },
            FrameUpdates => number(frame()?.updates as f64, 0, "", false),
            Speed => lane.recent_speed().map(|speed| {
                let is_wrong = (speed / lane.config().time_scale.0 - 1.0).abs() >= 0.015;
                number(speed, if speed < 99.995 { 2 } else { 0 }, "×", is_wrong)
            })?,
            AnimationError => time(language, recent.animation_error_ms()?, 0.25),
            Judder => time(language, recent.judder_ms()?, 0.25),
            RenderDelay => time(language, recent.delay_ms()?, 0.5),
            DisplayLatency => time(language, recent.latency_ms()?, 50.0),
            Freeze => time(language, as_ms(total.longest_freeze?), 50.0),
            Unshown => {
                number(recent.per_frame(100.0 * recent.unshown_frames as f64)?, 0, "%", false)
            }
            Dropped => time(language, as_ms(total.dropped), 0.05),
            PositionError => {
                experiment.exact_position(index)?;
                length(language, recent.position_error_px, recent.position_error_px >= 1.0)
            }
            Fps => {
                let fps = self.fps()?;
                number(fps, if fps < 999.0 { 1 } else { 0 }, " fps", fps < 20.0)
            }
            FrameTime => time(language, lane.meter.recent(ms(1)).mean_frame_ms()?, 50.0),
            WorstFrame => time(language, as_ms(total.worst_frame), 50.0),
            TickRate => Cell { text: language.rate(lane.config().tick_rate), is_warning: false },
            UpdatesPerFrame => number(recent.per_frame(recent.updates as f64)?, 0, "", false),
            ZeroUpdates => share(recent.zero_update_frames)?,
            MultipleUpdates => share(recent.multi_update_frames)?,
            Position => length(language, self.stored()?.x, false),
            Height => length(language, self.stored()?.y, false),
            SceneFigure => figure(language, self.figure()?)?,
            Inputs => figure(language, lane.press_figure()?)?,
            Deterministic if experiment.is_deterministic(index)? => words(value::YES, false),
            Deterministic => words(value::NO, true),
            Checksum => {
                let sync_check = experiment.sync_check(index)?;
                Cell {
                    text: format!("{:08x}", sync_check.latest?[index % 2].short_checksum()),
                    is_warning: sync_check.desynced_at.is_some(),
                }
            }
            SyncCheck => {
                let sync_check = experiment.sync_check(index)?;
                let text = match sync_check.desynced_at {
                    Some(time) => value::desynced(language, language.number(time.as_secs_f64(), 2)),
                    None => value::agree(language, sync_check.updates()),
                };
                Cell { text, is_warning: sync_check.desynced_at.is_some() }
            }
        })
    }
}

fn time(language: Language, ms: f64, warn_from: f64) -> Cell {
    let text = match ms.abs() {
        ..99.95 => language.number(ms, 1) + " ms",
        ..9999.5 => language.number(ms, 0) + " ms",
        _ => language.number(ms / 1000.0, 1) + " s",
    };
    Cell { text, is_warning: ms.abs() >= warn_from }
}

fn length(language: Language, px: f64, is_warning: bool) -> Cell {
    Cell { text: language.number(px, if px.abs() < 999.0 { 1 } else { 0 }) + " px", is_warning }
}

fn figure(language: Language, figure: Figure) -> Option<Cell> {
    Some(match figure.amount {
        Amount::Length { px, .. } => length(language, px?, figure.is_warning),
        Amount::Share { whole: 0, .. } => return None,
        Amount::Share { part, whole } => {
            let text = language.number(100.0 * part as f64 / whole as f64, 1) + "%";
            Cell { text, is_warning: figure.is_warning }
        }
        Amount::Tally { part, whole } => {
            Cell { text: value::tally(language, part, whole), is_warning: figure.is_warning }
        }
    })
}
