//! The column of settings, which stands beside or under the running figure.

mod controls;
mod view_tab;

pub use controls::{control, labelled};

use super::{names, prelude::*};
use crate::{
    settings::{Group, MOST_LANES, Setting},
    state::panel_state::Scope,
    text::{panel, tab},
};

/// The controls get at least this height, however small the window is.
const LEAST_HEIGHT: f32 = 160.0;

pub fn screen(context: Context) -> Widget {
    let names = [panel::LOOP, panel::MACHINE, panel::SCENE, panel::VIEW];
    let current = context.state.panel_state.tab(Panel::Settings);
    let mut items = match current {
        0 => controls_of(context, &[Group::Loop]),
        1 => [controls::frame_source(context), controls::window_cap(context)]
            .into_iter()
            .chain(controls_of(context, &[Group::Simulated]))
            .collect(),
        2 => controls_of(context, &[Group::Experiment, Group::Scene]),
        _ => view_tab::items(context),
    };
    let mut footer = Some(experiment_buttons(context));
    items.extend(footer.take_if(|_| context.is_narrow));
    let list = column(items).scrolling().grow(1.0).id(format!("tab-{current}"));
    let all = [
        heading(context),
        tabs(context, Panel::Settings, tab::SETTINGS, names.map(|name| context.words(name))),
        scope(context),
        column([list])
            .surface(Surface::Divided)
            .padding(0.0, SMALL_GAP)
            .grow(1.0)
            .min_height(LEAST_HEIGHT),
    ];
    column(all.into_iter().chain(footer)).gap(SMALL_GAP)
}

fn controls_of(context: Context, groups: &[Group]) -> Vec<Widget> {
    let all = Setting::all().filter(|own| groups.contains(&own.group()) && own.control().is_some());
    all.map(|setting| control(context, setting)).collect()
}

fn heading(context: Context) -> Widget {
    let state = context.state;
    let history = |words, action, is_possible| {
        let button = context.button(words, action);
        button.look(Look::Quiet).enabled(is_possible).into()
    };
    row([
        context.text(TextStyle::Title, tab::SETTINGS),
        spacer(),
        history(panel::UNDO, Action::Undo, state.can_undo()),
        history(panel::REDO, Action::Redo, state.can_redo()),
        close_button(context).into(),
    ])
    .wrapping()
    .gap(TIGHT)
}

/// Says which lanes a change applies to, and offers the others.
fn scope(context: Context) -> Widget {
    let (session, language) = (context.state.session(), context.language);
    let (count, selected) = (session.settings().lanes.len(), session.settings().selected);
    let is_all = session.scope == Scope::All;
    let sentence = match count {
        1 => context.words(panel::SCOPE_ONLY).into(),
        _ if is_all => panel::scope_all(language, count),
        _ => panel::scope_one(language, selected + 1, names::of_lane(context, session.selected())),
    };
    let all = option(context.words(panel::ALL), Action::Edit(Edit::Scope(Scope::All)), is_all);
    let lanes = (0..count).map(|lane| {
        let action = Action::Edit(Edit::Only(lane));
        option((lane + 1).to_string(), action, !is_all && lane == selected)
    });
    let options = choice(context.words(panel::SCOPE), [all].into_iter().chain(lanes));
    let sentence = spans(TextStyle::Control, [Span::new(sentence).bold()]);
    column([sentence].into_iter().chain((count > 1).then_some(options))).gap(TIGHT)
}

fn experiment_buttons(context: Context) -> Widget {
    let count = context.state.session().settings().lanes.len();
    let always = [
        context.button(panel::ADD, Action::Edit(Edit::AddLane)).enabled(count < MOST_LANES),
        context.button(panel::REMOVE, Action::Edit(Edit::RemoveLane)).enabled(count > 1),
        context.button(panel::SAVE, Action::Window(Request::Save)),
    ];
    let link = context.button(panel::COPY_LINK, Action::Window(Request::CopyLink));
    buttons(always.into_iter().chain(context.state.is_page.then_some(link)))
}
