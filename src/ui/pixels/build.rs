//! Turns a tree of widgets into elements, each with its flexbox style.

use glam::{Vec2, vec2};
use taffy::{
    AlignContent, AlignItems, FlexDirection, FlexWrap, Position, Style,
    style_helpers::{auto, length, percent},
};

use super::{
    element::{Element, Id, Kind, Label, Pressable, SpanLook},
    field::Field,
    scroll::BAR_WIDTH,
    text::{Piece, Shaper},
};
use crate::ui::{
    geometry::Rect,
    paint::Face,
    style::{self, CONTROL_HEIGHT, CONTROL_RADIUS, Color, PANEL_RADIUS, TextStyle},
    widget::{
        Align, Button, Choice, Container, Content, Direction, Event, Layout, Look, Role, Span,
        Surface, Text, Widget,
    },
};

const KEY_SIZE: f32 = 11.5;
/// Code within prose is this share of the prose's size, which makes their letters equally tall.
const INLINE_CODE: f32 = 0.9;
const INLINE_HEIGHT: f32 = 24.0;
const CHOICE_PADDING: f32 = 4.0;
/// The width of a slider that has no other, and the least that it shrinks to.
const SLIDER_WIDTH: f32 = 160.0;
const LEAST_SLIDER_WIDTH: f32 = 60.0;

/// The first element is the window, which is a scroll area.
pub fn elements<A: Clone, F: Clone>(
    root: &Widget<A, F>,
    size: Vec2,
    shaper: &mut Shaper,
) -> Vec<Element<A, F>> {
    let mut builder = Builder { elements: Vec::new(), shaper };
    let place = Place {
        id: Id::default(),
        parent: None,
        direction: Direction::Column,
        ground: style::BACKGROUND,
        is_in_banner: false,
    };
    let window = Style { size: taffy::Size::from_lengths(size.x, size.y), ..Style::DEFAULT };
    let area = builder.push(place, Kind::Scroll { overhang: 0.0 }, window);
    let column = Style { flex_direction: FlexDirection::Column, ..scrolled() };
    let contents = builder.push(place.inside(area, "contents"), Kind::Plain, column);
    builder.widget(root, place.inside(contents, "root"));
    builder.elements[contents + 1].style.flex_grow = 1.0;
    builder.elements
}

/// Where in the tree an element goes.
#[derive(Clone, Copy)]
struct Place {
    id: Id,
    parent: Option<usize>,
    /// The direction of its container.
    direction: Direction,
    ground: Color,
    is_in_banner: bool,
}

impl Place {
    fn inside(self, parent: usize, name: impl std::hash::Hash) -> Self {
        Self { id: self.id.child(name), parent: Some(parent), ..self }
    }
}

struct Builder<'a, A, F> {
    elements: Vec<Element<A, F>>,
    shaper: &'a mut Shaper,
}

impl<A: Clone, F: Clone> Builder<'_, A, F> {
    fn push(&mut self, place: Place, kind: Kind<A, F>, style: Style) -> usize {
        self.elements.push(Element {
            id: place.id,
            parent: place.parent,
            kind,
            style,
            measured: None,
            tooltip: None,
            ground: place.ground,
            is_in_banner: place.is_in_banner,
            rect: Rect::default(),
            clip: Rect::default(),
        });
        self.elements.len() - 1
    }

    fn widget(&mut self, widget: &Widget<A, F>, place: Place) {
        let index = self.elements.len();
        let mut style = item_style(widget.layout, place.direction);
        match &widget.content {
            Content::Container(container, children) => {
                self.container(container, children, place, style)
            }
            Content::Text(text) => self.text(text, place, style),
            Content::Button(button) => self.button(button, place, style),
            Content::Choice(choice) => self.choice(choice, place, style),
            Content::Slider(slider) => {
                style.size.height = length(CONTROL_HEIGHT);
                style.min_size.width =
                    length(widget.layout.min_width.unwrap_or(LEAST_SLIDER_WIDTH));
                if place.direction == Direction::Row && widget.layout.width.is_none() {
                    style.size.width = length(SLIDER_WIDTH);
                }
                self.push(place, Kind::Slider(slider.clone()), style);
            }
            Content::TextField(widget) => {
                let field = Field::new(widget, self.shaper);
                style.size.height = length(field.height());
                self.push(place, Kind::Field(field), style);
            }
            Content::Figure(figure) => {
                style.align_self = Some(AlignItems::STRETCH);
                self.push(place, Kind::Figure(figure.figure.clone()), style);
            }
        }
        self.elements[index].tooltip = widget.tooltip.clone();
    }

    fn container(
        &mut self,
        container: &Container,
        children: &[Widget<A, F>],
        mut place: Place,
        mut style: Style,
    ) {
        place.is_in_banner |= container.role == Role::Banner;
        let (kind, ground) = match container.surface {
            Surface::None => (Kind::Plain, place.ground),
            Surface::Divided => (Kind::Divided, place.ground),
            Surface::Panel => {
                (Kind::Filled { color: style::PANEL, radius: PANEL_RADIUS }, style::PANEL)
            }
            Surface::Raised => {
                (Kind::Filled { color: style::RAISED, radius: CONTROL_RADIUS }, style::RAISED)
            }
        };
        let parent = if container.scrolls {
            style.align_self = Some(AlignItems::STRETCH);
            let frame = self.push(place, kind, style);
            let overhang = (BAR_WIDTH - container.padding.x).max(0.0);
            let filling = Style { flex_grow: 1.0, position: Position::Relative, ..Style::DEFAULT };
            let area = self.push(place.inside(frame, "area"), Kind::Scroll { overhang }, filling);
            let contents = container_style(container, scrolled());
            self.push(place.inside(area, "contents"), Kind::Plain, contents)
        } else {
            self.push(place, kind, container_style(container, style))
        };

        let place = Place { direction: container.direction, ground, ..place };
        let mut unnamed = 0_usize..;
        for child in children {
            match &child.id {
                Some(id) => self.widget(child, place.inside(parent, id)),
                None => self.widget(child, place.inside(parent, unnamed.next())),
            }
        }
    }

    fn text(&mut self, text: &Text, place: Place, style: Style) {
        let look = |span: &Span| SpanLook {
            color: span.color.unwrap_or(text.style.color()),
            tooltip: span.tooltip.clone(),
        };
        let spans = text.spans.iter().map(look).collect();
        let kind = Kind::Text { spans, alignment: text.alignment };
        let index = self.push(place, kind, style);
        let pieces = text.spans.iter().map(|span| piece(span, text.style)).collect();
        let paragraph = self.shaper.paragraph(pieces);
        self.elements[index].measured = Some(Label { paragraph, style: text.style });
    }

    fn button(&mut self, button: &Button<A>, place: Place, mut style: Style) {
        let is_bold = matches!(button.look, Look::Primary | Look::Inline);
        let face = if is_bold { Face::Bold } else { Face::Regular };
        let label = self.label(&button.key, &button.label, &button.detail, face);
        let padding = match button.look {
            Look::Normal | Look::Primary => control_padding(16.0),
            Look::Item => control_padding(12.0),
            Look::Quiet => control_padding(8.0),
            Look::Link => control_padding(0.0),
            Look::Inline => vec2(0.0, (INLINE_HEIGHT - TextStyle::Control.line_height()) / 2.0),
        };
        if button.look != Look::Item {
            style.flex_shrink = 0.0;
        }
        let pressable = Pressable {
            label: label.clone(),
            look: Some(button.look),
            padding,
            is_on: button.is_on == Some(true),
            on_press: button.on_press.clone(),
            on_release: button.on_release.clone(),
        };
        self.pressable(pressable, label, place, style);
    }

    fn choice(&mut self, choice: &Choice<A>, place: Place, style: Style) {
        let color = if place.ground == style::PANEL { style::BACKGROUND } else { style::PANEL };
        let style = Style {
            flex_wrap: FlexWrap::Wrap,
            padding: padding(Vec2::splat(CHOICE_PADDING)),
            ..style
        };
        let parent = self.push(place, Kind::Filled { color, radius: PANEL_RADIUS }, style);
        let place = Place { ground: color, ..place };
        for (number, option) in choice.options.iter().enumerate() {
            // Every option has room for its bold label, so that none moves when one is selected.
            let bold = self.label(&option.key, &option.label, &None, Face::Bold);
            let face = if option.is_selected { Face::Bold } else { Face::Regular };
            let pressable = Pressable {
                label: self.label(&option.key, &option.label, &None, face),
                look: None,
                padding: control_padding(13.0),
                is_on: option.is_selected,
                on_press: Some(Event::Action(option.action.clone())),
                on_release: None,
            };
            self.pressable(pressable, bold, place.inside(parent, number), Style::DEFAULT);
        }
    }

    fn pressable(&mut self, button: Pressable<A>, measured: Label, place: Place, mut style: Style) {
        style.padding = padding(button.padding);
        if style.max_size.width == auto() {
            style.max_size.width = percent(1.0_f32);
        }
        let index = self.push(place, Kind::Button(button), style);
        self.elements[index].measured = Some(measured);
    }

    fn label(
        &mut self,
        key: &Option<String>,
        label: &str,
        detail: &Option<String>,
        face: Face,
    ) -> Label {
        let key = key.as_ref().map(|key| format!("{key}\u{A0}\u{A0}")).unwrap_or_default();
        let detail = detail.as_ref().map(|detail| format!("\n{detail}")).unwrap_or_default();
        let pieces = vec![
            Piece { text: key, face: Face::Bold, size: KEY_SIZE },
            Piece { text: label.into(), face, size: TextStyle::Control.size() },
            Piece { text: detail, face: Face::Regular, size: TextStyle::Small.size() },
        ];
        Label { paragraph: self.shaper.paragraph(pieces), style: TextStyle::Control }
    }
}

pub fn piece(span: &Span, style: TextStyle) -> Piece {
    let is_bold = span.is_bold || style.face() == Face::Bold;
    let face = match (span.is_code || style == TextStyle::Code, is_bold) {
        (false, false) => Face::Regular,
        (false, true) => Face::Bold,
        (true, false) => Face::Mono,
        (true, true) => Face::MonoBold,
    };
    let share = if span.is_code && style != TextStyle::Code { INLINE_CODE } else { 1.0 };
    Piece { text: span.text.clone(), face, size: share * style.size() }
}

fn control_padding(sides: f32) -> Vec2 {
    vec2(sides, (CONTROL_HEIGHT - TextStyle::Control.line_height()) / 2.0)
}

fn padding(padding: Vec2) -> taffy::Rect<taffy::LengthPercentage> {
    let (sides, ends) = (length(padding.x), length(padding.y));
    taffy::Rect { left: sides, right: sides, top: ends, bottom: ends }
}

/// The style that places a widget within a container that has this `direction`.
fn item_style(layout: Layout, direction: Direction) -> Style {
    let limit = |limit: Option<f32>| limit.map_or(auto(), length);
    let is_in_row = direction == Direction::Row;
    let max_width = match layout.width {
        Some(_) if !is_in_row => percent(1.0_f32),
        _ => limit(layout.max_width),
    };
    Style {
        flex_grow: layout.grow,
        flex_shrink: if is_in_row && layout.width.is_none() { 1.0 } else { 0.0 },
        flex_basis: if is_in_row && layout.grow > 0.0 { length(0.0_f32) } else { auto() },
        size: taffy::Size { width: layout.width.map_or(auto(), length), height: auto() },
        min_size: taffy::Size { width: limit(layout.min_width), height: limit(layout.min_height) },
        max_size: taffy::Size { width: max_width, height: limit(layout.max_height) },
        ..Style::DEFAULT
    }
}

fn container_style(container: &Container, item: Style) -> Style {
    Style {
        flex_direction: match container.direction {
            Direction::Column => FlexDirection::Column,
            Direction::Row => FlexDirection::Row,
        },
        flex_wrap: if container.wraps { FlexWrap::Wrap } else { FlexWrap::NoWrap },
        align_items: match container.align {
            Align::Stretch => AlignItems::STRETCH,
            Align::Start => AlignItems::START,
            Align::Centre => AlignItems::CENTER,
        },
        align_content: AlignContent::STRETCH,
        gap: length(container.gap),
        padding: padding(container.padding),
        ..item
    }
}

/// The contents of a scroll area are as wide as it, are at least as tall, and add nothing to its size.
fn scrolled() -> Style {
    let zero = length(0.0_f32);
    Style {
        position: Position::Absolute,
        inset: taffy::Rect { left: zero, right: zero, top: zero, bottom: auto() },
        min_size: taffy::Size { width: auto(), height: percent(1.0_f32) },
        ..Style::DEFAULT
    }
}
