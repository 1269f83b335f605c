//! The default output of `compare`: a description of the run, a table, and a key to its columns.

use comfy_table::{CellAlignment, Table, presets};

use crate::{
    lab::{as_ms, experiment::Experiment, lane::Lane, machine::CaptureInfo, scenes::Amount},
    names::Named,
    settings::{Purpose, Setting, Settings},
    text::{Language, capture, figure},
};

const KEY: &str = "\
Speed is the game time that passes in one real second. It should be 1.00, or the time scale.
Animation error measures stutter. It is the mean difference between the game time and
  the real time from one displayed frame to the next. p99 is its 99th percentile.
Judder is the animation error between the frames in which the motion advances. It is 0
  for a low but even rate, such as 50 ticks a second on a 100 Hz screen.
Render delay is how old the rendered position is when its frame starts.
Display latency is how old the rendered position is when it reaches the screen.
Longest freeze is the longest time that the screen waited for a new frame.
Position error is the largest distance from the exact position.
Frames with 0 updates did not advance the simulation; frames with 2 or more caught up.
Dropped time is the time discarded by max delta time and max steps per frame.
A loop is deterministic if the same inputs give the same states at 30 and at 144 fps.
";

pub fn table(experiment: &Experiment, settings: &Settings) -> String {
    let mut table = Table::new();
    for index in 0..experiment.lanes().len() {
        let (headings, row): (Vec<_>, Vec<_>) =
            cells(experiment, settings, index).into_iter().unzip();
        // Headings have one or two lines, and all of them end on the line above the first row.
        let aligned =
            |heading: String| if heading.contains('\n') { heading } else { format!("\n{heading}") };
        table.set_header(headings.into_iter().map(aligned)).add_row(row);
    }
    for column in table.load_preset(presets::NOTHING).column_iter_mut() {
        let (gap, side) =
            if column.index == 0 { (0, CellAlignment::Left) } else { (2, CellAlignment::Right) };
        column.set_padding((gap, 0)).set_cell_alignment(side);
    }
    format!("{}\n{}\n\n{KEY}", description(experiment), table.trim_fmt())
}

const NO_DISPLAY_TIMES: &str =
    "The file has no display times, so each frame counts as shown when the next one starts.\n";

fn capture_name(source: &CaptureInfo) -> String {
    let process = source.process.as_deref().unwrap_or("Capture");
    match source.unit {
        Some(unit) => format!("{process} ({}, read with --unit {})", source.format, unit.name()),
        None => format!("{process} ({})", source.format),
    }
}

fn description(experiment: &Experiment) -> String {
    let (setup, lanes) = (experiment.setup(), experiment.lanes());
    let (meter, first) = (&lanes[0].meter, &setup.lanes[0]);
    let total = &meter.total;
    let frames = |count| capture::frame_count(Language::English, count);
    let never_shown = format!("{} never reached the screen.\n", frames(total.unshown_frames));
    let (name, screen) = match first.machine.frame_list().map(|list| &list.capture_info) {
        Some(Some(source)) if source.screen_times => (capture_name(source), never_shown),
        Some(Some(source)) => (capture_name(source), NO_DISPLAY_TIMES.into()),
        Some(None) => ("List of frame times".into(), String::new()),
        None if first.machine.has_screen() => ("Simulated machine".into(), never_shown),
        None => ("Simulated machine".into(), String::new()),
    };
    let waits = match first.machine.frame_list() {
        Some(list) if first.config.wait_for_update => format!(
            "The recording has {}, but this loop waits for an update before it draws one.\n",
            capture::frame_count(Language::English, list.frames().len())
        ),
        _ => String::new(),
    };
    let same_ticks = setup.lanes.iter().all(|lane| lane.config.tick_rate == first.config.tick_rate);
    let ticks = same_ticks.then(|| format!(", and the tick rate is {} Hz", first.config.tick_rate));
    let same_frames = lanes.iter().all(|lane| lane.meter.total.frames == total.frames)
        && setup.lanes.iter().all(|lane| lane.machine == first.machine);
    format!(
        "{name}{}: {} in {} s.\nThe mean frame time is {} ms, the 99th percentile is {} ms, and the worst is {} ms.\n{}{screen}The scene is {}{}.\n",
        if same_frames { "" } else { ", lane 1" },
        frames(total.frames),
        figure(total.elapsed.as_secs_f64(), 2),
        figure(total.mean_frame_ms(), 2),
        figure(meter.frame_times.p99_ms(), 2),
        figure(as_ms(total.worst_frame), 2),
        waits,
        setup.scene.name,
        ticks.unwrap_or_default(),
    )
}

/// The heading and text of each cell in a lane's row: its loop, the settings that differ between
/// lanes, and its measurements.
fn cells(experiment: &Experiment, settings: &Settings, index: usize) -> Vec<(String, String)> {
    let lane = &experiment.lanes()[index];
    let total = &lane.meter.total;
    let in_force = &settings.in_force(experiment.setup(), Purpose::Measure)[index];
    let apart = settings.differing().filter(|&setting| setting != Setting::Strategy);
    let apart =
        apart.map(|setting| (setting.name(), setting.write(in_force).unwrap_or("-".into())));
    let measures = [
        ("frames", total.frames.to_string()),
        ("speed", figure(total.speed(), 2)),
        ("animation\nerror ms", figure(total.animation_error_ms(), 2)),
        ("p99\nerror ms", figure(lane.meter.animation_errors.p99_ms(), 2)),
        ("judder\nms", figure(total.judder_ms(), 2)),
        ("render\ndelay ms", figure(total.delay_ms(), 2)),
        ("display\nlatency ms", figure(total.latency_ms(), 2)),
        ("longest\nfreeze ms", figure(total.longest_freeze.map(as_ms), 1)),
        (
            "position\nerror px",
            length(lane, experiment.exact_position(index).map(|_| total.position_error_px)),
        ),
        ("frames with\n0 updates", total.zero_update_frames.to_string()),
        ("frames with\n2+ updates", total.multi_update_frames.to_string()),
        ("dropped\ntime ms", figure(as_ms(total.dropped), 0)),
        (
            "deterministic",
            experiment
                .is_deterministic(index)
                .map_or("-", |yes| if yes { "yes" } else { "no" })
                .into(),
        ),
    ];
    let cells = [("strategy", lane.config().strategy.name().into())]
        .into_iter()
        .chain(apart)
        .chain(measures);
    cells.map(|(heading, cell)| (heading.into(), cell)).chain(scene_cell(lane)).collect()
}

fn length(lane: &Lane, px: Option<f64>) -> String {
    if lane.diverged() { "diverged".into() } else { figure(px, 1) }
}

fn scene_cell(lane: &Lane) -> Option<(String, String)> {
    let figure = lane.scene_figure_of_run().or(lane.press_figure())?;
    let name = figure.fields[0].replace("presses", "inputs").replace('_', " ");
    Some(match figure.amount {
        Amount::Length { px, exact: 0.0 } => (name, length(lane, px)),
        Amount::Length { px, exact } => (format!("{name} (exact {exact:.0})"), length(lane, px)),
        Amount::Share { part, .. } => (name, part.to_string()),
        Amount::Tally { part, whole } => (name, format!("{part} of {whole}")),
    })
}
