//! The lab: the squares and their controls, and on request the details of how the loop works.

use super::{
    charts, lab_controls, lanes, playback, prelude::*, pseudocode, readings, status, step_through,
};
use crate::{
    lab::{scenes::glide, strategy::Strategy},
    settings::display::ViewMode,
    text::{caption, details, lab as words, network, step_through as stepping},
    view::figures::{LaneFigure, is_network},
};

pub fn screen(context: Context) -> Widget {
    let session = context.state.session();
    let is_bare = context.state.appearance.is_bare;
    let mut children = Vec::new();
    if context.is_narrow {
        children.push(lanes::panel(context));
        children.extend(playback::game_buttons(context));
        if session.shows_step_through() && !is_bare {
            children.push(playback::row_of_buttons(context));
            children.extend(step_through::panels(context));
        }
        children.push(sentence(context));
        if !is_bare {
            children.push(lab_controls::loops(context));
            children.push(column(lab_controls::rates(context)).gap(0.0));
            children.push(
                row([view_switch(context), lab_controls::all_loops(context)])
                    .wrapping()
                    .gap(SMALL_GAP),
            );
        }
        if !session.shows_step_through() {
            children.extend(details(context));
        }
    } else {
        children.push(top_row(context));
        // The code takes the sentence's place, and says the same.
        if !session.shows_step_through() && !is_detailed(context) {
            children.push(sentence(context));
        }
        children.push(lanes::panel(context));
        children.extend(details(context));
        if !is_bare {
            let mut controls = lab_controls::rates(context);
            controls.push(view_switch(context));
            children.push(row(controls).wrapping().id("rates"));
        }
    }
    children.push(bottom_row(context));
    column(children).gap(SMALL_GAP).grow(1.0)
}

fn is_detailed(context: Context) -> bool {
    context.state.session().display().view == ViewMode::Details
}

fn top_row(context: Context) -> Widget {
    let state = context.state;
    let mut children = Vec::new();
    if !state.appearance.is_bare {
        children.push(context.text(TextStyle::Small, words::GAME_LOOP));
        children.extend([lab_controls::loops(context), lab_controls::all_loops(context)]);
    } else if state.session().shows_one_loop() {
        let title = state.session().selected_setup().config.strategy.words().title;
        children.push(context.text(TextStyle::Heading, title));
    }
    let fps = Span::new(status::frame_rate(state)).bold();
    children.extend([spacer(), spans(TextStyle::Body, [fps]).id("fps")]);
    row(children).wrapping().gap(SMALL_GAP).id("top")
}

/// One sentence about what is on screen, in which each square's name has its colour.
fn sentence(context: Context) -> Widget {
    let Context { state, language, .. } = context;
    let session = state.session();
    let lanes = &session.experiment().setup().lanes;
    if !session.shows_one_loop() {
        let is_one_machine = lanes.iter().all(|lane| lane.machine == lanes[0].machine);
        let sentence = if is_one_machine { words::one_machine } else { words::several_machines };
        return spans(TextStyle::Body, [Span::new(sentence(language, lanes.len()))]).id("sentence");
    }
    let strategy = session.selected_setup().config.strategy;
    let marked =
        if is_network(session.selected()) { network::SENTENCE } else { strategy.words().sentence };
    let mut parts = Vec::new();
    // The text marks the blue square's name with [ ], and the red one's with < >.
    for part in context.words(marked).split_inclusive(['[', ']', '<', '>']) {
        let span = Span::new(part.trim_end_matches(['[', ']', '<', '>']));
        parts.push(match part.chars().last() {
            Some(']') => span.colored(theme::BLUE_TEXT),
            Some('>') => span.colored(theme::RED_TEXT),
            _ => span,
        });
    }
    let is_glide = *session.experiment().setup().scene == glide::KIND;
    if strategy == Strategy::Extrapolate && is_glide && !context.is_narrow {
        parts.push(Span::new(format!(" {}", context.words(words::ARTICLE))).colored(theme::MUTED));
    }
    spans(TextStyle::Body, parts).id("sentence")
}

fn view_switch(context: Context) -> Widget {
    let (label, view) = match context.state.session().display().view {
        ViewMode::Details => (words::HIDE_DETAILS, ViewMode::Lab),
        ViewMode::Player => (words::SHOW_SQUARES, ViewMode::Lab),
        ViewMode::Lab | ViewMode::Figure => (words::SHOW_DETAILS, ViewMode::Details),
    };
    Widget::from(context.button(label, Action::Edit(Edit::View(view)))).id("view")
}

/// The code, the accumulator, the charts and the measures of the selected lane.
fn details(context: Context) -> Vec<Widget> {
    let session = context.state.session();
    if session.shows_step_through() {
        return step_through::panels(context);
    }
    if !is_detailed(context) {
        return Vec::new();
    }
    let lane_ref = session.selected();
    let workings = [
        pseudocode::of_selected_lane(context).grow(1.25),
        charts::accumulator(context, lane_ref).grow(1.25),
        readings::measures(context, lane_ref).grow(0.9),
    ];
    let charts = [
        charts::main(context, lane_ref).grow(2.2),
        charts::of(context, lane_ref, LaneFigure::FrameTimes).grow(1.0),
    ];
    vec![side_by_side(context, workings), side_by_side(context, charts)]
}

/// The buttons that are not needed at first, and the settings that no control shows.
fn bottom_row(context: Context) -> Widget {
    let state = context.state;
    let session = state.session();
    let mut children = Vec::new();
    let (has_buttons, is_stepping) = (!state.appearance.is_bare, session.shows_step_through());
    if has_buttons && is_stepping && !context.is_narrow {
        children.push(playback::row_of_buttons(context));
    } else if has_buttons && !is_stepping {
        if is_detailed(context) {
            let hitch = context.button(details::HITCH, Action::Play(Play::Hitch));
            children
                .push(buttons(playback::list(context).into_iter().chain([hitch])).id("playback"));
        }
        if !context.is_narrow {
            children.extend(playback::game_buttons(context));
        }
        if session.playback().paused && !is_detailed(context) {
            children.push(context.button(stepping::RESUME, Action::Play(Play::Pause)).into());
        }
    }
    children.push(status::playback(context));
    let settings = if is_detailed(context) {
        Some(status::all_settings(context))
    } else {
        status::unusual_settings(context)
    };
    children.push(settings.unwrap_or_else(spacer).grow(1.0).min_width(160.0));
    if has_buttons && !is_detailed(context) && !is_stepping {
        let start = context.button(caption::START, Action::Go(Navigation::Lesson(Some(0))));
        children.push(start.look(Look::Link).into());
    }
    row(children).wrapping().gap(SMALL_GAP).id("bottom")
}
