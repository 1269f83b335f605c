//! The loop's pseudocode, with what it is good for and what it is not.

use crate::{
    lab::strategy::Strategy,
    view::{
        geometry::Rect,
        phrases,
        sketch::{Sketch, Style},
        theme,
    },
};

const LINES: usize = 6;

pub fn draw(sketch: &mut Sketch, area: Rect, strategy: Strategy) {
    let style = sketch.style(14.0, 12.0, theme::TEXT);
    sketch.panel(area);
    let mut inner = area.inset(sketch.pick(20.0, 10.0), sketch.pick(12.0, 4.0));
    let verdict = inner.cut_bottom(sketch.pick(40.0, 31.0));
    inner.cut_bottom(sketch.pick(8.0, 3.0));

    for (line, row) in
        phrases::strategy(strategy).code.get(sketch.language).lines().zip(inner.rows(LINES, 0.0))
    {
        let color = match line.trim_start() {
            call if call.starts_with("update(") => theme::BLUE_TEXT,
            call if call.starts_with("draw(") => theme::RED_TEXT,
            comment if comment.starts_with('#') => theme::MUTED,
            _ => theme::TEXT,
        };
        sketch.text(row, Style { color, ..style }, line);
    }
    pro_and_con(sketch, verdict, (style.size - 1.0).max(sketch.smallest_text()), strategy);
}

pub fn pro_and_con(sketch: &mut Sketch, area: Rect, size: f32, strategy: Strategy) {
    let words = phrases::strategy(strategy);
    let lines = [('+', words.pro, theme::GOOD), ('-', words.con, theme::WARNING)];
    for ((sign, text, color), row) in lines.into_iter().zip(area.rows(2, 0.0)) {
        sketch.text(row, Style::new(size, color), &format!("{sign} {}", text.get(sketch.language)));
    }
}
