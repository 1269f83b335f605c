//! CapFrameX's JSON: PresentMon 1's columns as arrays, in one run or several.

use std::{fmt, io::BufReader, marker::PhantomData};

use serde::{
    Deserialize, Deserializer,
    de::{self, SeqAccess, Visitor},
};

use super::{
    MOST_FRAMES,
    problem::{Fault, Problem, Result},
    source::Text,
    streams::Streams,
};
use crate::lab::{
    from_ms,
    machine::{FrameList, ListedFrame},
};

#[derive(Deserialize)]
struct File {
    #[serde(rename = "Info", alias = "info", alias = "INFO")]
    info: Option<Info>,
    #[serde(rename = "Runs", alias = "runs", alias = "RUNS")]
    runs: Runs,
}

#[derive(Deserialize)]
struct Info {
    #[serde(
        rename = "ProcessName",
        alias = "processName",
        alias = "processname",
        alias = "PROCESSNAME"
    )]
    process: Option<String>,
}

#[derive(Deserialize)]
struct Run {
    #[serde(
        rename = "CaptureData",
        alias = "captureData",
        alias = "capturedata",
        alias = "CAPTUREDATA"
    )]
    data: Option<Data>,
}

#[derive(Deserialize)]
struct Data {
    #[serde(
        rename = "MsBetweenPresents",
        alias = "msBetweenPresents",
        alias = "msbetweenpresents",
        alias = "MSBETWEENPRESENTS"
    )]
    dts: Option<Array<f64>>,
    #[serde(
        rename = "MsUntilDisplayed",
        alias = "msUntilDisplayed",
        alias = "msuntildisplayed",
        alias = "MSUNTILDISPLAYED"
    )]
    latencies: Option<Array<Option<f64>>>,
    #[serde(rename = "Dropped", alias = "dropped", alias = "DROPPED")]
    dropped: Option<Array<bool>>,
}

/// Something built from a JSON array an element at a time, which can refuse to grow.
trait Gather: Default {
    type Element;

    fn add(&mut self, element: Self::Element) -> Result<(), Problem>;
}

struct Gatherer<G>(PhantomData<G>);

impl<'de, G: Gather<Element: Deserialize<'de>>> Visitor<'de> for Gatherer<G> {
    type Value = Result<G, Problem>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut elements: A) -> Result<Self::Value, A::Error> {
        let mut gathered = G::default();
        while let Some(element) = elements.next_element()? {
            match gathered.add(element) {
                Ok(()) => {}
                // There is no end in sight, so stop the parser here.
                Err(Problem::ManyFrames) => return Err(de::Error::custom(TOO_MANY)),
                Err(problem) => {
                    while elements.next_element::<de::IgnoredAny>()?.is_some() {}
                    return Ok(Err(problem));
                }
            }
        }
        Ok(Ok(gathered))
    }
}

const TOO_MANY: &str = "too many frames";

struct Array<T>(Vec<T>);

impl<T> Gather for Vec<T> {
    type Element = T;

    fn add(&mut self, element: T) -> Result<(), Problem> {
        self.push(element);
        if self.len() > MOST_FRAMES { Err(Problem::ManyFrames) } else { Ok(()) }
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Array<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer
            .deserialize_seq(Gatherer(PhantomData))
            .map(|elements| Self(elements.unwrap_or_default()))
    }
}

/// The runs, joined end to end as they are read.
#[derive(Default)]
struct Joined {
    frames: Vec<ListedFrame>,
    runs: usize,
    lacks_screen_times: bool,
}

struct Runs(Result<Joined, Problem>);

impl<'de> Deserialize<'de> for Runs {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Gatherer(PhantomData)).map(Self)
    }
}

impl Gather for Joined {
    type Element = Run;

    fn add(&mut self, run: Run) -> Result<(), Problem> {
        self.runs += 1;
        let Some(Data { dts: Some(Array(dts)), latencies, dropped }) = run.data else {
            return Ok(());
        };
        let (latencies, dropped) = (
            latencies.map_or(Vec::new(), |array| array.0),
            dropped.map_or(Vec::new(), |array| array.0),
        );
        for (column, length) in [("MsUntilDisplayed", latencies.len()), ("Dropped", dropped.len())]
        {
            if length != 0 && length != dts.len() {
                return Err(Problem::Arrays { run: self.runs, column });
            }
        }
        self.lacks_screen_times |= latencies.len() != dts.len();

        for (index, &dt) in dts.iter().enumerate() {
            let time = |ms: f64, column| {
                from_ms(ms).ok_or_else(|| {
                    if ms < 0.0 {
                        Problem::Negative { cell: ms.to_string(), column }
                    } else {
                        Problem::TooLong
                    }
                })
            };
            let latency = latencies
                .get(index)
                .copied()
                .flatten()
                .filter(|&ms| ms >= super::numbers::JUNK_BELOW);
            let latency =
                latency.filter(|&ms| dropped.get(index).map_or(ms != 0.0, |dropped| !dropped));
            let latency = latency.map(|ms| time(ms, "MsUntilDisplayed")).transpose()?;
            self.frames.add(ListedFrame::new(time(dt, "MsBetweenPresents")?, latency))?;
        }
        Ok(())
    }
}

pub fn read(text: Text, process: Option<&str>, remarks: &mut Vec<Fault>) -> Result<FrameList> {
    let file: File = serde_json::from_reader(BufReader::new(text)).map_err(|error| {
        let (line, cause) = (error.line() as u64, error.to_string());
        match cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause) {
            _ if error.is_io() => std::io::Error::from(error).into(),
            TOO_MANY => Problem::ManyFrames.at(line),
            cause => Problem::Json { cause: super::source::shown(cause.as_bytes()) }.at(line),
        }
    })?;
    let joined = file.runs.0?;
    let name = file.info.and_then(|info| info.process).unwrap_or_default();
    let mut streams = Streams::default();
    streams.get([name.as_bytes(), b"", b""])?.frames = joined.frames;
    Ok(streams.choose(process, remarks)?.into_frame_list(
        "capframex-json",
        !joined.lacks_screen_times,
        remarks,
    ))
}
