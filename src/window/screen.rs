//! An open window: its size, its title, and getting the picture onto it.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Result, anyhow};
use glam::{Vec2, vec2};
use timestep_lab::timing::Rate;
use winit::{
    dpi::{LogicalSize, PhysicalPosition, PhysicalSize},
    event_loop::ActiveEventLoop,
    window::{Fullscreen, Icon, Window},
};

use super::{
    Options, display,
    presenter::{self, Presenter},
};
use crate::{
    controls::Controls,
    view::{self, Region, Size, View},
};

const NAME: &str = "Timestep Lab";
const ICON_SIDE: u32 = 64;

/// A resize can fail a few frames. Failing this long and this often, drawing is broken for good.
const LASTING_FAILURE: (Duration, u32) = (Duration::from_secs(5), 10);

pub struct Screen {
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
}

impl Screen {
    /// Also returns a line for the log on which presenter was chosen.
    pub fn open(
        event_loop: &ActiveEventLoop,
        options: &Options,
        controls: &Controls,
    ) -> Result<(Self, String)> {
        let attributes = Window::default_attributes()
            .with_title(title(controls))
            .with_inner_size(LogicalSize::new(options.size.width, options.size.height))
            .with_window_icon(Icon::from_rgba(view::icon(ICON_SIDE), ICON_SIDE, ICON_SIDE).ok());
        let window = event_loop.create_window(attributes).map_err(|error| {
            anyhow!(
                "the desktop refused to open a window ({})",
                display::without_source_path(&error.to_string())
            )
        })?;
        let window = Arc::new(window);
        let PhysicalSize { width, height } = window.inner_size();
        let size = Size { width, height };
        let (presenter, choice) = presenter::open(options.presenter, &window, size)?;
        let (scale_factor, title) = (window.scale_factor(), title(controls));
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

    /// Systems report none, 0 and nonsense as well as real rates.
    pub fn monitor_rate(&self) -> Option<Rate> {
        let millihertz = self.window.current_monitor()?.refresh_rate_millihertz()?;
        Rate::new(millihertz.into(), 1000)
            .ok()
            .filter(|rate| (Rate::hz(20)..=Rate::hz(1000)).contains(rate))
    }

    pub fn toggle_full_screen(&self) {
        self.window
            .set_fullscreen(self.window.fullscreen().xor(Some(Fullscreen::Borderless(None))));
    }

    pub fn update_title(&mut self, controls: &Controls) {
        let title = title(controls);
        if title != self.title {
            self.window.set_title(&title);
            self.title = title;
        }
    }

    pub fn canvas_pixel(&self, position: PhysicalPosition<f64>) -> Vec2 {
        vec2(position.x as f32, position.y as f32) * self.view.canvas().size().width as f32
            / self.size.width.max(1) as f32
    }

    pub fn draw(&mut self, controls: &Controls) -> Vec<Region> {
        let (size, scale_factor) = self.buffer();
        self.view.draw(controls, size, scale_factor)
    }

    /// The picture that [`Self::draw`] would make, on a canvas of its own.
    pub fn still(&self, controls: &Controls) -> View {
        let ((size, scale_factor), mut view) = (self.buffer(), View::default());
        view.draw(controls, size, scale_factor);
        view
    }

    /// The buffer's size and its scale factor.
    fn buffer(&self) -> (Size, f32) {
        let window = Size { width: self.size.width.max(1), height: self.size.height.max(1) };
        let buffer = presenter::buffer_size(window, self.presenter.longest_side());
        (buffer, self.scale_factor as f32 * buffer.width as f32 / window.width as f32)
    }

    /// Says whether the picture got there. Only a lasting failure is an error.
    pub fn present(&mut self, changed: &[Region], now: Instant) -> Result<bool> {
        let Err(error) = self.presenter.present(self.size, self.view.canvas(), changed) else {
            self.failing = None;
            return Ok(true);
        };
        log::debug!("skipped a frame: {error:#}");
        let (since, times) = self.failing.get_or_insert((now, 0));
        *times += 1;
        if now - *since >= LASTING_FAILURE.0 && *times >= LASTING_FAILURE.1 {
            return Err(error.context("the window can no longer be drawn; try another --presenter"));
        }
        Ok(false)
    }
}

fn title(controls: &Controls) -> String {
    let paused = if controls.playback().paused() {
        format!(" - {}", controls.language().text("header.paused"))
    } else {
        String::new()
    };
    format!(
        "{NAME} - {} - cap {}{paused}",
        controls.selected_setup().rules.strategy.name(),
        controls.cap()
    )
}
