//! The functions that a screen builds its widgets with.

use super::*;
use crate::ui::style;

impl<A, F> From<Content<A, F>> for Widget<A, F> {
    fn from(content: Content<A, F>) -> Self {
        Self { id: None, content, layout: Layout::default(), tooltip: None }
    }
}

impl<A, F> Widget<A, F> {
    pub fn children(&self) -> &[Self] {
        match &self.content {
            Content::Container(_, children) => children,
            _ => &[],
        }
    }

    pub fn id(self, id: impl Into<String>) -> Self {
        Self { id: Some(id.into()), ..self }
    }

    /// An empty explanation gives no tooltip.
    pub fn tooltip(self, text: &str) -> Self {
        Self { tooltip: (!text.is_empty()).then(|| text.into()), ..self }
    }

    pub fn grow(mut self, share: f32) -> Self {
        self.layout.grow = share;
        self
    }

    pub fn width(mut self, width: f32) -> Self {
        self.layout.width = Some(width);
        self
    }

    pub fn min_width(mut self, width: f32) -> Self {
        self.layout.min_width = Some(width);
        self
    }

    pub fn max_width(mut self, width: f32) -> Self {
        self.layout.max_width = Some(width);
        self
    }

    pub fn min_height(mut self, height: f32) -> Self {
        self.layout.min_height = Some(height);
        self
    }

    pub fn max_height(mut self, height: f32) -> Self {
        self.layout.max_height = Some(height);
        self
    }

    fn with_container(mut self, change: impl FnOnce(&mut Container)) -> Self {
        match &mut self.content {
            Content::Container(container, _) => change(container),
            _ => debug_assert!(false, "only a container has this property"),
        }
        self
    }

    pub fn gap(self, gap: f32) -> Self {
        self.with_container(|container| container.gap = gap)
    }

    pub fn padding(self, sides: f32, ends: f32) -> Self {
        self.with_container(|container| container.padding = Vec2::new(sides, ends))
    }

    pub fn align(self, align: Align) -> Self {
        self.with_container(|container| container.align = align)
    }

    pub fn wrapping(self) -> Self {
        self.with_container(|container| container.wraps = true)
    }

    pub fn scrolling(self) -> Self {
        self.with_container(|container| container.scrolls = true)
    }

    pub fn surface(self, surface: Surface) -> Self {
        self.with_container(|container| container.surface = surface)
    }

    pub fn role(self, role: Role) -> Self {
        self.with_container(|container| container.role = role)
    }

    /// Makes a container a group with this name, unless it has another role.
    pub fn named(self, label: impl Into<String>) -> Self {
        self.with_container(|container| {
            container.label = Some(label.into());
            if container.role == Role::None {
                container.role = Role::Group;
            }
        })
    }
}

pub fn column<A, F>(children: impl IntoIterator<Item = Widget<A, F>>) -> Widget<A, F> {
    let container = Container { gap: style::GAP, ..Container::default() };
    Content::Container(container, children.into_iter().collect()).into()
}

/// A row, whose children are centred from top to bottom.
pub fn row<A, F>(children: impl IntoIterator<Item = Widget<A, F>>) -> Widget<A, F> {
    column(children).align(Align::Centre).with_container(|own| own.direction = Direction::Row)
}

/// A column on a panel.
pub fn panel<A, F>(children: impl IntoIterator<Item = Widget<A, F>>) -> Widget<A, F> {
    column(children).surface(Surface::Panel).padding(16.0, style::GAP).gap(style::SMALL_GAP)
}

/// An empty widget that takes the spare room.
pub fn spacer<A, F>() -> Widget<A, F> {
    column([]).grow(1.0)
}

pub fn text<A, F>(style: TextStyle, text: impl Into<String>) -> Widget<A, F> {
    spans(style, [Span::new(text)])
}

pub fn spans<A, F>(style: TextStyle, spans: impl IntoIterator<Item = Span>) -> Widget<A, F> {
    Content::Text(Text { spans: spans.into_iter().collect(), style, ..Text::default() }).into()
}

pub fn right_aligned<A, F>(style: TextStyle, span: Span) -> Widget<A, F> {
    Content::Text(Text { spans: vec![span], style, alignment: Alignment::Right }).into()
}

pub fn figure<A, F>(figure: F, label: impl Into<String>) -> Widget<A, F> {
    Content::Figure(Figure { figure, label: label.into() }).into()
}

impl Span {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn colored(self, color: Color) -> Self {
        Self { color: Some(color), ..self }
    }

    pub fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    pub fn code(self) -> Self {
        Self { is_code: true, ..self }
    }

    /// An empty explanation gives no tooltip.
    pub fn tooltip(self, text: &str) -> Self {
        Self { tooltip: (!text.is_empty()).then(|| text.into()), ..self }
    }
}

impl<A> Button<A> {
    pub fn new(label: impl Into<String>, action: A) -> Self {
        Self::with_event(label, Event::Action(action))
    }

    pub fn with_event(label: impl Into<String>, event: Event<A>) -> Self {
        Self {
            label: label.into(),
            key: None,
            detail: None,
            look: Look::Normal,
            on_press: Some(event),
            on_release: None,
            is_on: None,
        }
    }

    pub fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    pub fn on(self, is_on: bool) -> Self {
        Self { is_on: Some(is_on), ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { on_press: if is_enabled { self.on_press } else { None }, ..self }
    }
}

impl<A, F> From<Button<A>> for Widget<A, F> {
    fn from(button: Button<A>) -> Self {
        Content::Button(button).into()
    }
}

impl<A, F> From<Choice<A>> for Widget<A, F> {
    fn from(choice: Choice<A>) -> Self {
        Content::Choice(choice).into()
    }
}

impl<A, F> From<Slider<A>> for Widget<A, F> {
    fn from(slider: Slider<A>) -> Self {
        Content::Slider(slider).into()
    }
}

impl<A, F> From<TextField> for Widget<A, F> {
    fn from(field: TextField) -> Self {
        Content::TextField(field).into()
    }
}
