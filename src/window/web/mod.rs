//! What only a browser has. assets/web/page.js does the work on the document.

// The parts that touch no document are built, and tested, on a desktop too.
#![cfg_attr(not(target_family = "wasm"), allow(dead_code))]

mod address;
mod description;
mod files;
#[cfg(target_family = "wasm")]
mod page;
#[cfg(target_family = "wasm")]
mod tab;

#[cfg(target_family = "wasm")]
pub use tab::run;
