//! Options to an experiment: the defaults, then the lesson, then the flags.

use std::{error::Error, fmt, io, path::Path, sync::Arc, time::Duration};

use anyhow::{Result, bail};
use timestep_lab::timing::{Backlog, Rate};

use super::{
    options::{ExperimentArgs, GuardArgs, RecordingArgs, SimulationArgs},
    overwrite::{self, Output},
};
use crate::{
    capture::{self, Message, Problem},
    controls::{Start, cap::Cap},
    lab::{
        LONGEST_RUN, as_ms, lessons,
        machine::{Computer, Ending, FrameList, MachineKind},
        setup::Setup,
        strategy::{Rules, Strategy},
    },
    text::Language,
};

const DEFAULT_DURATION: Duration = Duration::from_secs(10);

/// Options that cannot be obeyed: exit code 2.
#[derive(Debug)]
pub struct WrongCall(pub String);

impl fmt::Display for WrongCall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for WrongCall {}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Window,
    /// A picture with this many frames a second.
    Render(Rate),
    /// Numbers, from these loops unless others are named.
    Measure(&'static [Strategy]),
}

pub struct Plan {
    pub setup: Setup,
    pub selected: usize,
    /// How long to run where there is no window.
    pub duration: Duration,
    lesson: Option<usize>,
    tick_rate_chosen: bool,
}

impl Plan {
    pub fn new(args: &ExperimentArgs, purpose: Purpose, output: Option<Output>) -> Result<Self> {
        check(args)?;
        if let Some((input, output)) = args.frame_list.capture.as_deref().zip(output) {
            overwrite::spare_input(input, output)?;
        }
        let lesson = args.lesson.map(|index| &lessons::ALL[index]);
        let mut setup = lesson.map_or_else(Setup::opening, |lesson| lesson.setup.clone());
        let mut selected = lesson.map_or(0, |lesson| lesson.selected);

        if let Some(scene) = args.scene.filter(|&scene| scene != setup.scene) {
            (setup.scene, setup.script, setup.cycle) = (scene, None, None);
        }
        setup.velocity = args.velocity.unwrap_or(setup.velocity);
        match (&args.strategy[..], purpose) {
            ([], Purpose::Measure(strategies)) if lesson.is_none() => setup.spread(0, strategies),
            ([], _) => {}
            (&[strategy], _) => {
                setup.lanes.iter_mut().for_each(|lane| lane.rules.strategy = strategy)
            }
            (strategies, _) => setup.spread(std::mem::take(&mut selected), strategies),
        }
        let is_picture = !matches!(purpose, Purpose::Measure(_));
        let default_tick_rate =
            if is_picture { setup.scene.picture_tick_rate } else { Rules::DEFAULT_TICK_RATE };
        if let Some(rate) = args.tick_rate.or(lesson.is_none().then_some(default_tick_rate)) {
            setup.set_tick_rate(rate);
        }

        for lane in &mut setup.lanes {
            guard(&mut lane.rules, &args.guards);
            simulate(&mut lane.machine, &args.computer)?;
        }
        let frame_list = record(&args.frame_list, is_picture)?;
        if let Some(frame_list) = &frame_list {
            setup.set_machine(&MachineKind::Recorded(frame_list.clone()));
        }
        match purpose {
            Purpose::Window => {}
            Purpose::Render(fps) => setup.without_window(fps),
            Purpose::Measure(_) => {
                setup.without_window(Computer::DEFAULT_FPS);
                (setup.ending, setup.cycle) = (Ending::Stop, None);
            }
        }

        // A repeating lesson rests on its result, in an animation as in the window.
        let rest = setup.cycle.map_or(Duration::ZERO, |cycle| cycle.rest);
        let natural = frame_list
            .map(|frame_list| frame_list.length())
            .or(lesson.map(|lesson| lesson.duration + rest));
        let duration = args.duration.or(natural).unwrap_or(DEFAULT_DURATION);
        Ok(Self {
            setup,
            selected,
            duration,
            lesson: args.lesson,
            tick_rate_chosen: args.tick_rate.is_some(),
        })
    }

    pub fn start(self, language: Language, cap: Cap) -> Start {
        let Self { setup, selected, lesson, tick_rate_chosen, .. } = self;
        Start { setup, lesson, selected, tick_rate_chosen, language, cap }
    }
}

impl SimulationArgs {
    /// The first of these flags that was given.
    fn flag(&self) -> Option<&'static str> {
        let flags = [
            ("--fps", self.fps.is_some()),
            ("--jitter", self.jitter.is_some()),
            ("--clock-noise", self.clock_noise.is_some()),
            ("--update-cost", self.update_cost.is_some()),
            ("--hitch", !self.hitch.is_empty()),
            ("--seed", self.seed.is_some()),
        ];
        flags.into_iter().find(|&(_, given)| given).map(|(flag, _)| flag)
    }
}

fn check(args: &ExperimentArgs) -> Result<(), WrongCall> {
    let RecordingArgs { frame_times, capture, process } = &args.frame_list;
    let machines = [
        args.computer.flag(),
        (!frame_times.is_empty()).then_some("--frame-times"),
        capture.as_ref().map(|_| "--capture"),
    ];
    let twice = args
        .strategy
        .iter()
        .enumerate()
        .find(|&(index, strategy)| args.strategy[..index].contains(strategy));
    Err(WrongCall(
        if let [first, second, ..] = machines.into_iter().flatten().collect::<Vec<_>>()[..] {
            format!("{first} and {second} choose two different machines; keep one of them")
        } else if args.guards.keep_debt && args.guards.max_updates.is_none() {
            "--keep-debt keeps the ticks that --max-updates leaves over, so it needs --max-updates N".into()
        } else if process.is_some() && capture.is_none() {
            "--process chooses among the processes of a capture, so it needs --capture FILE".into()
        } else if let Some((_, strategy)) = twice {
            format!("--strategy names {} twice; name each loop once", strategy.name())
        } else {
            return Ok(());
        },
    ))
}

fn guard(rules: &mut Rules, args: &GuardArgs) {
    let backlog = if args.keep_debt { Backlog::Keep } else { Backlog::Drop };
    rules.max_frame = args.max_frame.map_or(rules.max_frame, |max_frame| max_frame.0);
    rules.max_updates = args
        .max_updates
        .map(|most| crate::lab::strategy::UpdateLimit { most, backlog })
        .or(rules.max_updates);
    rules.snap = args.snap.or(rules.snap);
}

fn simulate(machine: &mut MachineKind, args: &SimulationArgs) -> Result<(), WrongCall> {
    if args.flag().is_none() {
        return Ok(());
    }
    let base = match machine {
        MachineKind::Simulated(computer) => computer.at(args.fps.unwrap_or(computer.fps)),
        _ => Computer::steady(args.fps.unwrap_or(Computer::DEFAULT_FPS)),
    };
    let computer = Computer {
        fps: base.fps,
        jitter: args.jitter.unwrap_or(base.jitter),
        clock_noise: args.clock_noise.unwrap_or(base.clock_noise),
        update_cost: args.update_cost.unwrap_or(base.update_cost),
        hitches: if args.hitch.is_empty() { base.hitches } else { args.hitch.clone() },
        seed: args.seed.unwrap_or(base.seed),
    };
    let frame = computer.fps.duration_of(1);
    if computer.wobble() >= frame {
        let culprit = match (computer.jitter.is_zero(), computer.clock_noise.is_zero()) {
            (false, true) => "--jitter",
            (true, _) => "twice --clock-noise",
            (false, false) => "--jitter plus twice --clock-noise",
        };
        let (frame, fps) = (as_ms(frame), computer.fps);
        return Err(WrongCall(format!(
            "{culprit} must be shorter than a frame, {frame:.3} ms at {fps} fps, or time would run backwards"
        )));
    }
    *machine = MachineKind::Simulated(computer);
    Ok(())
}

/// `repeats` says that the frames will start again when they end.
fn record(args: &RecordingArgs, repeats: bool) -> Result<Option<Arc<FrameList>>> {
    if let Some(path) = &args.capture {
        let (process, from_input) = (args.process.as_deref(), path == Path::new("-"));
        let name = if from_input { "standard input".into() } else { path.display().to_string() };
        let capture = if from_input {
            capture::read(io::stdin().lock(), &name, process)
        } else {
            capture::open(path, process)
        }?;
        if repeats && !capture.frame_list.can_repeat() {
            bail!(Message::new(&name, Problem::TooFast));
        }
        for remark in &capture.remarks {
            log::log!(
                if remark.is_routine() { log::Level::Info } else { log::Level::Warn },
                "{remark}"
            );
        }
        return Ok(Some(capture.frame_list));
    }
    if args.frame_times.is_empty() {
        return Ok(None);
    }
    let list = FrameList::list(args.frame_times.iter().copied());
    if list.length() > LONGEST_RUN {
        bail!(WrongCall(
            "--frame-times add up to more than 7 days; give fewer or shorter ones".into()
        ));
    }
    if repeats && !list.can_repeat() {
        bail!(WrongCall("in a picture --frame-times start again when they end, so they must average 0.1 ms or more".into()));
    }
    Ok(Some(Arc::new(list)))
}
