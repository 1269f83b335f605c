//! Runs the figures of the guide. assets/web/guide.js says which are on screen, and when to draw.

use std::{cell::RefCell, collections::HashMap, time::Duration};

use anyhow::{Context as _, Result};
use serde::Deserialize;
use wasm_bindgen::closure::Closure;

use super::figure::GuideFigure;
use crate::{
    lab::ms,
    state::Action,
    text::Language,
    ui::{
        html::{Input, Mount, Output},
        style::Theme,
        widget::Event,
    },
    view::{
        figures::{self, Figure},
        screens::{Context, guide_figure},
    },
    window::web::{address::Address, page},
};

/// How often the live numbers of a running figure change.
const REBUILD_INTERVAL: Duration = ms(250);

/// What guide.js asks for. A figure is named by the id of its element.
#[derive(Deserialize)]
enum Command {
    Open {
        id: String,
        language: String,
        lesson: String,
        slider: String,
        is_paused: bool,
    },
    /// This comes before any other command, and again whenever it changes.
    View(View),
    Frame {
        ids: Vec<String>,
        dt_ms: f64,
    },
    PauseAll,
    /// Paints the figures that are off screen too, for printing.
    PaintAll,
}

#[derive(Clone, Copy, Default, Deserialize)]
struct View {
    is_light: bool,
    is_narrow: bool,
    is_touch: bool,
}

struct Mounted {
    figure: GuideFigure,
    mount: Mount<Action, Figure>,
    /// Where "Open in the lab" leads.
    lab: String,
    since_rebuild: Duration,
}

#[derive(Default)]
struct Guide {
    figures: HashMap<String, Mounted>,
    view: View,
}

thread_local! {
    static GUIDE: RefCell<Guide> = RefCell::default();
}

pub fn start() {
    let obey = Closure::<dyn Fn(String) -> bool>::new(|json: String| {
        let command = serde_json::from_str(&json).expect("guide.js sends a `Command`");
        with_guide(|guide| guide.obey(command))
    });
    page::start_guide(obey.into_js_value());
}

fn with_guide<T: Default>(work: impl FnOnce(&mut Guide) -> Result<T>) -> T {
    let result = GUIDE.with_borrow_mut(work);
    result.inspect_err(|error| page::fail(&format!("{error:#}"))).unwrap_or_default()
}

impl Guide {
    /// After a frame, this returns whether any of its figures needs another.
    fn obey(&mut self, command: Command) -> Result<bool> {
        let mut is_running = false;
        match command {
            Command::Open { id, language, lesson, slider, is_paused } => {
                let language = Language::of_tag(&language).unwrap_or_default();
                let mut figure =
                    GuideFigure::open(&lesson, &slider, language).with_context(|| id.clone())?;
                figure.set_paused(is_paused);
                let own_id = id.clone();
                let mount = Mount::new(&id, move |input| {
                    with_guide(|guide| guide.answer(&own_id, input));
                });
                let mut mounted =
                    Mounted { figure, mount, lab: String::new(), since_rebuild: Duration::ZERO };
                mounted.show(self.view)?;
                self.figures.insert(id, mounted);
            }
            Command::View(view) => {
                self.view = view;
                self.figures.values_mut().try_for_each(|mounted| mounted.show(view))?;
            }
            Command::Frame { ids, dt_ms } => {
                for id in ids {
                    let Some(mounted) = self.figures.get_mut(&id) else { continue };
                    mounted.run_frame(Duration::from_secs_f64(dt_ms.max(0.0) / 1e3), self.view);
                    is_running |= !mounted.figure.is_paused();
                }
            }
            Command::PauseAll => {
                for mounted in self.figures.values_mut() {
                    mounted.figure.set_paused(true);
                    mounted.rebuild(self.view);
                }
            }
            Command::PaintAll => {
                for Mounted { figure, mount, .. } in self.figures.values_mut() {
                    let state = &figure.state;
                    mount.paint_all(|drawing, area, &own| figures::draw(drawing, area, own, state));
                }
            }
        }
        Ok(is_running)
    }

    fn answer(&mut self, id: &str, input: Input) -> Result<()> {
        let Some(mounted) = self.figures.get_mut(id) else { return Ok(()) };
        match mounted.mount.answer(input) {
            Some(Output::Event(Event::Action(action)) | Output::Drag(action)) => {
                mounted.figure.apply(action)?
            }
            Some(Output::Event(Event::Typed { name, text })) => {
                mounted.figure.type_text(name, &text)
            }
            Some(Output::Repaint) => {}
            _ => return Ok(()),
        }
        mounted.show(self.view)?;
        page::wake_guide();
        Ok(())
    }
}

impl Mounted {
    /// Brings everything up to date after a change to the figure or the view.
    fn show(&mut self, view: View) -> Result<()> {
        self.figure.state.appearance.theme = if view.is_light { Theme::Light } else { Theme::Dark };
        self.lab = Address::default().of(&self.figure.in_lab()?);
        self.rebuild(view);
        Ok(())
    }

    fn rebuild(&mut self, View { is_narrow, is_touch, .. }: View) {
        let state = &self.figure.state;
        let context = Context { state, language: state.language, is_narrow, is_touch };
        let tree = guide_figure::tree(context, self.figure.slider.as_ref(), &self.lab);
        self.mount.show(&tree, state.appearance.theme);
        self.since_rebuild = Duration::ZERO;
    }

    fn run_frame(&mut self, dt: Duration, view: View) {
        if !dt.is_zero() && !self.figure.is_paused() {
            self.figure.advance(dt);
            self.since_rebuild += dt;
        }
        if self.since_rebuild >= REBUILD_INTERVAL {
            self.rebuild(view);
        }
        let state = &self.figure.state;
        self.mount.paint(|drawing, area, &figure| figures::draw(drawing, area, figure, state));
    }
}
