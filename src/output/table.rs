//! `compare` for people: what was run, an aligned table, and what its columns mean.

use super::report::names;
use crate::{
    lab::{as_ms, experiment::Experiment, lane::Lane, machine::MachineKind, scenes::Figure},
    text::figure,
};

const KEY: &str = "\
speed: game time per second. error: stutter, the mean gap between a frame's motion and its time on
screen; p99: its 99th percentile. delay: the age of what is drawn. position: the furthest from the exact
solution. idle, busy: frames with no update, with two or more. dropped: time that the guards threw away.
repeatable: the same presses give the same states at 30 and at 144 fps.
";

pub fn table(experiment: &Experiment) -> String {
    let rows: Vec<_> =
        (0..experiment.lanes().len()).map(|index| cells(experiment, index)).collect();
    let headings: Vec<_> = rows[0].iter().map(|(heading, _)| heading.clone()).collect();
    let values = rows.into_iter().map(|row| row.into_iter().map(|(_, value)| value).collect());
    let lines: Vec<Vec<String>> = [headings].into_iter().chain(values).collect();

    let width =
        |column: usize| lines.iter().map(|line| line[column].chars().count()).max().unwrap_or(0);
    let aligned = |line: &Vec<String>| -> String {
        let cell = |(column, cell)| {
            if column == 0 {
                format!("{cell:<0$}", width(0))
            } else {
                format!("  {cell:>0$}", width(column))
            }
        };
        line.iter().enumerate().map(cell).chain(["\n".into()]).collect()
    };
    format!("{}\n{}\n{KEY}", description(experiment), lines.iter().map(aligned).collect::<String>())
}

fn description(experiment: &Experiment) -> String {
    let (setup, meter) = (experiment.setup(), &experiment.lanes()[0].meter);
    let (total, first) = (&meter.total, &setup.lanes[0]);
    let (name, screen) = match &first.machine {
        MachineKind::Recorded(frame_list) => match &frame_list.provenance {
            Some(source) => (
                format!("{} ({})", source.process.as_deref().unwrap_or("Capture"), source.format),
                if source.screen_times {
                    format!("Frames never shown: {}.\n", total.unshown_frames)
                } else {
                    "The file has no screen times, so each frame counts as shown when it starts.\n"
                        .into()
                },
            ),
            None => ("Listed frames".into(), String::new()),
        },
        MachineKind::ThisComputer | MachineKind::Simulated(_) => {
            ("Simulated machine".into(), String::new())
        }
    };

    let ticks = if same_tick_rate(experiment) {
        format!(", {} ticks a second", first.rules.tick_rate)
    } else {
        String::new()
    };
    format!(
        "{name}{}: {} frames in {} s.\nFrame time: mean {} ms, 99th percentile {} ms, worst {} ms.\n{screen}Scene {}{ticks}.\n",
        if same_frames(experiment) { "" } else { ", first lane" },
        total.frames,
        figure(total.elapsed.as_secs_f64(), 2),
        figure(total.mean_frame_ms(), 2),
        figure(meter.frame_times.p99_ms(), 2),
        figure(as_ms(total.worst_frame), 2),
        setup.scene.name,
    )
}

fn same_frames(experiment: &Experiment) -> bool {
    let lanes = experiment.lanes();
    lanes.iter().all(|lane| lane.meter.total.frames == lanes[0].meter.total.frames)
}

fn same_tick_rate(experiment: &Experiment) -> bool {
    let lanes = experiment.lanes();
    lanes.iter().all(|lane| lane.rules().tick_rate == lanes[0].rules().tick_rate)
}

/// Each cell of a lane's row, with its heading.
fn cells(experiment: &Experiment, index: usize) -> Vec<(String, String)> {
    let lane = &experiment.lanes()[index];
    let total = &lane.meter.total;
    let ticks =
        (!same_tick_rate(experiment)).then(|| ("ticks/s", lane.rules().tick_rate.to_string()));
    let fps =
        (!same_frames(experiment)).then(|| ("fps", figure(total.per_second(total.frames), 1)));
    let measures = [
        ("frames", total.frames.to_string()),
        ("speed", figure(total.speed(), 2)),
        ("error ms", figure(total.animation_error_ms(), 2)),
        ("p99 ms", figure(lane.meter.animation_errors.p99_ms(), 2)),
        ("delay ms", figure(total.delay_ms(), 2)),
        (
            "position px",
            if lane.diverged() { "diverged".into() } else { figure(total.position_error_px, 1) },
        ),
        ("idle", total.idle_frames.to_string()),
        ("busy", total.busy_frames.to_string()),
        ("dropped ms", figure(as_ms(total.dropped), 0)),
        (
            "repeatable",
            experiment.repeatable(index).map_or("-", |yes| if yes { "yes" } else { "no" }).into(),
        ),
    ];
    let cells = [("strategy", lane.rules().strategy.name().into())]
        .into_iter()
        .chain(ticks)
        .chain(fps)
        .chain(measures);
    cells.map(|(heading, cell)| (heading.into(), cell)).chain(scene_cell(lane)).collect()
}

fn scene_cell(lane: &Lane) -> Option<(String, String)> {
    Some(match lane.scene_figure().or(lane.press_figure())? {
        Figure::Length { of, px, exact } => {
            let exact = if exact > 0.0 { format!(" (exact {exact:.0})") } else { String::new() };
            (
                names(of)[0].replace('_', " ") + &exact,
                if lane.diverged() { "diverged".into() } else { figure(px, 1) },
            )
        }
        Figure::Tally { of, part, whole, .. } => {
            (names(of)[0].replace('_', " "), format!("{part} of {whole}"))
        }
    })
}
