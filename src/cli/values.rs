//! The values that options take. Each error says what would be right.

use std::{num::NonZeroU32, time::Duration};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::{
    controls::cap::Cap,
    lab::{from_ms, machine::Hitch},
    view::Size,
};

/// One of some named things. clap lists the names in the help, and suggests one for a slip.
pub fn one_of<T: Clone + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (&'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    let choices: Vec<_> = choices.into_iter().collect();
    PossibleValuesParser::new(choices.iter().map(|&(name, _)| name)).try_map(move |chosen| {
        choices
            .iter()
            .find(|(name, _)| *name == chosen)
            .map(|(_, value)| value.clone())
            .ok_or("no such name")
    })
}

fn number(text: &str) -> Option<f64> {
    text.trim().parse().ok()
}

pub fn milliseconds(text: &str) -> Result<Duration, &'static str> {
    number(text).and_then(from_ms).ok_or("give milliseconds from 0 up to 7 days, such as 16.7")
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = number(text).and_then(|seconds| from_ms(seconds * 1e3));
    time.filter(|time| !time.is_zero())
        .ok_or("give seconds above 0 and up to 7 days (604800), such as 2.5")
}

/// `None` is `off`.
#[derive(Clone, Copy)]
pub struct MaxFrame(pub Option<Duration>);

pub fn max_frame(text: &str) -> Result<MaxFrame, &'static str> {
    if text == "off" {
        return Ok(MaxFrame(None));
    }
    let time = milliseconds(text).ok().filter(|time| !time.is_zero());
    time.map(|time| MaxFrame(Some(time)))
        .ok_or("give milliseconds above 0 and up to 7 days, such as 250, or off")
}

pub fn count(text: &str) -> Result<NonZeroU32, &'static str> {
    text.parse().map_err(|_| "give a whole number from 1 to 4294967295")
}

pub fn seed(text: &str) -> Result<u64, &'static str> {
    text.parse().map_err(|_| "give a whole number from 0 to 18446744073709551615")
}

pub fn velocity(text: &str) -> Result<f64, &'static str> {
    number(text)
        .filter(|&speed| speed > 0.0 && speed <= 1e6)
        .ok_or("give pixels a second above 0 and up to 1000000, such as 430")
}

pub fn hitch(text: &str) -> Result<Hitch, &'static str> {
    let parse = || {
        let (at, length) = text.split_once(':')?;
        Some(Hitch {
            at: from_ms(number(at)? * 1e3)?,
            length: milliseconds(length).ok().filter(|length| !length.is_zero())?,
        })
    };
    parse().ok_or("give SECONDS:MS, such as 2:500 for a frame of 500 ms at 2 s; each up to 7 days, and MS above 0")
}

pub fn cap(text: &str) -> Result<Cap, &'static str> {
    text.parse().map_err(|_| "give vsync, off, or frames a second from 0.01 to 10000, such as 60")
}

pub fn size(text: &str) -> Result<Size, &'static str> {
    let parse = || {
        let (width, height) = text.split_once(['x', 'X', '×'])?;
        let size = Size { width: width.parse().ok()?, height: height.parse().ok()? };
        ((320..=3840).contains(&size.width) && (180..=2160).contains(&size.height)).then_some(size)
    };
    parse().ok_or("give WIDTHxHEIGHT from 320x180 to 3840x2160, such as 1280x720")
}
