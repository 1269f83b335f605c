//! Legends, each of which explains only the marks that its figure draws.

use super::prelude::*;
use crate::{
    lab::{machine::PresentMode, scenes::Framing, strategy::Strategy},
    text::{accumulator, legend, mark, scene, strip, timeline},
    view::figures::{self, StageLook},
};

/// The shapes that stand for marks.
const SQUARE: &str = "■";
const SMALL_SQUARE: &str = "▪";
const OUTLINE: &str = "□";
const DOT: &str = "•";
const TICK: &str = "|";
const RULE: &str = "—";

pub struct Entry {
    shape: &'static str,
    color: Color,
    label: LocalizedStr,
    meaning: Option<LocalizedStr>,
}

const fn entry(shape: &'static str, color: Color, label: LocalizedStr) -> Entry {
    Entry { shape, color, label, meaning: None }
}

fn square(shape: &'static str, color: Color, words: legend::Entry) -> Entry {
    Entry { shape, color, label: words.label, meaning: Some(words.meaning) }
}

pub const HITCH: Entry = entry(TICK, theme::WARNING, mark::HITCH);
pub const SEVERAL_UPDATES: Entry = entry(TICK, theme::TEXT, timeline::SEVERAL);

/// The sample of a pair's first or second lane, which goes before its name.
pub fn dot_of_pair(lane: usize) -> Span {
    let (shape, color) =
        if lane.is_multiple_of(2) { (SQUARE, theme::RED) } else { (SMALL_SQUARE, theme::TEXT) };
    Span::new(format!("{shape} ")).code().colored(color)
}

/// This is `None` if there is nothing to explain.
pub fn of(context: Context, entries: Vec<Entry>) -> Option<Widget> {
    if entries.is_empty() {
        return None;
    }
    let widget = |entry: Entry| {
        let shape = Span::new(entry.shape).code().colored(entry.color);
        let label = Span::new(format!("\u{a0}{}", context.words(entry.label)));
        let meaning = entry.meaning.map_or("", |meaning| context.words(meaning));
        spans(TextStyle::Small, [shape, label]).tooltip(meaning)
    };
    Some(inline(entries.into_iter().map(widget)))
}

/// The squares that a stage has beside the red one, and the scene's own markers. A red square alone
/// needs no entry.
pub fn stage(lanes: &[LaneRef], look: StageLook) -> Vec<Entry> {
    let Some(first) = lanes.first() else { return Vec::new() };
    let needs_none = |&own: &LaneRef| figures::is_pixel_art(own) || figures::is_network(own);
    if look.is_for_player || lanes.iter().all(needs_none) {
        return Vec::new();
    }
    let scene = first.experiment.setup().scene;
    let any = |has: fn(LaneRef) -> bool| lanes.iter().copied().any(has);
    let mut entries = Vec::new();
    if look.marks.state {
        entries.push(square(SQUARE, theme::BLUE, legend::STORED));
        entries.push(square(SQUARE, theme::RED, legend::DRAWN));
    }
    if look.marks.previous && any(|own| own.lane().config().strategy == Strategy::Interpolate) {
        entries.push(square(OUTLINE, theme::BLUE, legend::PREVIOUS));
    }
    if look.marks.exact && any(|own| own.experiment.exact_position(own.index).is_some()) {
        entries.push(square(OUTLINE, theme::MUTED, legend::EXACT));
    }
    if look.marks.state {
        let is_track = matches!(scene.framing, Framing::Track { .. });
        let shape = if is_track { TICK } else { DOT };
        if is_track || any(figures::has_update_dots) {
            entries.push(entry(shape, theme::BLUE, mark::UPDATE));
        }
        entries.push(entry(shape, theme::RED, mark::FRAME));
    }
    entries.extend(scene_markers(scene.words));
    entries
}

/// The markers that a scene draws to show what it measures.
pub fn scene_markers(scene: scene::Entry) -> Vec<Entry> {
    if scene == scene::CHASE {
        vec![
            entry(TICK, theme::GOOD, mark::TARGET),
            entry(RULE, theme::MUTED, mark::GAP),
            entry(TICK, theme::MUTED, mark::EXACT_GAP),
        ]
    } else if scene == scene::SPRING {
        vec![entry(SQUARE, theme::GRAPH, mark::SWING), entry(TICK, theme::MUTED, mark::EXACT_SWING)]
    } else if scene == scene::COOLDOWN {
        vec![
            entry(SQUARE, theme::GOOD, mark::SHOT_FIRED),
            entry(TICK, theme::WARNING, mark::SHOT_LOST),
        ]
    } else if scene == scene::JUMP {
        vec![entry(RULE, theme::MUTED, mark::EXACT_HEIGHT)]
    } else if scene == scene::POINTER {
        vec![entry(SQUARE, theme::GLOW, mark::FLASH)]
    } else {
        Vec::new()
    }
}

pub fn strip(lane_ref: LaneRef) -> Vec<Entry> {
    let lanes = &lane_ref.experiment.setup().lanes;
    let screens = || lanes.iter().filter_map(|lane| lane.machine.computer()?.screen);
    let mut entries = vec![entry(SQUARE, theme::BLUE, strip::WORK)];
    let is_recorded = lanes.iter().any(|lane| lane.machine.frame_list().is_some());
    if is_recorded || screens().any(|screen| screen.sync == PresentMode::Mailbox) {
        entries.push(entry(SQUARE, theme::GRAPH, strip::UNSHOWN));
    }
    if screens().next().is_some() {
        entries.push(entry(RULE, theme::MUTED, strip::WAITING));
    }
    entries.push(entry(SQUARE, theme::RED, strip::SHOWN));
    if screens().any(|screen| screen.sync != PresentMode::Vrr) {
        entries.push(entry(TICK, theme::GRAPH, strip::REFRESH));
    }
    entries
}

pub fn accumulator(lane_ref: LaneRef) -> Vec<Entry> {
    let recent = || lane_ref.experiment.accumulator_history(lane_ref.index);
    let mut entries = vec![
        entry(SQUARE, figures::CARRIED, accumulator::CARRIED),
        entry(SQUARE, figures::ADDED, accumulator::ADDED),
        entry(SQUARE, theme::BLUE, accumulator::SPENT),
    ];
    if recent().any(|frame| !frame.clamped.is_zero()) {
        entries.push(entry(OUTLINE, theme::WARNING, accumulator::CLAMPED));
    }
    if recent().any(|frame| !frame.dropped.is_zero()) {
        entries.push(entry(SQUARE, theme::WARNING, accumulator::DROPPED));
    }
    entries
}
