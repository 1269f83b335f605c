//! What a person has chosen: the lab, the lesson that they may be in, and the keys to both.

mod actions;
mod bench;
pub mod bindings;
pub mod cap;
mod course;
pub mod desk;
pub mod hints;
pub mod look;
mod machines;
mod playback;
mod seeking;
mod steering;
pub mod survey;

#[cfg(test)]
pub mod tests;

use std::{sync::Arc, time::Duration};

pub use actions::{Action, Direction, Request};
pub use bench::Bench;
use cap::{Cap, Pacing};
pub use course::Course;
use desk::{Desk, Panel};
use look::Look;
pub use machines::Origin;
pub use playback::SLOWDOWN;

use crate::{
    lab::strategy::Strategy,
    lessons::{BUILT_IN, Lesson},
    settings::{Layer, Mistake, Overrides, Purpose, Settings},
    text::{Language, Words},
};

/// A few words laid over the picture for a while.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub words: Words,
    pub failure: bool,
}

impl Notice {
    /// A notice that goes into the log too.
    pub fn told(words: Words, failure: bool) -> Self {
        log::log!(if failure { log::Level::Warn } else { log::Level::Info }, "{words}");
        Self { words, failure }
    }
}

pub struct Workbench {
    /// It stands still during a lesson, and so is found as it was left.
    lab: Bench,
    course: Option<Course>,
    pub language: Language,
    pub look: Look,
    pub desk: Desk,
    /// Whether this is a browser's page: it may be touched, it can pick files, and it cannot quit.
    pub is_page: bool,
    /// What the window has made of the cap.
    pub pacing: Pacing,
    pub notice: Option<Notice>,
}

impl Workbench {
    /// The plain lab.
    pub fn new(purpose: Purpose, language: Language, cap: Cap) -> Result<Self, Mistake> {
        let lab = Bench::new(Settings::default(), purpose, cap)?;
        Ok(Self {
            lab,
            course: None,
            language,
            look: Look::default(),
            desk: Desk::default(),
            is_page: false,
            pacing: Pacing::default(),
            notice: None,
        })
    }

    /// The experiment on show.
    pub fn bench(&self) -> &Bench {
        self.course.as_ref().map_or(&self.lab, |course| &course.bench)
    }

    pub fn bench_mut(&mut self) -> &mut Bench {
        self.course.as_mut().map_or(&mut self.lab, |course| &mut course.bench)
    }

    pub fn course(&self) -> Option<&Course> {
        self.course.as_ref()
    }

    /// A lesson with no words takes the lab's place.
    pub fn open(&mut self, lesson: Arc<Lesson>, overrides: Overrides) -> Result<(), Mistake> {
        self.open_at(lesson, 0, overrides)
    }

    pub fn open_at(
        &mut self,
        lesson: Arc<Lesson>,
        step: usize,
        overrides: Overrides,
    ) -> Result<(), Mistake> {
        if lesson.is_bare() {
            let mut settings = lesson.settings(0, &overrides)?;
            if settings.lanes[0].strategy.is_none() {
                spread_capture(&mut settings);
            }
            self.lab = self.lab.sibling(settings)?;
            self.course = None;
        } else {
            self.course = Some(Course::new(lesson, step, overrides, &self.lab)?);
        }
        Ok(())
    }

    /// Puts every lane of the lab on a machine of the person's own, which joins the round on M.
    pub fn load(&mut self, machine: &Layer) -> Result<(), Mistake> {
        let mut settings = self.lab.settings().clone();
        settings.apply(machine);
        spread_capture(&mut settings);
        (self.lab, self.course) = (self.lab.sibling(settings)?, None);
        Ok(())
    }

    /// `after` is the real time since the last frame, by which a press is stamped.
    pub fn apply(&mut self, action: Action, after: Duration) -> Option<Request> {
        match action {
            Action::Language => self.language = self.language.other(),
            Action::PlayersView => self.look.view = self.look.view.other(),
            // In the lab too, where the key may have gone down before a lesson was opened.
            Action::LetGo(side) => {
                self.lab.hold(side, false, after);
                self.bench_mut().hold(side, false, after);
            }
            Action::Theme => self.look.theme = self.look.theme.other(),
            Action::Bare => self.look.is_bare = !self.look.is_bare,
            Action::Show(Panel::Capture)
                if self.bench().survey().is_none() && self.desk.question.is_none() => {}
            Action::Freeze(_) => {
                self.desk.open.take_if(|&mut panel| panel == Panel::Capture);
                self.bench_mut().browse(action);
            }
            Action::Show(panel) => self.desk.toggle(panel),
            Action::Read { choice, value } => {
                return self.desk.answer(choice, value).map(|()| Request::ReadAgain);
            }
            Action::Tab(tab) => self.desk.choose_tab(tab),
            Action::Page(page) => self.desk.page = page,
            Action::Escape if self.desk.open.is_some() => self.desk.open = None,
            Action::Escape if self.course.is_some() => self.course = None,
            Action::Escape => return Some(Request::Quit),
            Action::Window(request) => return Some(request),
            _ => match self.steer(action, after) {
                Err(mistake) => self.notice = Some(Notice { words: mistake.words, failure: true }),
                // A slider may have come back from a value that was refused.
                Ok(()) if matches!(action, Action::Set(..)) => self.notice = None,
                Ok(()) => {}
            },
        }
        None
    }

    fn steer(&mut self, action: Action, after: Duration) -> Result<(), Mistake> {
        let place = self.course.as_ref().map(Course::place);
        match (action, &mut self.course) {
            (Action::GoOn, Some(course)) if course.next_step().is_some() => {
                course.turn(1, &self.lab)
            }
            (Action::GoBack, Some(course)) if course.step() > 0 => course.turn(-1, &self.lab),
            (Action::Lesson(place), _) => self.go_to(place),
            (Action::Reset, Some(course)) => course.put_back(&self.lab),
            // Beyond either end of the lessons, and of a person's own, is the lab.
            (Action::GoOn | Action::NextLesson, _) => {
                self.go_to(place.map_or(Some(0), |place| Some(place? + 1)))
            }
            (Action::GoBack, _) => self.go_to(
                place.unwrap_or(Some(BUILT_IN.len())).and_then(|place| place.checked_sub(1)),
            ),
            (_, Some(course)) => course.apply(action, after, self.pacing),
            (_, None) => self.lab.apply(action, after, self.pacing),
        }
    }

    fn go_to(&mut self, place: Option<usize>) -> Result<(), Mistake> {
        self.course = None;
        // The settings stand beside a lesson; any other panel would hide it.
        self.desk.open = self.desk.open.filter(|&panel| panel == Panel::Settings);
        let lesson = place.and_then(|place| BUILT_IN.get(place));
        lesson.map_or(Ok(()), |lesson| self.open(lesson.clone(), Overrides::default()))
    }
}

/// A capture is replayed under the three loops that its verdict speaks of.
fn spread_capture(settings: &mut Settings) {
    if let [Layer { capture: Some(_), .. }] = settings.lanes[..] {
        let loops = vec![Strategy::Fixed, Strategy::Variable, Strategy::Interpolate];
        settings.apply(&Layer { strategy: Some(loops), select: Some(2), ..Layer::default() });
    }
}
