//! The verdict on the typed code, with its figures.

use crate::{
    lab::check::{Check, Verdict},
    lessons::{BUILT_IN, verdict},
    script::Part,
    state::ActiveLesson,
    text::{Language, your_code},
    view::screens::{lesson, prelude::*},
};

/// Gives the address of the built-in lesson with a name.
pub type LinkTo = fn(&str, Language) -> String;

/// Without `link_to`, a lesson opens in place of this screen.
pub fn of_check(context: Context, link_to: Option<LinkTo>) -> Widget {
    let session = context.state.session();
    let children = match session.check() {
        Some(Ok(check)) => result(context, check, link_to),
        Some(Err(error)) => {
            let mut children = vec![headline(context.words(your_code::HAS_ERROR), theme::WARNING)];
            // The other parts have their errors under their fields.
            if error.part == Part::Goal {
                children.push(paragraph(error.words(context.language)));
            }
            if session.runs_earlier_code() {
                children.push(paragraph(context.words(your_code::LAST_GOOD)));
            }
            children
        }
        None => Vec::new(),
    };
    column(children).gap(TIGHT).role(Role::Status).id("verdict")
}

fn headline(words: &str, color: Color) -> Widget {
    spans(TextStyle::Heading, [Span::new(words).colored(color)])
}

fn result(context: Context, check: &Check, link_to: Option<LinkTo>) -> Vec<Widget> {
    let Context { state, language, .. } = context;
    let color = match check.verdict {
        Verdict::Different => theme::WARNING,
        _ if verdict::is_still(check) => theme::TEXT,
        _ => theme::GOOD,
    };
    let mut children = vec![
        headline(context.words(verdict::headline(check)), color),
        paragraph(verdict::figures(check, language)),
    ];
    if let Some(goal) = verdict::goal(check, language) {
        let (word, color) = if check.has_passed() {
            (your_code::SOLVED, theme::GOOD)
        } else {
            (your_code::NOT_SOLVED, theme::WARNING)
        };
        let word = Span::new(format!("{} ", context.words(word))).bold().colored(color);
        children.push(spans(TextStyle::Body, [word, Span::new(goal)]));
        // An exercise keeps the cause for its hint.
        return children;
    }
    let Some(advice) = check.mistake.map(verdict::advice) else { return children };
    let Some(index) = BUILT_IN.iter().position(|lesson| lesson.name == advice.lesson) else {
        return children;
    };
    // The lesson's own text follows, if it is the one that is open.
    let explained = super::explained_lesson(state).and_then(ActiveLesson::built_in_index);
    if explained != Some(index) || state.session().is_changed() {
        children.push(paragraph(context.words(advice.words)));
        let label = your_code::see_lesson(language, lesson::title(&BUILT_IN[index], language));
        let open = match link_to {
            Some(link_to) => Event::OpenUrl(link_to(advice.lesson, language)),
            None => Event::Action(Action::Go(Navigation::Lesson(Some(index)))),
        };
        children.push(column([Button::with_event(label, open).look(Look::Link).into()]));
    }
    children
}
