//! A still picture.

use std::io::{self, Write};

use crate::view::Canvas;

pub fn write(mut out: impl Write, image: &Canvas) -> io::Result<()> {
    // Encoded in memory, since the encoder's errors forget what kind of failure a write met.
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.size().width, image.size().height);
    encoder.set_color(png::ColorType::Rgb);
    let rgb: Vec<u8> = image.pixels().iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgb)?;
    writer.finish()?;
    out.write_all(&bytes)
}
