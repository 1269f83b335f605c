//! The tab of Help that gives other people's names for our terms.

use crate::{
    text::{control, glossary, help, legend, reading},
    view::screens::prelude::*,
};

const SOURCES: [&str; 4] = ["Fiedler", "Nystrom", "Unity", "Godot"];

/// Each of our terms, with its name in each of [`SOURCES`]. A name is empty if none was found.
const NAMES: &[(LocalizedStr, [&str; 4])] = &[
    (glossary::DT.term, ["frameTime", "elapsed", "Time.deltaTime", "delta (_process)"]),
    (
        glossary::STEP.term,
        ["dt", "MS_PER_UPDATE", "Time.fixedDeltaTime", "delta (_physics_process)"],
    ),
    (glossary::TICK.term, ["integrate()", "update()", "FixedUpdate()", "_physics_process()"]),
    (reading::TICK_RATE.label, ["", "", "", "physics_ticks_per_second"]),
    (glossary::ACCUMULATOR.term, ["accumulator", "lag", "", ""]),
    (
        reading::ALPHA.label,
        ["alpha", "lag / MS_PER_UPDATE", "", "get_physics_interpolation_fraction()"],
    ),
    (legend::STORED.short, ["currentState", "", "", ""]),
    (legend::PREVIOUS.short, ["previousState", "", "", ""]),
    (
        glossary::INTERPOLATION.term,
        ["interpolation", "", "RigidbodyInterpolation.Interpolate", "Physics Interpolation"],
    ),
    (glossary::EXTRAPOLATION.term, ["", "extrapolation", "RigidbodyInterpolation.Extrapolate", ""]),
    (control::MAX_DELTA_TIME.label, ["", "", "Time.maximumDeltaTime", ""]),
    (control::MAX_STEPS.label, ["", "", "", "max_physics_steps_per_frame"]),
    (control::CAP.label, ["", "", "Application.targetFrameRate", "max_fps"]),
    (glossary::VSYNC.term, ["", "", "QualitySettings.vSyncCount", "V-Sync"]),
];

pub fn table(context: Context) -> Widget {
    let bold = |words: &str| spans(TextStyle::Control, [Span::new(words).bold()]);
    let code = |name| text(TextStyle::Code, name);
    let rows = NAMES.iter().map(|&(term, names)| {
        let term = bold(context.words(term));
        if !context.is_narrow {
            return table_row(term, names.map(code)).surface(Surface::Divided);
        }
        let known = SOURCES.into_iter().zip(names).filter(|(_, name)| !name.is_empty());
        let lines = known.map(|(source, name)| {
            row([text(TextStyle::Small, source).width(56.0), code(name).grow(1.0)])
        });
        let lines = column([term].into_iter().chain(lines)).gap(0.0);
        lines.padding(0.0, SMALL_GAP).surface(Surface::Divided)
    });
    let headings = table_row(bold(context.words(help::THIS_LAB)), SOURCES.map(bold));
    column([
        paragraph(context.words(help::NAMES_INTRO)),
        column((!context.is_narrow).then_some(headings).into_iter().chain(rows)).gap(0.0),
        note(context.words(help::NAMES_NOTE)),
    ])
}

fn table_row(term: Widget, names: [Widget; 4]) -> Widget {
    let cells = [term].into_iter().chain(names).zip([6.0, 4.0, 6.0, 10.0, 10.0]);
    row(cells.map(|(cell, share)| cell.grow(share))).align(Align::Start).padding(0.0, SMALL_GAP)
}
