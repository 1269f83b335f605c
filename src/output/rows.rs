//! A CSV row for each frame: `trace`, and `--log`. No cell ever needs quoting.

use std::{
    fmt::{self, Display},
    io::{self, Read, Write},
    time::Duration,
};

use crate::lab::record::Record;

const TRACE_COLUMNS: &str =
    "frame,time_ms,dt_ms,updates,alpha,stored_x,stored_y,drawn_x,drawn_y,drawn_time_ms,dropped_ms";
const LOG_COLUMNS: &str = "strategy,cap,update_ms,draw_ms,present_ms";

/// Whether a file is empty, or starts as a log or a trace does.
pub fn is_ours(file: impl Read) -> io::Result<bool> {
    let mut start = Vec::new();
    file.take(TRACE_COLUMNS.len() as u64).read_to_end(&mut start)?;
    Ok(start.is_empty() || start == TRACE_COLUMNS.as_bytes())
}

/// What a frame of the window cost.
#[derive(Clone, Copy)]
pub struct Costs {
    pub update: Duration,
    pub draw: Duration,
    pub present: Duration,
}

/// The frame number, the time and the dropped time count from the top of the file, whatever
/// restarts or changes of lane come between.
pub struct Rows<W> {
    out: W,
    frame: u64,
    time: Duration,
    dropped: Duration,
}

impl<W: Write> Rows<W> {
    pub fn for_trace(out: W) -> io::Result<Self> {
        Self::new(out, format_args!("{TRACE_COLUMNS}"))
    }

    pub fn for_log(out: W) -> io::Result<Self> {
        Self::new(out, format_args!("{TRACE_COLUMNS},{LOG_COLUMNS}"))
    }

    fn new(mut out: W, header: fmt::Arguments) -> io::Result<Self> {
        writeln!(out, "{header}")?;
        Ok(Self { out, frame: 0, time: Duration::ZERO, dropped: Duration::ZERO })
    }

    pub fn trace(&mut self, record: &Record) -> io::Result<()> {
        self.row(record, format_args!(""))
    }

    pub fn log(&mut self, record: &Record, cap: impl Display, costs: Costs) -> io::Result<()> {
        let [update, draw, present] = [costs.update, costs.draw, costs.present].map(Ms);
        self.row(
            record,
            format_args!(",{},{cap},{update},{draw},{present}", record.strategy.name()),
        )
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    fn row(&mut self, record: &Record, rest: fmt::Arguments) -> io::Result<()> {
        self.frame += 1;
        self.time += record.frame.dt;
        self.dropped += record.dropped;
        let (frame, updates) = (self.frame, record.updates);
        let [time, dt, drawn_time, dropped] =
            [self.time, record.frame.dt, record.drawn_time, self.dropped].map(Ms);
        let [alpha, stored_x, stored_y, drawn_x, drawn_y] =
            [record.alpha, record.stored.x, record.stored.y, record.drawn.x, record.drawn.y]
                .map(Fraction);
        writeln!(
            self.out,
            "{frame},{time},{dt},{updates},{alpha},{stored_x},{stored_y},{drawn_x},{drawn_y},{drawn_time},{dropped}{rest}"
        )
    }
}

/// Six decimals of a millisecond are the nanoseconds, exactly.
struct Ms(Duration);

impl Display for Ms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{:06}", self.0.as_millis(), self.0.subsec_nanos() % 1_000_000)
    }
}

/// Six decimals, and never "-0".
pub(super) struct Fraction(pub f64);

impl Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.6}", if self.0.abs() <= 5e-7 { 0.0 } else { self.0 })
    }
}
