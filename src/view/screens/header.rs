//! The top of every screen: the app's name, the way to the other screens, and any notice.

use super::{capture, prelude::*};
use crate::{
    state::{AppearanceAction, CodeAction},
    text::{common, guide, header, my_engine, tab, your_code},
};

/// With `is_heading`, the app's name is the screen's main heading.
pub fn bar(context: Context, is_heading: bool) -> Widget {
    let name = context.words(header::APP);
    if context.state.appearance.is_bare {
        // The other buttons are hidden, so this one brings them back.
        let show = Button::new(name, Action::Appearance(AppearanceAction::Bare)).look(Look::Quiet);
        let show = Widget::from(show).tooltip(context.words(header::SHOW_BUTTONS));
        return row([show]).role(Role::Banner);
    }
    let style = if is_heading { TextStyle::Name } else { TextStyle::Body };
    let links = if context.is_narrow {
        vec![panel_button(context, Panel::Menu)]
    } else {
        destinations(context)
    };
    let links = row(links.into_iter().map(|link| link.look(Look::Quiet).into()));
    let links = links.wrapping().gap(0.0).role(Role::Navigation).named(context.words(tab::MENU));
    row([spans(style, [Span::new(name).bold()]), spacer(), links]).role(Role::Banner)
}

/// The screen that stands for the header's links in a narrow window.
pub fn menu(context: Context) -> Widget {
    let links = destinations(context).into_iter().map(|link| link.look(Look::Item).into());
    column([context.text(TextStyle::Title, tab::MENU), panel(links).gap(0.0)])
}

fn destinations(context: Context) -> Vec<Button> {
    let state = context.state;
    let shows_experiment = state.panel_state.open.is_none();
    let is_in_editor = shows_experiment && state.session().has_code();
    let is_elsewhere = is_in_editor || state.active_lesson().is_some() || capture::is_shown(state);
    let lab = context.button(tab::LAB, Action::Go(Navigation::Lesson(None)));
    let mut links = vec![lab.on(shows_experiment && !is_elsewhere)];
    if state.is_page {
        // The page is the guide when it has no query.
        let address = Event::OpenUrl(format!("?#{}", context.language.tag()));
        links.insert(0, Button::with_event(context.words(guide::LINK), address));
    }
    links.push(panel_button(context, Panel::Lessons));
    links.push(context.button(your_code::TITLE, Action::Code(CodeAction::Open)).on(is_in_editor));
    links.push(panel_button(context, Panel::Engine));
    links.push(context.button(tab::OPEN, Action::Window(Request::Open)));
    let panels = [Panel::Code, Panel::Settings, Panel::Help];
    links.extend(panels.map(|panel| panel_button(context, panel)));
    links
}

fn panel_button(context: Context, panel: Panel) -> Button {
    let label = match panel {
        Panel::Lessons => tab::LESSONS,
        Panel::Engine => my_engine::BUTTON,
        Panel::Settings => tab::SETTINGS,
        Panel::Code => tab::CODE,
        Panel::Help => tab::HELP,
        Panel::Menu | Panel::Capture | Panel::Replay => tab::MENU,
    };
    let is_open = context.state.panel_state.open == Some(panel);
    context.button(label, Action::Panel(PanelAction::Show(panel))).on(is_open)
}

/// The notice has a row of its own, so that it covers nothing.
pub fn notice(context: Context) -> Option<Widget> {
    let notice = context.state.notice.as_ref()?;
    let color = if notice.failure { theme::WARNING } else { theme::TEXT };
    let words = Span::new(notice.words.get(context.language)).colored(color);
    let mut children = vec![spans(TextStyle::Control, [words]).grow(1.0).min_width(280.0)];
    children.extend(
        notice.button.map(|own| context.button(own.label, own.action).look(Look::Link).into()),
    );
    children.push(context.button(common::DISMISS, Action::DismissNotice).look(Look::Quiet).into());
    let notice = row(children).wrapping().surface(Surface::Panel).gap(TIGHT);
    let notice = notice.padding(GAP, if context.is_narrow { SMALL_GAP } else { 2.0 });
    Some(notice.role(Role::Status).id("notice"))
}
