//! Chooses the screen for the state, and puts the header above it.

use super::{
    Tree, capture, engine, header, help, lab, lanes, lesson, lesson_list, listing, playback,
    prelude::*, settings, status, step_through, your_code,
};
use crate::{
    settings::display::ViewMode,
    text::{self, header::APP, my_engine, overview, tab},
};

/// The width of the settings beside the running figure.
const SETTINGS_WIDTH: f32 = 400.0;

/// The content of a screen.
struct Page {
    /// It changes when the person goes to another screen.
    id: String,
    /// This is `None` for the lab, whose title is the app's name.
    title: Option<String>,
    content: Widget,
}

pub fn tree(context: Context) -> Tree {
    let state = context.state;
    let Page { id, title, content } = page(context);
    let mut children = Vec::new();
    let is_figure =
        state.session().display().view == ViewMode::Figure && state.panel_state.open.is_none();
    if !is_figure {
        children.push(header::bar(context, title.is_none()).id("header"));
    }
    children.extend(header::notice(context));
    let content = if is_figure { lanes::panel(context) } else { content };
    children.push(column([content]).grow(1.0).role(Role::Main).id(&id));
    let sides = if context.is_narrow { GAP } else { WIDE_GAP };
    let root =
        if is_figure { column(children) } else { column(children).padding(sides, SMALL_GAP) };
    let app = context.words(APP);
    Tree {
        title: title.map_or(app.into(), |title| format!("{title} – {app}")),
        screen_id: id,
        root: root.gap(TIGHT),
    }
}

fn page(context: Context) -> Page {
    let state = context.state;
    let (title, content) = match state.panel_state.open {
        Some(Panel::Menu) => (tab::MENU, header::menu(context)),
        Some(Panel::Lessons) => (tab::LESSONS, lesson_list::screen(context)),
        Some(Panel::Engine) => (my_engine::BUTTON, engine::screen(context)),
        Some(Panel::Code) => (tab::CODE, listing::screen(context)),
        Some(Panel::Help) => (tab::HELP, help::screen(context)),
        Some(Panel::Settings) => (tab::SETTINGS, with_settings(context)),
        Some(Panel::Capture | Panel::Replay) | None => return experiment(context),
    };
    let id = format!("{:?}", state.panel_state.open);
    Page { id, title: Some(context.words(title).into()), content }
}

fn experiment(context: Context) -> Page {
    let state = context.state;
    if capture::is_shown(state) {
        let analysis =
            if state.panel_state.is_asking() { None } else { state.session().analysis() };
        let name = analysis.map(|analysis| analysis.name.clone());
        let is_replay = capture::is_replay(state);
        let title = name.clone().unwrap_or_else(|| context.words(overview::READING).into());
        return Page {
            id: format!("capture {name:?} {is_replay}"),
            title: Some(title),
            content: capture::screen(context),
        };
    }
    if your_code::is_shown(state) {
        let page = state.active_lesson().map(|active| (&active.lesson.name, active.step()));
        let title = match your_code::explained_lesson(state) {
            Some(active) => lesson::title(&active.lesson, context.language),
            None => context.words(text::your_code::TITLE),
        };
        let title = Some(title.into());
        return Page { id: format!("code {page:?}"), title, content: your_code::screen(context) };
    }
    match state.active_lesson() {
        Some(active) => Page {
            id: format!("lesson {} {}", active.lesson.name, active.step()),
            title: Some(lesson::title(&active.lesson, context.language).into()),
            content: lesson::screen(context, active),
        },
        None => Page { id: "lab".into(), title: None, content: lab::screen(context) },
    }
}

/// The figure stays in sight, so that each change can be seen as it is made.
fn with_settings(context: Context) -> Widget {
    let mut figure = vec![lanes::panel(context)];
    let settings = settings::screen(context);
    if context.is_narrow {
        let figure = column(figure).scrolling().min_height(222.0);
        return column([figure, settings.grow(1.0).min_height(340.0)]).grow(1.0);
    }
    if context.state.session().shows_step_through() {
        figure.extend(step_through::panels(context));
    }
    figure.extend(lesson::changed(context));
    figure.push(status::all_settings(context));
    figure.push(playback::row_of_buttons(context));
    let figure = column(figure).gap(SMALL_GAP).grow(1.0);
    row([figure, settings.width(SETTINGS_WIDTH)]).align(Align::Stretch).gap(WIDE_GAP).grow(1.0)
}
