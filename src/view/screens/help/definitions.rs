//! The tabs of Help that explain the words on screen. They reuse the texts of the tooltips. A test
//! compares them with the tables in assets/text/, so an entry that is missing here fails it.

use crate::{
    lab::strategy::Strategy,
    lessons::reading::Reading,
    names::VariantArray,
    settings::Setting,
    text::{figure, findings_glossary, glossary, help, legend},
    view::screens::prelude::*,
};

/// In reading order: the loop, then the screen, then the things that go wrong.
#[rustfmt::skip]
const GLOSSARY: &[glossary::Entry] = {
    use glossary::*;
    &[
        LANE, MACHINE, FRAME, DT, UPDATE, TICK, STEP, ACCUMULATOR, BACKLOG, GAME_TIME, INTERPOLATION,
        EXTRAPOLATION, RENDER_TICK, CLAMP, SPIRAL,
        REFRESH, VSYNC, DOUBLE_BUFFERING, WAITING, MAILBOX, VRR, SNAP, FRAME_COST,
        STUTTER, JITTER, FREEZE, LAG, TUNNELLING, DIVERGED, LOCKSTEP, CAPTURE,
    ]
};

const LEGEND: &[(legend::Entry, theme::Color)] = &[
    (legend::STORED, theme::BLUE_TEXT),
    (legend::PREVIOUS, theme::BLUE_TEXT),
    (legend::DRAWN, theme::RED_TEXT),
    (legend::EXACT, theme::TEXT),
    (legend::GAUGE, theme::TEXT),
    (legend::HISTORY, theme::TEXT),
    (legend::CURRENT_LINE, theme::TEXT),
];

/// The figure for inputs is left out, because it is also a [`Reading`].
const SCENE_FIGURES: &[figure::Entry] = {
    use figure::*;
    &[OVERSHOOT, CAMERA_JITTER, HEIGHT, AMPLITUDE, SHOTS_THROUGH, GAP, SHOTS, SMEARS, STARVED]
};

pub fn definition(term: Span, meaning: &str) -> Widget {
    let meaning = Span::new(meaning).colored(theme::MUTED);
    let lines = [term.bold(), meaning].map(|span| spans(TextStyle::Control, [span]));
    column(lines).gap(0.0).max_width(540.0)
}

fn list(context: Context, all: impl Iterator<Item = (LocalizedStr, LocalizedStr)>) -> Widget {
    let define =
        |(term, meaning)| definition(Span::new(context.words(term)), context.words(meaning));
    two_columns(context, all.map(define))
}

pub fn terms(context: Context) -> Widget {
    use findings_glossary::*;
    let marks = LEGEND.iter().map(|&(mark, color)| {
        definition(Span::new(context.words(mark.label)).colored(color), context.words(mark.meaning))
    });
    let of_captures = [MEDIAN, LOW, SCREEN_ONLY, COMPARISON].map(|own| (own.term, own.meaning));
    let general = GLOSSARY.iter().map(|own| (own.term, own.meaning)).chain(of_captures);
    column([
        section(context.words(help::LEGEND), [two_columns(context, marks)]),
        section(context.words(help::GENERAL), [list(context, general)]),
    ])
    .gap(WIDE_GAP)
}

pub fn loops(context: Context) -> Widget {
    let all = Strategy::VARIANTS.iter().zip(1..).map(|(strategy, number)| {
        let words = strategy.words();
        let term = Span::new(format!("{number}. {}", context.words(words.title)));
        definition(term, context.words(words.subtitle))
    });
    two_columns(context, all)
}

pub fn measurements(context: Context) -> Widget {
    let of_lanes = Reading::VARIANTS.iter().map(|own| (own.words().label, own.words().meaning));
    let of_scenes = SCENE_FIGURES.iter().map(|own| (own.label, own.meaning));
    column([
        section(context.words(help::OF_LANES), [list(context, of_lanes)]),
        section(context.words(help::OF_SCENES), [list(context, of_scenes)]),
    ])
    .gap(WIDE_GAP)
}

pub fn settings(context: Context) -> Widget {
    let controls = Setting::all().filter_map(Setting::control);
    list(context, controls.map(|control| (control.words.label, control.words.meaning)))
}
