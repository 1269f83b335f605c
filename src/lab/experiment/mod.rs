//! An experiment runs several lanes on one clock. The window, `trace`, `compare` and `render` all
//! work by advancing one.

mod step_through;

use std::{cell::OnceCell, time::Duration};

use glam::DVec2;

use super::{
    accumulator::AccumulatorChange,
    check,
    determinism::DeterminismCheck,
    history::FrameView,
    input::{Held, Pointer},
    lane::{Event, Lane},
    record::Record,
    scenes::code::Extent,
    setup::{LaneSetup, Setup},
    stepping::SteppedFrame,
    sync_check::SyncCheck,
};
use crate::script::CodeError;

/// The running state of all lanes, and the inputs that they share.
pub struct Experiment {
    setup: Setup,
    lanes: Vec<Lane>,
    /// One check for each pair of lanes. It is empty unless the lanes are paired.
    sync_checks: Vec<SyncCheck>,
    determinism: Vec<DeterminismCheck>,
    /// Where typed code is expected to take the squares. It is worked out when it is first drawn.
    extent: OnceCell<Extent>,
    pointer: Pointer,
    held: Held,
    clock: Duration,
    /// How long the clock has been stopped at the end of a run. Frames that were already started
    /// still reach the screen during this time.
    pub rested: Duration,
    /// Whether any lane ran out of its update budget before it caught up with the clock.
    behind: bool,
    stepping: Option<Stepping>,
}

/// The step-through in progress.
struct Stepping {
    lane: usize,
    frame: SteppedFrame,
    /// Whether the caller has asked for the rest of the frame to be run.
    is_finishing: bool,
}

/// Passes a lane's updates to its sync check, if it has one, and its records to `sink`.
fn route_events(
    sync_checks: &mut [SyncCheck],
    lane: usize,
    sink: &mut impl FnMut(usize, &Record),
) -> impl FnMut(Event) {
    let mut sync_check = sync_checks.get_mut(lane / 2);
    move |event| match event {
        Event::Drawn(record) => sink(lane, record),
        Event::Updated { body, presses, frame_start } => {
            if let Some(sync_check) = &mut sync_check {
                sync_check.add(lane % 2, body, presses, frame_start);
            }
        }
    }
}

impl Experiment {
    pub fn new(setup: Setup) -> Self {
        let lanes: Vec<_> = setup.lanes.iter().map(|lane| Lane::new(&setup, lane)).collect();
        let pairs = if setup.paired { lanes.len() / 2 } else { 0 };
        Self {
            lanes,
            sync_checks: (0..pairs).map(|_| SyncCheck::default()).collect(),
            behind: false,
            stepping: None,
            determinism: setup.lanes.iter().map(|_| DeterminismCheck::default()).collect(),
            extent: OnceCell::new(),
            pointer: Pointer::default(),
            held: Held::default(),
            clock: Duration::ZERO,
            rested: Duration::ZERO,
            setup,
        }
    }

    /// Starts all lanes again together.
    pub fn restart(&mut self, setup: Setup) {
        let held = self.held;
        *self = Self { pointer: self.pointer.restarted(), ..Self::new(setup) };
        self.hold(Duration::ZERO, held);
    }

    /// Restarts, with recorded machines starting at the time `origin` in their recordings.
    pub fn restart_at(&mut self, origin: Duration) {
        self.restart(self.setup.clone());
        self.lanes.iter_mut().for_each(|lane| lane.machine.skip(origin));
    }

    /// Applies a new setup. Loops and simulated machines change while they run, and any other
    /// change restarts the experiment. Paired lanes always restart, because the change would reach
    /// them on different ticks.
    pub fn adjust(&mut self, setup: Setup) {
        let is_reconfigurable = |(old, new): (&LaneSetup, &LaneSetup)| {
            old.machine == new.machine
                || old.machine.computer().and(new.machine.computer()).is_some()
        };
        let lanes = || self.setup.lanes.iter().zip(&setup.lanes);
        let rest_is_same = Setup { lanes: self.setup.lanes.clone(), ..setup.clone() } == self.setup;
        // Typed code starts again, because the view is fitted to a whole run.
        let has_code = setup.lanes.iter().any(|lane| lane.code.is_some());
        if setup.paired
            || has_code
            || !rest_is_same
            || setup.lanes.len() != self.lanes.len()
            || !lanes().all(is_reconfigurable)
        {
            return self.restart(setup);
        }
        for (index, (old, new)) in lanes().enumerate() {
            if new.config != old.config {
                self.stepping.take_if(|stepping| stepping.lane == index);
                self.lanes[index].change_config(new.config);
                self.determinism[index] = DeterminismCheck::default();
            }
            if let Some(computer) = new.machine.computer()
                && new.machine != old.machine
            {
                self.lanes[index].machine.reconfigure(computer);
                self.lanes[index].remeasure();
            }
        }
        self.setup = setup;
    }

    /// Starts measuring the lanes on this computer afresh, because the window's cap has changed.
    pub fn remeasure_live_lanes(&mut self) {
        let lanes = self.lanes.iter_mut().zip(&self.setup.lanes);
        lanes.filter(|(_, setup)| setup.machine.is_live()).for_each(|(lane, _)| lane.remeasure());
    }

    /// Advances the clock, and runs every frame that has started by then. `sink` receives each
    /// frame's record with the index of its lane.
    pub fn advance(&mut self, by: Duration, sink: impl FnMut(usize, &Record)) {
        self.advance_within(by, u64::MAX, sink);
    }

    /// Like [`Self::advance`], but each lane stops after about `budget` updates, and continues on
    /// the next call.
    ///
    /// Advancing by zero leaves a step-through where it is. Any longer advance ends it.
    pub fn advance_within(
        &mut self,
        by: Duration,
        budget: u64,
        mut sink: impl FnMut(usize, &Record),
    ) {
        if !by.is_zero() {
            self.stop_stepping();
        }
        self.clock += by;
        self.behind = !self.continue_finishing(budget, &mut sink);
        let stepped = self.stepping.as_ref().map(|stepping| stepping.lane);
        for (index, lane) in self.lanes.iter_mut().enumerate() {
            if stepped != Some(index) {
                let sink = route_events(&mut self.sync_checks, index, &mut sink);
                self.behind |= !lane.run(self.clock, budget, &self.pointer, sink);
            }
            lane.show_scenery(self.clock + self.rested, stepped == Some(index));
        }
    }

    pub fn is_behind(&self) -> bool {
        self.behind
    }

    /// The current time within a lane's recording, if its machine is a recorded one.
    pub fn place_in_list(&self, lane: usize) -> Option<Duration> {
        self.lanes[lane].machine.place_in_list(self.clock)
    }

    /// The time until the next frame of a simulated or recorded lane.
    pub fn until_next_frame(&self, lane: usize) -> Duration {
        self.lanes[lane].machine.next_start().unwrap_or_default().saturating_sub(self.clock)
    }

    /// Records a key press that happened `after` the clock's current time.
    pub fn press(&mut self, after: Duration) {
        let timestamp = self.timestamp(after);
        self.lanes
            .iter_mut()
            .filter_map(|lane| lane.presses.as_mut())
            .for_each(|presses| presses.add(timestamp));
        self.move_space(timestamp, true);
    }

    /// Records that the key of [`Self::press`] came up, which only typed code can see.
    pub fn release(&mut self, after: Duration) {
        self.move_space(self.timestamp(after), false);
    }

    fn move_space(&mut self, timestamp: Duration, is_down: bool) {
        for controls in self.lanes.iter_mut().filter_map(|lane| lane.controls.as_mut()) {
            controls.add(timestamp, is_down);
        }
    }

    /// The first error that has stopped a lane's code, if one has.
    pub fn code_error(&self) -> Option<&CodeError> {
        self.lanes.iter().find_map(Lane::code_error)
    }

    pub fn expected_extent(&self) -> Extent {
        *self.extent.get_or_init(|| check::expected_extent(&self.setup))
    }

    /// Records that the held keys changed to `held`, `after` the clock's current time.
    pub fn hold(&mut self, after: Duration, held: Held) {
        if std::mem::replace(&mut self.held, held) != held {
            let timestamp = self.timestamp(after);
            self.lanes.iter_mut().for_each(|lane| lane.held_keys.add(timestamp, held));
        }
    }

    pub fn held(&self) -> Held {
        self.held
    }

    /// Records that the mouse moved to `x`, or left the track, `after` the clock's current time.
    pub fn point(&mut self, after: Duration, x: Option<f64>) {
        self.pointer.move_to(self.timestamp(after), x);
    }

    /// The timestamp for an input. It is later than every update that has run, so that all lanes
    /// handle the input on the same tick.
    fn timestamp(&self, after: Duration) -> Duration {
        self.clock() + after.max(Duration::from_nanos(1))
    }

    /// Makes one frame of every lane last `length`.
    pub fn hitch(&mut self, length: Duration) {
        self.lanes.iter_mut().for_each(|lane| lane.machine.add_hitch(self.clock, length));
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn lanes(&self) -> &[Lane] {
        &self.lanes
    }

    /// Whether any lane uses this computer's real frames.
    pub fn is_live(&self) -> bool {
        self.setup.lanes.iter().any(|lane| lane.machine.is_live())
    }

    pub fn clock(&self) -> Duration {
        self.clock
    }

    /// The frame to draw for a lane. If its machine has a screen, that is the frame on that screen
    /// now, and otherwise it is the newest frame. In a step-through, it has the mid-frame values.
    pub fn on_screen(&self, lane: usize) -> FrameView {
        match self.stepped_frame(lane) {
            Some(frame) => frame.view(),
            None => self.lanes[lane].history.on_screen(self.clock + self.rested),
        }
    }

    /// The position after each update in the last `span`, up to the frame that [`Self::on_screen`]
    /// gives. Each comes with its age as a fraction of `span`.
    pub fn update_trail(&self, lane: usize, span: Duration) -> impl Iterator<Item = (f32, DVec2)> {
        self.lanes[lane].history.update_samples_until(span, self.clock, self.on_screen(lane).start)
    }

    /// What each recent frame did to a lane's accumulator, newest first. It starts with the frame
    /// that [`Self::on_screen`] gives, which in a step-through may be only partly run.
    pub fn accumulator_history(&self, lane: usize) -> impl Iterator<Item = AccumulatorChange> {
        let view = self.on_screen(lane);
        let newest = (view.number > 0).then_some(view.accumulator);
        newest.into_iter().chain(self.lanes[lane].history.accumulator_before(view.number))
    }

    /// The exact position of a lane's object now, if the scene has an exact solution.
    pub fn exact_position(&self, lane: usize) -> Option<DVec2> {
        self.lanes[lane].exact_position(self.clock(), &self.pointer)
    }

    /// The comparison between a lane and its partner, if the lanes are paired.
    pub fn sync_check(&self, lane: usize) -> Option<&SyncCheck> {
        self.sync_checks.get(lane / 2)
    }

    /// Whether a lane's loop is deterministic. It is `None` if the test ran no updates.
    pub fn is_deterministic(&self, lane: usize) -> Option<bool> {
        self.determinism[lane].of(self.lanes[lane].config())
    }
}
