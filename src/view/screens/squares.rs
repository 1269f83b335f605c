//! The blue square and the red one, each on a track of its own and labelled where it is.

use super::{legend, prelude::*};
use crate::{
    lessons::{StageMarks, reading::Reading},
    text::{figure_name, legend as marks, squares},
    view::figures::{Figure, LaneFigure, StageLook},
};

/// `readings` go at the end of the first label's line.
pub fn two_tracks(
    context: Context,
    lane_ref: LaneRef,
    look: StageLook,
    readings: Widget,
) -> Vec<Widget> {
    let language = context.language;
    let config = lane_ref.lane().config();
    let ticks = language.rate(config.tick_rate);
    let fps = lane_ref.read(Reading::Fps, language).text;
    let state_detail = match (config.strategy.has_accumulator(), context.is_narrow) {
        (true, true) => squares::ticks_short(language, ticks),
        (true, false) => squares::ticks(language, ticks),
        (false, _) => context.words(squares::EVERY_FRAME).into(),
    };
    let rendered_detail = if context.is_narrow { fps } else { squares::frames(language, fps) };
    let label = |words: marks::Entry, name, color: Color, detail: String| {
        let name = Span::new(context.words(name)).bold().colored(color);
        let detail = Span::new(format!("\u{a0} {detail}")).colored(theme::MUTED);
        spans(TextStyle::Control, [name.tooltip(context.words(words.meaning)), detail])
    };
    let track = |look: StageLook, name| {
        let stage = Figure::Lane(lane_ref.index, LaneFigure::Stage(look));
        let height = if context.is_narrow { 68.0 } else { 96.0 };
        figure(stage, context.words(name)).min_height(height).grow(1.0)
    };

    let state_label = label(marks::STORED, squares::STATE, theme::BLUE_TEXT, state_detail);
    let state_marks = StageMarks { scale: false, ..look.marks };
    let rendered_marks = StageMarks { state: false, ..look.marks };
    let mut children = vec![
        row([state_label, spacer(), readings]).wrapping().gap(SMALL_GAP),
        track(StageLook { marks: state_marks, rendered: false, ..look }, figure_name::STATE),
        label(marks::DRAWN, squares::RENDERED, theme::RED_TEXT, rendered_detail),
        track(StageLook { marks: rendered_marks, ..look }, figure_name::RENDERED),
    ];
    if !context.is_narrow {
        children.push(context.text(TextStyle::Small, squares::MARKS));
    }
    let scene = lane_ref.experiment.setup().scene;
    children.extend(legend::of(context, legend::scene_markers(scene.words)));
    children
}
