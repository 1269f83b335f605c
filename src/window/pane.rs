//! An open window: its size, its title, and getting the picture onto it.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Result, anyhow};
use glam::{Vec2, vec2};
use winit::{
    dpi::{LogicalSize, PhysicalPosition, PhysicalSize},
    event_loop::ActiveEventLoop,
    window::{Fullscreen, Icon, Window},
};

use super::{
    Flags, display, monitor, panics,
    presenter::{self, Choice, Failure, Picture, Presenter},
};
use crate::{
    text::header,
    view::{self, Region, Size, View},
    workbench::Workbench,
};

const NAME: &str = "Timestep Lab";
const ICON_SIDE: u32 = 64;

/// A device lost again this soon after it was rebuilt is given up for the software presenter.
const LOST_AGAIN: Duration = Duration::from_secs(60);

/// A resize can fail a few frames. Failing this long and this often, drawing is broken for good.
const FAILING_FOR: Duration = Duration::from_secs(5);
const FAILING_TIMES: u32 = 10;

pub struct Pane {
    // Declared before the window, so that it is dropped first.
    pub presenter: Box<dyn Presenter>,
    pub window: Arc<Window>,
    pub view: View,
    /// From `Resized` events: asking the window panics once it has been destroyed.
    size: Size,
    pub scale_factor: f64,
    pub occluded: bool,
    title: String,
    /// Since when, and how many times in a row, presenting has failed.
    failing: Option<(Instant, u32)>,
    last_loss: Option<Instant>,
}

impl Pane {
    /// Also returns a line for the log on which presenter was chosen.
    pub fn open(
        event_loop: &ActiveEventLoop,
        flags: &Flags,
        workbench: &Workbench,
    ) -> Result<(Self, String)> {
        let size = flags.size.unwrap_or_else(|| monitor::default_size(event_loop));
        let icon = Icon::from_rgba(view::icon(ICON_SIDE), ICON_SIDE, ICON_SIDE).ok();
        let attributes = Window::default_attributes()
            .with_title(title(workbench))
            .with_inner_size(LogicalSize::new(size.width, size.height))
            .with_window_icon(icon.clone());
        // Windows keeps a small icon and a large one, and the line above sets only the small.
        #[cfg(windows)]
        let attributes = winit::platform::windows::WindowAttributesExtWindows::with_taskbar_icon(
            attributes, icon,
        );
        let window = event_loop.create_window(attributes).map_err(|error| {
            anyhow!(
                "the desktop refused to open a window ({})",
                display::without_source_path(&error.to_string())
            )
        })?;
        let window = Arc::new(window);
        let PhysicalSize { width, height } = window.inner_size();
        let size = Size { width, height };
        let (presenter, choice) = presenter::open(flags.presenter, &window, size)?;
        let (scale_factor, title) = (window.scale_factor(), title(workbench));
        Ok((
            Self {
                presenter,
                window,
                view: View::default(),
                size,
                scale_factor,
                occluded: false,
                title,
                failing: None,
                last_loss: None,
            },
            choice,
        ))
    }

    /// Takes effect at the next frame, so a burst of resizes costs one.
    pub fn resize(&mut self, PhysicalSize { width, height }: PhysicalSize<u32>) {
        self.size = Size { width, height };
    }

    /// Minimised, X11 says that the window is occluded, and Windows that it has no size.
    pub fn is_visible(&self) -> bool {
        !self.occluded && self.size.width > 0 && self.size.height > 0
    }

    pub fn toggle_full_screen(&self) {
        self.window
            .set_fullscreen(self.window.fullscreen().xor(Some(Fullscreen::Borderless(None))));
    }

    pub fn update_title(&mut self, workbench: &Workbench) {
        let title = title(workbench);
        if title != self.title {
            self.window.set_title(&title);
            self.title = title;
        }
    }

    pub fn canvas_pixel(&self, position: PhysicalPosition<f64>) -> Vec2 {
        vec2(position.x as f32, position.y as f32) * self.view.canvas().size().width as f32
            / self.size.width.max(1) as f32
    }

    pub fn draw(&mut self, workbench: &Workbench) -> Vec<Region> {
        let (size, scale_factor) = self.buffer();
        self.view.draw(workbench, size, scale_factor)
    }

    /// The picture that [`Self::draw`] would make, on a canvas of its own.
    pub fn still(&self, workbench: &Workbench) -> View {
        let ((size, scale_factor), mut view) = (self.buffer(), View::default());
        view.draw(workbench, size, scale_factor);
        view
    }

    /// The buffer's size and its scale factor.
    fn buffer(&self) -> (Size, f32) {
        let window = Size { width: self.size.width.max(1), height: self.size.height.max(1) };
        let buffer = presenter::buffer_size(window, self.presenter.longest_side());
        (buffer, self.scale_factor as f32 * buffer.width as f32 / window.width as f32)
    }

    /// Says whether the picture got there. Only a lasting failure is an error.
    pub fn present(&mut self, changed: &[Region], synced: bool, now: Instant) -> Result<bool> {
        let picture = Picture { size: self.size, canvas: self.view.canvas(), changed, synced };
        let error = match self.presenter.present(picture) {
            Ok(()) => {
                self.failing = None;
                return Ok(true);
            }
            Err(Failure::Lost(cause)) => {
                return self.replace_presenter(&cause, now).map(|()| false);
            }
            Err(Failure::Skipped(error)) => error,
        };
        log::debug!("skipped a frame: {error:#}");
        let (since, times) = self.failing.get_or_insert((now, 0));
        *times += 1;
        if now - *since >= FAILING_FOR && *times >= FAILING_TIMES {
            return Err(error.context("the window can no longer be drawn; try another --presenter"));
        }
        Ok(false)
    }

    fn replace_presenter(&mut self, cause: &str, now: Instant) -> Result<()> {
        let lost = std::mem::replace(&mut self.presenter, Box::new(presenter::Absent));
        // Letting go of a dead device can panic too, and there is nothing more to do about that.
        let _ = panics::caught(|| drop(lost));
        let again = self.last_loss.replace(now).is_some_and(|last| now < last + LOST_AGAIN);
        let choice = if again { Choice::Software } else { Choice::Auto };
        let line;
        (self.presenter, line) = presenter::open(choice, &self.window, self.size)?;
        let outcome = if again { "as that is twice, software takes over" } else { &line };
        log::warn!("the graphics device was lost ({cause}); {outcome}");
        Ok(())
    }
}

fn title(workbench: &Workbench) -> String {
    let bench = workbench.bench();
    let paused =
        bench.playback().paused.then(|| format!(" - {}", header::PAUSED.get(workbench.language)));
    let strategy = bench.selected_setup().rules.strategy.name();
    format!("{NAME} - {strategy} - cap {}{}", bench.cap_in_hand(), paused.unwrap_or_default())
}
