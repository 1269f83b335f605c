//! What "Try your code" adds to the state: typing, the check of the typed code, and its hint.

use super::{AppState, CodeAction, Description, Session};
use crate::{
    lab::{
        check::{self, Check},
        ms,
        scenes::code,
        setup::Setup,
    },
    lessons::{self, BUILT_IN},
    script::CodeError,
    settings::{Layer, Overrides, Setting, Settings, SettingsError},
};
use timestep_lab::timing::Rate;

/// The part of a session that only the code scene uses.
#[derive(Default)]
pub(super) struct CodeState {
    /// The error in the text, while the lanes still run the last code that had none.
    compile_error: Option<CodeError>,
    /// The check of the code that is running.
    check: Option<Result<Check, CodeError>>,
    shows_hint: bool,
    /// Whether the lesson was opened only for its code.
    is_example: bool,
}

impl CodeState {
    /// Notes any error in the code of `setup`, and puts the code of `running` in its place.
    pub fn keep_last_good(&mut self, setup: &mut Setup, running: &Setup) {
        self.compile_error = setup.lanes.iter().find_map(|lane| lane.compile_error().cloned());
        for (lane, old) in setup.lanes.iter_mut().zip(&running.lanes) {
            if lane.compile_error().is_some() && old.code.is_some() && old.compile_error().is_none()
            {
                lane.code.clone_from(&old.code);
            }
        }
    }
}

impl Session {
    pub(super) fn check_code(&mut self) {
        let mut setup = self.experiment.setup().clone();
        setup.duration = self.settings().lanes[0].duration.unwrap_or(check::DEFAULT_LENGTH);
        self.code.check = self.has_code().then(|| Check::of(&setup, self.selected_setup()));
    }

    /// The check of the code as it has been typed, or the error that prevents one.
    pub fn check(&self) -> Option<Result<&Check, &CodeError>> {
        let check = self.code.check.as_ref()?.as_ref();
        let stopped = self.experiment.code_error();
        Some(self.code.compile_error.as_ref().or(check.err()).or(stopped).map_or(check, Err))
    }

    /// Whether the lanes run earlier code, because the text has an error.
    pub fn runs_earlier_code(&self) -> bool {
        self.code.compile_error.is_some() && self.selected_setup().compile_error().is_none()
    }

    pub fn shows_hint(&self) -> bool {
        self.code.shows_hint
    }

    pub fn is_example(&self) -> bool {
        self.code.is_example
    }

    /// The selected lane's text for a setting.
    pub fn text_of(&self, setting: Setting) -> String {
        setting.write(&self.settings().lanes[self.settings().selected]).unwrap_or_default()
    }
}

impl AppState {
    /// Gives a setting the text of its field, in every lane that had the selected lane's text. Undo
    /// takes back one word at a time.
    pub fn type_text(&mut self, name: &str, text: &str) {
        let Some(setting) = Setting::find(name) else { return };
        let old = self.session().text_of(setting);
        let mut settings = self.session().settings().clone();
        for lane in &mut settings.lanes {
            if setting.write(lane).unwrap_or_default() == old && setting.read(lane, text).is_err() {
                return;
            }
        }
        let spaces = |text: &str| text.matches(char::is_whitespace).count();
        if spaces(text) != spaces(&old) || text.len().abs_diff(old.len()) > char::MAX.len_utf8() {
            self.end_drag();
        }
        // Code is never a reason to refuse settings.
        let _ = self.undoable(true, |state| state.session_mut().adopt(settings));
    }

    pub(super) fn act_on_code(&mut self, action: CodeAction) -> Result<(), SettingsError> {
        match action {
            CodeAction::Hint => self.session_mut().code.shows_hint = true,
            CodeAction::Example(index) => self.show_example(index, None)?,
            CodeAction::Open => {
                self.panel_state.open = None;
                if !self.session().has_code() {
                    self.show_example(lessons::examples().start, self.typed_code.clone())?;
                }
            }
        }
        Ok(())
    }

    /// Shows the code that was `typed`, or else that of the built-in lesson at `index`.
    fn show_example(
        &mut self,
        index: usize,
        typed: Option<Description>,
    ) -> Result<(), SettingsError> {
        let example = Description::of_page(BUILT_IN[index].clone(), 0, Overrides::default())?;
        self.show_lesson(Some(typed.unwrap_or(example)))?;
        self.session_mut().code.is_example = true;
        Ok(())
    }

    /// Keeps the code of a lesson that is about to be left, if the person has changed it.
    pub(super) fn remember_typed_code(&mut self) {
        let Some(active) = self.active_lesson() else { return };
        if self.session().has_code() && *self.session().settings() != active.own_settings {
            self.typed_code = Some(self.description().clone());
        }
    }
}

/// Code that was given no machine is shown at the three rates of a check, over and over.
pub(super) fn compare_rates_of_code(settings: &mut Settings) {
    let [lane] = &settings.lanes[..] else { return };
    if lane.scene != Some(&code::KIND) || lane.machine_group().is_some() || lane.rest.is_some() {
        return;
    }
    let duration = lane.duration.or(Some(check::DEFAULT_LENGTH));
    let at =
        |fps| Layer { fps: Some(Rate::hz(fps)), duration, rest: Some(ms(1000)), ..lane.clone() };
    settings.lanes = check::RATES.map(at).into();
}
