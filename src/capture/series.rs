//! One column of numbers, with no screen times: what people print from their own games, and what
//! MangoHud, FRAPS and this program write.

use std::io::Read;

use super::{
    names::{self, Column, Names, letters},
    notes::{Notes, Result, at, shown},
    numbers::{self, Numbers},
    rows::{Row, Rows, Sort, is_numeric},
};
use crate::{
    lab::{
        from_ms,
        machine::{FrameList, ListedFrame, Provenance, Unit},
    },
    settings::Layer,
    text::{Words, capture as say, words},
};

/// As `compare` reports it.
const MANGOHUD: &str = "mangohud";
const LIST: &str = "list";
const MOST_LISTED: usize = 24;

pub struct Layout {
    format: &'static str,
    column: Column,
    /// What the format, or else the column's name, says of the numbers.
    unit: Option<Unit>,
    are_moments: bool,
    /// Times a frame's time, it gives MangoHud's unit away.
    fps: Option<Column>,
    /// It gives samples away.
    clock: Option<Column>,
    /// Unreal adds a column whenever it first counts something, and names them all at the end.
    widens: bool,
}

/// The columns that could be the one, by their names.
pub fn candidates(names: &Names, asked: &Layer) -> Vec<Column> {
    match asked.column.as_deref().map(letters) {
        Some(wanted) => names.matching(|name| !wanted.is_empty() && letters(name) == wanted),
        None => names.matching(|name| names::is_one_of(name, names::FRAME_TIME)),
    }
}

impl Layout {
    fn new(format: &'static str, column: Column, unit: Option<Unit>) -> Self {
        Self { format, column, unit, are_moments: false, fps: None, clock: None, widens: false }
    }

    /// The recorder's layout that these column names stand for, if any.
    pub fn recognise(names: &Names, asked: &Layer) -> Result<Option<Self>, Words> {
        let starts_with_fps = names.0.first().is_some_and(|name| letters(name) == "fps");
        let is_mangohud = names.has("cpu_load") || (starts_with_fps && names.has("elapsed"));
        let layout = if is_mangohud && names.has("fps") && names.has("frametime") {
            Self {
                fps: names.optional("fps")?,
                clock: names.optional("elapsed")?,
                ..Self::new(MANGOHUD, names.needed("frametime")?, None)
            }
        } else if names.has("dt_ms") {
            Self::new("timestep-lab", names.needed("dt_ms")?, Some(Unit::Milliseconds))
        } else if names.has("Frame") && names.has("Time (ms)") {
            Self {
                are_moments: true,
                ..Self::new("fraps", names.needed("Time (ms)")?, Some(Unit::Milliseconds))
            }
        } else {
            return Ok(None);
        };
        Ok(Some(layout).filter(|_| asked.unit.is_none() && asked.timestamps != Some(true)))
    }

    /// A home-made table's, of `width` columns.
    pub fn choose(
        names: &Names,
        width: usize,
        asked: &Layer,
        notes: &mut Notes,
    ) -> Result<Self, Words> {
        let all: Vec<_> =
            (0..width.min(MOST_LISTED)).map(|index| names.column(index).name).collect();
        if width > 1 {
            notes.offer("column", &all);
        }
        let number = asked.column.as_deref().and_then(|text| text.trim().parse::<usize>().ok());
        let column = match (&candidates(names, asked)[..], number, &asked.column) {
            (_, Some(number), _) if (1..=width).contains(&number) => names.column(number - 1),
            ([column], ..) => column.clone(),
            (.., None) if width == 1 => names.column(0),
            ([], _, Some(wanted)) => {
                return Err(words!(say::no_column(shown(wanted), all.join(", "))));
            }
            _ => return Err(words!(say::which_column(all.join(", ")))),
        };
        let mut clocks = names.matching(|name| names::is_one_of(name, names::CLOCK)).into_iter();
        Ok(Self {
            clock: clocks.find(|clock| clock.index != column.index),
            widens: names.0.first().is_some_and(|name| name == "EVENTS"),
            ..Self::new(LIST, column.clone(), names::unit_in(&column.name))
        })
    }

    fn sort(&self, row: &Row) -> Sort {
        let cell = row.cell(self.column.index);
        if is_numeric(cell) && !(self.widens && row.cell(0) == "[HasHeaderRowAtEnd]") {
            Sort::Frame
        } else if self.widens && (cell == self.column.name || is_numeric(cell)) {
            Sort::Skipped
        } else {
            Sort::Footer(row.unreadable(&self.column))
        }
    }

    pub fn read(
        &self,
        mut rows: Rows<impl Read>,
        asked: &Layer,
        notes: &mut Notes,
    ) -> Result<FrameList> {
        let are_moments = self.are_moments || asked.timestamps == Some(true);
        let (mut numbers, mut values) = (Numbers::default(), Vec::<f64>::new());
        let (mut clock, mut in_microseconds, mut in_milliseconds) = (Clock::default(), 0, 0);
        rows.table.width = if self.widens { usize::MAX } else { rows.table.width };
        let beside =
            |row: &Row, column: &Option<Column>| numbers::parse(row.cell(column.as_ref()?.index));
        let last = self
            .fps
            .iter()
            .chain(self.clock.iter().filter(|_| self.format == MANGOHUD))
            .fold(self.column.index, |last, column| last.max(column.index));
        let read = rows.each(
            last,
            notes,
            |row| self.sort(row),
            |row| {
                let value = numbers
                    .number(row, &self.column)?
                    .ok_or_else(|| row.unreadable(&self.column))?;
                if are_moments && values.last().is_some_and(|&before| value < before) {
                    return Err(at(row.line, say::BACKWARDS));
                }
                values.push(value);
                clock.add(beside(row, &self.clock));
                // Some versions average fps over half a second, so the product is only roughly right.
                match beside(row, &self.fps).map(|fps| fps * value) {
                    Some(1e2..1e4) => in_milliseconds += 2,
                    Some(1e5..1e7) => in_microseconds += 2,
                    _ => {}
                }
                Ok(())
            },
        );
        if self.format == LIST {
            offer_units(notes);
        }
        read.and(numbers.finish())?;
        let unit = match self.format {
            MANGOHUD if in_microseconds > values.len() => Some(Unit::Microseconds),
            MANGOHUD if in_milliseconds >= values.len() => Some(Unit::Milliseconds),
            MANGOHUD => return Err(say::MANGOHUD_UNIT.into()),
            _ => self.unit,
        };
        let list = frames(values, self.format, unit, are_moments, asked, notes)?;
        let (least, say): (_, fn(_, u64) -> _) =
            if self.format == MANGOHUD { (0.95, say::sampled_log) } else { (0.75, say::sampled) };
        match clock.coverage(&list).filter(|share| !(least..1.0 / least).contains(share)) {
            Some(share) => Err(words!(say((100.0 * share).round() as u64)).into()),
            None => Ok(list),
        }
    }
}

fn offer_units(notes: &mut Notes) {
    notes.offer("unit", Unit::ALL.map(Unit::name));
    notes.offer("timestamps", ["false", "true"]);
}

/// Numbers that stood by themselves.
pub fn bare(values: Vec<f64>, asked: &Layer, notes: &mut Notes) -> Result<FrameList> {
    let are_moments = asked.timestamps == Some(true);
    offer_units(notes);
    match values.iter().find(|value| **value < 0.0) {
        _ if asked.column.is_some() => Err(say::NO_COLUMNS.into()),
        Some(value) => Err(words!(say::negative(value, 1)).into()),
        None if are_moments && !values.is_sorted() => Err(say::BACKWARDS.into()),
        None => frames(values, LIST, None, are_moments, asked, notes),
    }
}

fn frames(
    mut values: Vec<f64>,
    format: &'static str,
    known: Option<Unit>,
    are_moments: bool,
    asked: &Layer,
    notes: &mut Notes,
) -> Result<FrameList> {
    if asked.process.is_some() {
        return Err(say::NO_PROCESSES.into());
    }
    if are_moments {
        values = values.windows(2).map(|pair| pair[1] - pair[0]).collect();
    }
    let most = |test: fn(f64) -> bool| {
        2 * values.iter().filter(|&&value| test(value)).count() > values.len()
    };
    let rises = values.windows(2).filter(|pair| pair[0] < pair[1]).count();
    let are_rising = values.is_sorted() && 2 * rises >= values.len();
    let is_open = format == LIST && values.len() >= 10;
    let unit = match asked.unit.or(known) {
        _ if is_open && are_rising && asked.unit.is_none() && asked.timestamps.is_none() => {
            return Err(say::RISING.into());
        }
        Some(Unit::Fps) if are_moments => return Err(say::MOMENTS_IN_FPS.into()),
        Some(unit) => unit,
        None if is_open && !are_moments && most(|value| value > 1000.0) => {
            return Err(say::LARGE.into());
        }
        None if most(|value| value < 0.1) => Unit::Seconds,
        None => Unit::Milliseconds,
    };
    if format == LIST && asked.unit.is_none() && !values.is_empty() {
        notes.tell(Words::new(|language| say::assumed(language, unit.words().get(language))));
    }
    let frame = |value| {
        from_ms(unit.to_ms(value)).map(ListedFrame::untimed).ok_or(if value == 0.0 {
            say::NO_RATE
        } else {
            say::LONG
        })
    };
    let provenance = Provenance {
        format,
        process: None,
        screen_times: false,
        unit: (format == LIST).then_some(unit),
    };
    Ok(FrameList::new(values.into_iter().map(frame).collect::<Result<_, _>>()?, Some(provenance)))
}

/// A column's first and latest readings, unless it has failed to rise as a clock would.
#[derive(Default)]
struct Clock {
    readings: Option<(f64, f64)>,
    is_spoilt: bool,
}

impl Clock {
    fn add(&mut self, reading: Option<f64>) {
        self.is_spoilt |= reading <= self.readings.map(|(_, latest)| latest);
        self.readings = reading.map(|now| (self.readings.map_or(now, |(first, _)| first), now));
    }

    /// The share of its span that the frames fill, in whichever of s, ms, µs and ns fits
    /// best. It may have been read before each frame, or after.
    fn coverage(&self, list: &FrameList) -> Option<f64> {
        let (first, latest) =
            self.readings.filter(|(first, latest)| !self.is_spoilt && latest > first)?;
        let ends = [list.frames().first()?, list.frames().last()?];
        let shares = ends.map(|end| (list.length() - end.dt()).as_secs_f64() / (latest - first));
        let shares =
            shares.into_iter().flat_map(|share| [1.0, 1e3, 1e6, 1e9].map(|scale| share * scale));
        shares.filter(|&share| share < 10.0).min_by(|a, b| a.ln().abs().total_cmp(&b.ln().abs()))
    }
}
