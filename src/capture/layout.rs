//! Which columns hold what, in each tool's CSV.

use super::problem::Problem;

#[derive(Clone, Copy, Debug)]
pub struct Column {
    pub index: usize,
    pub name: &'static str,
}

#[derive(Clone, Copy, Debug)]
pub enum Timing {
    SincePrevious(Column),
    /// The sum of these runs from this row's start to the next row's.
    UntilNext(Column, Option<Column>),
    Cumulative(Column),
    /// Since the previous frame, in a unit that `fps` gives away.
    MangoHud {
        frame_time: Column,
        fps: Column,
        elapsed: Option<Column>,
    },
}

/// A frame reaches the screen `before` + `latency` after its start.
#[derive(Clone, Copy, Debug)]
pub struct ScreenColumns {
    pub before: Option<Column>,
    pub latency: Column,
    pub dropped: Option<Column>,
    pub zero_means_unshown: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// As `compare` reports it.
    pub format: &'static str,
    pub timing: Timing,
    pub screen: Option<ScreenColumns>,
    /// Application, process id and swap chain.
    pub stream: [Option<Column>; 3],
    pub frame_type: Option<Column>,
    pub width: usize,
    pub is_list: bool,
}

/// Letter case, spaces and punctuation aside.
fn same_name(a: &str, b: &str) -> bool {
    let letters = |name: &str| name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    letters(a) == letters(b)
}

impl Layout {
    fn plain(format: &'static str, timing: Timing, width: usize) -> Self {
        Self {
            format,
            timing,
            screen: None,
            stream: [None; 3],
            frame_type: None,
            width,
            is_list: false,
        }
    }

    /// One number a line.
    pub fn list() -> Self {
        let timing = Timing::SincePrevious(Column { index: 0, name: "frame time" });
        Self { is_list: true, ..Self::plain("list", timing, 1) }
    }

    /// The layout that these column names stand for, if they are a header.
    pub fn recognise(names: &[String]) -> Result<Option<Self>, Problem> {
        let has = |name: &str| names.iter().any(|found| same_name(found, name));
        let optional = |name: &'static str| {
            let mut places = names.iter().enumerate().filter(|(_, found)| same_name(found, name));
            match (places.next(), places.next()) {
                (Some(_), Some(_)) => Err(Problem::ColumnTwice { column: name }),
                (first, _) => Ok(first.map(|(index, _)| Column { index, name })),
            }
        };
        let column = |name| optional(name)?.ok_or(Problem::ColumnMissing { column: name });
        // PresentMon leaves the screen's columns out under --no_track_display.
        let screen = |name| {
            let screen = |latency| ScreenColumns {
                before: None,
                latency,
                dropped: None,
                zero_means_unshown: false,
            };
            optional(name).map(|latency| latency.map(screen))
        };

        let (format, timing, screen) = if has("MsBetweenAppStart") {
            let screen = match screen("MsUntilDisplayed")? {
                Some(screen) => {
                    Some(ScreenColumns { before: Some(column("MsCPUBusy")?), ..screen })
                }
                None => None,
            };
            ("presentmon-2.3.1", Timing::UntilNext(column("MsBetweenAppStart")?, None), screen)
        } else if has("FrameTime") && (has("DisplayLatency") || has("CPUBusy")) {
            (
                "presentmon-2.1",
                Timing::UntilNext(column("FrameTime")?, None),
                screen("DisplayLatency")?,
            )
        } else if has("CPUBusy") {
            let screen = screen("DisplayLatency")?
                .map(|screen| ScreenColumns { zero_means_unshown: true, ..screen });
            (
                "presentmon-2.0",
                Timing::UntilNext(column("CPUBusy")?, Some(column("CPUWait")?)),
                screen,
            )
        } else if has("MsBetweenPresents") {
            let dropped = optional("Dropped")?;
            let screen = screen("MsUntilDisplayed")?.map(|screen| ScreenColumns {
                dropped,
                zero_means_unshown: dropped.is_none(),
                ..screen
            });
            ("presentmon-1", Timing::SincePrevious(column("MsBetweenPresents")?), screen)
        } else if has("frametime") && has("fps") {
            (
                "mangohud",
                Timing::MangoHud {
                    frame_time: column("frametime")?,
                    fps: column("fps")?,
                    elapsed: optional("elapsed")?,
                },
                None,
            )
        } else if has("dt_ms") {
            ("timestep-lab", Timing::SincePrevious(column("dt_ms")?), None)
        } else if has("Frame") && has("Time (ms)") {
            ("fraps", Timing::Cumulative(column("Time (ms)")?), None)
        } else {
            return Ok(None);
        };
        let stream =
            [optional("Application")?, optional("ProcessID")?, optional("SwapChainAddress")?];
        Ok(Some(Self {
            screen,
            stream,
            frame_type: optional("FrameType")?,
            ..Self::plain(format, timing, names.len())
        }))
    }

    /// The columns that times come from.
    pub fn time_columns(&self) -> impl Iterator<Item = Column> {
        let timing = match self.timing {
            Timing::SincePrevious(column) | Timing::Cumulative(column) => {
                [Some(column), None, None]
            }
            Timing::UntilNext(first, second) => [Some(first), second, None],
            Timing::MangoHud { frame_time, fps, elapsed } => [Some(frame_time), Some(fps), elapsed],
        };
        let screen = self
            .screen
            .map_or([None; 3], |screen| [screen.before, Some(screen.latency), screen.dropped]);
        timing.into_iter().chain(screen).flatten()
    }
}
