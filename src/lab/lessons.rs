//! The lessons: each an experiment with a name. Their words are in assets/, under the same names.

use std::{num::NonZeroU32, sync::Arc, sync::LazyLock, time::Duration};

use timestep_lab::timing::{Backlog, Rate};

use super::{
    input::Script,
    machine::FrameList,
    machine::MachineKind,
    machine::{Computer, Hitch},
    ms,
    scenes::{SceneKind, bullet, glide, jump, pointer, spring},
    setup::{Cycle, LaneSetup, Setup},
    strategy::{
        Rules,
        Strategy::{self, *},
    },
};

/// Something that can be read off a lane: a column, a live figure, or a blank in a caption.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    Alpha,
    Speed,
    AnimationError,
    Delay,
    Dropped,
    PositionError,
    Fps,
    FrameTime,
    WorstFrame,
    UpdateRate,
    UpdatesPerFrame,
    Idle,
    Busy,
    Position,
    Height,
    SceneFigure,
    Presses,
    Repeatable,
    Checksum,
    Agreement,
}

/// What a lesson adds to its lanes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extra {
    Nothing,
    /// A ruler of this many pixels, with the place of each frame written on it.
    Ruler(f64),
    /// Each loop's pro and con.
    ProsAndCons,
    /// A chart of how much game time each frame moved on by.
    Steps,
}

pub struct Lesson {
    pub name: &'static str,
    pub setup: Setup,
    /// The lane that `trace` and `--log` follow.
    pub selected: usize,
    pub columns: &'static [Reading],
    pub extra: Extra,
    /// How long it takes to make its point, and so the moment for a still.
    pub duration: Duration,
}

impl Lesson {
    fn new(
        name: &'static str,
        scene: &'static SceneKind,
        duration: Duration,
        columns: &'static [Reading],
        lanes: Vec<LaneSetup>,
    ) -> Self {
        Self {
            name,
            setup: Setup::new(scene, lanes),
            selected: 0,
            columns,
            extra: Extra::Nothing,
            duration,
        }
    }

    /// For a point that is made once: it stands for `rest`, and is made again.
    fn repeating(mut self, rest: Duration) -> Self {
        self.setup.cycle = Some(Cycle { run: self.duration, rest });
        self
    }

    fn with(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self
    }
}

fn lane(rules: Rules, computer: Computer) -> LaneSetup {
    LaneSetup { rules, machine: MachineKind::Simulated(computer) }
}

fn rules(strategy: Strategy, ticks: u32) -> Rules {
    Rules { tick_rate: Rate::hz(ticks), ..Rules::new(strategy) }
}

fn fps(fps: u32) -> Computer {
    Computer::steady(Rate::hz(fps))
}

/// One lane for each strategy, on one machine.
fn each(strategies: &[Strategy], ticks: u32, machine: &Computer) -> Vec<LaneSetup> {
    strategies.iter().map(|&strategy| lane(rules(strategy, ticks), machine.clone())).collect()
}

/// A faulty loop on two machines, then a fixed step on the same two.
fn fault_and_cure(fault: Strategy, machines: [Computer; 2]) -> Vec<LaneSetup> {
    let on_both = |strategy| machines.clone().map(|machine| lane(rules(strategy, 60), machine));
    [on_both(fault), on_both(Fixed)].concat()
}

fn hitching(at: Duration) -> Computer {
    Computer { hitches: vec![Hitch { at, length: ms(200) }], ..fps(60) }
}

const PRESSES: Script = Script::At(&[ms(0), ms(870), ms(1690), ms(2810), ms(3470)]);

/// In the order that L goes through them.
pub static ALL: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    use Reading::*;

    let worked_example =
        MachineKind::Recorded(Arc::new(FrameList::list([200, 400, 100, 300].map(ms))));
    let on_the_example =
        |strategy| LaneSetup { rules: rules(strategy, 10), machine: worked_example.clone() };
    let overloaded = |rules| lane(rules, Computer { update_cost: ms(20), ..fps(60) });
    let four_updates = NonZeroU32::new(4)
        .map(|most| crate::lab::strategy::UpdateLimit { most, backlog: Backlog::Drop });
    let noisy = |strategy, snap| {
        lane(Rules { snap, ..rules(strategy, 60) }, Computer { clock_noise: ms(1), ..fps(60) })
    };
    let snap = Some(Rate::hz(60));

    vec![
        Lesson::new("article", &glide::KIND, ms(1480), &[], Setup::opening().lanes),
        Lesson::new(
            "machine-speed",
            &glide::KIND,
            ms(2500),
            &[Speed],
            fault_and_cure(Naive, [fps(30), fps(144)]),
        )
        .repeating(ms(1500))
        .with(|lesson| lesson.setup.velocity = 160.0),
        Lesson::new(
            "variable-step",
            &glide::KIND,
            ms(1000),
            &[Position],
            [Naive, Variable].map(on_the_example).into(),
        )
        .repeating(ms(3000))
        .with(|lesson| {
            (lesson.setup.velocity, lesson.extra, lesson.selected) = (25.0, Extra::Ruler(25.0), 1)
        }),
        Lesson::new(
            "odd-physics",
            &jump::KIND,
            ms(2900),
            &[SceneFigure],
            fault_and_cure(Variable, [fps(10), fps(120)]),
        ),
        Lesson::new(
            "tunnelling",
            &bullet::KIND,
            ms(14_200),
            &[SceneFigure],
            each(&[Variable, Fixed], 60, &fps(10)),
        ),
        Lesson::new(
            "blow-up",
            &spring::KIND,
            ms(4950),
            &[WorstFrame, SceneFigure],
            each(&[Variable, Fixed], 60, &hitching(ms(1250))),
        )
        .repeating(ms(1000)),
        Lesson::new(
            "max-framerate",
            &glide::KIND,
            ms(1980),
            &[Idle, AnimationError],
            each(&[Fixed, Interpolate], 12, &fps(144)),
        ),
        Lesson::new(
            "ahead-or-between",
            &glide::KIND,
            ms(2490),
            &[SceneFigure, Delay],
            each(&[Extrapolate, Interpolate, RenderTick], 4, &fps(144)),
        ),
        Lesson::new(
            "lag-and-delay",
            &pointer::KIND,
            ms(3200),
            &[Fps, Delay],
            vec![
                lane(rules(Variable, 5), fps(5)),
                lane(rules(Interpolate, 5), fps(60)),
                lane(rules(Interpolate, 60), fps(60)),
            ],
        ),
        Lesson::new(
            "replay",
            &jump::KIND,
            ms(2250),
            &[Presses, Height],
            fault_and_cure(Variable, [fps(12), fps(144)]),
        )
        .repeating(ms(3000))
        .with(|lesson| lesson.setup.script = Some(PRESSES)),
        Lesson::new(
            "lockstep",
            &jump::KIND,
            ms(4000),
            &[Checksum, Agreement],
            fault_and_cure(Variable, [fps(60), hitching(ms(2000))]),
        )
        .repeating(ms(3000))
        .with(|lesson| (lesson.setup.script, lesson.setup.paired) = (Some(PRESSES), true)),
        Lesson::new(
            "spiral",
            &glide::KIND,
            ms(15_000),
            &[FrameTime, Speed],
            vec![
                overloaded(Rules { max_frame: None, ..rules(Interpolate, 60) }),
                overloaded(rules(Interpolate, 60)),
                overloaded(Rules { max_updates: four_updates, ..rules(Interpolate, 60) }),
                overloaded(rules(Interpolate, 30)),
            ],
        )
        .with(|lesson| lesson.extra = Extra::Steps)
        .repeating(ms(2000)),
        Lesson::new(
            "noisy-clock",
            &glide::KIND,
            ms(6500),
            &[Idle, Busy, AnimationError],
            vec![
                noisy(Fixed, None),
                noisy(Variable, None),
                noisy(Fixed, snap),
                noisy(Variable, snap),
            ],
        )
        .with(|lesson| lesson.extra = Extra::Steps),
        Lesson::new("which-loop", &glide::KIND, ms(6300), &[Speed, AnimationError, Repeatable], {
            each(&[Naive, Variable, Fixed, Interpolate], 30, &Computer { jitter: ms(6), ..fps(50) })
        })
        .with(|lesson| (lesson.extra, lesson.selected) = (Extra::ProsAndCons, 3)),
    ]
});
