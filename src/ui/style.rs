//! The text styles, the spacing and the colours. Lengths are in layout units, which are CSS pixels on
//! the page. Text has a contrast of 4.5:1 with what it stands on.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::paint::{Face, Rgba};

#[derive(Clone, Copy, Debug, Default, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    #[default]
    Dark,
    Light,
}

impl Theme {
    pub fn other(self) -> Self {
        if self == Self::Dark { Self::Light } else { Self::Dark }
    }
}

/// A colour in the dark theme, and in the light one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Color([Rgba; 2]);

impl Color {
    pub const fn hex(dark: u32, light: u32) -> Self {
        Self([Rgba::hex(dark), Rgba::hex(light)])
    }

    pub fn get(self, theme: Theme) -> Rgba {
        self.0[theme as usize]
    }

    /// This colour at some `strength` from 0 to 1, the rest being `ground`.
    pub fn over(self, ground: Self, strength: f32) -> Self {
        Self([0, 1].map(|theme| self.0[theme].over(ground.0[theme], strength)))
    }
}

pub const BACKGROUND: Color = Color::hex(0x0F131C, 0xECEFF5);
pub const PANEL: Color = Color::hex(0x181E2A, 0xFFFFFF);
/// Buttons, and lines that only guide the eye.
pub const RAISED: Color = Color::hex(0x2F3A4F, 0xD8DEEA);
pub const MUTED: Color = Color::hex(0xA3ADC0, 0x4B566C);
pub const TEXT: Color = Color::hex(0xE8ECF4, 0x141A26);
/// Links, and the ring around the control that has the keyboard focus.
pub const ACCENT: Color = Color::hex(0x82B1FF, 0x1D56C4);

/// The gaps between widgets, and the padding inside a panel.
pub const TIGHT: f32 = 4.0;
pub const SMALL_GAP: f32 = 8.0;
pub const GAP: f32 = 12.0;
pub const WIDE_GAP: f32 = 24.0;

/// The corners of a panel, and of a control.
pub const PANEL_RADIUS: f32 = 12.0;
pub const CONTROL_RADIUS: f32 = 8.0;
/// The height of a button, a slider or an option of a choice. For a finger, it is the second.
pub const CONTROL_HEIGHT: f32 = 38.0;
pub const TOUCH_HEIGHT: f32 = 44.0;
/// The padding at the sides of a text field, and at its top and bottom.
pub const FIELD_PADDING: glam::Vec2 = glam::Vec2::new(GAP, SMALL_GAP);
/// Prose is at most this wide, which is about 72 characters.
pub const PROSE_WIDTH: f32 = 580.0;

/// Where a line of text goes across its box, or which of its points a label's position gives.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Alignment {
    #[default]
    Left,
    Centre,
    Right,
}

impl Alignment {
    /// The share of a line's spare room that is on its left.
    pub fn share(self) -> f32 {
        f32::from(self as u8) / 2.0
    }
}

/// Its name is its class on the page, and the name of its variable there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum TextStyle {
    /// The one main heading of a screen.
    Title,
    /// The app's name, where that is the main heading. It is as large as body text.
    Name,
    /// The heading of a section.
    Heading,
    #[default]
    Body,
    /// The text of controls, tables and labels.
    Control,
    /// A muted remark.
    Small,
    Code,
}

impl TextStyle {
    pub fn size(self) -> f32 {
        match self {
            Self::Title => 26.0,
            Self::Heading => 18.0,
            Self::Name | Self::Body => 16.5,
            Self::Control => 15.0,
            Self::Small | Self::Code => 13.5,
        }
    }

    /// The distance between two lines.
    pub fn line_height(self) -> f32 {
        let ratio = if matches!(self, Self::Title | Self::Heading) { 1.25 } else { 1.5 };
        (ratio * self.size()).round()
    }

    pub fn face(self) -> Face {
        match self {
            Self::Title | Self::Name | Self::Heading => Face::Bold,
            Self::Body | Self::Control | Self::Small => Face::Regular,
            Self::Code => Face::Mono,
        }
    }

    pub fn color(self) -> Color {
        if self == Self::Small { MUTED } else { TEXT }
    }
}
