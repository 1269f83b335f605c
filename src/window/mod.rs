//! The real window. Only this module knows winit, and only it reads the clock.

mod app;
mod display;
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

use crate::{controls::Controls, view::Size};

pub struct Options {
    /// In logical pixels. Without one, the usual size is fitted to the monitor.
    pub size: Option<Size>,
    pub presenter: PresenterChoice,
    pub log: Option<PathBuf>,
    /// Closes the window after this long.
    pub duration: Option<Duration>,
}

pub fn run(controls: Controls, options: Options) -> anyhow::Result<()> {
    let log = options.log.as_deref().map(files::Log::reserve).transpose()?;
    let event_loop = display::connect()?;
    let mut app = app::App::new(controls, options, log, event_loop.create_proxy());
    let ran = event_loop.run_app(&mut app);
    app.outcome()?;
    ran.map_err(|error| anyhow::anyhow!("lost the connection to the display ({error})"))
}
