//! The round of machines on the M key.

use timestep_lab::timing::Rate;

use crate::lab::{
    machine::{Computer, MachineKind},
    ms,
};

#[derive(Clone, Copy, PartialEq)]
enum Stop {
    ThisComputer,
    Slow,
    Fast,
    Uneven,
    NoisyClock,
    Overloaded,
    /// From the command line or a dropped file.
    Own,
}

pub struct Round {
    own: Option<MachineKind>,
    at: Stop,
}

impl Round {
    /// Stands at `own`, which is `None` when the lanes have machines of a lesson's choosing.
    pub fn new(own: Option<MachineKind>) -> Self {
        match own {
            Some(MachineKind::ThisComputer) => Self { own: None, at: Stop::ThisComputer },
            own => Self { own, at: Stop::Own },
        }
    }

    /// Takes up its place again after the machine was chosen by other means.
    pub fn follow(&mut self, machine: &MachineKind) {
        self.at =
            if *machine == MachineKind::ThisComputer { Stop::ThisComputer } else { Stop::Own };
    }

    pub fn next(&mut self, tick_rate: Rate) -> MachineKind {
        self.at = match self.at {
            Stop::ThisComputer => Stop::Slow,
            Stop::Slow => Stop::Fast,
            Stop::Fast => Stop::Uneven,
            Stop::Uneven => Stop::NoisyClock,
            Stop::NoisyClock => Stop::Overloaded,
            Stop::Overloaded if self.own.is_some() => Stop::Own,
            Stop::Overloaded | Stop::Own => Stop::ThisComputer,
        };
        let plain = Computer::steady(Computer::DEFAULT_FPS);
        MachineKind::Simulated(match self.at {
            Stop::ThisComputer => return MachineKind::ThisComputer,
            Stop::Own => return self.own.clone().unwrap_or(MachineKind::ThisComputer),
            Stop::Slow => Computer::steady(Rate::hz(24)),
            Stop::Fast => Computer::steady(Rate::hz(144)),
            Stop::Uneven => Computer { jitter: ms(12), ..plain },
            Stop::NoisyClock => Computer { clock_noise: ms(1), ..plain },
            Stop::Overloaded => overloaded(tick_rate),
        })
    }

    /// The overloaded machine for another tick rate, if that is the one in use.
    pub fn overloaded_at(&self, tick_rate: Rate) -> Option<MachineKind> {
        (self.at == Stop::Overloaded).then(|| MachineKind::Simulated(overloaded(tick_rate)))
    }
}

/// An update costs a fifth more than the time that it simulates: 20 ms at 60 Hz.
fn overloaded(tick_rate: Rate) -> Computer {
    Computer {
        update_cost: tick_rate.duration_of(6) / 5,
        ..Computer::steady(Computer::DEFAULT_FPS)
    }
}
