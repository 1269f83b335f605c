//! The limit on the window's frame rate: what was asked for, and what is really in force.

use std::{fmt, str::FromStr};

use timestep_lab::timing::Rate;

use crate::{
    settings::values,
    text::{Words, mend},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cap {
    Vsync,
    Off,
    Fps(Rate),
}

impl FromStr for Cap {
    type Err = Words;

    fn from_str(text: &str) -> Result<Self, Words> {
        if text.eq_ignore_ascii_case("vsync") {
            return Ok(Self::Vsync);
        }
        let rate = (values::RATE_OR_OFF.parse)(text).map_err(|_| mend::CAP)?;
        Ok(rate.map_or(Self::Off, Self::Fps))
    }
}

impl fmt::Display for Cap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Vsync => f.write_str("vsync"),
            Self::Off => f.write_str("off"),
            Self::Fps(rate) => rate.fmt(f),
        }
    }
}

/// What the screen can do.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pacing {
    /// `None` if the system does not say.
    pub monitor: Option<Rate>,
    pub vsync: Vsync,
    pub ceiling: Option<Ceiling>,
}

/// What frames run into when uncapping does not take them above the screen's rate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ceiling {
    Screen,
    Lower,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Vsync {
    /// It is missing or does not wait, so a timer stands in.
    #[default]
    Missing,
    Works,
    /// The driver has no way to turn it off.
    Forced,
}

impl Pacing {
    /// The monitor's rate, or else the commonest.
    pub fn refresh(self) -> Rate {
        self.monitor.unwrap_or(Rate::hz(60))
    }

    /// The rate of the timer that `cap` needs, if it needs one.
    pub fn timer(self, cap: Cap) -> Option<Rate> {
        match cap {
            Cap::Fps(rate) => Some(rate),
            Cap::Vsync if self.vsync == Vsync::Missing => Some(self.refresh()),
            Cap::Vsync | Cap::Off => None,
        }
    }
}
