//! The article's fixed-step loop, run on a clock that counts its own readings.

use std::{fmt, ops::ControlFlow};

/// An update and the clock reading before it take two counts, so with a shorter tick the loop owes
/// updates at least as fast as it runs them, and never ends.
pub const SHORTEST_TICK: u32 = 3;

/// Something that the article's program prints.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Line {
    Update {
        clock: u64,
    },
    /// Single precision, as in the article: its last digit would differ otherwise.
    Render {
        clock: u64,
        alpha: f32,
    },
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Update { clock } => write!(f, "update:: tickAtual: {clock}"),
            Self::Render { clock, alpha } => {
                write!(f, "render:  tickAtual: {clock} interp: {alpha:.6}")
            }
        }
    }
}

/// Moves on by one whenever it is used.
struct CountingClock(u64);

impl CountingClock {
    fn read(&mut self) -> u64 {
        self.0 += 1;
        self.0
    }
}

/// Runs frames until the clock passes `until`, or until `print` says to stop.
pub fn run<B>(
    tick: u32,
    until: u32,
    mut print: impl FnMut(Line) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let tick = u64::from(tick);
    let mut clock = CountingClock(0);
    let mut due = 0;
    loop {
        while clock.read() > due {
            print(Line::Update { clock: clock.read() })?;
            due += tick;
        }
        // A second reading, later than the one that found no update due: so alpha can pass 1.
        let alpha = (clock.read() + tick - due) as f32 / tick as f32;
        print(Line::Render { clock: clock.read(), alpha })?;
        if clock.read() > until.into() {
            return ControlFlow::Continue(());
        }
    }
}
