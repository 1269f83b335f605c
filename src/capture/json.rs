//! Reads JSON captures: a plain array of numbers, or a CapFrameX file, in which each run stores
//! PresentMon 1's columns as arrays.

use std::{
    fmt,
    io::{self, BufReader, Read},
    time::Duration,
};

use serde::{
    Deserialize, Deserializer,
    de::{self, DeserializeOwned, SeqAccess, Visitor},
};

use super::{
    MOST_FRAMES, advice,
    busy_times::{self, BusyTimes},
    frame_times,
    generated::Present,
    notes::{CaptureError, Notes, Result, at, quotable},
    numbers::{self, NO_DATA_BELOW},
    positions,
    splitter::LONGEST_LINE,
    streams::{GameFrame, Streams},
};
use crate::{
    lab::{from_ms, machine::FrameList},
    settings::Layer,
    text::{LocalizedString, capture as messages, localized},
};

/// The size limit in bytes. It allows twenty million frames in every array that CapFrameX writes.
const LARGEST: u64 = 8 << 30;

#[rustfmt::skip]
#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct File {
    #[serde(default, alias = "info", alias = "INFO")]
    info: Option<Info>,
    #[serde(alias = "runs", alias = "RUNS")]
    runs: Array<Run>,
}

#[rustfmt::skip]
#[derive(Default, Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Info {
    #[serde(alias = "processName", alias = "processname", alias = "PROCESSNAME")]
    process_name: Option<String>,
    #[serde(alias = "appVersion", alias = "appversion", alias = "APPVERSION")]
    app_version: Option<String>,
}

#[rustfmt::skip]
#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Run {
    #[serde(alias = "captureData", alias = "capturedata", alias = "CAPTUREDATA")]
    capture_data: Option<Data>,
}

#[rustfmt::skip]
#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Data {
    #[serde(alias = "msBetweenPresents", alias = "msbetweenpresents", alias = "MSBETWEENPRESENTS")]
    ms_between_presents: Option<Array<f64>>,
    #[serde(rename = "MsInPresentAPI", alias = "msInPresentAPI", alias = "msinpresentapi", alias = "MSINPRESENTAPI")]
    ms_in_present_api: Option<Array<Option<f64>>>,
    #[serde(alias = "msUntilDisplayed", alias = "msuntildisplayed", alias = "MSUNTILDISPLAYED")]
    ms_until_displayed: Option<Array<Option<f64>>>,
    #[serde(alias = "dropped", alias = "DROPPED")]
    dropped: Option<Array<bool>>,
    #[serde(alias = "gpuActive", alias = "gpuactive", alias = "GPUACTIVE")]
    gpu_active: Option<Array<OptionalTime>>,
    #[serde(alias = "cpuActive", alias = "cpuactive", alias = "CPUACTIVE")]
    cpu_active: Option<Array<OptionalTime>>,
}

/// A time that the capture can do without. It is 0 if the element is not one, such as `"NaN"`.
#[derive(Deserialize)]
#[serde(from = "serde_json::Value")]
struct OptionalTime(f32);

impl From<serde_json::Value> for OptionalTime {
    fn from(value: serde_json::Value) -> Self {
        Self(value.as_f64().map_or(0.0, numbers::known_time))
    }
}

/// An array that fails to parse once it holds more than [`MOST_FRAMES`] frames, counting those in
/// nested runs.
struct Array<T>(Vec<T>);

trait Element: DeserializeOwned {
    fn frames(&self) -> usize {
        1
    }
}

impl Element for f64 {}
impl Element for Option<f64> {}
impl Element for bool {}
impl Element for OptionalTime {}
impl Element for Run {
    fn frames(&self) -> usize {
        let Some(data) = &self.capture_data else { return 1 };
        let others = [
            length(&data.ms_in_present_api),
            length(&data.ms_until_displayed),
            length(&data.dropped),
            length(&data.gpu_active),
            length(&data.cpu_active),
        ];
        others.into_iter().fold(length(&data.ms_between_presents), usize::max).max(1)
    }
}

fn length<T>(array: &Option<Array<T>>) -> usize {
    array.as_ref().map_or(0, |array| array.0.len())
}

impl<'de, T: Element> Deserialize<'de> for Array<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(Vec::new()))
    }
}

impl<'de, T: Element> Visitor<'de> for Array<T> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut elements: A) -> Result<Self, A::Error> {
        let mut frames = 0;
        while let Some(element) = elements.next_element::<T>()? {
            frames += element.frames();
            if frames > MOST_FRAMES {
                return Err(de::Error::custom(LocalizedString::from(messages::MANY_FRAMES)));
            }
            self.0.push(element);
        }
        Ok(self)
    }
}

/// A reader that fails when a single value is too long. Limiting the line length would not work,
/// because a JSON file may be one huge line, so this counts the bytes since the last comma.
struct ValueLengthLimit<R>(R, u64);

impl<R: Read> Read for ValueLengthLimit<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        self.1 = if buffer[..count].contains(&b',') { 0 } else { self.1 + count as u64 };
        if self.1 > LONGEST_LINE {
            Err(io::Error::other(LocalizedString::from(messages::LONG_LINE)))
        } else {
            Ok(count)
        }
    }
}

fn parse<T: DeserializeOwned>(text: impl Read) -> Result<T> {
    serde_json::from_reader(BufReader::new(ValueLengthLimit(text.take(LARGEST), 0))).map_err(
        |error| {
            let (line, cause, many) = (
                error.line() as u64,
                error.to_string(),
                LocalizedString::from(messages::MANY_FRAMES),
            );
            match cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause) {
                _ if error.is_io() => io::Error::from(error).into(),
                cause if cause == many.to_string() => at(line, many),
                cause => at(line, localized!(messages::json(quotable(cause)))),
            }
        },
    )
}

pub fn array(text: impl Read, options: &Layer, notes: &mut Notes) -> Result<FrameList> {
    frame_times::from_list(parse::<Array<f64>>(text)?.0, None, options, notes)
}

pub fn capframex(text: impl Read, options: &Layer, notes: &mut Notes) -> Result<FrameList> {
    if positions::wanted(options).is_some() {
        return Err(advice::no_positions().into());
    }
    let File { info, runs } = parse(text)?;
    let Info { process_name, app_version } = info.unwrap_or_default();
    // These versions of CapFrameX store PresentMon 2.1's FrameTime and DisplayLatency under
    // PresentMon 1's column names.
    let rows_are_frame_starts = ["1.7.4.", "1.7.5."]
        .iter()
        .any(|old| app_version.as_ref().is_some_and(|own| format!("{own}.").starts_with(old)));
    let (mut streams, mut screen_times) = (Streams::default(), true);
    let index = streams.index_of([&process_name.unwrap_or_default(), "", ""])?;
    let stream = streams.at(index);
    for (run, data) in
        (1..).zip(runs.0).filter_map(|(number, run)| Some((number, run.capture_data?)))
    {
        let count = length(&data.ms_between_presents);
        let others = [
            ("MsInPresentAPI", length(&data.ms_in_present_api)),
            ("MsUntilDisplayed", length(&data.ms_until_displayed)),
            ("Dropped", length(&data.dropped)),
        ];
        if let Some((column, _)) = others.iter().find(|(_, length)| ![0, count].contains(length)) {
            return Err(localized!(messages::arrays(run, column)).into());
        }
        screen_times &= length(&data.ms_until_displayed) == count;
        let time = |ms: f64, column: &str| {
            from_ms(ms).ok_or_else(|| -> CaptureError {
                if ms < 0.0 {
                    localized!(messages::negative(ms, column)).into()
                } else {
                    advice::long().into()
                }
            })
        };
        for (index, &between) in
            data.ms_between_presents.iter().flat_map(|array| &array.0).enumerate()
        {
            let optional = |array: &Option<Array<Option<f64>>>, column| {
                let ms = array
                    .as_ref()
                    .and_then(|array| *array.0.get(index)?)
                    .filter(|&ms| ms >= NO_DATA_BELOW);
                ms.map_or(Ok(Duration::ZERO), |ms| time(ms, column))
            };
            let is_dropped =
                data.dropped.as_ref().is_some_and(|array| array.0.get(index) == Some(&true));
            let latency = Some(optional(&data.ms_until_displayed, "MsUntilDisplayed")?)
                .filter(|latency| !is_dropped && !latency.is_zero());
            let busy_ms = |array: &Option<Array<OptionalTime>>| match array {
                Some(Array(times)) if times.len() == count => times[index].0,
                _ => 0.0,
            };
            let gpu_busy_ms = busy_ms(&data.gpu_active);
            match time(between, "MsBetweenPresents")? {
                length if rows_are_frame_starts => {
                    let present_wait_ms = busy_times::wait_after(busy_ms(&data.cpu_active), length);
                    let busy_times = BusyTimes { gpu_busy_ms, present_wait_ms };
                    stream.add(GameFrame { length, latency, position: None, busy_times });
                }
                between => stream.add_present(Present {
                    between,
                    inside: optional(&data.ms_in_present_api, "MsInPresentAPI")?,
                    until_shown: latency,
                    position: None,
                    gpu_busy_ms,
                }),
            }
        }
    }
    Ok(streams.choose(options, notes)?.into_frame_list("capframex-json", screen_times, notes))
}
