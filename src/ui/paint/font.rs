//! The embedded fonts, and a cache of each rasterised glyph.

use std::{collections::HashMap, sync::LazyLock};

use ab_glyph::{Font, FontRef, GlyphId, point};
use glam::Vec2;

use super::canvas::{Canvas, Region, Rgba, blend};
use crate::ui::geometry::Rect;

/// The number of horizontal subpixel positions for a glyph, which keep letters evenly spaced.
const PHASES: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Regular,
    Bold,
    Mono,
    MonoBold,
}

impl Face {
    pub const ALL: [Self; 4] = [Self::Regular, Self::Bold, Self::Mono, Self::MonoBold];

    pub fn file(self) -> &'static [u8] {
        FILES[self as usize]
    }
}

static REGULAR: &[u8] = include_bytes!("../../../assets/fonts/Inter-Regular.otf");
static BOLD: &[u8] = include_bytes!("../../../assets/fonts/Inter-SemiBold.otf");
#[cfg(not(target_family = "wasm"))]
static FILES: [&[u8]; 4] = [
    REGULAR,
    BOLD,
    include_bytes!("../../../assets/fonts/JetBrainsMono-Regular.ttf"),
    include_bytes!("../../../assets/fonts/JetBrainsMono-Bold.ttf"),
];
/// The page paints only the labels of figures, which are never code, so it saves the other two files.
#[cfg(target_family = "wasm")]
static FILES: [&[u8]; 4] = [REGULAR, BOLD, REGULAR, BOLD];

static FONTS: LazyLock<[FontRef; 4]> = LazyLock::new(|| {
    Face::ALL
        .map(|face| FontRef::try_from_slice(face.file()).expect("the embedded fonts are valid"))
});

/// A glyph of a font, and its distance from the start of the baseline as a share of the font size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlacedGlyph {
    pub id: u16,
    pub offset: Vec2,
}

/// Whether any of the fonts has this character.
#[cfg(not(target_family = "wasm"))]
pub fn has_glyph(character: char) -> bool {
    FONTS.iter().any(|font| font.glyph_id(character).0 != 0)
}

/// The glyphs of a label, one after another.
pub fn unshaped(face: Face, text: &str) -> impl Iterator<Item = PlacedGlyph> {
    let (font, mut pen) = (&FONTS[face as usize], Vec2::ZERO);
    text.chars().map(move |character| {
        let (id, offset) = (font.glyph_id(character), pen);
        pen.x += advance(font, id);
        PlacedGlyph { id: id.0, offset }
    })
}

/// How far a glyph moves the pen, as a share of the font size.
fn advance(font: &FontRef, id: GlyphId) -> f32 {
    font.h_advance_unscaled(id) / font.units_per_em().unwrap_or(1.0)
}

/// The width of a label. Labels are short and mostly numbers, so they have no kerning.
pub fn text_width(face: Face, size: f32, text: &str) -> f32 {
    let font = &FONTS[face as usize];
    size * text.chars().map(|character| advance(font, font.glyph_id(character))).sum::<f32>()
}

/// The bounding box of a text, from the top of an accented capital to the bottom of a descender.
pub fn extent(origin: Vec2, size: f32, width: f32) -> Rect {
    Rect::new(origin.x - 1.0, origin.y - 0.98 * size, width + 2.0, 1.24 * size)
}

/// The position and style of a line of text. `origin` is the left end of its baseline.
pub struct Pen {
    pub origin: Vec2,
    pub size: f32,
    pub face: Face,
    pub color: Rgba,
}

#[derive(PartialEq, Eq, Hash)]
struct GlyphKey {
    id: u16,
    size_bits: u32,
    face: Face,
    phase: u8,
}

struct Glyph {
    /// The glyph's pixels, relative to its origin on the baseline.
    region: Region,
    coverage: Vec<u8>,
}

/// The cache of rasterised glyphs.
#[derive(Default)]
pub struct Glyphs(HashMap<GlyphKey, Option<Glyph>>);

impl Glyphs {
    pub fn paint(
        &mut self,
        canvas: &mut Canvas,
        clip: Region,
        pen: Pen,
        glyphs: impl Iterator<Item = PlacedGlyph>,
    ) {
        for PlacedGlyph { id, offset } in glyphs {
            let Vec2 { x, y } = pen.origin + offset * pen.size;
            if x > clip.right as f32 + pen.size || x + 2.0 * pen.size < clip.left as f32 {
                continue;
            }
            let phase = ((x - x.floor()) * PHASES) as u8;
            let key = GlyphKey { id, size_bits: pen.size.to_bits(), face: pen.face, phase };
            let Some(Glyph { region, coverage }) = self.0.entry(key).or_insert_with_key(rasterise)
            else {
                continue;
            };

            let (left, top) = (x.floor() as i32 + region.left, y as i32 + region.top);
            let (width, height) = (region.right - region.left, region.bottom - region.top);
            let Some(part) =
                (Region { left, top, right: left + width, bottom: top + height }).within(clip)
            else {
                continue;
            };
            for y in part.top..part.bottom {
                let source = &coverage[((y - top) * width + part.left - left) as usize..];
                for (pixel, &coverage) in
                    canvas.row(y, part.left..part.right).iter_mut().zip(source)
                {
                    blend(pixel, pen.color, coverage);
                }
            }
        }
    }
}

fn rasterise(key: &GlyphKey) -> Option<Glyph> {
    let font = &FONTS[key.face as usize];
    // ab_glyph's scale is the line height, whereas our font size is the em size.
    let scale = f32::from_bits(key.size_bits) * font.height_unscaled() / font.units_per_em()?;
    let position = point(f32::from(key.phase) / PHASES, 0.0);
    let outline = font.outline_glyph(GlyphId(key.id).with_scale_and_position(scale, position))?;
    let bounds = outline.px_bounds();
    let width = bounds.width() as usize;
    let mut coverage = vec![0; width * bounds.height() as usize];
    // Blending without gamma correction makes light text on a dark background look thin. The
    // exponent compensates for that.
    outline.draw(|x, y, share| {
        coverage[y as usize * width + x as usize] = (share.min(1.0).powf(0.8) * 255.0) as u8
    });
    let rect =
        Rect { left: bounds.min.x, top: bounds.min.y, right: bounds.max.x, bottom: bounds.max.y };
    Some(Glyph { region: Region::around(rect), coverage })
}
