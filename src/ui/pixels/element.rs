//! The flat list of boxes that a tree of widgets becomes. A parent comes before its children.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    rc::Rc,
};

use glam::Vec2;

use super::{field::Field, text::Paragraph};
use crate::ui::{
    geometry::Rect,
    style::{Alignment, Color, TextStyle},
    widget::{Event, Look, Slider},
};

/// The radius of a slider's handle.
pub const HANDLE_RADIUS: f32 = 10.0;

/// What identifies an element from one tree to the next: a hash of its path from the root.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Id(u64);

impl Id {
    pub fn child(self, name: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        (self.0, name).hash(&mut hasher);
        Self(hasher.finish())
    }
}

pub struct Element<A, F> {
    pub id: Id,
    pub parent: Option<usize>,
    pub kind: Kind<A, F>,
    pub style: taffy::Style,
    /// The text that gives it its size.
    pub measured: Option<Label>,
    pub tooltip: Option<String>,
    /// The colour that it stands on.
    pub ground: Color,
    /// Whether it is in the page's banner, which the focus skips when it first appears.
    pub is_in_banner: bool,
    /// Where it is in the window, after scrolling.
    pub rect: Rect,
    /// The part of the window in which it can be seen.
    pub clip: Rect,
}

pub enum Kind<A, F> {
    /// A container that paints nothing.
    Plain,
    Filled {
        color: Color,
        radius: f32,
    },
    Divided,
    /// A scroll area. Its one child, which is the next element, holds its contents. Its scroll bar
    /// stands `overhang` beyond its right edge, so as not to cover them.
    Scroll {
        overhang: f32,
    },
    Text {
        spans: Vec<SpanLook>,
        alignment: Alignment,
    },
    Button(Pressable<A>),
    Slider(Slider<A>),
    Field(Field),
    Figure(F),
}

#[derive(Clone)]
pub struct Label {
    pub paragraph: Rc<Paragraph>,
    pub style: TextStyle,
}

impl PartialEq for Label {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.paragraph, &other.paragraph) && self.style == other.style
    }
}

impl Label {
    pub fn height(&self, width: f32) -> f32 {
        self.paragraph.lines(width).len() as f32 * self.style.line_height()
    }
}

pub struct SpanLook {
    pub color: Color,
    pub tooltip: Option<String>,
}

/// A button, or an option of a choice.
pub struct Pressable<A> {
    /// Its pieces are the key, the label and the detail, any of which may be empty.
    pub label: Label,
    /// This is `None` for an option of a choice.
    pub look: Option<Look>,
    pub padding: Vec2,
    pub is_on: bool,
    pub on_press: Option<Event<A>>,
    pub on_release: Option<A>,
}

impl<A, F> Element<A, F> {
    /// Whether it can be operated, and so can take the focus.
    pub fn is_control(&self) -> bool {
        match &self.kind {
            Kind::Button(button) => button.on_press.is_some(),
            Kind::Slider(slider) => !slider.stops.is_empty(),
            Kind::Field(_) => true,
            _ => false,
        }
    }

    /// A control keeps the focus while it is disabled.
    pub fn can_hold_focus(&self) -> bool {
        matches!(self.kind, Kind::Button(_) | Kind::Slider(_) | Kind::Field(_))
    }

    pub fn is_visible(&self) -> bool {
        self.rect.intersection(self.clip).is_some()
    }

    pub fn is_at(&self, point: Vec2) -> bool {
        self.rect.contains(point) && self.clip.contains(point)
    }

    /// What pressing it does, if it is a button.
    pub fn on_press(&self) -> Option<&Event<A>> {
        match &self.kind {
            Kind::Button(button) => button.on_press.as_ref(),
            _ => None,
        }
    }

    /// The line along which the centre of a slider's handle moves.
    pub fn track(&self) -> Rect {
        self.rect.inset(HANDLE_RADIUS, self.rect.height() / 2.0)
    }
}
