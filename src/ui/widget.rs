//! The widgets that a screen is made of. They are plain data, so two trees can be compared.
//!
//! `A` is what a control does, and `F` names a figure. Layout is a part of CSS flexbox: children are
//! stretched across their container unless it says otherwise, and only text and figures shrink.

mod builders;

pub use builders::{column, figure, panel, right_aligned, row, spacer, spans, text};
use glam::Vec2;
use serde::Deserialize;
use strum::IntoStaticStr;

use super::style::{Alignment, Color, TextStyle};

/// Everything that is on screen. The root is at least as tall as the window, and the window scrolls
/// if it is taller.
#[derive(Clone, Debug, PartialEq)]
pub struct Tree<A, F> {
    /// The title of the page.
    pub title: String,
    /// The window scrolls back to the top when this changes.
    pub screen_id: String,
    pub root: Widget<A, F>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Widget<A, F> {
    /// What tells it from its siblings, from one tree to the next. Without one, its position among
    /// the siblings that have none does. The focus and the scroll position follow it.
    pub id: Option<String>,
    pub content: Content<A, F>,
    pub layout: Layout,
    /// An explanation that appears while the pointer is over it.
    pub tooltip: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content<A, F> {
    Container(Container, Vec<Widget<A, F>>),
    Text(Text),
    Button(Button<A>),
    Choice(Choice<A>),
    Slider(Slider<A>),
    TextField(TextField),
    Figure(Figure<F>),
}

/// What a person's input asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Event<A> {
    Action(A),
    Copy(String),
    /// The text field with this name has been changed. The next tree should give it this text.
    Typed {
        name: &'static str,
        text: String,
    },
    /// Opens another website. On the page, a button that does this is a real link.
    OpenUrl(String),
}

/// The size of a widget within its container.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layout {
    /// Its share of the room along its container. In a row, a widget that grows starts from a width of
    /// 0, as with `flex: N 1 0`. In a column, it starts from its own height.
    pub grow: f32,
    pub width: Option<f32>,
    pub min_width: Option<f32>,
    pub max_width: Option<f32>,
    pub min_height: Option<f32>,
    pub max_height: Option<f32>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Container {
    pub direction: Direction,
    /// Whether a row continues on another line when it is full.
    pub wraps: bool,
    /// Whether it is a scroll area, whose children add nothing to its own height.
    pub scrolls: bool,
    pub gap: f32,
    /// The padding at the sides, and at the top and bottom.
    pub padding: Vec2,
    pub align: Align,
    pub surface: Surface,
    pub role: Role,
    /// Its name for a screen reader.
    pub label: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Direction {
    #[default]
    Column,
    Row,
}

/// Where children go across their container.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Align {
    #[default]
    Stretch,
    Start,
    Centre,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Surface {
    #[default]
    None,
    /// It is filled with the panel colour, and has rounded corners.
    Panel,
    /// It is filled with the colour of a button, to stand out within a panel.
    Raised,
    /// It has a thin line along its top edge.
    Divided,
}

/// What a container is, for a screen reader.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Role {
    #[default]
    None,
    Banner,
    Navigation,
    Main,
    Group,
    /// A change to its text is announced, so it must hold no live numbers.
    Status,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text {
    pub spans: Vec<Span>,
    /// [`TextStyle::Code`] keeps its spaces and line breaks, and still wraps a line that is too long.
    pub style: TextStyle,
    pub alignment: Alignment,
}

/// A run of text. It is never markup.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Span {
    pub text: String,
    /// This is `None` for the colour of the text's style.
    pub color: Option<Color>,
    pub is_bold: bool,
    pub is_code: bool,
    pub tooltip: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button<A> {
    pub label: String,
    /// The key that does the same. It is shown small before the label, and not on a touch screen.
    pub key: Option<String>,
    /// A muted second line, for [`Look::Item`].
    pub detail: Option<String>,
    pub look: Look,
    /// This is `None` while it is disabled.
    pub on_press: Option<Event<A>>,
    /// A button with this acts as soon as it goes down, and again when it comes up.
    pub on_release: Option<A>,
    /// Whether it is on, for a button that can be on or off, or that leads to the current screen.
    pub is_on: Option<bool>,
}

/// Its name is its class on the page.
#[derive(Clone, Copy, Debug, Default, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Look {
    #[default]
    Normal,
    /// It is filled with the text colour, as the one thing to do next.
    Primary,
    /// It is only muted text, which turns to the text colour under the pointer or while it is on.
    Quiet,
    /// It is only text, in the accent colour.
    Link,
    /// It is only bold text, which is muted unless it is on. It has no padding, and is 24 units tall.
    Inline,
    /// It is a row of a list, whose text is on the left and wraps.
    Item,
}

/// A row of options, of which one at most is selected. It wraps if it is too wide.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice<A> {
    /// Its name for a screen reader.
    pub label: String,
    pub options: Vec<ChoiceOption<A>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChoiceOption<A> {
    pub label: String,
    pub key: Option<String>,
    pub action: A,
    pub is_selected: bool,
}

/// A track with a stop for each action. Its name and its value are shown by other widgets.
#[derive(Clone, Debug, PartialEq)]
pub struct Slider<A> {
    /// Its name and its value, for a screen reader.
    pub label: String,
    pub value: String,
    pub stops: Vec<A>,
    /// The index of the handle's stop, which may lie between two. It is `None` if there is no one value.
    pub position: Option<f32>,
}

/// Lines of code that can be edited. It is as tall as its text, and takes every key that types.
#[derive(Clone, Debug, PartialEq)]
pub struct TextField {
    /// What [`Event::Typed`] calls it.
    pub name: &'static str,
    /// Its name for a screen reader.
    pub label: String,
    pub text: String,
    pub least_rows: usize,
    /// The index of a line to tint, and the colour.
    pub marked_line: Option<(usize, Color)>,
}

/// An area that is painted in every frame. It has no size of its own.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure<F> {
    pub figure: F,
    /// What it shows, for a screen reader.
    pub label: String,
}

/// What a pointer does over a figure. A finger that moves up or down scrolls instead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FigurePointer {
    pub gesture: Gesture,
    /// The pointer's position from the figure's top left corner, and the figure's size.
    pub at: Vec2,
    pub size: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Gesture {
    Hover,
    /// The mouse button goes down, or a finger taps.
    Press,
    /// A pointer that went down on the figure moves.
    Drag,
}
