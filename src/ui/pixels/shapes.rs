//! How each element looks, and what is drawn over them all.

use glam::{Vec2, vec2};

use super::{
    Ui,
    build::piece,
    element::{Element, HANDLE_RADIUS, Kind, Label, Pressable},
    hover::Tooltip,
    text::Run,
};
use crate::ui::{
    drawing::Drawing,
    geometry::Rect,
    style::{
        ACCENT, Alignment, BACKGROUND, CONTROL_RADIUS, Color, MUTED, PANEL, RAISED, TEXT, TextStyle,
    },
    widget::{Look, Slider, Span},
};

const TOOLTIP_WIDTH: f32 = 340.0;
const TOOLTIP_PADDING: Vec2 = vec2(12.0, 8.0);
/// The gap between a tooltip and its subject, or the edge of the window.
const TOOLTIP_GAP: f32 = 6.0;

/// Calls `visit` with each run of a text in `rect` whose line is within `clip`, and with the run's box.
pub fn placed_runs(
    label: &Label,
    rect: Rect,
    clip: Rect,
    alignment: Alignment,
    mut visit: impl FnMut(&Run, Rect),
) {
    let height = label.style.line_height();
    for (number, line) in label.paragraph.lines(rect.width()).iter().enumerate() {
        let top = rect.top + number as f32 * height;
        if top + height < clip.top || top > clip.bottom {
            continue;
        }
        let left = rect.left + alignment.share() * (rect.width() - line.width);
        for run in &line.runs {
            visit(run, Rect::new(left + run.left, top, run.width, height));
        }
    }
}

pub fn draw_run(drawing: &mut Drawing, run: &Run, rect: Rect, style: TextStyle, color: Color) {
    // All the runs of a line share the baseline that centres the capitals of its main style.
    let baseline = rect.centre().y + Drawing::CAP_HEIGHT * style.size() / 2.0;
    drawing.glyphs(vec2(rect.left, baseline), run.face, run.size, color, &run.glyphs);
}

/// What the pointer is doing to a control.
#[derive(Clone, Copy, PartialEq)]
enum Contact {
    None,
    Hovered,
    Pressed,
}

impl<A, F> Ui<A, F> {
    /// The shapes that go under the figures, with a group for each element.
    pub(super) fn draw_elements(&self, drawing: &mut Drawing) {
        for element in &self.elements {
            if !element.is_visible() || matches!(element.kind, Kind::Plain) {
                continue;
            }
            if let Kind::Field(field) = &element.kind {
                self.draw_field(drawing, element, field);
                continue;
            }
            let contact = if self.pointers.holds(element.id) && element.is_control() {
                Contact::Pressed
            } else if self.hover.control == Some(element.id) && !self.pointers.is_down() {
                Contact::Hovered
            } else {
                Contact::None
            };
            drawing.clipped(element.clip, |drawing| draw_element(drawing, element, contact));
        }
    }

    /// The shapes that go over the figures: scroll bars, the focus ring and a tooltip.
    pub(super) fn draw_overlay(&mut self, drawing: &mut Drawing) {
        for bar in self.scroll_areas().filter_map(|area| self.scroll_bar(area)) {
            let area = &self.elements[bar.area];
            let is_lit = self.hover.scroll_bar == Some(area.id) || self.pointers.holds(area.id);
            let color = MUTED.over(area.ground, if is_lit { 1.0 } else { 0.65 });
            let thumb = bar.thumb.inset(if is_lit { 2.0 } else { 3.0 }, 3.0);
            drawing.clipped(area.clip, |drawing| drawing.tile(thumb, 4.0, color));
        }
        if let Some(element) = self.focused().map(|index| &self.elements[index]) {
            drawing.clipped(element.clip, |drawing| {
                drawing.outline(element.rect.inset(-3.0, -3.0), CONTROL_RADIUS + 3.0, 2.0, ACCENT);
            });
        }
        let tooltip = match self.focused() {
            Some(index) => self.tooltip_around(index),
            None if self.pointers.is_down() => None,
            None => self.hover.tooltip.clone(),
        };
        self.tooltip = tooltip.map(|tooltip| self.draw_tooltip(drawing, tooltip));
    }

    fn draw_tooltip(&mut self, drawing: &mut Drawing, Tooltip { subject, text }: Tooltip) -> Label {
        let style = TextStyle::Small;
        let paragraph = self.shaper.paragraph(vec![piece(&Span::new(text), style)]);
        let room = self.elements[0].rect.inset(TOOLTIP_GAP, TOOLTIP_GAP);
        let widest = TOOLTIP_WIDTH.min(room.width()) - 2.0 * TOOLTIP_PADDING.x;
        let width = paragraph.full_width.min(widest);
        let label = Label { paragraph, style };
        let size = vec2(width, label.height(width)) + 2.0 * TOOLTIP_PADDING;

        let left = (subject.centre().x - size.x / 2.0).min(room.right - size.x).max(room.left);
        let above = subject.top - TOOLTIP_GAP - size.y;
        let below = (subject.bottom + TOOLTIP_GAP).min(room.bottom - size.y).max(room.top);
        let card = Rect::new(left, if above >= room.top { above } else { below }, size.x, size.y);
        drawing.group();
        drawing.tile(card, CONTROL_RADIUS, TEXT);
        let inner = card.inset(TOOLTIP_PADDING.x, TOOLTIP_PADDING.y);
        placed_runs(&label, inner, room, Alignment::Left, |run, rect| {
            draw_run(drawing, run, rect, style, BACKGROUND);
        });
        label
    }
}

fn draw_element<A, F>(drawing: &mut Drawing, element: &Element<A, F>, contact: Contact) {
    let rect = element.rect;
    match &element.kind {
        Kind::Filled { color, radius } => drawing.tile(rect, *radius, *color),
        Kind::Divided => drawing.bar(Rect { bottom: rect.top + 1.0, ..rect }, RAISED),
        Kind::Text { spans, alignment } => {
            let Some(label) = &element.measured else { return };
            placed_runs(label, rect, element.clip, *alignment, |run, rect| {
                draw_run(drawing, run, rect, label.style, spans[run.piece].color);
            });
        }
        Kind::Button(button) => draw_button(drawing, element, button, contact),
        Kind::Slider(slider) => draw_slider(drawing, element, slider, contact),
        Kind::Plain | Kind::Scroll { .. } | Kind::Field(_) | Kind::Figure(_) => {}
    }
}

/// The colours of a button.
struct Colors {
    fill: Color,
    label: Color,
    /// The colour of its key and its detail.
    hint: Color,
}

fn button_colors<A>(button: &Pressable<A>, ground: Color, contact: Contact) -> Colors {
    let is_lit = contact != Contact::None;
    let plain = |fill, label| Colors { fill, label, hint: MUTED };
    let inverted = Colors { fill: TEXT, label: BACKGROUND, hint: RAISED };
    let raised = if ground == RAISED { PANEL } else { RAISED };
    let mut colors = match button.look {
        Some(Look::Primary) => inverted,
        Some(Look::Normal) | None if button.is_on => inverted,
        Some(Look::Normal) => plain(raised, TEXT),
        Some(Look::Item) => plain(if button.is_on { raised } else { ground }, TEXT),
        Some(Look::Link) => plain(ground, ACCENT),
        Some(Look::Quiet | Look::Inline) | None => {
            plain(ground, if is_lit || button.is_on { TEXT } else { MUTED })
        }
    };
    if !matches!(button.look, Some(Look::Link | Look::Quiet | Look::Inline)) {
        let strength = match contact {
            Contact::None => 0.0,
            Contact::Hovered => 0.08,
            Contact::Pressed => 0.16,
        };
        colors.fill = colors.label.over(colors.fill, strength);
    }
    if button.on_press.is_none() {
        let [fill, label, hint] =
            [colors.fill, colors.label, colors.hint].map(|color| color.over(ground, 0.45));
        colors = Colors { fill, label, hint };
    }
    colors
}

fn draw_button<A, F>(
    drawing: &mut Drawing,
    element: &Element<A, F>,
    button: &Pressable<A>,
    contact: Contact,
) {
    let colors = button_colors(button, element.ground, contact);
    if colors.fill != element.ground {
        drawing.tile(element.rect, CONTROL_RADIUS, colors.fill);
    }
    let label = &button.label;
    let inner = element.rect.inset(button.padding.x, 0.0);
    let inner = Rect::around(inner.centre(), vec2(inner.width(), label.height(inner.width())));
    let is_on_left = matches!(button.look, Some(Look::Item | Look::Link | Look::Inline));
    let alignment = if is_on_left { Alignment::Left } else { Alignment::Centre };
    let is_underlined = match button.look {
        Some(Look::Link | Look::Inline) => contact != Contact::None,
        Some(Look::Quiet) => button.is_on || contact == Contact::Pressed,
        _ => false,
    };
    placed_runs(label, inner, element.clip, alignment, |run, rect| {
        let is_label = run.piece == 1;
        let color = if is_label { colors.label } else { colors.hint };
        draw_run(drawing, run, rect, label.style, color);
        if is_underlined && is_label {
            drawing.bar(Rect { top: rect.bottom - 1.0, ..rect }, colors.label);
        }
    });
}

fn draw_slider<A, F>(
    drawing: &mut Drawing,
    element: &Element<A, F>,
    slider: &Slider<A>,
    contact: Contact,
) {
    let track = element.track();
    let groove = if element.ground == RAISED { PANEL } else { RAISED };
    let groove = MUTED.over(groove, if contact == Contact::None { 0.15 } else { 0.4 });
    drawing.tile(track.inset(-HANDLE_RADIUS, -2.0), 2.0, groove);
    if let Some(position) = slider.position {
        let share = (position / (slider.stops.len().max(2) - 1) as f32).clamp(0.0, 1.0);
        let centre = vec2(track.left + share * track.width(), track.top);
        let color = if contact == Contact::Pressed { ACCENT } else { TEXT };
        let color = if element.is_control() { color } else { color.over(element.ground, 0.45) };
        drawing.tile(Rect::around(centre, Vec2::splat(2.0 * HANDLE_RADIUS)), HANDLE_RADIUS, color);
    }
}
