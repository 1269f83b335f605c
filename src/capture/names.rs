//! Finds a table's columns by name, ignoring letter case, spaces and punctuation.

use super::notes::quotable;
use crate::{
    lab::machine::Unit,
    names::Named,
    text::{LocalizedString, capture as messages, localized},
};

#[derive(Clone, Debug)]
pub struct ColumnRef {
    pub index: usize,
    pub name: String,
}

/// A message or a row of buttons lists at most this many columns.
const MOST_LISTED: usize = 24;

#[derive(Clone, Default)]
pub struct Names(pub Vec<String>);

pub fn normalized(name: &str) -> String {
    name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}

/// Splits a name such as `GPUTime (ms)` or `render_ms` into lower-case words.
pub fn words(name: &str) -> Vec<String> {
    let letters: Vec<char> = name.chars().collect();
    let mut spaced = String::new();
    for (index, &letter) in letters.iter().enumerate() {
        let follows_lower = index > 0 && letters[index - 1].is_lowercase();
        let precedes_lower = letters.get(index + 1).is_some_and(|next| next.is_lowercase());
        if letter.is_uppercase() && (follows_lower || precedes_lower) {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphanumeric() { letter } else { ' ' });
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

pub fn unit_called(word: &str) -> Option<Unit> {
    Unit::from_name(word)
}

/// Whether `name` is one of `stems`, perhaps with a unit after it.
pub fn is_one_of(name: &str, stems: &[&str]) -> bool {
    let name = normalized(name);
    let mut rests = stems.iter().filter_map(|stem| name.strip_prefix(stem));
    rests.any(|rest| rest.is_empty() || Unit::from_name(rest).is_some_and(|unit| unit != Unit::Fps))
}

pub const FRAME_TIME: &[&str] = &["frametime", "dt", "delta", "deltatime", "ms"];
pub const CLOCK: &[&str] = &["time", "timestamp", "elapsed", "t"];

/// A position log has the real clock in the first of these columns, and the game's delta time in
/// the second. Without the first, the second holds the frame times.
pub const REAL_CLOCK: &str = "frame_ms";
pub const DELTA_TIME: &str = "dt_ms";

pub fn is_frame_time(name: &str) -> bool {
    is_one_of(name, FRAME_TIME) || normalized(name) == normalized(REAL_CLOCK)
}

/// The unit in a column's name, such as "frame time (ms)". A title such as "Capped at 60 fps" does
/// not count.
pub fn unit_in(name: &str) -> Option<Unit> {
    let (joined, lower) = (normalized(name), name.to_lowercase());
    if ["framerate", "framespersecond"].contains(&joined.as_str()) {
        return Some(Unit::Fps);
    }
    let words: Vec<_> = lower.split(|c: char| !c.is_alphanumeric() && c != '\'').collect();
    let endings = FRAME_TIME.iter().chain(CLOCK).filter_map(|stem| joined.strip_prefix(stem));
    // "times" and "deltas" are plurals, not seconds.
    let mut parts = words.iter().copied().chain(endings.filter(|&rest| rest != "s"));
    if words.len() > 5 || name.contains(char::is_numeric) {
        return None;
    }
    parts.find_map(Unit::from_name)
}

impl Names {
    pub fn column(&self, index: usize) -> ColumnRef {
        let own = self.0.get(index).filter(|name| !name.is_empty());
        ColumnRef { index, name: own.map_or((index + 1).to_string(), |name| quotable(name)) }
    }

    /// The names of the first columns of a table that has `width` of them.
    pub fn listed(&self, width: usize) -> Vec<String> {
        (0..width.min(MOST_LISTED)).map(|index| self.column(index).name).collect()
    }

    pub fn matching(&self, fits: impl Fn(&str) -> bool) -> Vec<ColumnRef> {
        (0..self.0.len())
            .filter(|&index| fits(&self.0[index]))
            .map(|index| self.column(index))
            .collect()
    }

    /// The column with the first of the `wanted` names that the table has.
    pub fn first_of(&self, wanted: &[&str]) -> Option<ColumnRef> {
        let index_of =
            |wanted| self.0.iter().position(|name| normalized(name) == normalized(wanted));
        wanted.iter().copied().find_map(index_of).map(|index| self.column(index))
    }

    pub fn has(&self, name: &str) -> bool {
        !self.optional(name).is_ok_and(|column| column.is_none())
    }

    pub fn optional(&self, name: &str) -> Result<Option<ColumnRef>, LocalizedString> {
        let wanted = normalized(name);
        let mut found = self.matching(|found| normalized(found) == wanted);
        if found.len() > 1 { Err(localized!(messages::twice(name))) } else { Ok(found.pop()) }
    }

    pub fn required(&self, name: &str) -> Result<ColumnRef, LocalizedString> {
        self.optional(name)?.ok_or_else(|| localized!(messages::missing(name)))
    }
}
