//! Machines and rules, in words.

use std::time::Duration;

use timestep_lab::timing::{Backlog, Rate};

use crate::{
    controls::{
        Controls,
        cap::{Cap, Ceiling, Vsync},
    },
    lab::{
        as_ms,
        machine::{Computer, FrameList, MachineKind},
        setup::LaneSetup,
        strategy::{Rules, Strategy, UpdateLimit},
    },
    text::Language,
};

pub const SEPARATOR: &str = " · ";

pub fn strategy(language: Language, strategy: Strategy, part: &str) -> &'static str {
    language.text(&format!("strategy.{}.{part}", strategy.name()))
}

fn with_rate(language: Language, key: &str, rate: Rate) -> String {
    let exact = rate.to_string();
    let short =
        if exact.len() <= 7 { language.decimal(exact) } else { language.number(rate.as_hz(), 2) };
    language.fill(key, &[("rate", &short)])
}

fn with_ms(language: Language, key: &str, time: Duration) -> String {
    language.fill(key, &[("ms", &language.decimal((as_ms(time) * 100.0).round() / 100.0))])
}

/// The selected lane's machine and rules, for the header.
pub fn status(controls: &Controls) -> String {
    let (language, lane) = (controls.language(), controls.selected_setup());
    let mut parts = match &lane.machine {
        MachineKind::ThisComputer => vec![language.text("machine.this").into(), cap(controls)],
        MachineKind::Simulated(computer) => {
            vec![
                language.text("machine.simulated").into(),
                simulated(language, computer, lane.rules),
            ]
        }
        MachineKind::Recorded(frame_list) => vec![recorded(language, frame_list)],
    };
    parts.push(with_rate(language, "rules.ticks", lane.rules.tick_rate));
    // A lesson's lanes carry their own guards, and its title needs the room.
    if controls.lesson().is_none() {
        let usual = Rules::new(lane.rules.strategy);
        parts.extend(
            (lane.rules.max_frame != usual.max_frame || lane.rules.max_updates.is_some())
                .then(|| guards(language, lane.rules)),
        );
        parts.extend(lane.rules.snap.map(|rate| with_rate(language, "rules.snap", rate)));
    }
    parts.join(SEPARATOR)
}

fn cap(controls: &Controls) -> String {
    let (language, pacing) = (controls.language(), controls.pacing);
    let asked = match (controls.cap(), pacing.vsync, pacing.monitor) {
        (Cap::Vsync, Vsync::Missing, Some(rate)) => return with_rate(language, "cap.timer", rate),
        (Cap::Vsync, Vsync::Missing, None) => {
            return with_rate(language, "cap.assumed", pacing.refresh());
        }
        (Cap::Vsync, ..) => return language.text("cap.vsync").into(),
        (Cap::Off, ..) => language.text("cap.off").into(),
        (Cap::Fps(rate), ..) => with_rate(language, "cap.fps", rate),
    };
    let limit = match (pacing.vsync, pacing.ceiling) {
        (Vsync::Forced, _) => "cap.forced",
        (_, Some(Ceiling::Screen)) => "cap.held",
        (_, Some(Ceiling::Lower)) => "cap.slow",
        (_, None) => return asked,
    };
    language.fill(limit, &[("cap", &asked)])
}

fn simulated(language: Language, computer: &Computer, rules: Rules) -> String {
    let overloaded = computer.update_cost > rules.tick_rate.duration_of(1);
    let faults = [
        ("machine.jitter", computer.jitter),
        ("machine.noise", computer.clock_noise),
        (if overloaded { "machine.overloaded" } else { "machine.cost" }, computer.update_cost),
        (
            "machine.hitch",
            computer.hitches.iter().map(|hitch| hitch.length).max().unwrap_or_default(),
        ),
    ];
    let faults: Vec<_> = faults
        .into_iter()
        .filter(|(_, time)| !time.is_zero())
        .map(|(key, time)| with_ms(language, key, time))
        .collect();
    let rate = with_rate(language, "machine.fps", computer.fps);
    // An overloaded machine's nominal rate is never reached.
    let rate = (!overloaded).then_some(rate);
    rate.into_iter().chain(faults).collect::<Vec<_>>().join(", ")
}

fn recorded(language: Language, frame_list: &FrameList) -> String {
    const LONGEST_NAME: usize = 28;
    match &frame_list.provenance {
        Some(source) => {
            let name: String = source
                .process
                .as_deref()
                .unwrap_or(source.format)
                .chars()
                .take(LONGEST_NAME)
                .collect();
            language.fill("machine.capture", &[("name", &name)])
        }
        None => language.fill("machine.list", &[("frames", &frame_list.frames().len())]),
    }
}

fn guards(language: Language, rules: Rules) -> String {
    match (rules.max_updates, rules.max_frame) {
        (Some(UpdateLimit { most: updates, backlog: Backlog::Drop }), _) => {
            language.fill("rules.max-updates", &[("updates", &updates)])
        }
        (Some(UpdateLimit { most: updates, backlog: Backlog::Keep }), _) => {
            language.fill("rules.keep-debt", &[("updates", &updates)])
        }
        (None, Some(max_frame)) => with_ms(language, "rules.max-frame", max_frame),
        (None, None) => language.text("rules.unguarded").into(),
    }
}

/// What sets a lane apart from the others, one phrase for each thing in which lanes differ.
pub fn distinction(language: Language, lane: &LaneSetup, lanes: &[LaneSetup]) -> Vec<String> {
    let differs = |same: &dyn Fn(&LaneSetup) -> bool| !lanes.iter().all(same);
    let rules = lane.rules;
    let mut parts = Vec::new();
    if let MachineKind::Simulated(computer) = &lane.machine
        && differs(&|other| other.machine == lane.machine)
    {
        parts.push(simulated(language, computer, rules));
    }
    if rules.strategy != Strategy::Variable
        && differs(&|other| other.rules.tick_rate == rules.tick_rate)
    {
        parts.push(with_rate(language, "rules.ticks", rules.tick_rate));
    }
    if differs(&|other| {
        (other.rules.max_frame, other.rules.max_updates) == (rules.max_frame, rules.max_updates)
    }) {
        parts.push(guards(language, rules));
    }
    if differs(&|other| other.rules.snap == rules.snap) {
        parts.push(rules.snap.map_or(language.text("rules.raw").into(), |rate| {
            with_rate(language, "rules.snap", rate)
        }));
    }
    parts
}
