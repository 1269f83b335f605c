//! A machine, a strategy and a scene, joined up.

use std::{collections::VecDeque, time::Duration};

use glam::DVec2;

use super::{
    agreement::State,
    game_loop::{GameLoop, Moment},
    history::History,
    input::{Pointer, Presses, Script},
    machine::Machine,
    measures::Meter,
    record::Record,
    scenes::{Figure, Prop, Restart},
    setup::{LaneSetup, Setup},
    strategy::Rules,
    world::World,
};

pub struct Lane {
    pub(super) machine: Machine,
    /// `None` in a scene that has no use for them.
    pub(super) presses: Option<Presses>,
    /// The state after each update, kept only while another lane's are being checked against them.
    pub(super) states: Option<VecDeque<State>>,
    pub meter: Meter,
    pub history: History,
    game_loop: GameLoop,
    world: World,
    /// The sum of the `dt`s.
    time: Duration,
}

impl Lane {
    pub(super) fn new(setup: &Setup, lane: &LaneSetup) -> Self {
        let script = |own: Script| setup.script.unwrap_or(own);
        Self {
            machine: Machine::new(&lane.machine, setup.ending),
            presses: setup.scene.presses.map(script).map(Presses::new),
            states: None,
            meter: Meter::new(Duration::ZERO),
            history: History::default(),
            game_loop: GameLoop::new(lane.rules, Moment::default()),
            world: World::new(setup.scene, setup.scene_settings()),
            time: Duration::ZERO,
        }
    }

    /// Runs the next frame, if it has started by `clock`.
    pub(super) fn run_frame(&mut self, clock: Duration, pointer: &Pointer) -> Option<Record> {
        let frame = self.machine.begin(clock)?;
        self.time += frame.dt;
        let mut teleported = false;
        let pass = self.game_loop.frame(frame.dt, |update| {
            let presses = self.presses.as_mut().map_or(0, |presses| presses.take(update.end.clock));
            teleported |=
                matches!(self.world.update(update, presses, pointer), Some(Restart::Teleported));
            if let Some(states) = &mut self.states {
                states.push_back(State::new(self.world.body(), presses));
            }
        });
        self.machine.finish(&frame, pass.updates);

        let drawn = self.world.draw(pass.pose, pass.drawn, pointer);
        let record = Record {
            strategy: self.rules().strategy,
            frame,
            updates: pass.updates,
            alpha: pass.alpha,
            stored: self.stored(),
            drawn: drawn.position,
            teleported,
            exact: drawn.exact,
            reached: pass.reached,
            drawn_time: pass.drawn.game,
            dropped: pass.dropped,
        };
        self.meter.add(&record);
        self.history.add(&record);
        Some(record)
    }

    /// Keeps the world as it is, and starts the outline and the measures afresh from there.
    pub(super) fn change_rules(&mut self, rules: Rules) {
        let now = Moment { game: self.game_loop.game_time(), clock: self.time };
        self.game_loop = GameLoop::new(rules, now);
        self.world.start_afresh(now);
        self.meter = Meter::new(now.game);
    }

    pub(super) fn outline(&self, clock: Duration, pointer: &Pointer) -> DVec2 {
        self.world.outline(clock, pointer)
    }

    pub fn rules(&self) -> Rules {
        self.game_loop.rules()
    }

    pub fn stored(&self) -> DVec2 {
        self.world.body().position
    }

    pub fn drawn(&self) -> DVec2 {
        self.history.latest().map_or(self.stored(), |mark| mark.drawn)
    }

    pub fn diverged(&self) -> bool {
        self.world.diverged()
    }

    pub fn props(&self) -> Vec<Prop> {
        self.world.scene().props()
    }

    pub fn scene_figure(&self) -> Option<Figure> {
        self.world.scene().figure()
    }

    pub fn press_figure(&self) -> Option<Figure> {
        let presses = self.presses.as_ref()?;
        let (part, whole) = (presses.used(), presses.made_by(self.time));
        Some(Figure::Tally {
            names: ["presses_used", "presses_made"],
            part,
            whole,
            amiss: part != whole,
        })
    }
}
