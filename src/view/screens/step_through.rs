//! The step-through: the code with its values, the accumulator, and a sentence about the line that
//! has just run. No panel's size depends on which line that is.

use super::{charts, line_text::LineText, prelude::*, pseudocode};
use crate::text::explanation;

/// The panels that go under the stage.
pub fn panels(context: Context) -> Vec<Widget> {
    let lane_ref = context.state.session().selected();
    let code = pseudocode::of_selected_lane(context).grow(1.5);
    let accumulator = charts::accumulator(context, lane_ref).grow(1.0);
    if context.is_narrow {
        return vec![code.grow(0.0), sentence(context), accumulator.grow(0.0)];
    }
    vec![side_by_side(context, [code, accumulator]), sentence(context)]
}

pub fn sentence(context: Context) -> Widget {
    let session = context.state.session();
    let text = LineText { lane_ref: session.selected(), language: context.language };
    let sentence = match session.stepped_frame().and_then(|frame| frame.outcome(frame.current())) {
        Some(outcome) => text.sentence(outcome),
        None if session.playback().paused => context.words(explanation::BETWEEN_FRAMES).into(),
        None => context.words(explanation::RUNNING).into(),
    };
    // The figures in a sentence are between backticks.
    let parts = sentence.split('`').enumerate().map(|(index, part)| {
        if index.is_multiple_of(2) { Span::new(part) } else { Span::new(part).bold() }
    });
    let lines = if context.is_narrow { 5.0 } else { 3.0 };
    let sentence = spans(TextStyle::Body, parts).max_width(760.0);
    panel([sentence.min_height(lines * TextStyle::Body.line_height())]).role(Role::Status)
}
