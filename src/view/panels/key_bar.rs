//! The keys that matter just now, each of which can be clicked.

use crate::{
    controls::{
        Controls,
        bindings::{self, Binding},
    },
    text::Language,
    view::{
        geometry::Rect,
        sketch::{Sketch, Style},
        theme,
    },
};

pub fn draw(sketch: &mut Sketch, mut area: Rect, controls: &Controls) {
    let language = controls.language();
    let style = Style::new(sketch.pick(13.0, 11.5), theme::MUTED);
    let (space, gap) = (sketch.pick(6.0, 4.0), sketch.pick(16.0, 10.0));
    let words = |binding: &Binding| {
        language.text(&format!(
            "key.{}.{}",
            binding.name,
            if binding.reversed(controls) { "other" } else { "bar" }
        ))
    };
    let width = |binding: &Binding| {
        cap_width(style, label(binding, language)) + space + style.width(words(binding))
    };

    let mut room = area.width() + gap;
    let mut shown = Vec::new();
    for binding in bindings::most_useful(controls)
        .into_iter()
        .filter_map(|name| bindings::ALL.iter().find(|binding| binding.name == name))
    {
        if !shown.contains(&binding.name) && width(binding) + gap <= room {
            room -= width(binding) + gap;
            shown.push(binding.name);
        }
    }

    sketch.group();
    for binding in bindings::ALL.iter().filter(|binding| shown.contains(&binding.name)) {
        let entry = area.cut_left(width(binding));
        area.cut_left(gap);
        let mut rest = entry;
        let cap = rest.cut_left(cap_width(style, label(binding, language)));
        key_cap(sketch, cap, style.size, label(binding, language));
        sketch.text(rest, style.right(), words(binding));

        // With a pair of arrows, each is its own button, and the words go with the second.
        let clicks = binding.clicks();
        let mut rest = entry.inset(-gap / 2.0, 0.0);
        if let [first, _] = clicks[..] {
            sketch.clickable(rest.cut_left(cap.centre().x - rest.left), first);
        }
        sketch.clickable(rest, clicks[clicks.len() - 1]);
    }
}

/// What is printed on the key, where that depends on the language.
pub fn label(binding: &Binding, language: Language) -> &'static str {
    language.optional(&format!("key.{}.label", binding.name)).unwrap_or(binding.label)
}

pub fn cap_width(style: Style, label: &str) -> f32 {
    style.width(label) + style.size
}

pub fn key_cap(sketch: &mut Sketch, place: Rect, size: f32, label: &str) {
    let cap = place.inset(0.0, (place.height() - size * 1.7) / 2.0);
    sketch.tile(cap, 5.0, theme::PANEL);
    sketch.border(cap, 5.0, theme::WALL);
    sketch.text(cap, Style::new(size, theme::TEXT).bold().centred(), label);
}
