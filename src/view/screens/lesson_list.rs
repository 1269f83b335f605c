//! The built-in lessons, listed by chapter or by the symptom that each explains.

use super::prelude::*;
use crate::{
    lessons::{self, BUILT_IN, symptoms},
    text::{caption, symptom, tab},
};

pub fn screen(context: Context) -> Widget {
    let names = [tab::LESSONS, symptom::TAB];
    let current = context.state.panel_state.tab(Panel::Lessons);
    let groups = if current == 0 { chapters(context) } else { symptom_groups(context) };
    let to_lab = context.button(caption::TO_THE_LAB, Action::Go(Navigation::Lesson(None)));
    column([
        title(context, names[current]),
        tabs(context, Panel::Lessons, tab::LESSONS, names.map(|name| context.words(name))),
        two_columns(context, groups),
        row([to_lab.into()]),
    ])
}

fn chapters(context: Context) -> Vec<Widget> {
    let lesson = |index: usize| {
        let title = BUILT_IN[index].title.as_ref().map_or("", |own| own.get(context.language));
        link(context, format!("{} {title}", lessons::number(index)), index)
    };
    let chapter = |(chapter, number): (lessons::Chapter, usize)| {
        group(&format!("{number}. {}", context.words(chapter.title)), chapter.indices.map(lesson))
    };
    lessons::chapters().zip(1..).map(chapter).collect()
}

fn symptom_groups(context: Context) -> Vec<Widget> {
    let symptom =
        |own: &symptoms::Symptom| link(context, context.words(own.words), own.lesson_index());
    let groups = symptoms::GROUPS.iter();
    groups.map(|&(heading, all)| group(context.words(heading), all.iter().map(symptom))).collect()
}

fn group(heading: &str, links: impl Iterator<Item = Widget>) -> Widget {
    panel([text(TextStyle::Heading, heading), column(links).gap(0.0)]).gap(TIGHT).padding(16.0, GAP)
}

/// A row that opens the lesson at `index` in [`BUILT_IN`].
fn link(context: Context, words: impl Into<String>, index: usize) -> Widget {
    let open = context.state.active_lesson().and_then(|lesson| lesson.built_in_index());
    let button = Button::new(words, Action::Go(Navigation::Lesson(Some(index)))).look(Look::Item);
    Button { is_on: (open == Some(index)).then_some(true), ..button }.into()
}
