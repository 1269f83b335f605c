//! Every key, and what the words on screen mean.

use super::key_bar;
use crate::{
    controls::bindings,
    text::Language,
    view::{
        geometry::Rect,
        sketch::{Sketch, Style},
        theme::{self, Color},
    },
};

const TERMS: [(&str, Color); 7] = [
    ("stored", theme::BLUE_TEXT),
    ("drawn", theme::RED_TEXT),
    ("exact", theme::TEXT),
    ("alpha", theme::TEXT),
    ("speed", theme::TEXT),
    ("error", theme::TEXT),
    ("delay", theme::TEXT),
];

pub fn draw(sketch: &mut Sketch, mut area: Rect, language: Language) {
    let style = Style::new(sketch.pick(15.0, 11.5), theme::TEXT);
    let (padding_x, padding_y) = (sketch.pick(24.0, 10.0), sketch.pick(14.0, 4.0));
    let glossary = area.cut_bottom(area.height() * 0.34);
    area.cut_bottom(sketch.pick(12.0, 5.0));

    sketch.panel(area);
    let mut keys = area.inset(padding_x, padding_y);
    let per_column = bindings::ALL.len().div_ceil(2);
    let columns = [keys.cut_left(keys.width() / 2.0), keys];
    for (binding, mut row) in bindings::ALL
        .iter()
        .zip(columns.into_iter().flat_map(|column| column.rows(per_column, 0.0)))
    {
        let cap_style = Style { size: style.size - 1.5, ..style };
        let label = key_bar::label(binding, language);
        let cap = row.cut_left(style.width_of(9)).cut_left(key_bar::cap_width(cap_style, label));
        key_bar::key_cap(sketch, cap, cap_style.size, label);
        row.cut_right(8.0);
        sketch.text(row, style, language.text(&format!("key.{}.help", binding.name)));
    }

    sketch.panel(glossary);
    for ((term, color), mut row) in
        TERMS.into_iter().zip(glossary.inset(padding_x, padding_y).rows(TERMS.len(), 0.0))
    {
        let text = |part| language.text(&format!("glossary.{term}.{part}"));
        sketch.text(
            row.cut_left(style.width_of(20)),
            Style { color, ..style.bold() },
            text("term"),
        );
        sketch.text(row, Style { color: theme::MUTED, ..style }, text("meaning"));
    }
}
