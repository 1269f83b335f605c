//! The real window. Only this module knows winit, and only it reads the clock.

mod app;
mod display;
mod dropped;
mod files;
mod keys;
mod margin;
mod monitor;
mod pace;
mod pane;
mod panics;
mod presenter;
mod schedule;
mod vsync;

use std::{path::PathBuf, time::Duration};

pub use presenter::Choice as PresenterChoice;

use crate::{view::Size, workbench::Workbench};

pub struct Flags {
    /// In logical pixels. Without one, the usual size is fitted to the monitor.
    pub size: Option<Size>,
    pub presenter: PresenterChoice,
    pub log: Option<PathBuf>,
    /// Closes the window after this long.
    pub duration: Option<Duration>,
}

pub fn run(workbench: Workbench, flags: Flags) -> anyhow::Result<()> {
    let log = flags.log.as_deref().map(files::Log::reserve).transpose()?;
    let event_loop = display::connect()?;
    let mut app = app::App::new(workbench, flags, log, event_loop.create_proxy());
    let ran = event_loop.run_app(&mut app);
    app.outcome()?;
    ran.map_err(|error| anyhow::anyhow!("lost the connection to the display ({error})"))
}
