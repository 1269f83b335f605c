//! Writes styles and layouts as CSS declarations.

use strum::VariantArray;

use crate::ui::{
    paint::Rgba,
    style::{self, TextStyle, Theme},
    widget::{Direction, Layout},
};

pub fn hex(Rgba([red, green, blue, _]): Rgba) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// The custom properties that widgets.css takes its colours, type and sizes from.
pub fn variables(theme: Theme) -> String {
    let colors = [
        ("background", style::BACKGROUND),
        ("panel", style::PANEL),
        ("raised", style::RAISED),
        ("muted", style::MUTED),
        ("text", style::TEXT),
        ("accent", style::ACCENT),
    ];
    let lengths = [
        ("tight", style::TIGHT),
        ("small-gap", style::SMALL_GAP),
        ("gap", style::GAP),
        ("panel-radius", style::PANEL_RADIUS),
        ("control-radius", style::CONTROL_RADIUS),
        ("control-height", style::CONTROL_HEIGHT),
        ("touch-height", style::TOUCH_HEIGHT),
    ];
    let colors = colors.map(|(name, color)| format!("--{name}:{}", hex(color.get(theme))));
    let lengths = lengths.map(|(name, length)| format!("--{name}:{length}px"));
    let font = |style: &TextStyle| {
        format!("--{}:{}px/{}px", <&str>::from(style), style.size(), style.line_height())
    };
    let fonts: Vec<_> = TextStyle::VARIANTS.iter().map(font).collect();
    [&colors[..], &lengths, &fonts].concat().join(";")
}

/// `direction` is that of the widget's container.
pub fn layout(layout: Layout, direction: Direction) -> String {
    let mut declarations = Vec::new();
    if layout.grow > 0.0 && direction == Direction::Row {
        declarations.push(format!("flex:{} 1 0px", layout.grow));
    } else if layout.grow > 0.0 {
        declarations.push(format!("flex-grow:{}", layout.grow));
    } else if layout.width.is_some() {
        declarations.push("flex-shrink:0".into());
    }
    let lengths = [
        ("width", layout.width),
        ("min-width", layout.min_width),
        ("max-width", layout.max_width),
        ("min-height", layout.min_height),
        ("max-height", layout.max_height),
    ];
    for (name, length) in lengths {
        declarations.extend(length.map(|length| format!("{name}:{length}px")));
    }
    declarations.join(";")
}
