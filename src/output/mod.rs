//! What the lab found, as rows, reports and image files.

pub mod file;
pub mod gif;
pub mod png;
pub mod report;
pub mod rows;
pub mod table;

/// Opaque RGBA pixels, row by row from the top.
#[derive(Clone, Copy)]
pub struct Image<'a> {
    pub width: u32,
    pub height: u32,
    pub pixels: &'a [[u8; 4]],
}
