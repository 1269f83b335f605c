//! What a person has chosen, and the experiment that follows from it.

mod actions;
pub mod bindings;
pub mod cap;
mod machines;
mod playback;

#[cfg(test)]
pub mod tests;

use std::time::Duration;

pub use actions::{Action, Direction, Request};
use cap::{Cap, Pacing};
use machines::Round;
pub use playback::{Playback, SLOWDOWN};

use crate::{
    lab::{
        experiment::Experiment,
        lessons::{self, Lesson},
        machine::MachineKind,
        record::Record,
        setup::{LaneSetup, Setup},
    },
    text::Language,
};

/// The updates that a lane may run between two looks at the keyboard: a few milliseconds of work.
const EFFORT: u64 = 100_000;

/// How things stand at launch.
pub struct Start {
    pub setup: Setup,
    /// An index into [`lessons::ALL`].
    pub lesson: Option<usize>,
    pub selected: usize,
    /// Whether the person named a tick rate, which a change of scene then leaves alone.
    pub tick_rate_chosen: bool,
    pub language: Language,
    pub cap: Cap,
}

/// A few words laid over the picture for a while.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub text: String,
    pub failure: bool,
}

pub struct Controls {
    experiment: Experiment,
    selected: usize,
    /// Whether a lesson shows its selected lane alone. The others run on, for the caption to quote.
    zoomed: bool,
    lesson: Option<usize>,
    /// What to come back to after the lessons, and the lane that was selected there.
    home: (Setup, usize),
    tick_rate_chosen: bool,
    machines: Round,
    playback: Playback,
    language: Language,
    help: bool,
    cap: Cap,
    /// Where C goes back to.
    last_cap: Cap,
    /// What the window has made of the cap.
    pub pacing: Pacing,
    pub notice: Option<Notice>,
}

impl Controls {
    pub fn new(start: Start) -> Self {
        let own_machine = start.lesson.is_none().then(|| start.setup.lanes[0].machine.clone());
        Self {
            experiment: Experiment::new(start.setup),
            selected: start.selected,
            zoomed: false,
            lesson: start.lesson,
            home: (Setup::opening(), 0),
            tick_rate_chosen: start.tick_rate_chosen,
            machines: Round::new(own_machine),
            playback: Playback::default(),
            language: start.language,
            help: false,
            cap: start.cap,
            last_cap: if start.cap == Cap::Off { Cap::Vsync } else { start.cap },
            pacing: Pacing::default(),
            notice: None,
        }
    }

    /// One pass of the window's loop: a frame, `dt` after the last one, or a mere repaint.
    /// `sink` gets the selected lane's records.
    pub fn pass(&mut self, dt: Option<Duration>, mut sink: impl FnMut(&Record)) {
        let mut dt = dt;
        // What an earlier pass left undone goes on, paused or not.
        let mut unfinished = self.experiment.is_behind().then_some(Duration::ZERO);
        while let Some(by) =
            self.playback.next_advance(dt.take(), &self.experiment, self.selected).or(unfinished)
        {
            unfinished = None;
            self.experiment.advance_within(by, EFFORT, |lane, record| {
                if lane == self.selected {
                    sink(record);
                }
            });
        }
    }

    /// Moves the experiment on, whatever the state of playback and however long that takes.
    pub fn advance(&mut self, by: Duration) {
        self.experiment.advance(by, |_, _| {});
    }

    /// The mouse moved to `x` on the track, or left, `after` the last frame.
    pub fn point(&mut self, x: Option<f64>, after: Duration) {
        self.experiment.point(self.playback.scaled(after), x);
    }

    /// Puts every lane on a machine of the person's own, which joins the round on M.
    pub fn load(&mut self, machine: MachineKind) {
        self.leave_lessons();
        self.experiment.restart_with(|setup| setup.set_machine(&machine));
        self.machines = Round::new(Some(machine));
    }

    pub fn experiment(&self) -> &Experiment {
        &self.experiment
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    pub fn selected_setup(&self) -> &LaneSetup {
        &self.experiment.setup().lanes[self.selected]
    }

    pub fn shows_one_loop(&self) -> bool {
        self.zoomed || self.experiment.lanes().len() == 1
    }

    /// The lesson, and its index.
    pub fn lesson(&self) -> Option<(&'static Lesson, usize)> {
        self.lesson.map(|index| (&lessons::ALL[index], index))
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn shows_help(&self) -> bool {
        self.help
    }

    pub fn cap(&self) -> Cap {
        self.cap
    }
}
