//! Every key, and what the words on screen mean.

use super::key_bar;
use crate::{
    text::glossary::{self, Entry},
    view::{
        geometry::Rect,
        sketch::{Sketch, Style},
        theme::{self, Color},
    },
    workbench::bindings,
};

const TERMS: [(Entry, Color); 8] = [
    (glossary::STORED, theme::BLUE_TEXT),
    (glossary::DRAWN, theme::RED_TEXT),
    (glossary::EXACT, theme::TEXT),
    (glossary::ALPHA, theme::TEXT),
    (glossary::SPEED, theme::TEXT),
    (glossary::ERROR, theme::TEXT),
    (glossary::DELAY, theme::TEXT),
    (glossary::LATENCY, theme::TEXT),
];

pub fn draw(sketch: &mut Sketch, mut area: Rect, is_page: bool) {
    let style = sketch.style(15.0, 11.5, theme::TEXT);
    let (padding_x, padding_y) = (sketch.pick(24.0, 10.0), sketch.pick(14.0, 4.0));
    let glossary = area.cut_bottom(area.height() * 0.37);
    area.cut_bottom(sketch.pick(12.0, 5.0));

    sketch.panel(area);
    let mut keys = area.inset(padding_x, padding_y);
    let per_column = bindings::offered(is_page).count().div_ceil(2);
    let columns = [keys.cut_left(keys.width() / 2.0), keys];
    for (binding, mut row) in bindings::offered(is_page)
        .zip(columns.into_iter().flat_map(|column| column.rows(per_column, 0.0)))
    {
        let cap_style = Style { size: style.size - 1.5, ..style };
        let label = binding.label.get(sketch.language);
        let cap = row.cut_left(style.width_of(9)).cut_left(key_bar::cap_width(cap_style, label));
        key_bar::key_cap(sketch, cap, cap_style.size, label);
        row.cut_right(8.0);
        sketch.say(row, style, binding.words.help);
    }

    sketch.panel(glossary);
    for ((term, color), mut row) in
        TERMS.into_iter().zip(glossary.inset(padding_x, padding_y).rows(TERMS.len(), 0.0))
    {
        sketch.say(row.cut_left(style.width_of(20)), style.bold().colored(color), term.term);
        sketch.say(row, style.colored(theme::MUTED), term.meaning);
    }
}
