//! Situations that game developers report, each with its right answer.

mod input;
mod loops;
mod machines;
mod network;
mod physics;
mod pixel_art;
mod platformer;
mod scenes;
mod screens;
mod shown_values;
mod stepping;
mod swap_chains;
mod teleports;
mod time_scale;

use std::{sync::Arc, time::Duration};

use timestep_lab::timing::Rate;

use super::{
    experiment::Experiment,
    lane::Lane,
    machine::{AtEnd, Computer, FrameList, MachineKind},
    meter::Totals,
    record::Record,
    scenes::{Amount, Figure, SceneKind, glide},
    setup::{LaneSetup, Setup},
    strategy::{LoopConfig, Strategy, UpdateLimit},
};

fn steady(fps: u32) -> Computer {
    Computer::steady(Rate::hz(fps))
}

fn fps(fps: u32) -> MachineKind {
    MachineKind::Simulated(steady(fps))
}

fn list(frame_times: impl IntoIterator<Item = u64>) -> MachineKind {
    MachineKind::Recorded(Arc::new(FrameList::list(frame_times.into_iter().map(super::ms))))
}

fn ticks(strategy: Strategy, hz: u32) -> LoopConfig {
    LoopConfig { tick_rate: Rate::hz(hz), ..LoopConfig::new(strategy) }
}

fn setup(scene: &'static SceneKind, config: LoopConfig, machine: MachineKind) -> Setup {
    Setup {
        keeps_history: true,
        ..Setup::new(scene, vec![LaneSetup::new(config, machine)], Duration::ZERO)
    }
}

/// A finished run of one lane.
struct Run {
    experiment: Experiment,
    records: Vec<Record>,
}

impl Run {
    fn of(setup: Setup, seconds: u64) -> Self {
        let mut run = Self { experiment: Experiment::new(setup), records: Vec::new() };
        run.more(Duration::from_secs(seconds));
        run
    }

    fn glide(config: LoopConfig, machine: MachineKind, seconds: u64) -> Self {
        Self::of(setup(&glide::KIND, config, machine), seconds)
    }

    fn more(&mut self, time: Duration) {
        self.experiment.advance(time, |_, record| self.records.push(*record));
    }

    fn lane(&self) -> &Lane {
        &self.experiment.lanes()[0]
    }

    fn total(&self) -> Totals {
        self.lane().meter.total
    }

    fn updates(&self) -> Vec<u64> {
        self.records.iter().map(|record| record.updates).collect()
    }
}

fn length(lane: &Lane) -> f64 {
    let Some(Amount::Length { px: Some(px), .. }) = lane.scene_figure().map(|figure| figure.amount)
    else {
        panic!("no length")
    };
    px
}

fn tally(figure: Option<Figure>) -> (u64, u64) {
    let Some(Amount::Tally { part, whole }) = figure.map(|figure| figure.amount) else {
        panic!("no tally")
    };
    (part, whole)
}

#[track_caller]
fn assert_near(value: impl Into<Option<f64>>, expected: f64, tolerance: f64) {
    let value = value.into().expect("a value");
    assert!(
        (value - expected).abs() <= tolerance,
        "{value} is not within {tolerance} of {expected}"
    );
}
