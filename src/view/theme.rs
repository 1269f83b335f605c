//! Every colour in the picture.

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Color(pub [u8; 4]);

impl Color {
    const fn hex(rgb: u32) -> Self {
        Self(((rgb << 8) | 0xFF).to_be_bytes())
    }

    /// This colour at some `strength` from 0 to 1, the rest being `ground`.
    pub fn over(self, ground: Self, strength: f32) -> Self {
        let mix = |top: u8, below: u8| {
            (f32::from(below) + (f32::from(top) - f32::from(below)) * strength).round() as u8
        };
        Self(std::array::from_fn(|channel| mix(self.0[channel], ground.0[channel])))
    }
}

pub const BACKGROUND: Color = Color::hex(0x0F131C);
pub const PANEL: Color = Color::hex(0x181E2A);
/// Buttons, and lines that only guide the eye.
pub const RAISED: Color = Color::hex(0x2F3A4F);
pub const WALL: Color = Color::hex(0x8C9AB8);
/// Scenery, from the back to the front, and its stars and windows.
pub const FAR: Color = Color::hex(0x1F2739);
pub const MIDDLE: Color = Color::hex(0x2A344C);
pub const NEAR: Color = Color::hex(0x2C3650);
pub const LAMP: Color = Color::hex(0x596A92);
pub const GRAPH: Color = Color::hex(0x66769A);
pub const MUTED: Color = Color::hex(0x9AA4B8);
pub const TEXT: Color = Color::hex(0xE8ECF4);
pub const BLUE: Color = Color::hex(0x3B82F6);
pub const RED: Color = Color::hex(0xEF4444);
/// The squares' colours, lightened so that they can be read as text.
pub const BLUE_TEXT: Color = Color::hex(0x82B1FF);
pub const RED_TEXT: Color = Color::hex(0xFF8C8C);
pub const GOOD: Color = Color::hex(0x5FD9A0);
pub const WARNING: Color = Color::hex(0xF5B546);

/// The colour of a figure.
pub fn of_figure(amiss: bool) -> Color {
    if amiss { WARNING } else { TEXT }
}

/// Under 256 colours that cover the picture, for formats that need a palette: each colour above,
/// and its blends into whatever it is drawn on.
pub fn palette() -> Vec<[u8; 3]> {
    let on_panels = [TEXT, MUTED, BLUE, RED, BLUE_TEXT, RED_TEXT, GOOD, WARNING, GRAPH]
        .map(|ink| (ink, PANEL, 16));
    let others = [
        (TEXT, BACKGROUND, 16),
        (MUTED, BACKGROUND, 16),
        (WARNING, BACKGROUND, 8),
        (RED, BLUE, 16),
        (MUTED, BLUE, 8),
        (RAISED, PANEL, 2),
        (WALL, PANEL, 4),
        (FAR, PANEL, 1),
        (MIDDLE, FAR, 2),
        (NEAR, PANEL, 1),
        (LAMP, MIDDLE, 4),
        (WALL, NEAR, 4),
        (PANEL, BACKGROUND, 4),
    ];
    let blends =
        on_panels.into_iter().chain(others).flat_map(|(ink, ground, steps): (Color, Color, u8)| {
            (1..=steps).map(move |step| ink.over(ground, f32::from(step) / f32::from(steps)))
        });
    blends.chain([BACKGROUND]).map(|Color([r, g, b, _])| [r, g, b]).collect()
}
