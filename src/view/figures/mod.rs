//! The figures, which are painted in every frame and look the same on the desktop and on the page.

mod accumulator;
pub mod capture_graph;
mod chart;
mod frame_charts;
mod screen_position;
mod stage;
mod strip;
mod timeline;

#[cfg(test)]
mod tests;

pub use accumulator::{ADDED, CARRIED};
pub use stage::{StageLook, has_update_dots, is_network, is_pixel_art};
pub use strip::StripRange;

use crate::{
    lessons::reading::LaneRef,
    state::{Action, AppState, Edit, GameInput},
    text::Language,
    ui::{
        drawing::Drawing,
        geometry::Rect,
        widget::{FigurePointer, Gesture},
    },
};

/// Which figure a widget shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    /// A figure of the lane with this index.
    Lane(usize, LaneFigure),
    /// The frame time graph of the open capture, or of one side of a comparison.
    CaptureGraph(CaptureSide),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LaneFigure {
    Stage(StageLook),
    /// What the accumulator holds, in steps.
    AccumulatorGauge,
    /// What each recent frame did to the accumulator. A close-up has fewer and wider frames.
    AccumulatorChart {
        is_close_up: bool,
    },
    /// When updates ran and frames were drawn in the last second.
    Timeline,
    FrameTimes,
    /// How much game time each recent frame advanced by.
    Motion,
    ScreenPosition,
    /// When each frame was computed, and when it was on the screen.
    Strip,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CaptureSide {
    Only,
    Before,
    After,
}

/// What a lane's figure is drawn from.
#[derive(Clone, Copy)]
struct Subject<'a> {
    lane_ref: LaneRef<'a>,
    language: Language,
}

/// This is `None` if the lane has gone since the tree was built.
fn subject(state: &AppState, index: usize) -> Option<Subject<'_>> {
    let experiment = state.session().experiment();
    let lane_ref = LaneRef { experiment, index };
    (index < experiment.lanes().len()).then_some(Subject { lane_ref, language: state.language })
}

pub fn draw(drawing: &mut Drawing, area: Rect, figure: Figure, state: &AppState) {
    match figure {
        Figure::Lane(index, figure) => {
            if let Some(subject) = subject(state, index) {
                draw_lane(drawing, area, figure, subject, state);
            }
        }
        Figure::CaptureGraph(side) => capture_graph::draw(drawing, area, side, state),
    }
}

fn draw_lane(
    drawing: &mut Drawing,
    area: Rect,
    figure: LaneFigure,
    subject: Subject,
    state: &AppState,
) {
    match figure {
        LaneFigure::Stage(look) => stage::draw(drawing, area, subject, look),
        LaneFigure::AccumulatorGauge => accumulator::draw_gauge(drawing, area, subject),
        LaneFigure::AccumulatorChart { is_close_up } => {
            accumulator::draw_chart(drawing, area, subject, is_close_up);
        }
        LaneFigure::Timeline => timeline::draw(drawing, area, subject),
        LaneFigure::FrameTimes => frame_charts::draw_frame_times(drawing, area, subject),
        LaneFigure::Motion => frame_charts::draw_motion(drawing, area, subject),
        LaneFigure::ScreenPosition => screen_position::draw(drawing, area, subject.lane_ref),
        LaneFigure::Strip => strip::draw(drawing, area, subject, StripRange::of(state.session())),
    }
}

/// What a pointer on a figure does. On a stage, it leads the square that follows the pointer, and a
/// press selects the lane.
pub fn respond(figure: Figure, pointer: FigurePointer, state: &AppState) -> Option<Action> {
    match figure {
        Figure::Lane(index, LaneFigure::Stage(look)) => {
            let lane_ref = subject(state, index)?.lane_ref;
            let session = state.session();
            if session.reads_mouse() && pointer.gesture != Gesture::Press {
                return Some(Action::Input(GameInput::Point(pointer.at.x.into())));
            }
            let is_other_lane = index != session.selected().index;
            if pointer.gesture == Gesture::Press && is_other_lane && !session.follows_pointer() {
                return Some(Action::Edit(Edit::Select(index)));
            }
            let area = Rect::new(0.0, 0.0, pointer.size.x, pointer.size.y);
            let x = stage::track_at(area, lane_ref, look, pointer.at.x);
            session.follows_pointer().then_some(Action::Input(GameInput::Point(x)))
        }
        Figure::Lane(..) => None,
        Figure::CaptureGraph(side) => capture_graph::respond(side, pointer, state),
    }
}
