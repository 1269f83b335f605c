//! A lane is one machine running one game loop on one scene.

mod scene;

use std::time::Duration;

use glam::DVec2;

use super::{
    accumulator::AccumulatorChange,
    camera::Camera,
    game_loop::{FramePlan, GameLoop},
    history::{History, UpdateSample},
    input::{HeldKeys, Input, Pointer, Presses},
    machine::{Frame, Hitch, Machine},
    meter::Meter,
    record::Record,
    scene_queue::SceneQueue,
    scenes::{
        Body, Discontinuity,
        code::{Controls, FrameInput},
    },
    setup::{LaneSetup, Setup},
    strategy::LoopConfig,
    updates::LoopTime,
    world::{Drawn, Origin, World},
};

/// Apart from its updates, a frame takes about as long to compute as this many updates.
const FRAME_COST_IN_UPDATES: u64 = 4;
/// This many operations of typed code take about as long as one update of another scene.
const OPERATIONS_PER_UPDATE: u32 = 16;

/// What a lane reports to its caller while it runs.
pub(super) enum Event<'a> {
    Updated { body: Body, presses: u64, frame_start: Duration },
    Drawn(&'a Record),
}

/// A frame that has started and still has updates to run.
#[derive(Clone, Copy)]
pub(super) struct FrameInProgress {
    pub frame: Frame,
    pub plan: FramePlan,
}

/// The running state of one lane, with its measurements and recent history.
pub struct Lane {
    pub(super) machine: Machine,
    /// The queue of key presses, or `None` if the scene takes none.
    pub(super) presses: Option<Presses>,
    /// The code scene has these in place of `presses`.
    pub(super) controls: Option<Controls>,
    pub(super) held_keys: HeldKeys,
    /// The camera, or `None` if the scene does not scroll.
    pub camera: Option<Camera>,
    pub meter: Meter,
    pub history: History,
    keeps_history: bool,
    scene_queue: SceneQueue,
    /// Whether to draw the newest scenery, instead of that of the frame on the screen.
    shows_newest: bool,
    /// Whether the next frame's delta time still comes from the machine as it was before a change.
    has_stale_frame: bool,
    game_loop: GameLoop,
    pub(super) world: World,
    pub(super) in_progress: Option<FrameInProgress>,
    /// The number of frames that have been drawn.
    pub(super) frames: u64,
    /// The sum of all delta times so far.
    elapsed: Duration,
}

impl Lane {
    pub(super) fn new(setup: &Setup, lane: &LaneSetup) -> Self {
        let world = World::new(setup.scene, setup.conditions(lane), lane.config);
        let has_code = lane.code.is_some();
        let script = setup.script.as_ref().or(setup.scene.presses.as_ref());
        Self {
            machine: Machine::new(&lane.machine, setup.ending, setup.seed),
            presses: if has_code { None } else { script.cloned().map(Presses::new) },
            controls: has_code.then(|| Controls::new(setup.script.clone())),
            held_keys: HeldKeys::default(),
            camera: setup.scene.scrolls().then(Camera::default),
            in_progress: None,
            frames: 0,
            meter: Meter::new(LoopTime::default(), lane.config),
            history: History::new(world.body().position),
            keeps_history: setup.keeps_history,
            scene_queue: SceneQueue::starting_with(world.scene()),
            shows_newest: true,
            game_loop: GameLoop::new(lane.config, LoopTime::default()),
            has_stale_frame: false,
            world,
            elapsed: Duration::ZERO,
        }
    }

    /// Runs the frames that have started by `clock`, and returns whether it finished them. It stops
    /// after about `budget` updates, even in the middle of a frame.
    pub(super) fn run(
        &mut self,
        clock: Duration,
        mut budget: u64,
        pointer: &Pointer,
        mut sink: impl FnMut(Event),
    ) -> bool {
        // A frame in progress is large, so it stays in this one variable instead of being moved.
        let mut current = self.in_progress.take().or_else(|| self.begin(clock, pointer));
        while let Some(running) = &mut current {
            while budget > 0 && running.plan.updates.done() < running.plan.updates.total {
                budget -= 1;
                self.update(running, pointer, &mut sink);
            }
            if budget == 0 {
                self.in_progress = current;
                return false;
            }
            budget = budget.saturating_sub(self.frame_cost());
            sink(Event::Drawn(&self.draw(running, pointer)));
            current = self.begin(clock, pointer);
        }
        true
    }

    /// What the frame that is ending adds to the cost of its updates, in updates.
    #[inline(always)]
    fn frame_cost(&self) -> u64 {
        if self.controls.is_none() {
            return FRAME_COST_IN_UPDATES;
        }
        FRAME_COST_IN_UPDATES + u64::from(self.world.scene().operations() / OPERATIONS_PER_UPDATE)
    }

    /// Runs the frame's next update, if it has one left.
    #[inline(always)]
    pub(super) fn update(
        &mut self,
        running: &mut FrameInProgress,
        pointer: &Pointer,
        sink: &mut impl FnMut(Event),
    ) {
        let Some(update) = running.plan.updates.take_next() else { return };
        let presses = match (&mut self.presses, &self.controls) {
            (Some(presses), _) => presses.take(update.end.clock),
            (None, Some(controls)) => controls.input.is_pressed.into(),
            (None, None) => 0,
        };
        let held = self.held_keys.take(update.end.clock);
        let discontinuity = self.world.update(update, Input { presses, held }, pointer);
        let (body, frame_start) = (self.world.body(), running.frame.start);
        if self.keeps_history {
            let update_sample = UpdateSample {
                time: frame_start,
                game_time: update.end.game,
                position: body.position,
            };
            let teleported = matches!(discontinuity, Some(Discontinuity::Teleported));
            self.history.add_update(update_sample, teleported);
        }
        sink(Event::Updated { body, presses, frame_start });
    }

    /// When the next frame starts. On the real computer, it is the earliest that it may.
    pub(super) fn next_start(&mut self) -> Option<Duration> {
        self.machine.wait_for_update(&self.game_loop);
        self.machine.next_start()
    }

    pub(super) fn accumulator_change(&self) -> AccumulatorChange {
        self.game_loop.accumulator_change()
    }

    /// The latest delta time after smoothing and before snapping, if the loop smooths it.
    pub(super) fn smoothed_dt(&self) -> Option<Duration> {
        self.game_loop.smoothed_dt()
    }

    /// Starts the next frame, if it is due by `clock`.
    #[inline(always)]
    pub(super) fn begin(&mut self, clock: Duration, pointer: &Pointer) -> Option<FrameInProgress> {
        let (frame, plan) = self.machine.next_frame(clock, &mut self.game_loop)?;
        self.elapsed += frame.dt;
        if let Some(controls) = &mut self.controls {
            let config = self.game_loop.config();
            let dt = config.effective_clamp().map_or(plan.dt, |most| plan.dt.min(most));
            let (dt, fixed_dt) = (dt.as_secs_f64(), config.step_seconds());
            let input = FrameInput { dt, fixed_dt, ..controls.read(frame.start, pointer) };
            self.world.begin_frame(input, plan.reached);
        }
        Some(FrameInProgress { frame, plan })
    }

    /// Computes the rendered position, without changing anything.
    pub(super) fn render(&self, plan: &FramePlan, pointer: &Pointer) -> Drawn {
        self.world.render(plan.render_mode, plan.drawn, self.held_keys.held(), pointer)
    }

    /// Ends a frame whose updates have all run.
    #[inline(always)]
    pub(super) fn draw(
        &mut self,
        &FrameInProgress { frame, ref plan }: &FrameInProgress,
        pointer: &Pointer,
    ) -> Record {
        let drawn = self.render(plan, pointer);
        self.world.watch(drawn.position);
        let camera = self.camera.as_mut().map_or(0.0, |camera| {
            let (body, game_time) = (self.world.body(), self.world.game_time());
            camera.follow(
                self.game_loop.config(),
                plan,
                body,
                game_time,
                drawn.position.x,
                frame.start,
            )
        });
        self.frames += 1;
        let mut drawn_time = plan.drawn.game;
        let mut drawn_clock = self.drawn_clock(plan, frame.start);
        if let Origin::Server(sent) = drawn.origin {
            drawn_time = sent.unwrap_or_default();
            drawn_clock = (drawn_clock + drawn_time).saturating_sub(plan.drawn.clock);
        }
        let record = Record {
            number: self.frames,
            strategy: self.config().strategy,
            frame,
            updates: plan.updates.total,
            alpha: plan.alpha,
            stored: self.stored(),
            previous: self.previous(),
            drawn: drawn.position,
            exact: drawn.exact,
            camera,
            reached: plan.reached,
            has_position: drawn.origin != Origin::Server(None),
            drawn_time,
            drawn_clock,
            dropped: plan.dropped,
            accumulator: self.accumulator_change(),
        };
        self.meter.add(&record);
        if std::mem::take(&mut self.has_stale_frame) {
            self.meter.forget_frames();
        }
        if self.keeps_history {
            self.remember(&record);
        }
        record
    }

    /// The time on the machine's clock that a frame shows.
    #[inline(always)]
    fn drawn_clock(&self, plan: &FramePlan, start: Duration) -> Duration {
        match self.game_loop.snapped_clock() {
            // The short frames that fill a queue are each snapped to a whole refresh, which puts
            // the loop's clock ahead. That lead does not make a frame's inputs any newer.
            Some(snapped) if self.machine.queues_frames() => {
                (plan.drawn.clock + start).saturating_sub(snapped)
            }
            _ => plan.drawn.clock,
        }
    }

    /// Keeps what is needed to draw a frame later.
    fn remember(&mut self, record: &Record) {
        let has_screen = self.machine.has_screen();
        self.history.add(record, has_screen);
        if !has_screen {
            self.scene_queue = SceneQueue::default();
        } else if let Some(shown_at) = record.frame.shown_at {
            self.scene_queue.show_until(record.frame.start);
            self.scene_queue.add(self.world.scene(), shown_at);
        }
    }

    /// Chooses the scenery to draw: that of the frame on the screen at `now`, or the newest if the
    /// lane is being stepped through or has no screen.
    pub(super) fn show_scenery(&mut self, now: Duration, is_stepped: bool) {
        self.scene_queue.show_until(now);
        self.shows_newest = is_stepped || !self.keeps_history || !self.machine.has_screen();
    }

    /// Switches to another loop configuration. The simulation state is kept, and the exact position
    /// and the measurements restart from it.
    pub(super) fn change_config(&mut self, config: LoopConfig) {
        let now = LoopTime { game: self.world.game_time(), clock: self.elapsed };
        self.in_progress = None;
        self.game_loop = GameLoop::new(config, now);
        self.world.rebase(now, config);
        self.camera.iter_mut().for_each(Camera::start_measuring);
        self.meter = Meter::new(now, config);
        self.history.forget_accumulator();
    }

    /// Starts measuring frames afresh after a change of machine. The game itself is not disturbed.
    pub(super) fn remeasure(&mut self) {
        self.meter.forget_frames();
        self.has_stale_frame = true;
    }

    pub(super) fn exact_position(&self, clock: Duration, pointer: &Pointer) -> Option<DVec2> {
        self.world.exact_position(clock, pointer)
    }

    pub fn config(&self) -> LoopConfig {
        self.game_loop.config()
    }

    /// The game speed over the last few seconds, which is the figure to show on screen.
    pub fn recent_speed(&self) -> Option<f64> {
        self.meter.recent_speed(self.machine.update_cost())
    }

    /// The position in the newest simulation state. To draw it, use `Experiment::on_screen`.
    pub fn stored(&self) -> DVec2 {
        self.world.body().position
    }

    /// The position before the last update, which interpolation starts from.
    pub fn previous(&self) -> DVec2 {
        self.world.previous()
    }

    /// The requested hitches that have not shown up in a delta time yet.
    pub fn unmet_hitches(&self) -> Vec<Hitch> {
        self.machine.unmet_hitches()
    }
}
