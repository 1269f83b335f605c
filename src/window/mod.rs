//! One winit loop, on a desktop or in a browser. Only this module knows winit or reads the clock.

mod app;
mod dropped;
mod host;
mod keys;
mod margin;
#[cfg(not(target_family = "wasm"))]
pub mod native;
mod pace;
mod pane;
mod schedule;
mod vsync;
pub mod web;
