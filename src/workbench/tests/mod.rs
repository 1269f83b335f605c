mod lab;
mod lessons;

use timestep_lab::timing::Rate;

use super::{
    bindings::{self, Key, Key::*},
    *,
};
use crate::lab::{machine::Computer, ms, strategy::Strategy};

pub fn opening() -> Workbench {
    Workbench::new(Purpose::Window, Language::English, Cap::Vsync).unwrap()
}

/// The lab, with these settings as `--lane` takes them.
fn lab(settings: &str) -> Workbench {
    let mut workbench = opening();
    workbench.load(&Layer::of_lane(settings).unwrap()).unwrap();
    workbench
}

pub fn in_lesson(name: &str) -> Workbench {
    let mut workbench = opening();
    let lesson = BUILT_IN.iter().find(|lesson| lesson.name == name).unwrap();
    workbench.open(lesson.clone(), Overrides::default()).unwrap();
    workbench
}

impl Workbench {
    pub fn press(&mut self, keys: &[Key]) -> Option<Request> {
        keys.iter()
            .map(|&key| self.apply(bindings::action_for(key, false).unwrap(), Duration::ZERO))
            .fold(None, |_, request| request)
    }

    /// The `dt` of each frame that the selected lane runs in `count` real frames of 20 ms.
    pub fn frames(&mut self, count: usize) -> Vec<Duration> {
        let mut dts = Vec::new();
        (0..count)
            .for_each(|_| self.bench_mut().pass(Some(ms(20)), |record| dts.push(record.frame.dt)));
        dts
    }

    fn strategies(&self) -> Vec<Strategy> {
        self.bench().experiment.lanes().iter().map(|lane| lane.rules().strategy).collect()
    }

    fn computer(&self) -> Option<Computer> {
        self.bench().selected_setup().machine.computer().cloned()
    }

    fn tick_rate(&self) -> Rate {
        self.bench().selected_setup().rules.tick_rate
    }

    fn clock(&self) -> Duration {
        self.bench().experiment.clock()
    }
}
