//! Comparing the capture that is open with the one that was open before it.

use super::{
    AppState, ComparisonAction, Description, Notice, Request, Session, machines::machine_of,
};
use crate::{
    diagnosis::{Comparison, Diagnosis},
    lessons::PreviousCapture,
    settings::{Group, Layer, SettingsError},
    state::analysis::CaptureAnalysis,
    text::capture_screen,
};

impl Description {
    /// The first lane that replays a capture.
    pub fn capture_lane(&self) -> Option<usize> {
        self.settings.lanes.iter().position(|lane| lane.capture.is_some())
    }

    /// The capture that is open, with the options that it was read with.
    pub fn capture(&self) -> Option<Layer> {
        self.capture_lane().map(|lane| machine_of(&self.settings.lanes[lane]))
    }

    /// The previous capture, if there is an open one to compare it with.
    pub fn before(&self) -> Option<&PreviousCapture> {
        self.capture_lane().and(self.previous.as_ref())
    }

    pub fn is_comparing(&self) -> bool {
        self.before().is_some_and(|before| before.is_compared)
    }
}

impl Session {
    /// The earlier and the later capture, while they are being compared.
    pub fn compared(&self) -> Option<[&CaptureAnalysis; 2]> {
        Some([self.earlier.as_ref()?, self.analysis.as_ref()?])
    }

    /// Whether there is a previous capture that is not being compared yet.
    pub fn can_compare(&self) -> bool {
        self.analysis.is_some()
            && self.description.previous.is_some()
            && !self.description.is_comparing()
    }

    /// The diagnosis of the open capture. It is `None` until every capture on screen has one.
    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        if self.is_analysing() { None } else { Some(&self.analysis.as_ref()?.diagnosis) }
    }

    pub fn comparison(&self) -> Option<Comparison<'_>> {
        Some(Comparison::new(&self.earlier.as_ref()?.diagnosis, self.diagnosis()?))
    }

    pub(super) fn set_previous(&mut self, previous: Option<PreviousCapture>) {
        self.description.previous = previous;
        self.sync_analysis();
    }

    pub(super) fn stop_comparing(&mut self) {
        if let Some(previous) = self.description.previous.clone() {
            self.set_previous(Some(PreviousCapture { is_compared: false, ..previous }));
        }
    }
}

impl AppState {
    /// Compares the capture on screen with `file`. This is not a step for undo.
    pub fn compare_with(&mut self, file: Layer) {
        self.session_mut().set_previous(Some(PreviousCapture { file, is_compared: true }));
    }

    /// A page opens its file picker. The desktop app has none.
    pub(super) fn ask_for_later_capture(&mut self) -> Option<Request> {
        self.panel_state.compares_next = true;
        self.notice = (!self.is_page).then(|| Notice::info(capture_screen::DROP_OTHER));
        self.is_page.then_some(Request::Open)
    }

    pub(super) fn compare(&mut self, action: ComparisonAction) -> Result<(), SettingsError> {
        let description = self.description();
        let Some((open, previous)) = description.capture().zip(description.previous.clone()) else {
            return Ok(());
        };
        match action {
            ComparisonAction::Choose | ComparisonAction::Start => self.compare_with(previous.file),
            ComparisonAction::Stop => self.session_mut().stop_comparing(),
            ComparisonAction::Swap => {
                self.session_mut().update(|settings| {
                    for lane in settings.lanes.iter_mut().filter(|lane| lane.capture.is_some()) {
                        lane.take(&previous.file, |group| group == Group::Capture);
                    }
                })?;
                self.compare_with(open);
            }
        }
        (self.panel_state.open, self.notice) = (None, None);
        Ok(())
    }
}
