//! How a setting is offered in the panel.

use timestep_lab::timing::Rate;

use crate::{
    lab::{scenes::SceneKind, setup::LaneSetup},
    text::dial::Entry,
};

#[derive(Clone, Copy)]
pub struct Dial {
    pub words: Entry,
    /// The values on offer, as a flag takes them. The first stands for a setting that is not given.
    pub rungs: &'static [&'static str],
    pub is_slider: bool,
    /// Whether it makes any difference to a lane.
    pub applies: fn(&SceneKind, &LaneSetup) -> bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Up,
    Down,
}

pub const fn slider(words: Entry, rungs: &'static [&'static str]) -> Dial {
    Dial { words, rungs, is_slider: true, applies: |_, _| true }
}

pub const fn buttons(words: Entry, rungs: &'static [&'static str]) -> Dial {
    Dial { is_slider: false, ..slider(words, rungs) }
}

impl Dial {
    pub const fn only(self, applies: fn(&SceneKind, &LaneSetup) -> bool) -> Self {
        Self { applies, ..self }
    }
}

/// Where `value` is on a ladder: on a rung, or half-way between two.
pub fn place(rungs: &[&str], value: &str) -> f32 {
    let size = |text: &str| {
        let number = text.rsplit(':').next()?;
        number.parse().ok().or_else(|| number.parse().ok().map(Rate::as_hz))
    };
    let own = rungs.iter().position(|rung| *rung == value).map(|index| index as f32);
    let above = rungs.iter().position(|rung| size(rung) > size(value));
    own.or(above.map(|index| (index as f32 - 0.5).max(0.0))).unwrap_or(rungs.len() as f32 - 1.5)
}

/// The next rate beyond `from`, if there is one.
pub fn climb(rungs: &[&str], from: Rate, direction: Direction) -> Option<Rate> {
    let mut rates = rungs.iter().filter_map(|rung| rung.parse::<Rate>().ok());
    match direction {
        Direction::Up => rates.find(|&rate| rate > from),
        Direction::Down => rates.rfind(|&rate| rate < from),
    }
}
