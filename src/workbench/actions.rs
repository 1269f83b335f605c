//! Everything that a key or a click can do, and what it does to an experiment.

use std::time::Duration;

use timestep_lab::timing::Rate;

use super::{
    Bench,
    cap::{Cap, Pacing},
    machines::Stop,
};
use crate::{
    lab::{input::Side, machine::MachineKind, ms, scenes, strategy::Strategy},
    settings::{Group, Layer, Mistake},
    text::{changed, notice},
};

const FRAME_RATES: &[u32] = &[5, 10, 15, 20, 24, 30, 45, 60, 75, 90, 120, 144, 165, 240, 360];
/// For a simulated screen: also just under 60 and 144, and half of 144.
const CAPS: &[u32] = &[5, 10, 15, 20, 24, 30, 45, 58, 60, 72, 90, 120, 141, 144, 165, 240, 360];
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
    /// A key for running goes down, or up.
    Hold(Side),
    LetGo(Side),
    PlayersView,
    SlowMotion,
    Pause,
    NextFrame,
    Hitch,
    Reset,
    /// To the lesson's next step, or else the next lesson.
    GoOn,
    GoBack,
    NextLesson,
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
    Save,
    Open,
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

impl Bench {
    pub(super) fn apply(
        &mut self,
        action: Action,
        after: Duration,
        pacing: Pacing,
    ) -> Result<(), Mistake> {
        let (rules, none) = (self.selected_setup().rules, Layer::default());
        match action {
            Action::Choose(index) => self.choose(index)?,
            Action::ChooseNext if self.shows_one_loop() => {
                self.choose((rules.strategy.index() + 1) % Strategy::ALL.len())?
            }
            Action::ChooseNext => {
                self.choose((self.settings.selected + 1) % self.settings.lanes.len())?
            }
            Action::ToggleAllLoops => self.toggle_all_loops()?,
            Action::ToggleCap => self.toggle_cap()?,
            Action::Vsync => self.cap_this_computer(Cap::Vsync)?,
            Action::FrameRate(direction) => self.step_frame_rate(direction, pacing)?,
            Action::TickRate(direction) => self
                .set(Layer { tick_rate: climb(TICK_RATES, rules.tick_rate, direction), ..none })?,
            Action::NextMachine => self.move_to(self.machines.next())?,
            Action::NextScene => {
                let mut round = scenes::ALL.iter().copied().cycle();
                round.find(|&scene| scene == self.experiment.setup().scene);
                self.set(Layer { scene: round.next(), ..none })?;
                // What overloads a machine depends on the tick rate, which may go with the scene.
                if self.machines.at == Stop::Overloaded {
                    self.move_to(Stop::Overloaded)?;
                }
            }
            Action::Press if self.selected().lane().press_figure().is_some() => {
                self.experiment.press(self.playback.scaled(after));
                self.touched = Some(changed::PRESS);
            }
            Action::Hold(side) if self.experiment.setup().scene.scrolls() => {
                self.hold(side, true, after);
                self.touched = Some(changed::PRESS);
            }
            Action::SlowMotion => self.playback.slow = !self.playback.slow,
            Action::Pause => self.playback.paused = !self.playback.paused,
            Action::NextFrame => {
                if self.rest().is_some()
                    && self.experiment.clock() >= self.experiment.setup().duration
                {
                    self.restart();
                }
                self.playback.step();
            }
            Action::Hitch => {
                self.experiment.hitch(HITCH);
                self.touched = Some(changed::HITCH);
            }
            Action::Reset => self.restart(),
            _ => {}
        }
        Ok(())
    }

    fn set(&mut self, layer: Layer) -> Result<(), Mistake> {
        self.change(|settings| settings.apply(&layer))
    }

    fn choose(&mut self, index: usize) -> Result<(), Mistake> {
        let one_loop = self.shows_one_loop();
        self.change(|settings| {
            if one_loop {
                settings.lanes[settings.selected].strategy = Some(vec![Strategy::ALL[index]]);
            } else if index < settings.lanes.len() {
                settings.selected = index;
            }
        })
    }

    fn toggle_all_loops(&mut self) -> Result<(), Mistake> {
        let select = Some(self.selected_setup().rules.strategy.index());
        if self.settings.lanes.len() == 1 {
            self.set(Layer { strategy: Some(Strategy::ALL.into()), select, ..Layer::default() })
        } else if self.is_taught
            || self.zoomed
            || self.settings.differing().any(|setting| setting.name != "strategy")
        {
            // Tab could not make these lanes again, so it keeps them.
            self.zoomed = !self.zoomed;
            self.restart();
            Ok(())
        } else {
            self.change(|settings| settings.keep_one(settings.selected))
        }
    }

    fn move_to(&mut self, stop: Stop) -> Result<(), Mistake> {
        let machines = self.machines.machines(stop, self.selected_setup().rules.tick_rate);
        self.change(|settings| {
            for (lane, machine) in settings.lanes.iter_mut().zip(machines.iter().cycle()) {
                lane.take(machine, Group::is_machine);
            }
        })?;
        self.machines.at = stop;
        self.restart();
        Ok(())
    }

    fn toggle_cap(&mut self) -> Result<(), Mistake> {
        let Some(computer) = self.paced_computer() else {
            return self.cap_this_computer(if self.cap == Cap::Off {
                self.last_cap
            } else {
                Cap::Off
            });
        };
        let in_force = computer.cap;
        self.last_simulated_cap = in_force.unwrap_or(self.last_simulated_cap);
        let cap = in_force.map_or(Cap::Fps(self.last_simulated_cap), |_| Cap::Off);
        self.set(Layer { cap: Some(cap), ..Layer::default() })
    }

    fn cap_this_computer(&mut self, cap: Cap) -> Result<(), Mistake> {
        self.cap = cap;
        if cap != Cap::Off {
            self.last_cap = cap;
        }
        if self.selected_setup().machine.is_live() {
            Ok(())
        } else {
            self.move_to(Stop::ThisComputer)
        }
    }

    fn step_frame_rate(&mut self, direction: Direction, pacing: Pacing) -> Result<(), Mistake> {
        match &self.selected_setup().machine {
            MachineKind::Simulated(computer) if self.paced_computer().is_some() => {
                let from = computer.cap.or(computer.screen.map(|screen| screen.refresh));
                let cap = climb(CAPS, from.unwrap_or(computer.fps), direction).map(Cap::Fps);
                self.set(Layer { cap, ..Layer::default() })
            }
            MachineKind::ThisComputer => {
                let from = match self.cap {
                    Cap::Fps(rate) => rate,
                    // A 59.95 Hz monitor is at the rung for 60, not just below it.
                    Cap::Vsync => Rate::hz(pacing.refresh().as_hz().round() as u32),
                    Cap::Off => Rate::hz(10_000),
                };
                let rate = climb(FRAME_RATES, from, direction);
                rate.map_or(Ok(()), |rate| self.cap_this_computer(Cap::Fps(rate)))
            }
            MachineKind::Simulated(computer) => self.set(Layer {
                fps: climb(FRAME_RATES, computer.fps, direction),
                ..Layer::default()
            }),
            MachineKind::Recorded(_) => Err(Mistake {
                lane: self.settings.selected,
                setting: "fps",
                words: notice::RECORDED.into(),
            }),
        }
    }
}
