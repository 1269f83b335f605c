//! The words for a lane and for its loop.

use super::prelude::*;
use crate::{
    lab::strategy::Strategy,
    lessons::Page,
    settings::Setting,
    state::EngineComparison,
    text::{lane, my_engine},
    view::phrases,
};

/// A lane's name, after its number if the lesson's text may refer to that.
pub fn of_lane(context: Context, lane_ref: LaneRef) -> String {
    let name = without_number(context, lane_ref);
    let page = context.state.active_lesson().map(|lesson| lesson.page());
    if page.is_some_and(Page::numbers_lanes) && lane_ref.experiment.lanes().len() > 1 {
        return format!("{}: {name}", lane::number(context.language, lane_ref.index + 1));
    }
    name
}

/// A lane's label if it has one, or else what differs from the other lanes.
fn without_number(context: Context, lane_ref: LaneRef) -> String {
    let Context { state, language, .. } = context;
    let session = state.session();
    let setup = session.experiment().setup();
    let lane = &setup.lanes[lane_ref.index];
    let given = &session.settings().lanes[lane_ref.index];
    let is_changed = session.is_changed();
    let mut parts = Vec::new();
    if let Some(label) = &given.label {
        // A lesson's label may no longer be true once the lesson has been changed.
        let is_lessons = state.active_lesson().is_some_and(|lesson| lesson.gave(label));
        let label = label.get(language);
        if is_lessons && !is_changed && !label.is_empty() {
            let active = state.active_lesson();
            let is_engines = active.is_some_and(|own| EngineComparison::of(&own.lesson).is_some());
            return if is_engines { capitalised(label) } else { label.into() };
        }
        if !is_lessons && !label.is_empty() {
            parts.push(label.to_owned());
        }
    }
    if let Some(engine) = given.engine
        && session.settings().differing().any(|setting| setting == Setting::Engine)
    {
        parts.push(my_engine::defaults(language, engine.title));
    }
    let loop_name = context.words(lane.config.strategy.words().short);
    if setup.lanes.iter().any(|other| other.config.strategy != lane.config.strategy) {
        parts.push(loop_name.into());
    }
    parts.extend(phrases::distinction(language, lane, setup));
    if parts.is_empty() { loop_name.into() } else { parts.join(", ") }
}

/// A loop's main advantage and drawback, on a line each.
pub fn pros_and_cons(context: Context, strategy: Strategy) -> Widget {
    let words = strategy.words();
    let pro = Span::new(context.words(words.pro)).colored(theme::GOOD);
    spans(TextStyle::Small, [pro, Span::new(format!("\n{}", context.words(words.con)))])
}
