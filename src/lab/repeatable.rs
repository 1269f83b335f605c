//! Whether a loop gives the same game on different machines, found by trying it.

use std::{cell::OnceCell, collections::VecDeque, time::Duration};

use timestep_lab::timing::Rate;

use super::{
    agreement::Agreement,
    input::{Pointer, Script},
    lane::Lane,
    machine::MachineKind,
    ms,
    scenes::jump,
    setup::{LaneSetup, Setup},
    simulation::Simulation,
    strategy::Rules,
};

/// On the ground and in mid-air, and on no frame of either machine.
const PRESSES: &[Duration] = &[ms(137), ms(611), ms(1049), ms(1063), ms(2521), ms(3307)];

/// The answer for one lane, worked out the first time that it is wanted.
#[derive(Default)]
pub struct Repeatability(OnceCell<bool>);

impl Repeatability {
    pub fn of(&self, rules: Rules) -> bool {
        *self.0.get_or_init(|| is_repeatable(rules))
    }
}

fn is_repeatable(rules: Rules) -> bool {
    // Past the last press, and then some updates however slow the tick.
    let length = ms(4000) + rules.tick_rate.duration_of(3);
    let [mut slow, mut fast] = [30, 144].map(|fps| {
        let lane =
            LaneSetup { rules, machine: MachineKind::Simulated(Simulation::steady(Rate::hz(fps))) };
        let setup =
            Setup { script: Some(Script::At(PRESSES)), ..Setup::new(&jump::KIND, vec![lane]) };
        let mut lane = Lane::new(&setup, &setup.lanes[0]);
        lane.states = Some(VecDeque::new());
        while lane.run_frame(length, &Pointer::default()).is_some() {}
        lane.states.unwrap_or_default()
    });
    let mut agreement = Agreement::default();
    agreement.check(&mut slow, &mut fast, length);
    agreement.parted_at.is_none()
}
