//! Everything that a key or a click can do.

use std::time::Duration;

use timestep_lab::timing::Rate;

use super::{Controls, Notice, cap::Cap};
use crate::lab::{
    experiment::Experiment, lessons, machine::MachineKind, ms, scenes, strategy::Strategy,
};

const FRAME_RATES: &[u32] = &[5, 10, 15, 20, 24, 30, 45, 60, 75, 90, 120, 144, 165, 240, 360];
const TICK_RATES: &[u32] = &[1, 2, 5, 10, 15, 20, 25, 30, 50, 60, 100, 120, 240];

/// Longer than the default guard, so that there is dropped time to see.
const HITCH: Duration = ms(400);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Up,
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// With one loop on screen, the strategy of this index; with several, the lane.
    Choose(usize),
    ChooseNext,
    ToggleAllLoops,
    ToggleCap,
    FrameRate(Direction),
    Vsync,
    TickRate(Direction),
    NextMachine,
    NextScene,
    Press,
    SlowMotion,
    Pause,
    NextFrame,
    Hitch,
    Reset,
    NextLesson,
    PreviousLesson,
    Language,
    Help,
    /// Closes the help, or else quits.
    Escape,
    Window(Request),
}

/// What only the window can do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    FullScreen,
    Screenshot,
    Quit,
}

/// The next rung beyond `from`, if there is one.
fn climb(ladder: &[u32], from: Rate, direction: Direction) -> Option<Rate> {
    let mut rungs = ladder.iter().map(|&hz| Rate::hz(hz));
    match direction {
        Direction::Up => rungs.find(|&rung| rung > from),
        Direction::Down => rungs.rfind(|&rung| rung < from),
    }
}

impl Controls {
    /// `after` is the real time since the last frame, by which a press is stamped.
    pub fn apply(&mut self, action: Action, after: Duration) -> Option<Request> {
        match action {
            Action::Choose(index) => self.choose(index),
            Action::ChooseNext if self.shows_one_loop() => {
                self.choose(
                    (self.selected_setup().rules.strategy.index() + 1) % Strategy::ALL.len(),
                );
            }
            Action::ChooseNext => self.choose((self.selected + 1) % self.experiment.lanes().len()),
            Action::ToggleAllLoops => self.toggle_all_loops(),
            Action::ToggleCap => {
                self.cap_this_computer(if self.cap == Cap::Off { self.last_cap } else { Cap::Off })
            }
            Action::Vsync => self.cap_this_computer(Cap::Vsync),
            Action::FrameRate(direction) => self.step_frame_rate(direction),
            Action::TickRate(direction) => self.step_tick_rate(direction),
            Action::NextMachine => {
                let machine = self.machines.next(self.selected_setup().rules.tick_rate);
                self.experiment.restart_with(|setup| setup.set_machine(&machine));
            }
            Action::NextScene => self.next_scene(),
            Action::Press => self.experiment.press(self.playback.scaled(after)),
            Action::SlowMotion => self.playback.toggle_slow(),
            Action::Pause => self.playback.toggle_pause(),
            Action::NextFrame => self.playback.step(),
            Action::Hitch => self.experiment.hitch(HITCH),
            Action::Reset => self.experiment.restart_with(|_| {}),
            Action::NextLesson => {
                self.open_lesson(self.lesson.map_or(Some(0), |index| Some(index + 1)))
            }
            Action::PreviousLesson => {
                self.open_lesson(self.lesson.unwrap_or(lessons::ALL.len()).checked_sub(1))
            }
            Action::Language => self.language = self.language.other(),
            Action::Help => self.help = !self.help,
            Action::Escape if self.help => self.help = false,
            Action::Escape => return Some(Request::Quit),
            Action::Window(request) => return Some(request),
        }
        None
    }

    fn choose(&mut self, index: usize) {
        if self.shows_one_loop() {
            self.experiment
                .change_rules(self.selected, |rules| rules.strategy = Strategy::ALL[index]);
        } else if index < self.experiment.lanes().len() {
            self.selected = index;
        }
    }

    fn toggle_all_loops(&mut self) {
        let (selected, strategy) = (self.selected, self.selected_setup().rules.strategy);
        if self.experiment.lanes().len() == 1 {
            self.experiment.restart_with(|setup| setup.spread(selected, &Strategy::ALL));
            self.selected = strategy.index();
        } else if self.lesson.is_some() {
            self.experiment.restart_with(|_| {});
            self.zoomed = !self.zoomed;
        } else {
            self.experiment.restart_with(|setup| setup.spread(selected, &[strategy]));
            self.selected = 0;
        }
    }

    fn cap_this_computer(&mut self, cap: Cap) {
        self.cap = cap;
        if cap != Cap::Off {
            self.last_cap = cap;
        }
        if !self.experiment.is_live() {
            self.experiment.restart_with(|setup| setup.set_machine(&MachineKind::ThisComputer));
            self.machines.follow(&MachineKind::ThisComputer);
        }
    }

    fn step_frame_rate(&mut self, direction: Direction) {
        match &self.selected_setup().machine {
            MachineKind::ThisComputer => {
                let from = match self.cap {
                    Cap::Fps(rate) => rate,
                    // A 59.95 Hz monitor is at the rung for 60, not just below it.
                    Cap::Vsync => Rate::hz(self.pacing.refresh().as_hz().round() as u32),
                    Cap::Off => Rate::hz(10_000),
                };
                if let Some(rate) = climb(FRAME_RATES, from, direction) {
                    self.cap_this_computer(Cap::Fps(rate));
                }
            }
            MachineKind::Simulated(computer) => {
                if let Some(rate) = climb(FRAME_RATES, computer.fps, direction) {
                    self.experiment.change_fps(rate);
                }
            }
            MachineKind::Recorded(_) => {
                self.notice = Some(Notice {
                    text: self.language.text("notice.recorded").into(),
                    failure: false,
                });
            }
        }
    }

    fn step_tick_rate(&mut self, direction: Direction) {
        let Some(rate) = climb(TICK_RATES, self.selected_setup().rules.tick_rate, direction) else {
            return;
        };
        self.tick_rate_chosen = true;
        for lane in 0..self.experiment.lanes().len() {
            self.experiment.change_rules(lane, |rules| rules.tick_rate = rate);
        }
    }

    fn next_scene(&mut self) {
        let current = scenes::ALL.iter().position(|&scene| scene == self.experiment.setup().scene);
        let scene = scenes::ALL[current.map_or(0, |index| (index + 1) % scenes::ALL.len())];
        // A lesson's presses, pauses and tick rates are cut to fit its own scene.
        let taught =
            self.lesson().map(|(lesson, _)| &lesson.setup).filter(|setup| setup.scene == scene);
        self.experiment.restart_with(|setup| {
            setup.scene = scene;
            (setup.script, setup.cycle) =
                taught.map_or((None, None), |taught| (taught.script, taught.cycle));
            if self.tick_rate_chosen {
                return;
            }
            for (index, lane) in setup.lanes.iter_mut().enumerate() {
                let taught = taught.and_then(|taught| taught.lanes.get(index));
                lane.rules.tick_rate =
                    taught.map_or(scene.picture_tick_rate, |lane| lane.rules.tick_rate);
            }
            if let Some(machine) = self.machines.overloaded_at(setup.lanes[0].rules.tick_rate) {
                setup.set_machine(&machine);
            }
        });
    }

    /// Beyond either end of the lessons is the lab, as it was left.
    fn open_lesson(&mut self, index: Option<usize>) {
        let Some(lesson) = index.and_then(|index| lessons::ALL.get(index)) else {
            return self.leave_lessons();
        };
        if self.lesson.is_none() {
            self.home = (self.experiment.setup().clone(), self.selected);
        }
        self.show(Experiment::new(lesson.setup.clone()), lesson.selected);
        self.lesson = index;
    }

    pub(super) fn leave_lessons(&mut self) {
        if self.lesson.take().is_some() {
            self.show(Experiment::new(self.home.0.clone()), self.home.1);
        }
    }

    fn show(&mut self, experiment: Experiment, selected: usize) {
        self.machines.follow(&experiment.setup().lanes[selected].machine);
        (self.experiment, self.selected, self.zoomed, self.help) =
            (experiment, selected, false, false);
    }
}
