//! A widget tree in one element of a page. A page can have any number of them.

use std::collections::HashMap;

use glam::{Vec2, vec2};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::elements::{self, Control};
use crate::ui::{
    Size,
    drawing::Drawing,
    geometry::Rect,
    paint::{DrawCommand, Painter},
    style::Theme,
    widget::{Event, FigurePointer, Gesture, Tree},
};

// assets/web/widgets.js documents these.
#[wasm_bindgen]
extern "C" {
    type Elements;
    #[wasm_bindgen(js_namespace = widgets)]
    fn mount(id: &str, report: JsValue) -> Elements;
    #[wasm_bindgen(method)]
    fn update(this: &Elements, description: &str, screen: &str);
    #[wasm_bindgen(method, js_name = listFigures)]
    fn list_figures(this: &Elements, only_visible: bool) -> Vec<u32>;
    #[wasm_bindgen(method, js_name = pixelRatio)]
    fn pixel_ratio(this: &Elements) -> f32;
    #[wasm_bindgen(method)]
    fn paint(this: &Elements, canvas: u32, pixels: &[u8], regions: &[i32]);
}

/// What widgets.js reports. Pass it to [`Mount::answer`] before the tree is shown again.
#[derive(Deserialize)]
pub enum Input {
    Press { control: usize },
    Hold { control: usize, pointer: i32 },
    Release { pointer: i32 },
    Slide { control: usize, stop: usize, is_drag: bool },
    Type { control: usize, text: String },
    Point { control: usize, gesture: Gesture, at: [f32; 2], size: [f32; 2] },
    DragEnded,
    PointerLeft,
    FiguresChanged,
}

/// What an input asks of the app.
pub enum Output<A, F> {
    Event(Event<A>),
    /// One of the actions of a drag, which lasts until [`Self::DragEnded`].
    Drag(A),
    DragEnded,
    Figure(F, FigurePointer),
    /// The mouse has left a figure, or a finger has been lifted from one.
    PointerLeft,
    /// A figure has a new size, or has come into view.
    Repaint,
}

/// What is on a figure's canvas.
#[derive(Default)]
struct Picture {
    painter: Painter,
    painted: Vec<Vec<DrawCommand>>,
}

pub struct Mount<A, F> {
    elements: Elements,
    theme: Theme,
    /// What the elements show, as it was sent to them.
    description: String,
    controls: Vec<Control<A, F>>,
    /// What each pointer that holds a button down does when it comes up, even if the button has gone.
    releases: HashMap<i32, A>,
    /// The pictures of the canvases that are on screen, by their numbers.
    pictures: HashMap<u32, Picture>,
}

impl<A: Clone, F: Clone> Mount<A, F> {
    /// Takes over the element with this `id`.
    pub fn new(id: &str, report: impl Fn(Input) + 'static) -> Self {
        let report = Closure::<dyn Fn(String)>::new(move |json: String| {
            report(serde_json::from_str(&json).expect("widgets.js sends an `Input`"))
        });
        Self {
            elements: mount(id, report.into_js_value()),
            theme: Theme::default(),
            description: String::new(),
            controls: Vec::new(),
            releases: HashMap::new(),
            pictures: HashMap::new(),
        }
    }

    /// Changes only the elements that differ from the previous tree's.
    pub fn show(&mut self, tree: &Tree<A, F>, theme: Theme) {
        let (root, controls) = elements::describe(&tree.root, theme);
        let description = serde_json::to_string(&root).expect("its keys are strings");
        if description != self.description {
            self.elements.update(&description, &tree.screen_id);
        }
        self.theme = theme;
        self.description = description;
        self.controls = controls;
    }

    /// Paints the figures that are on screen. `draw` gets each one's area, in layout units.
    pub fn paint(&mut self, draw: impl FnMut(&mut Drawing, Rect, &F)) {
        self.paint_listed(&self.elements.list_figures(true), draw);
    }

    /// Also paints the figures that have been scrolled out of view, as for a screenshot.
    pub fn paint_all(&mut self, draw: impl FnMut(&mut Drawing, Rect, &F)) {
        self.paint_listed(&self.elements.list_figures(false), draw);
    }

    fn paint_listed(&mut self, list: &[u32], mut draw: impl FnMut(&mut Drawing, Rect, &F)) {
        let scale = self.elements.pixel_ratio();
        let mut previous = std::mem::take(&mut self.pictures);
        for &[canvas, control, width, height] in list.as_chunks().0 {
            let Some(Control::Figure { figure, ground }) = self.controls.get(control as usize)
            else {
                continue;
            };
            let mut drawing = Drawing::new(scale, self.theme);
            let area = Rect::new(0.0, 0.0, width as f32 / scale, height as f32 / scale);
            draw(&mut drawing, area, figure);

            let Picture { mut painter, painted } = previous.remove(&canvas).unwrap_or_default();
            let size = Size { width, height };
            let changed = painter.paint(size, ground.get(self.theme), &drawing.groups, &painted);
            let edges = changed.iter().map(|part| [part.left, part.top, part.right, part.bottom]);
            let edges: Vec<_> = edges.flatten().collect();
            if !edges.is_empty() {
                self.elements.paint(canvas, painter.canvas().pixels().as_flattened(), &edges);
            }
            self.pictures.insert(canvas, Picture { painter, painted: drawing.groups });
        }
    }

    pub fn answer(&mut self, input: Input) -> Option<Output<A, F>> {
        match input {
            Input::Press { control } => self.press(control, None),
            Input::Hold { control, pointer } => self.press(control, Some(pointer)),
            Input::Release { pointer } => {
                self.releases.remove(&pointer).map(|action| Output::Event(Event::Action(action)))
            }
            Input::Slide { control, stop, is_drag } => {
                let Control::Slider { stops } = self.controls.get(control)? else { return None };
                let action = stops.get(stop)?.clone();
                Some(if is_drag {
                    Output::Drag(action)
                } else {
                    Output::Event(Event::Action(action))
                })
            }
            Input::Point { control, gesture, at: [x, y], size } => {
                let Control::Figure { figure, .. } = self.controls.get(control)? else {
                    return None;
                };
                let pointer = FigurePointer { gesture, at: vec2(x, y), size: Vec2::from(size) };
                Some(Output::Figure(figure.clone(), pointer))
            }
            Input::Type { control, text } => {
                let &Control::TextField { name } = self.controls.get(control)? else { return None };
                Some(Output::Event(Event::Typed { name, text }))
            }
            Input::DragEnded => Some(Output::DragEnded),
            Input::PointerLeft => Some(Output::PointerLeft),
            Input::FiguresChanged => Some(Output::Repaint),
        }
    }

    fn press(&mut self, control: usize, pointer: Option<i32>) -> Option<Output<A, F>> {
        let Control::Button { on_press, on_release } = self.controls.get(control)? else {
            return None;
        };
        self.releases.extend(pointer.zip(on_release.clone()));
        Some(Output::Event(on_press.clone()))
    }
}
