//! Chooses the elements for each kind of widget.

use glam::Vec2;

use super::{css, element::Element};
use crate::ui::{
    style::{self, Alignment, Color, TextStyle, Theme},
    widget::{
        Align, Button, Choice, Container, Content, Direction, Event, Role, Slider, Span, Surface,
        Text, TextField, Widget,
    },
};

/// A word with more characters than this, such as a path, may be broken to make its row fit.
const LONGEST_WORD: usize = 18;

/// What is needed to answer the input on an element, or to paint it.
#[derive(Debug, PartialEq)]
pub enum Control<A, F> {
    Button { on_press: Event<A>, on_release: Option<A> },
    Slider { stops: Vec<A> },
    TextField { name: &'static str },
    Figure { figure: F, ground: Color },
}

/// Returns the one element that holds `root`, and the controls that [`Element::control`] counts.
pub fn describe<A: Clone, F: Clone>(
    root: &Widget<A, F>,
    theme: Theme,
) -> (Element, Vec<Control<A, F>>) {
    let mut builder = Builder { theme, controls: Vec::new() };
    let root = builder.widget(root, Direction::Column, style::BACKGROUND);
    let holder = Element::new("div").class("widgets").style(&css::variables(theme));
    (holder.children([root]), builder.controls)
}

struct Builder<A, F> {
    theme: Theme,
    controls: Vec<Control<A, F>>,
}

impl<A: Clone, F: Clone> Builder<A, F> {
    /// `direction` and `ground` are those of the widget's container.
    fn widget(&mut self, widget: &Widget<A, F>, direction: Direction, ground: Color) -> Element {
        let element = match &widget.content {
            Content::Container(container, children) => self.container(container, children, ground),
            Content::Text(text) => self.text(text),
            Content::Button(button) => self.button(button),
            Content::Choice(choice) => self.choice(choice),
            Content::Slider(slider) => self.slider(slider),
            Content::TextField(field) => self.text_field(field),
            Content::Figure(figure) => {
                let canvas = Element::new("canvas");
                let control = Control::Figure { figure: figure.figure.clone(), ground };
                let frame = Element::new("div").class("figure").with("role", "img");
                let canvas = self.controlled(canvas, control);
                frame.with("aria-label", &figure.label).children([canvas])
            }
        };
        Element { key: widget.id.clone(), ..element }
            .style(&css::layout(widget.layout, direction))
            .with_some("title", widget.tooltip.as_ref())
    }

    fn controlled(&mut self, element: Element, control: Control<A, F>) -> Element {
        self.controls.push(control);
        Element { control: Some(self.controls.len() - 1), ..element }
    }

    fn container(
        &mut self,
        container: &Container,
        children: &[Widget<A, F>],
        ground: Color,
    ) -> Element {
        let element = match container.role {
            Role::None => Element::new("div"),
            Role::Banner => Element::new("header"),
            Role::Navigation => Element::new("nav"),
            Role::Main => Element::new("main"),
            Role::Group => Element::new("div").with("role", "group"),
            Role::Status => Element::new("div").with("role", "status"),
        };
        let (surface, ground) = match container.surface {
            Surface::None => ("", ground),
            Surface::Panel => ("panel", style::PANEL),
            Surface::Raised => ("raised", style::RAISED),
            Surface::Divided => ("divided", ground),
        };
        let align = match container.align {
            Align::Stretch => "",
            Align::Start => "start",
            Align::Centre => "centre",
        };
        let Vec2 { x: sides, y: ends } = container.padding;
        element
            .class(if container.direction == Direction::Row { "row" } else { "column" })
            .class(surface)
            .class(align)
            .class_if(container.wraps, "wraps")
            .class_if(container.scrolls, "scrolls")
            .style(&format!("gap:{}px;padding:{ends}px {sides}px", container.gap))
            .with_some("aria-label", container.label.as_ref())
            // A keyboard can scroll only what can take the focus.
            .with_some("tabindex", container.scrolls.then_some(0))
            .children(children.iter().map(|child| self.widget(child, container.direction, ground)))
    }

    fn text(&self, text: &Text) -> Element {
        let spans = text.spans.iter().map(|span| self.span(span));
        let element = match text.style {
            TextStyle::Title | TextStyle::Name => Element::new("h1").children(spans),
            TextStyle::Heading => Element::new("h2").children(spans),
            TextStyle::Code => Element::new("pre").children([code().children(spans)]),
            _ => Element::new("p").children(spans),
        };
        let mut words = text.spans.iter().flat_map(|span| span.text.split_whitespace());
        element
            .class(text.style.into())
            .class_if(text.alignment == Alignment::Right, "right")
            .class_if(words.any(|word| word.chars().count() > LONGEST_WORD), "long-words")
    }

    fn span(&self, span: &Span) -> Element {
        let element = if span.is_code { code() } else { Element::new("span") };
        let color = span.color.map(|color| format!("color:{}", css::hex(color.get(self.theme))));
        element
            .text(&span.text)
            .class_if(span.is_bold, "bold")
            .with_some("style", color)
            .with_some("title", span.tooltip.as_ref())
    }

    fn button(&mut self, button: &Button<A>) -> Element {
        let element = match &button.on_press {
            Some(Event::OpenUrl(url)) if url.starts_with("https://") || url.starts_with('?') => {
                Element::new("a").with("href", url).with("target", "_blank").with("rel", "noopener")
            }
            Some(on_press) => {
                let on_release = button.on_release.clone();
                let element = Element::new("button")
                    .class_if(on_release.is_some(), "held")
                    .with_some("aria-pressed", button.is_on);
                self.controlled(element, Control::Button { on_press: on_press.clone(), on_release })
            }
            // Unlike `disabled`, this lets a button keep the focus.
            None => Element::new("button").with("aria-disabled", true),
        };
        let mut element = labelled(element, &button.label, button.key.as_deref());
        let detail = |detail: &String| Element::new("span").class("small").text(detail);
        element.children.extend(button.detail.as_ref().map(detail));
        element.class("button").class(button.look.into())
    }

    /// These are toggle buttons, because radio buttons would take the arrow keys from the app.
    fn choice(&mut self, choice: &Choice<A>) -> Element {
        let options = choice.options.iter().map(|option| {
            let on_press = Event::Action(option.action.clone());
            let button = Element::new("button").with("aria-pressed", option.is_selected);
            let button = labelled(button, &option.label, option.key.as_deref());
            self.controlled(
                button.class("button option"),
                Control::Button { on_press, on_release: None },
            )
        });
        let group = Element::new("div").class("choice").with("role", "group");
        group.with("aria-label", &choice.label).children(options)
    }

    fn text_field(&mut self, field: &TextField) -> Element {
        let mark = field.marked_line.map(|(line, color)| {
            let tint = css::hex(color.over(style::PANEL, 0.2).get(self.theme));
            let height = TextStyle::Code.line_height();
            let top = style::FIELD_PADDING.y + line as f32 * height;
            format!(
                "--mark:linear-gradient({tint},{tint}) 0 {top}px/100% {height}px no-repeat local"
            )
        });
        let area = Element::new("textarea")
            .text(&field.text)
            .with("rows", field.text.split('\n').count().max(field.least_rows))
            .with("aria-label", &field.label)
            .with("aria-invalid", mark.is_some())
            .with("wrap", "off")
            .with("spellcheck", false)
            .with("autocapitalize", "off")
            .with("autocorrect", "off")
            .with("autocomplete", "off")
            .with("translate", "no")
            .with_some("style", mark);
        self.controlled(area, Control::TextField { name: field.name })
    }

    fn slider(&mut self, slider: &Slider<A>) -> Element {
        let last = slider.stops.len().saturating_sub(1);
        let is_on_stop = slider.position.is_some_and(|position| position.fract() == 0.0);
        let input = Element::new("input")
            .with("type", "range")
            .with("max", last)
            .with("step", if is_on_stop { "1" } else { "any" })
            .with("aria-label", &slider.label)
            .with("aria-valuetext", &slider.value)
            .class_if(slider.position.is_none(), "no-handle");
        let value = Some(slider.position.unwrap_or(last as f32 / 2.0));
        self.controlled(Element { value, ..input }, Control::Slider { stops: slider.stops.clone() })
    }
}

fn code() -> Element {
    Element::new("code").with("translate", "no")
}

fn labelled(button: Element, label: &str, key: Option<&str>) -> Element {
    let hint = key.map(|key| Element::new("kbd").with("aria-hidden", true).text(key));
    // The standard has names of its own for the other keys.
    let shortcut = key.filter(|key| key.len() == 1);
    button
        .with_some("aria-keyshortcuts", shortcut)
        .children(hint.into_iter().chain([Element::new("span").text(label)]))
}
