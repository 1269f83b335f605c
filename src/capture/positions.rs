//! Finds and reads the column of rendered positions.

use super::{
    advice,
    names::{self, ColumnRef, Names, normalized},
    notes::{CaptureError, Notes, Result, quotable},
    numbers::Numbers,
    splitter::Row,
};
use crate::{
    settings::{Layer, Message, Setting},
    text::capture as messages,
};

/// The value of the setting that reads no positions.
const OFF: &str = "off";
/// A column with this name holds the positions, unless the user says otherwise.
pub const DEFAULT_POSITION: &str = "x";
/// The rendered position in this app's own logs.
pub const DRAWN_X: &str = "drawn_x";
/// In a table this narrow, any spare column may hold positions, whatever it is called.
const NARROW: usize = 4;

/// The name or number of the column that the user asked for.
pub fn wanted(options: &Layer) -> Option<&str> {
    options.position.as_deref().map(str::trim).filter(|name| !name.eq_ignore_ascii_case(OFF))
}

/// Finds the column that the user asked for in a table that has `width` columns.
pub fn column(names: &Names, width: usize, options: &Layer) -> Result<Option<ColumnRef>, Message> {
    let Some(wanted) = wanted(options) else { return Ok(None) };
    if width == 1 {
        return Err(advice::no_positions());
    }
    let found = match wanted.parse::<usize>() {
        Ok(number) if (1..=width).contains(&number) => Some(names.column(number - 1)),
        _ if normalized(wanted).is_empty() => None,
        _ => names.optional(&quotable(wanted))?,
    };
    let all = names.listed(width).join(", ");
    found.map(Some).ok_or_else(|| advice::no_position_column(&quotable(wanted), &all))
}

pub struct PositionColumn {
    pub column: ColumnRef,
    /// Whether the user named the column. If not, a bad cell in it is no reason to refuse the file.
    pub is_required: bool,
    /// The positions so far, or the first error.
    positions: Result<Vec<f64>>,
}

impl PositionColumn {
    /// Finds it in a user's own table of `width` columns, whose frame times are in `times`.
    pub fn find(
        names: &Names,
        width: usize,
        times: &ColumnRef,
        options: &Layer,
    ) -> Result<Option<Self>, Message> {
        let is_required = options.position.is_some();
        let found = if is_required {
            column(names, width, options)?
        } else {
            names.first_of(&[DEFAULT_POSITION])
        };
        match found {
            Some(column) if column.index != times.index => {
                Ok(Some(Self { column, is_required, positions: Ok(Vec::new()) }))
            }
            Some(column) if is_required => Err(advice::position_is_time(&column.name)),
            _ => Ok(None),
        }
    }

    pub fn add(&mut self, row: &Row, numbers: &mut Numbers) -> Result<()> {
        let Ok(positions) = &mut self.positions else { return Ok(()) };
        match numbers.position(row, &self.column) {
            Ok(position) => positions.push(position),
            Err(error) if self.is_required => return Err(error),
            Err(error) => self.positions = Err(error),
        }
        Ok(())
    }

    /// The position in each row, if they could all be read.
    pub fn finish(self, notes: &mut Notes) -> Option<Vec<f64>> {
        let warn =
            |error: CaptureError| notes.warn(error.followed_by(messages::POSITIONS_LEFT_OUT));
        self.positions.map_err(warn).ok()
    }
}

/// Offers the columns that may hold positions, in a table whose frame times are in `times`.
pub fn offer(names: &Names, width: usize, times: &ColumnRef, notes: &mut Notes) {
    let is_spare = |name: &String| {
        *name != times.name
            && ![names::FRAME_TIME, names::CLOCK, &["frame", "fps"]]
                .iter()
                .any(|stems| names::is_one_of(name, stems))
    };
    // This app's own logs also have the simulation state, which is not what the player saw.
    let is_likely = |name: &String| {
        if names.has(DRAWN_X) {
            ["drawnx", "drawny"].contains(&&*normalized(name))
        } else {
            width <= NARROW || suggests_position(name)
        }
    };
    let likely: Vec<_> =
        names.listed(width).into_iter().filter(is_spare).filter(is_likely).collect();
    if !likely.is_empty() {
        notes.offer(Setting::Position, [OFF.to_owned()].into_iter().chain(likely));
    }
}

/// Whether a name is like `x`, `player.y`, `cameraX` or `position`.
fn suggests_position(name: &str) -> bool {
    let lower = name.to_lowercase();
    let mut words = lower.split(|c: char| !c.is_alphanumeric());
    words.any(|word| ["x", "y", "z"].contains(&word) || word.starts_with("pos"))
        || name.strip_suffix(['X', 'Y', 'Z']).is_some_and(|rest| rest.ends_with(char::is_lowercase))
}
