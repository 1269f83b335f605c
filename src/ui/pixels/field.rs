//! A text field on screen. Its font is monospaced, so its text is a grid of cells. It is as tall as
//! its text, and scrolls sideways to follow the caret.

use glam::{Vec2, vec2};

use super::{
    Ui,
    build::piece,
    editing::{Caret, TAB, TextEdit, cell_of, offset_of},
    element::{Element, Kind, Label},
    shapes::{draw_run, placed_runs},
    text::Shaper,
};
use crate::ui::{
    drawing::Drawing,
    geometry::Rect,
    style::{ACCENT, Alignment, CONTROL_RADIUS, FIELD_PADDING, PANEL, RAISED, TEXT, TextStyle},
    widget::{Event, Span, TextField},
};

const STYLE: TextStyle = TextStyle::Code;
/// The rows beyond these are kept, but not shown.
const MOST_ROWS: usize = 1000;

pub struct Field {
    pub widget: TextField,
    rows: Vec<Label>,
    cell: Vec2,
}

impl Field {
    pub fn new(widget: &TextField, shaper: &mut Shaper) -> Self {
        let mut label = |line: &str| Label {
            paragraph: shaper.paragraph(vec![piece(&Span::new(line.replace('\t', TAB)), STYLE)]),
            style: STYLE,
        };
        let cell = vec2(label("0").paragraph.lines(f32::INFINITY)[0].width, STYLE.line_height());
        let rows = widget.text.split('\n').take(MOST_ROWS).map(label).collect();
        Self { widget: widget.clone(), rows, cell }
    }

    pub fn height(&self) -> f32 {
        self.rows.len().max(self.widget.least_rows) as f32 * self.cell.y + 2.0 * FIELD_PADDING.y
    }
}

impl<A, F> Ui<A, F> {
    pub(super) fn focused_field(&self) -> Option<&Field> {
        match &self.elements[self.focused()?].kind {
            Kind::Field(field) => Some(field),
            _ => None,
        }
    }

    /// Whether a text field has the focus, and so takes the keys.
    pub fn is_typing(&self) -> bool {
        self.focused_field().is_some()
    }

    pub fn selected_text(&self) -> Option<&str> {
        let text = self.focused_field()?.widget.text.get(self.caret.selection())?;
        (!text.is_empty()).then_some(text)
    }

    /// Puts the caret at the end of the field that has just been given the focus, if one has.
    pub(super) fn enter_field(&mut self) {
        self.caret = Caret::at(self.focused_field().map_or(0, |field| field.widget.text.len()));
        self.reveal_caret();
    }

    /// The top left corner of a field's first cell.
    fn text_origin(&self, element: &Element<A, F>) -> Vec2 {
        let scroll = if self.scrolled_field == Some(element.id) { self.field_scroll } else { 0.0 };
        vec2(element.rect.left - scroll, element.rect.top) + FIELD_PADDING
    }

    /// Moves the caret to a pointer. A press has cleared the focus, so it starts a new selection.
    pub(super) fn point_caret(&mut self, index: usize, at: Vec2) {
        let element = &self.elements[index];
        let Kind::Field(field) = &element.kind else { return };
        let cell = (at - self.text_origin(element)) / field.cell;
        let position = offset_of(&field.widget.text, cell.y as usize, cell.x.round() as usize);
        if self.focus != Some(element.id) {
            self.focus = Some(element.id);
            self.caret = Caret::at(position);
        }
        self.caret.position = position;
        self.reveal_caret();
    }

    pub(super) fn reveal_caret(&mut self) {
        let Some((index, field)) = self.focused().zip(self.focused_field()) else { return };
        let (row, column) = cell_of(&field.widget.text, self.caret.position);
        let caret = field.cell * vec2(column as f32, row as f32);
        let Element { rect, clip, .. } = self.elements[index];
        let room = (rect.width() - 2.0 * FIELD_PADDING.x).max(0.0);
        let top = rect.top + caret.y;
        let bottom = top + field.cell.y + 2.0 * FIELD_PADDING.y;
        let has_scrolled = std::mem::replace(&mut self.scrolled_field, self.focus) == self.focus;
        let scroll = if has_scrolled { self.field_scroll } else { 0.0 };
        self.field_scroll = scroll.min(caret.x - FIELD_PADDING.x).max(caret.x - room).max(0.0);
        self.scroll_around(index, (bottom - clip.bottom).max(0.0) + (top - clip.top).min(0.0));
        self.are_shapes_stale = true;
    }

    /// Applies a key to the field that has the focus, and returns the new text if that changes it.
    pub fn edit_text(&mut self, edit: TextEdit) -> Option<Event<A>> {
        let index = self.focused()?;
        let Kind::Field(Field { widget, .. }) = &mut self.elements[index].kind else { return None };
        let before = widget.text.clone();
        self.caret.edit(&mut widget.text, edit);
        if widget.text == before {
            self.reveal_caret();
            return None;
        }
        self.has_typed = true;
        Some(Event::Typed { name: widget.name, text: widget.text.clone() })
    }

    /// Keeps the caret within the focused field of a new tree. `old` is the text that it had.
    pub(super) fn follow_text(&mut self, old: Option<String>) {
        let has_typed = std::mem::take(&mut self.has_typed);
        let Some(field) = self.focused_field() else { return };
        let is_replaced = old.as_ref() != Some(&field.widget.text);
        if is_replaced {
            self.caret = Caret::after_change(&old.unwrap_or_default(), &field.widget.text);
        }
        if has_typed || is_replaced {
            self.reveal_caret();
        }
    }

    pub(super) fn draw_field(&self, drawing: &mut Drawing, element: &Element<A, F>, field: &Field) {
        let Element { rect, clip, .. } = *element;
        drawing.clipped(clip, |drawing| {
            drawing.tile(rect, CONTROL_RADIUS, PANEL);
            drawing.outline(rect, CONTROL_RADIUS, 1.0, RAISED);
        });
        let Some(clip) = rect.inset(FIELD_PADDING.x / 2.0, 0.0).intersection(clip) else { return };
        let origin = self.text_origin(element);
        let cells = |row: usize, first: usize, count: f32| {
            let corner = origin + field.cell * vec2(first as f32, row as f32);
            Rect::new(corner.x, corner.y, count * field.cell.x, field.cell.y)
        };
        let text = &field.widget.text;
        let has_focus = self.focus == Some(element.id);
        drawing.clipped(clip, |drawing| {
            if let Some((row, color)) = field.widget.marked_line {
                let band = Rect { left: clip.left, right: clip.right, ..cells(row, 0, 0.0) };
                drawing.bar(band, color.over(PANEL, 0.2));
            }
            if has_focus && !self.caret.selection().is_empty() {
                let selection = self.caret.selection();
                let [from, to] = [selection.start, selection.end].map(|end| cell_of(text, end));
                for (row, label) in field.rows.iter().enumerate().take(to.0 + 1).skip(from.0) {
                    let first = if row == from.0 { from.1 } else { 0 };
                    let whole = label.paragraph.full_width / field.cell.x + 0.5;
                    let last = if row == to.0 { to.1 as f32 } else { whole };
                    drawing.bar(cells(row, first, last - first as f32), ACCENT.over(PANEL, 0.35));
                }
            }
            for (row, label) in field.rows.iter().enumerate() {
                let place = cells(row, 0, 0.0);
                let line = Rect { right: place.left + label.paragraph.full_width + 1.0, ..place };
                placed_runs(label, line, clip, Alignment::Left, |run, rect| {
                    draw_run(drawing, run, rect, STYLE, TEXT);
                });
            }
            if has_focus {
                let (row, column) = cell_of(text, self.caret.position);
                drawing.bar(cells(row, column, 0.0).inset(-0.75, 1.0), TEXT);
            }
        });
    }
}
