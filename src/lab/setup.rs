//! The description of an experiment, from which it can be started any number of times.

use std::time::Duration;

use timestep_lab::timing::Rate;

use super::{
    input::Script,
    machine::{Computer, Ending, MachineKind},
    scenes::{Conditions, SceneKind, glide},
    strategy::{Rules, Strategy},
};

#[derive(Clone, Debug, PartialEq)]
pub struct LaneSetup {
    pub rules: Rules,
    pub machine: MachineKind,
}

/// Runs for a while, stands still for a while so that the result can be read, and starts again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cycle {
    pub run: Duration,
    pub rest: Duration,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub scene: &'static SceneKind,
    pub velocity: f64,
    /// Never empty.
    pub lanes: Vec<LaneSetup>,
    /// In place of the scene's own presses.
    pub script: Option<Script>,
    /// Whether the first lane's states are checked against the second's, the third's against the
    /// fourth's, and so on.
    pub paired: bool,
    pub ending: Ending,
    pub cycle: Option<Cycle>,
}

impl Setup {
    pub fn new(scene: &'static SceneKind, lanes: Vec<LaneSetup>) -> Self {
        let velocity = glide::DEFAULT_VELOCITY;
        Self {
            scene,
            velocity,
            lanes,
            script: None,
            paired: false,
            ending: Ending::Repeat,
            cycle: None,
        }
    }

    /// The article's picture.
    pub fn opening() -> Self {
        let rules =
            Rules { tick_rate: glide::KIND.picture_tick_rate, ..Rules::new(Strategy::Extrapolate) };
        Self::new(&glide::KIND, vec![LaneSetup { rules, machine: MachineKind::ThisComputer }])
    }

    /// Replaces the lanes with one for each strategy, otherwise like lane `model`.
    pub fn spread(&mut self, model: usize, strategies: &[Strategy]) {
        let LaneSetup { rules, machine } = self.lanes[model].clone();
        let lane =
            |&strategy| LaneSetup { rules: Rules { strategy, ..rules }, machine: machine.clone() };
        self.lanes = strategies.iter().map(lane).collect();
        self.paired = false;
    }

    pub fn set_tick_rate(&mut self, tick_rate: Rate) {
        self.lanes.iter_mut().for_each(|lane| lane.rules.tick_rate = tick_rate);
    }

    pub fn set_machine(&mut self, machine: &MachineKind) {
        self.lanes.iter_mut().for_each(|lane| lane.machine = machine.clone());
    }

    /// Without a window there are no real frames, so a steady machine stands in for this computer.
    pub fn without_window(&mut self, fps: Rate) {
        for lane in self.lanes.iter_mut().filter(|lane| lane.machine == MachineKind::ThisComputer) {
            lane.machine = MachineKind::Simulated(Computer::steady(fps));
        }
    }

    /// The same in every lane, so that all of them see the same shots.
    pub fn conditions(&self) -> Conditions {
        let seed = match &self.lanes[0].machine {
            MachineKind::Simulated(computer) => computer.seed,
            _ => 0,
        };
        Conditions { velocity: self.velocity, seed }
    }
}
