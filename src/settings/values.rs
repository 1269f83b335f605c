//! Parses and formats the values of settings. Letter case is ignored, and each error says what a
//! valid value looks like.

use std::{num::NonZeroU32, path::PathBuf, sync::Arc, time::Duration};

use timestep_lab::timing::Rate;

use super::display::{ViewMode, WindowCap};
use crate::{
    engines::{self, Engine},
    lab::{
        as_ms, from_ms,
        machine::{FrameList, Hitch, MAX_QUEUE, PresentMode, Unit},
        pixel_snap::PixelSnap,
        scenes::{self, SceneKind},
        strategy::{CameraMode, Physics, Strategy},
        time_scale::{ScaleBy, TimeScale},
    },
    names::{Named, one_of, variant},
    text::{LocalizedStr, LocalizedString, error, hint, localized, time_scale},
};

/// How many values a flag takes, and the placeholder that the help shows for them.
#[derive(Clone, Copy, PartialEq)]
pub enum Arity {
    Switch,
    One(&'static str),
    List(&'static str),
}
use Arity::*;

pub struct ValueFormat<T> {
    pub arity: Arity,
    pub parse: fn(&str) -> Result<T, LocalizedString>,
    pub show: fn(&T) -> String,
}

/// A value that can be switched off. `None` is written as `off`.
pub type Limit<T> = Option<T>;

/// The refresh rate that a lane snaps delta time to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SnapTarget {
    /// The refresh rate of the lane's simulated screen, or of its capture's screen.
    Screen,
    Rate(Rate),
}

/// A capture file. `frames` stays empty until the file has been read, which this module never does.
#[derive(Clone, Debug, PartialEq)]
pub struct Capture {
    pub path: PathBuf,
    pub frames: Arc<FrameList>,
}

impl Capture {
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), frames: Arc::new(FrameList::list([])) }
    }

    /// Whether the file has been read. Until then there are no frames.
    pub fn is_read(&self) -> bool {
        self.frames.capture_info.is_some()
    }

    pub fn is_standard_input(&self) -> bool {
        self.path.as_os_str() == "-"
    }
}

pub const SCENE: ValueFormat<&SceneKind> = ValueFormat {
    arity: One("NAME"),
    parse: |text| {
        one_of(text, &[scenes::ALL, &[&scenes::code::KIND]].concat(), |scene| scene.name).copied()
    },
    show: |scene| scene.name.into(),
};
pub const ENGINE: ValueFormat<&Engine> = ValueFormat {
    arity: One("NAME"),
    parse: |text| one_of(text, &engines::ALL, |engine| engine.name),
    show: |engine| engine.name.into(),
};
pub const STRATEGIES: ValueFormat<Vec<Strategy>> = ValueFormat {
    arity: List("NAME,..."),
    parse: |text| {
        let all = list(text, variant::<Strategy>)?;
        match (0..all.len()).find(|&index| all[..index].contains(&all[index])) {
            Some(again) => Err(localized!(error::twice(format!("'{}'", all[again].name())))),
            None => Ok(all),
        }
    },
    show: |all| joined(all, |strategy| strategy.name().into()),
};
pub const RATE: ValueFormat<Rate> = ValueFormat {
    arity: One("HZ"),
    parse: |text| or(rate(text), hint::RATE),
    show: Rate::to_string,
};
pub const RATE_OR_OFF: ValueFormat<Limit<Rate>> = ValueFormat {
    arity: One("HZ|off"),
    parse: |text| or(limit(text, rate), hint::RATE_OR_OFF),
    show: |rate| rate.map_or(OFF.into(), |rate| rate.to_string()),
};
pub const SNAP: ValueFormat<Limit<SnapTarget>> = ValueFormat {
    arity: One("HZ|screen|off"),
    parse: |text| {
        if text.trim().eq_ignore_ascii_case("screen") {
            return Ok(Some(SnapTarget::Screen));
        }
        Ok(or(limit(text, rate), hint::SNAP)?.map(SnapTarget::Rate))
    },
    show: |target| match target {
        None => OFF.into(),
        Some(SnapTarget::Screen) => "screen".into(),
        Some(SnapTarget::Rate(rate)) => rate.to_string(),
    },
};
pub const SWAP_COUNT: ValueFormat<u8> = ValueFormat {
    arity: One("N"),
    parse: |text| {
        let count = text.trim().parse().ok();
        or(count.filter(|count| (1..=MAX_QUEUE).contains(count)), hint::SWAP_COUNT)
    },
    show: u8::to_string,
};
pub const SMOOTHING: ValueFormat<Limit<NonZeroU32>> = ValueFormat {
    parse: |text| {
        let frames = |text: &str| {
            text.trim().parse().ok().filter(|frames: &NonZeroU32| (2..=120).contains(&frames.get()))
        };
        or(limit(text, frames), hint::SMOOTH)
    },
    ..STEP_LIMIT
};
pub const CLOCK_STEP: ValueFormat<Limit<Duration>> = ValueFormat {
    parse: |text| or(limit(text, |text| positive_time(text, MS)), hint::CLOCK_STEP),
    ..DELTA_TIME_LIMIT
};
pub const WINDOW_CAP: ValueFormat<WindowCap> = ValueFormat {
    arity: One("FPS|off|vsync"),
    parse: |text| {
        if text.trim().eq_ignore_ascii_case("vsync") {
            return Ok(WindowCap::Vsync);
        }
        Ok(or(limit(text, rate), hint::CAP)?.map_or(WindowCap::Off, WindowCap::Fps))
    },
    show: WindowCap::to_string,
};
/// The `--cap` flag may turn out to mean the window's cap, so its help and its hint offer vsync too.
pub const MACHINE_CAP: ValueFormat<Limit<Rate>> = ValueFormat {
    arity: WINDOW_CAP.arity,
    parse: |text| match (WINDOW_CAP.parse)(text)? {
        WindowCap::Vsync => Err(hint::SIMULATED_CAP.into()),
        WindowCap::Off => Ok(None),
        WindowCap::Fps(rate) => Ok(Some(rate)),
    },
    show: RATE_OR_OFF.show,
};
pub const VIEW: ValueFormat<ViewMode> = enum_format("lab|details|figure|player");
pub const SYNC: ValueFormat<PresentMode> = enum_format("vsync|mailbox|vrr");
pub const PHYSICS: ValueFormat<Physics> = enum_format("simple|independent");
pub const CAMERA: ValueFormat<CameraMode> = enum_format("smoothed|rendered|simulation");
pub const PIXEL_SNAP: ValueFormat<PixelSnap> = enum_format("off|world|screen");
pub const SCALE_BY: ValueFormat<ScaleBy> = enum_format("clock|step");
pub const TIME_SCALE: ValueFormat<TimeScale> = ValueFormat {
    arity: One("X"),
    parse: |text| {
        let factor = without_unit(text, &["x", "×"]).parse().ok();
        or(factor.filter(|factor| (0.01..=100.0).contains(factor)).map(TimeScale), time_scale::HINT)
    },
    show: |scale| scale.0.to_string(),
};
pub const MILLISECONDS: ValueFormat<Duration> = ValueFormat {
    arity: One("MS"),
    parse: |text| or(time(text, MS), hint::MILLISECONDS),
    show: |&time| as_ms(time).to_string(),
};
pub const SECONDS: ValueFormat<Duration> = ValueFormat {
    arity: One("SECONDS"),
    parse: |text| or(positive_time(text, SECOND), hint::SECONDS),
    show: |time| time.as_secs_f64().to_string(),
};
pub const DELTA_TIME_LIMIT: ValueFormat<Limit<Duration>> = ValueFormat {
    arity: One("MS|off"),
    parse: |text| or(limit(text, |text| positive_time(text, MS)), hint::MAX_DELTA_TIME),
    show: |time| time.as_ref().map_or(OFF.into(), MILLISECONDS.show),
};
/// A sleep or a time on the network is at most this long.
const LONGEST_WAIT: Duration = Duration::from_secs(10);
pub const WAIT: ValueFormat<Duration> =
    ValueFormat { parse: |text| or(wait(text), hint::WAIT), ..MILLISECONDS };
pub const WAIT_OR_OFF: ValueFormat<Limit<Duration>> =
    ValueFormat { parse: |text| or(limit(text, wait), hint::WAIT_OR_OFF), ..DELTA_TIME_LIMIT };
pub const STEP_LIMIT: ValueFormat<Limit<NonZeroU32>> = ValueFormat {
    arity: One("N|off"),
    parse: |text| or(limit(text, |text| text.trim().parse().ok()), hint::MAX_STEPS),
    show: |most| most.map_or(OFF.into(), |most| most.to_string()),
};
pub const HITCHES: ValueFormat<Vec<Hitch>> = ValueFormat {
    arity: List("SECONDS:MS"),
    parse: |text| {
        let hitch = |text: &str| {
            let (at, length) = text.split_once(':')?;
            Some(Hitch { at: time(at, SECOND)?, length: positive_time(length, MS)? })
        };
        if is_off(text) { Ok(Vec::new()) } else { list(text, |text| or(hitch(text), hint::HITCH)) }
    },
    show: |all| match all[..] {
        [] => OFF.into(),
        _ => joined(all, |hitch| format!("{}:{}", hitch.at.as_secs_f64(), as_ms(hitch.length))),
    },
};
pub const FRAME_TIMES: ValueFormat<Arc<FrameList>> = ValueFormat {
    arity: List("MS,..."),
    parse: |text| Ok(Arc::new(FrameList::list(list(text, MILLISECONDS.parse)?))),
    show: |list| joined(list.frames(), |frame| as_ms(frame.dt()).to_string()),
};
pub const TIMESTAMP_LIST: ValueFormat<Arc<[Duration]>> = ValueFormat {
    arity: List("SECONDS,..."),
    parse: |text| {
        let mut times = list(text, moment)?;
        times.sort();
        Ok(times.into())
    },
    show: |times| joined(times, SECONDS.show),
};
pub const VELOCITY: ValueFormat<f64> = ValueFormat {
    arity: One("PX"),
    parse: |text| {
        let speed = without_unit(text, &["px/s", "px"]).parse().ok();
        or(speed.filter(|&speed| speed > 0.0 && speed <= 1e6), hint::PIXELS)
    },
    show: f64::to_string,
};
pub const SEED: ValueFormat<u64> = ValueFormat {
    arity: One("N"),
    parse: |text| or(text.trim().parse().ok(), hint::SEED),
    show: u64::to_string,
};
pub const LANE_NUMBER: ValueFormat<usize> = ValueFormat {
    arity: One("N"),
    parse: |text| or(text.trim().parse().ok().and_then(|n: usize| n.checked_sub(1)), hint::LANE),
    show: |index| (index + 1).to_string(),
};
pub const SWITCH: ValueFormat<bool> = ValueFormat {
    arity: Switch,
    parse: |text| or(without_unit(text, &[]).parse().ok(), hint::SWITCH),
    show: bool::to_string,
};
pub const LABEL: ValueFormat<LocalizedString> = ValueFormat {
    arity: One("TEXT"),
    parse: |text| {
        or((text.chars().count() <= 40).then(|| LocalizedString::new(|_| text.into())), hint::LABEL)
    },
    show: LocalizedString::to_string,
};
pub const CAPTURE: ValueFormat<Capture> = ValueFormat {
    arity: One("FILE"),
    parse: |text| Ok(Capture::at(text)),
    show: |capture| capture.path.display().to_string(),
};
pub const PROCESS: ValueFormat<String> =
    ValueFormat { arity: One("NAME|PID"), parse: |text| Ok(text.into()), show: String::clone };
pub const COLUMN: ValueFormat<String> = ValueFormat { arity: One("NAME|N"), ..PROCESS };
/// Any text is accepted, so that code with an error can be saved and shared too.
pub const CODE: ValueFormat<String> = ValueFormat { arity: One("CODE"), ..PROCESS };
pub const UNIT: ValueFormat<Unit> = enum_format("ms|s|us|ns|fps");

const fn enum_format<T: Named>(placeholder: &'static str) -> ValueFormat<T> {
    ValueFormat { arity: One(placeholder), parse: variant, show: |value| value.name().into() }
}

pub(super) const OFF: &str = "off";
/// The length of each unit of time, in milliseconds.
const MS: f64 = 1.0;
const SECOND: f64 = 1e3;

fn or<T>(value: Option<T>, hint: LocalizedStr) -> Result<T, LocalizedString> {
    value.ok_or_else(|| hint.into())
}

/// Converts to lower case, and removes one of `units` from the end if it is there.
fn without_unit(text: &str, units: &[&str]) -> String {
    let text = text.trim().to_lowercase();
    units.iter().find_map(|unit| text.strip_suffix(unit)).unwrap_or(&text).trim_end().into()
}

/// Whether `text` is one number with a comma in it, such as `59,94`, `1,000` or `16,7 ms`.
pub fn has_comma_in_number(text: &str) -> bool {
    let number = text.trim_end_matches(|c: char| c.is_alphabetic() || c == ' ' || c == '/').trim();
    let is_digits =
        |part: &str| !part.is_empty() && part.chars().all(|c| c.is_ascii_digit() || c == '.');
    number.contains(',') && number.split(',').all(is_digits)
}

fn is_off(text: &str) -> bool {
    without_unit(text, &[]) == OFF
}

fn limit<T>(text: &str, parse: fn(&str) -> Option<T>) -> Option<Limit<T>> {
    if is_off(text) { Some(None) } else { parse(text).map(Some) }
}

fn rate(text: &str) -> Option<Rate> {
    without_unit(text, &["fps", "hz"]).parse().ok()
}

/// Parses a time such as `16.7`, `250ms` or `2s`. A number with no unit is in `default_unit`.
fn time(text: &str, default_unit: f64) -> Option<Duration> {
    let unit = match without_unit(text, &[]) {
        text if text.ends_with("ms") => MS,
        text if text.ends_with('s') => SECOND,
        _ => default_unit,
    };
    from_ms(without_unit(text, &["ms", "s"]).parse::<f64>().ok()? * unit)
}

fn positive_time(text: &str, default_unit: f64) -> Option<Duration> {
    time(text, default_unit).filter(|time| !time.is_zero())
}

fn wait(text: &str) -> Option<Duration> {
    time(text, MS).filter(|&time| time <= LONGEST_WAIT)
}

pub fn moment(text: &str) -> Result<Duration, LocalizedString> {
    or(time(text, SECOND), hint::MOMENT)
}

fn list<T>(
    text: &str,
    parse: impl Fn(&str) -> Result<T, LocalizedString>,
) -> Result<Vec<T>, LocalizedString> {
    text.split(',').map(parse).collect()
}

fn joined<T>(values: &[T], show: fn(&T) -> String) -> String {
    values.iter().map(show).collect::<Vec<_>>().join(",")
}
