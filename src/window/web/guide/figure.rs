//! One figure of the guide, which is a lesson file that runs in an app of its own.

use std::time::Duration;

use anyhow::{Context, Result, anyhow};

use crate::{
    lessons::{self, Lesson},
    settings::{Layer, Naming, Overrides, Purpose, Setting, SettingsError, control::SettingOption},
    state::{Action, AppState, Description, Edit, Play},
    text::Language,
    view::screens::guide_figure::FigureSlider,
};

/// A still picture of a figure is made with frames of this length.
const STILL_FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

pub struct GuideFigure {
    pub state: AppState,
    pub slider: Option<FigureSlider>,
    lesson: Lesson,
    /// Whether it shows the end of a run that nobody has watched, in place of an empty stage.
    is_still: bool,
}

/// Reads a slider such as `fps=30,60,144`. It moves the last value of that setting in the file.
fn read_slider(text: &str, lesson: &mut Lesson) -> Result<FigureSlider> {
    let (name, values) = text.split_once('=').context("a slider is NAME=VALUE,VALUE,...")?;
    let setting = Setting::find(name).with_context(|| format!("{name} is not a setting"))?;
    let stop = |value: &str| {
        let mut options = setting.options();
        options
            .find(|option| setting.write(&option.layer()).as_deref() == Some(value.trim()))
            .with_context(|| format!("the lab's slider for {name} does not stop at {value}"))
    };
    let stops = values.split(',').map(stop).collect::<Result<Vec<_>>>()?;
    let layer = last_giving(setting, lesson).with_context(|| format!("{name} is not set"))?;
    let position = stops.iter().position(|stop| setting.is_same(&stop.layer(), layer));
    let position = position.with_context(|| format!("{name} starts between two stops"))?;
    Ok(FigureSlider { setting, stops, position })
}

fn last_giving(setting: Setting, lesson: &mut Lesson) -> Option<&mut Layer> {
    lesson.layers_mut().filter(|layer| setting.is_given(layer)).last()
}

fn start(lesson: &Lesson, language: Language) -> Result<AppState> {
    let description = Description::of_file(lesson.clone().into(), Overrides::default());
    AppState::new(description.map_err(explain)?, Purpose::Window, language).map_err(explain)
}

fn explain(error: SettingsError) -> anyhow::Error {
    anyhow!("{}", Naming::Keys.apply(&error.words).get(Language::English))
}

impl GuideFigure {
    /// Opens a figure paused, on a still picture. `slider` is empty if it has none.
    pub fn open(source: &str, slider: &str, language: Language) -> Result<Self> {
        let lesson = lessons::read("figure", source);
        let mut lesson = lesson.map_err(|words| anyhow!("{}", words.get(language)))?;
        let slider = match slider {
            "" => None,
            text => Some(read_slider(text, &mut lesson)?),
        };
        let mut figure = Self { state: start(&lesson, language)?, slider, lesson, is_still: false };
        figure.show_still();
        Ok(figure)
    }

    pub fn is_paused(&self) -> bool {
        self.state.session().playback().paused
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        if is_paused != self.is_paused() {
            self.state.apply(Action::Play(Play::Pause), Duration::ZERO);
        }
    }

    /// Runs one frame of the page. A still picture gives way to a run from the start.
    pub fn advance(&mut self, dt: Duration) {
        if !self.is_paused() {
            self.leave_still();
            self.state.session_mut().pass(Some(dt), |_| {});
        }
    }

    pub fn apply(&mut self, action: Action) -> Result<()> {
        if let Action::Edit(Edit::Set(option)) = action {
            return self.slide_to(option);
        }
        self.leave_still();
        self.state.apply(action, Duration::ZERO);
        self.state.session_mut().pass(None, |_| {});
        Ok(())
    }

    pub fn type_text(&mut self, name: &str, text: &str) {
        self.leave_still();
        self.state.type_text(name, text);
    }

    /// What "Open in the lab" opens: the same experiment, without the lesson around it.
    pub fn in_lab(&self) -> Result<AppState> {
        let settings = self.state.session().settings().clone();
        let description = Description { settings, ..Description::default() };
        let lab = AppState::new(description, Purpose::Window, self.state.language);
        let mut lab = lab.map_err(explain)?;
        lab.appearance = self.state.appearance;
        Ok(lab)
    }

    /// This rewrites the lesson, because a lesson that is edited loses its marks and its labels.
    fn slide_to(&mut self, option: SettingOption) -> Result<()> {
        let slider = self.slider.as_mut().context("the figure has no slider")?;
        let position = slider.stops.iter().position(|&stop| stop == option);
        let position = position.context("the slider has no such stop")?;
        if position == slider.position {
            return Ok(());
        }
        slider.position = position;
        if let Some(layer) = last_giving(option.setting, &mut self.lesson) {
            option.setting.copy(layer, &option.layer());
        }
        let (is_paused, appearance) = (self.is_paused(), self.state.appearance);
        self.state = start(&self.lesson, self.state.language)?;
        self.state.appearance = appearance;
        self.is_still = false;
        if is_paused {
            self.show_still();
        } else {
            self.set_paused(false);
        }
        Ok(())
    }

    fn show_still(&mut self) {
        self.set_paused(false);
        let duration = self.state.session().experiment().setup().duration;
        for _ in 0..duration.div_duration_f64(STILL_FRAME) as u32 {
            self.advance(STILL_FRAME);
        }
        self.set_paused(true);
        self.is_still = true;
    }

    fn leave_still(&mut self) {
        if std::mem::take(&mut self.is_still) {
            let is_paused = self.is_paused();
            self.state.apply(Action::Reset, Duration::ZERO);
            self.set_paused(is_paused);
        }
    }
}
