//! Text that runs over several lines, with some words picked out.

use crate::view::{
    geometry::Rect,
    sketch::{Sketch, Style},
};

/// Characters, each with whether it is picked out.
#[derive(Default)]
pub struct Paragraph(Vec<(char, bool)>);

pub type Line<'a> = &'a [(char, bool)];

impl Paragraph {
    pub fn push(&mut self, text: &str, picked_out: bool) {
        self.0.extend(text.chars().map(|character| (character, picked_out)));
    }

    /// Breaks at spaces, but not inside what is picked out; and inside a word only if it must.
    pub fn wrap(&self, columns: usize) -> Vec<Line<'_>> {
        let columns = columns.max(1);
        let (mut lines, mut rest) = (Vec::new(), &self.0[..]);
        while rest.len() > columns {
            let space = rest[..=columns].iter().rposition(|&character| character == (' ', false));
            lines.push(&rest[..space.unwrap_or(columns)]);
            rest = &rest[space.map_or(columns, |space| space + 1)..];
        }
        lines.push(rest);
        lines
    }
}

pub fn draw_line(sketch: &mut Sketch, mut row: Rect, line: Line, plain: Style, picked_out: Style) {
    for run in line.chunk_by(|a, b| a.1 == b.1) {
        let text: String = run.iter().map(|&(character, _)| character).collect();
        let words = text.trim_matches(' ');
        let indent = plain.width_of(text.len() - text.trim_start_matches(' ').len());
        let mut place = row.cut_left(plain.width(&text));
        place.cut_left(indent);
        sketch.text(place, if run[0].1 { picked_out } else { plain }, words);
    }
}
