//! The workbench in words: what the header, the caption and the lanes' names say.

mod header;

pub use header::header;

use super::{
    panels::{
        button::Button,
        caption::Caption,
        lanes::{Lanes, Name, usual_columns},
        strip::Stretch,
    },
    phrases,
};
use crate::{
    lab::setup::LaneSetup,
    lessons::{self, BUILT_IN, Column, Span, reading::Reading},
    settings::Layer,
    text::{Text, caption, tab},
    workbench::{Action, Course, Workbench, desk::Panel},
};

/// The way to each panel.
pub fn tabs(workbench: &Workbench) -> Vec<Button> {
    let all = [
        (Panel::Lessons, tab::LESSONS),
        (Panel::Settings, tab::SETTINGS),
        (Panel::Code, tab::CODE),
        (Panel::Help, tab::HELP),
    ];
    let button = |(panel, words): (_, Text)| {
        Button::new(words.get(workbench.language), Action::Show(panel))
            .lit(workbench.desk.open == Some(panel))
    };
    if workbench.look.is_bare { Vec::new() } else { all.map(button).into() }
}

/// The button that starts the lessons, in the plain lab.
pub fn invitation(workbench: &Workbench) -> Option<Button> {
    let button =
        Button::new(caption::START.get(workbench.language), Action::Lesson(Some(0))).lit(true);
    let is_plain = workbench.course().is_none() && workbench.bench().survey().is_none();
    (is_plain && workbench.desk.open.is_none()).then_some(button)
}

pub fn caption(workbench: &Workbench, course: &Course) -> Caption {
    let language = workbench.language;
    let next = course.place().map(|place| place + 1).filter(|&next| next < BUILT_IN.len());
    let onwards = match next {
        Some(next) if lessons::chapters().any(|chapter| chapter.places.start == next) => {
            caption::NEXT_CHAPTER
        }
        Some(_) => caption::NEXT_LESSON,
        None => caption::TO_THE_LAB,
    };
    let invitation = course.next_step().and_then(|step| step.invitation.as_ref());
    let (heading, main) = match (course.changes(), invitation) {
        (Some(_), _) => (caption::TRY, Button::new(caption::PUT_BACK.get(language), Action::Reset)),
        (_, Some(invitation)) => {
            (caption::TRY, Button::new(invitation.get(language), Action::GoOn))
        }
        _ => (caption::THEN, Button::new(onwards.get(language), Action::GoOn)),
    };
    let rows = match course.changes() {
        Some(changes) => vec![(
            caption::CHANGED,
            vec![Span::plain(&caption::not_as_written(language, changes.get(language)))],
        )],
        None => {
            let claims = course.page().caption(workbench.bench().selected(), language);
            [caption::WATCH, caption::WHY]
                .into_iter()
                .zip(claims)
                .filter_map(|(heading, spans)| Some((heading, spans?)))
                .collect()
        }
    };
    let skip =
        (heading == caption::TRY).then(|| Button::new(onwards.get(language), Action::NextLesson));
    let others = [Button::new(caption::BACK.get(language), Action::GoBack)].into_iter().chain(skip);
    Caption {
        rows,
        heading,
        buttons: (!workbench.look.is_bare).then(|| (main.lit(true), others.collect())),
    }
}

pub fn lanes(workbench: &Workbench) -> Lanes<'_> {
    let (bench, course) = (workbench.bench(), workbench.course());
    let (experiment, playback) = (bench.experiment(), bench.playback());
    let at_full_speed = !playback.paused && !playback.slow && experiment.rested.is_zero();
    let columns = course.and_then(|course| course.page().show.clone());
    Lanes {
        selected: bench.selected(),
        names: if bench.shows_one_loop() { Vec::new() } else { lane_names(workbench) },
        is_taught: columns.is_some(),
        columns: columns.unwrap_or_else(|| match bench.survey() {
            Some(_) => [Reading::Speed, Reading::AnimationError, Reading::Delay]
                .map(Column::Reading)
                .into(),
            None => usual_columns(bench.selected()).into(),
        }),
        // A ruler is cut to fit the page's own experiment.
        ruler: course
            .filter(|course| course.changes().is_none())
            .and_then(|course| course.page().ruler),
        stretch: Stretch::new(experiment.setup(), experiment.clock(), at_full_speed),
    }
}

/// The title and the caption as plain text, for a screen reader.
pub fn spoken(workbench: &Workbench) -> (String, String) {
    let header = header(workbench);
    let mut sentences =
        vec![header.subtitle, format!("{}, {}.", header.status.join(", "), header.fps)];
    sentences.extend(workbench.course().map(|course| caption(workbench, course).plain_text()));
    let verdict =
        workbench.bench().survey().into_iter().flat_map(|survey| survey.verdict.iter().flatten());
    let refusal = workbench.desk.question.iter().flat_map(|question| &question.refusal);
    sentences.extend(
        verdict
            .flat_map(|own| [&own.lead, &own.rest])
            .chain(refusal)
            .map(|words| words.get(workbench.language).into()),
    );
    (header.title, sentences.join(" "))
}

fn lane_names(workbench: &Workbench) -> Vec<Name> {
    let (bench, language) = (workbench.bench(), workbench.language);
    let lanes = &bench.experiment().setup().lanes;
    let changed = workbench.course().filter(|course| course.changes().is_some());
    let loops = || lanes.iter().map(|lane| lane.rules.strategy);
    let has_keys = workbench.course().is_none()
        && loops().all(|own| loops().filter(|&other| other == own).count() == 1);
    let name = |(lane, given): (&LaneSetup, &Layer)| {
        let (key, words) = (
            lane.rules.strategy.index() + 1,
            phrases::strategy(lane.rules.strategy).short.get(language),
        );
        let label =
            given.label.as_ref().filter(|label| !changed.is_some_and(|course| course.gave(label)));
        Name {
            title: if has_keys { format!("{key} {words}") } else { words.into() },
            label: label
                .map(|label| label.get(language).to_owned())
                .filter(|label| !label.is_empty()),
            distinction: phrases::distinction(language, lane, lanes),
        }
    };
    lanes.iter().zip(&bench.settings().lanes).map(name).collect()
}
