//! Small files written for the purpose. tests/commands/ reads real ones.

mod damage;
mod formats;
mod refusals;
mod saving;

use std::io::Read;

use super::*;
use crate::{lab::as_ms, text::Language};

/// Each frame's `dt` and latency, in milliseconds.
type Frames = Vec<(f64, Option<f64>)>;

const PRESENTMON_1: &str = "\
Application,ProcessID,SwapChainAddress,Dropped,MsBetweenPresents,MsUntilDisplayed
dwm.exe,1,0xA,0,16.000,9.000
jogó.exe,7,0xB,0,16.125,20.500
dwm.exe,1,0xA,0,16.000,9.000
jogó.exe,7,0xB,1,17.250,0.000
dwm.exe,1,0xA,0,16.000,9.000
dwm.exe,1,0xA,0,16.000,9.000
jogó.exe,7,0xB,0,33.500,21.750
";

fn presentmon_1_frames() -> Frames {
    vec![(16.125, Some(20.5)), (17.25, None), (33.5, Some(21.75))]
}

fn capture(bytes: impl AsRef<[u8]>) -> Capture {
    read(bytes.as_ref(), "game.csv", None).unwrap_or_else(|message| panic!("{message:?}"))
}

fn frames_of(capture: &Capture) -> Frames {
    capture
        .frame_list
        .frames()
        .iter()
        .map(|frame| (as_ms(frame.dt()), frame.latency().map(as_ms)))
        .collect()
}

fn frames(bytes: impl AsRef<[u8]>) -> Frames {
    frames_of(&capture(bytes))
}

fn dts(bytes: impl AsRef<[u8]>) -> Vec<f64> {
    frames(bytes).into_iter().map(|(dt, _)| dt).collect()
}

fn remarks(bytes: impl AsRef<[u8]>) -> Vec<Fault> {
    capture(bytes)
        .remarks
        .into_iter()
        .filter(|remark| !remark.is_routine())
        .map(|remark| remark.fault)
        .collect()
}

fn refusal(input: impl Read, process: Option<&str>) -> Message {
    let message = read(input, "game.csv", process).err().expect("a refusal");
    assert!(
        [Language::English, Language::Portuguese].iter().all(|&language| message
            .words()
            .get(language)
            .to_owned()
            .starts_with("game.csv"))
    );
    message
}

fn fault(bytes: impl AsRef<[u8]>) -> Fault {
    refusal(bytes.as_ref(), None).fault
}
