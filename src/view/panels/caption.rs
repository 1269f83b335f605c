//! A lesson's words: what to watch, why it happens, and what to try.

use super::paragraph::{self, Paragraph};
use crate::{
    controls::Controls,
    lab::lessons::Lesson,
    text::{self, Piece},
    view::{
        geometry::Rect,
        readings,
        sketch::{Sketch, Style},
        theme,
    },
};

const PARTS: [&str; 3] = ["watch", "why", "try"];
/// Two for each part.
const LINES: usize = 6;

pub fn draw(sketch: &mut Sketch, area: Rect, controls: &Controls, lesson: &Lesson) {
    let language = controls.language();
    let plain = Style::new(sketch.pick(19.0, 12.5), theme::TEXT);
    let label = Style::new(sketch.pick(15.0, 11.0), theme::MUTED);
    sketch.panel(area);
    let mut inner = area.inset(sketch.pick(20.0, 10.0), sketch.pick(8.0, 4.0));
    let labels = inner.cut_left(label.width_of(9));

    let paragraphs = PARTS
        .map(|part| measured(language.text(&format!("lesson.{}.{part}", lesson.name)), controls));
    let columns = (inner.width() / plain.width_of(1)) as usize;
    let wrapped = paragraphs.each_ref().map(|paragraph| paragraph.wrap(columns));
    let lines: usize = wrapped.iter().map(Vec::len).sum();
    if lines > LINES {
        sketch.cut.push(format!("the caption of {}", lesson.name));
    }
    let pitch = (plain.size * 1.27).min(inner.height() / lines as f32);
    let gap = (inner.height() - pitch * lines as f32) / (PARTS.len() + 1) as f32;

    for (part, lines) in PARTS.iter().zip(wrapped) {
        sketch.group();
        inner.cut_top(gap);
        sketch.text(
            Rect { top: inner.top, bottom: inner.top + pitch, ..labels },
            label,
            language.text(&format!("caption.{part}")),
        );
        for line in lines {
            paragraph::draw_line(
                sketch,
                inner.cut_top(pitch),
                line,
                plain,
                Style { color: theme::WARNING, ..plain.bold() },
            );
        }
    }
}

/// Fills each blank from the lanes: `{2.speed}` is the second lane's speed, and `{speed}` the selected one's.
fn measured(template: &str, controls: &Controls) -> Paragraph {
    let mut paragraph = Paragraph::default();
    for piece in text::pieces(template) {
        match piece {
            Piece::Plain(text) => paragraph.push(text, false),
            Piece::Blank(blank) => {
                let (lane, name) = match blank.split_once('.') {
                    Some((number, name)) => (
                        number.parse::<usize>().ok().and_then(|number| number.checked_sub(1)),
                        name,
                    ),
                    None => (Some(controls.selected()), blank),
                };
                let found = lane.zip(readings::named(name));
                debug_assert!(found.is_some(), "a caption asks for {blank}, which is no reading");
                if let Some((lane, reading)) = found {
                    paragraph.push(&readings::read(reading, lane, controls).text, true);
                }
            }
        }
    }
    paragraph
}
