//! The charts of one lane, each on a panel with its heading and its legend.

use super::{legend, prelude::*, readings};
use crate::{
    lab::{strategy::Strategy, time_scale::TimeScale},
    lessons::reading::Reading,
    text::{accumulator as words, figure_name, legend as marks, timeline},
    view::figures::{Figure, LaneFigure, StripRange},
};

pub fn heading(chart: LaneFigure, lane_ref: LaneRef) -> LocalizedStr {
    let lanes = &lane_ref.experiment.setup().lanes;
    let is_scaled = lanes.iter().any(|lane| lane.config.time_scale != TimeScale::NORMAL);
    match chart {
        // The chart is in real time, so that a smooth lane has the same bars at any time scale.
        LaneFigure::Motion if is_scaled => timeline::SCALED_STEPS,
        LaneFigure::Motion => timeline::STEPS,
        LaneFigure::ScreenPosition => timeline::SCREEN_POSITION,
        LaneFigure::Timeline => timeline::HEADING,
        LaneFigure::FrameTimes => Reading::FrameTime.words().label,
        LaneFigure::Strip => figure_name::STRIP,
        LaneFigure::AccumulatorGauge => marks::GAUGE.label,
        LaneFigure::AccumulatorChart { .. } => marks::HISTORY.label,
        LaneFigure::Stage(_) => figure_name::RENDERED,
    }
}

/// Only the figure.
pub fn bare(context: Context, lane_ref: LaneRef, chart: LaneFigure) -> Widget {
    figure(Figure::Lane(lane_ref.index, chart), context.words(heading(chart, lane_ref)))
}

pub fn title(words: impl Into<String>) -> Widget {
    spans(TextStyle::Small, [Span::new(words).bold().colored(theme::TEXT)])
}

/// A chart on its own panel.
pub fn of(context: Context, lane_ref: LaneRef, chart: LaneFigure) -> Widget {
    let mut name = title(context.words(heading(chart, lane_ref)));
    let mut entries = Vec::new();
    match chart {
        LaneFigure::Timeline => entries.push(legend::SEVERAL_UPDATES),
        LaneFigure::FrameTimes => {
            name = readings::labelled(context, lane_ref, Reading::FrameTime);
            entries.push(legend::HITCH);
        }
        LaneFigure::Strip => {
            name = title(StripRange::of(context.state.session()).heading(context.language));
            entries = legend::strip(lane_ref);
        }
        _ => {}
    }
    let top = row([name].into_iter().chain(legend::of(context, entries))).wrapping();
    panel([top, bare(context, lane_ref, chart).min_height(64.0).grow(1.0)]).gap(TIGHT)
}

/// The chart that says most about the lane's scene and machine.
pub fn main(context: Context, lane_ref: LaneRef) -> Widget {
    let has_screen = lane_ref.experiment.setup().lanes[lane_ref.index].machine.has_screen();
    let chart = if lane_ref.lane().camera.is_some() {
        LaneFigure::ScreenPosition
    } else if has_screen {
        LaneFigure::Strip
    } else {
        LaneFigure::Timeline
    };
    of(context, lane_ref, chart)
}

/// The accumulator's gauge and chart, or why the lane's loop has none.
pub fn accumulator(context: Context, lane_ref: LaneRef) -> Widget {
    let meaning = context.words(Reading::Accumulator.words().meaning);
    let heading = title(context.words(words::HEADING)).tooltip(meaning);
    let reason = match lane_ref.lane().config().strategy {
        Strategy::PerFrame => words::PER_FRAME,
        Strategy::Variable => words::VARIABLE,
        Strategy::SemiFixed => words::SEMI_FIXED,
        _ => {
            let is_close_up = context.state.session().shows_step_through();
            let gauge = bare(context, lane_ref, LaneFigure::AccumulatorGauge).min_height(44.0);
            let chart = bare(context, lane_ref, LaneFigure::AccumulatorChart { is_close_up });
            let mut children = vec![heading, gauge.tooltip(context.words(marks::GAUGE.meaning))];
            children.extend(legend::of(context, legend::accumulator(lane_ref)));
            let chart = chart.tooltip(context.words(marks::HISTORY.meaning));
            children.push(chart.min_height(70.0).grow(1.0));
            return panel(children).gap(TIGHT);
        }
    };
    let none = context.text(TextStyle::Control, words::NONE);
    panel([heading, none, context.text(TextStyle::Small, reason)])
}
