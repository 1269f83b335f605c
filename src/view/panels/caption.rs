//! A lesson's words: what to watch, why it happens, and a button for what to do next.

use super::paragraph::Paragraph;
use crate::{
    lessons::Span,
    text::Text,
    view::{geometry::Rect, sketch::Sketch, theme},
    workbench::Action,
};

pub struct Caption {
    /// Each paragraph, under its heading.
    pub rows: Vec<(Text, Vec<Span>)>,
    /// Beside the button.
    pub heading: Text,
    pub button: String,
    pub action: Action,
}

pub fn draw(sketch: &mut Sketch, area: Rect, caption: &Caption) {
    let mut plain = sketch.style(19.0, 12.5, theme::TEXT);
    let label = sketch.style(15.0, 11.0, theme::MUTED);
    sketch.panel(area);
    let mut inner = area.inset(sketch.pick(20.0, 10.0), sketch.pick(10.0, 5.0));
    let labels = inner.cut_left(label.width_of(9));
    let beside = |row: Rect| Rect { top: row.top, bottom: row.bottom, ..labels };

    sketch.group();
    let mut row = inner.cut_bottom(sketch.pick(34.0, 22.0));
    let style = sketch.style(17.0, 12.0, theme::BACKGROUND).bold().centred();
    let button = row.cut_left((style.width(&caption.button) + 2.0 * style.size).min(row.width()));
    sketch.say(beside(button), label, caption.heading);
    sketch.tile(button, 6.0, theme::TEXT);
    sketch.text(button, style, &caption.button);
    sketch.clickable(button, caption.action);

    // A teacher's long caption gets smaller type, and is never cut.
    let paragraphs: Vec<_> = caption.rows.iter().map(|(_, spans)| Paragraph::new(spans)).collect();
    let height =
        |style| paragraphs.iter().map(|text| text.height(inner.width(), style)).sum::<f32>();
    while height(plain) > inner.height() && plain.size > 6.0 {
        plain.size -= 0.5;
    }
    let gap = ((inner.height() - height(plain)) / 2.0).min(plain.size * 0.6);
    for ((heading, _), paragraph) in caption.rows.iter().zip(&paragraphs) {
        sketch.group();
        sketch.say(beside(Rect { bottom: inner.top + plain.pitch(), ..inner }), label, *heading);
        paragraph.draw(sketch, &mut inner, plain);
        inner.cut_top(gap);
    }
}
