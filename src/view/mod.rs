//! The workbench, as RGBA bytes and clickable areas.
//!
//! Each frame the panels describe the whole picture as a list of shapes, which is cheap. `paint`
//! compares that list with the last one, and touches only the pixels under what differs.

mod chart;
mod geometry;
mod icon;
mod layout;
mod paint;
mod panels;
mod phone;
mod phrases;
mod sketch;
mod stage;
pub mod theme;
mod wording;

#[cfg(test)]
mod tests;

use glam::Vec2;
pub use icon::icon;
pub use paint::{Canvas, Region};
use sketch::Sketch;
pub use wording::spoken;

use crate::workbench::{Action, Workbench};

/// In physical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    pub const USUAL: Self = Self { width: 1280, height: 720 };
}

#[derive(Default)]
pub struct View {
    painter: paint::Painter,
    /// What is on the canvas.
    sketch: Sketch,
}

impl View {
    /// Brings the canvas up to date, and returns the parts of it that changed.
    pub fn draw(&mut self, workbench: &Workbench, size: Size, scale_factor: f32) -> Vec<Region> {
        let sketch = layout::sketch(workbench, size, scale_factor);
        let ground = theme::BACKGROUND.get(workbench.look.theme);
        let changed = self.painter.paint(size, ground, &sketch.groups, &self.sketch.groups);
        self.sketch = sketch;
        changed
    }

    pub fn canvas(&self) -> &Canvas {
        self.painter.canvas()
    }

    /// What a click on this pixel of the canvas does.
    pub fn action_at(&self, pixel: Vec2) -> Option<Action> {
        self.sketch.action_at(pixel)
    }

    /// The place on the track that is above or below this pixel of the canvas.
    pub fn track_at(&self, pixel: Vec2) -> Option<f64> {
        self.sketch.track_at(pixel)
    }
}
