//! The workbench in words: what the header, the caption and the lanes' names say.

use super::{
    panels::{
        caption::Caption,
        header::Header,
        lanes::{Lanes, Name, usual_columns},
        strip::Stretch,
    },
    phrases,
};
use crate::{
    lessons::{
        BUILT_IN, Span,
        reading::{Probe, Reading},
    },
    settings::Layer,
    text::{Language, Words, caption, header},
    workbench::{Action, Course, SLOWDOWN, Workbench},
};

pub fn header(workbench: &Workbench) -> Header {
    let (bench, language) = (workbench.bench(), workbench.language);
    let (lane, lanes) = (bench.selected_setup(), &bench.experiment().setup().lanes);
    let words = phrases::strategy(lane.rules.strategy);
    let of_loop = bench.shows_one_loop().then(|| words.subtitle.get(language));
    let (title, subtitle) = match workbench.course() {
        Some(course) => {
            let (lesson, page) = (&course.lesson, course.page());
            let own = page
                .subtitle
                .as_ref()
                .or(page.invitation.as_ref())
                .filter(|_| course.changes().is_none());
            let title = lesson.title.clone().unwrap_or_else(|| Words::new(|_| lesson.name.clone()));
            (title.get(language).into(), own.map(|own| own.get(language)).or(of_loop))
        }
        None if bench.shows_one_loop() => {
            (format!("{}  {}", lane.rules.strategy.index() + 1, words.title.get(language)), of_loop)
        }
        None if lanes.iter().all(|other| other.machine == lane.machine) => {
            (header::loops(language, lanes.len()), Some(header::SAME_MACHINE.get(language)))
        }
        None => (header::lanes(language, lanes.len()), Some(header::SAME_SCENE.get(language))),
    };
    let playback = bench.playback();
    let state = if bench.experiment().is_behind() {
        Some(header::BEHIND)
    } else {
        playback.paused.then_some(header::PAUSED)
    };
    let slow = playback.slow.then(|| header::slow(language, SLOWDOWN));
    // A lesson's lanes carry their own guards, and its title needs the room.
    let guards = workbench.course().is_none();
    Header {
        position: workbench
            .course()
            .and_then(Course::place)
            .map(|place| format!("{} / {}", place + 1, BUILT_IN.len())),
        title,
        subtitle: subtitle.unwrap_or_default().into(),
        status: phrases::status(
            language,
            bench.experiment().setup().scene,
            lane,
            phrases::cap(language, bench.cap(), workbench.pacing),
            guards,
        ),
        fps: bench.selected().read(Reading::Fps, language).text,
        badges: state.map(|state| state.get(language).into()).into_iter().chain(slow).collect(),
    }
}

pub fn caption(course: &Course, selected: Probe, language: Language) -> Caption {
    if let Some(changes) = course.changes() {
        let line = Span::plain(&caption::not_as_written(language, changes.get(language)));
        return Caption {
            rows: vec![(caption::CHANGED, vec![line])],
            heading: caption::TRY,
            button: caption::PUT_BACK.get(language).into(),
            action: Action::Reset,
        };
    }
    let claims =
        [caption::WATCH, caption::WHY].into_iter().zip(course.page().caption(selected, language));
    let (heading, button) = match course.next_step().and_then(|step| step.invitation.as_ref()) {
        Some(invitation) => (caption::TRY, invitation.get(language)),
        None if course.place().is_some_and(|place| place + 1 < BUILT_IN.len()) => {
            (caption::THEN, caption::NEXT_LESSON.get(language))
        }
        None => (caption::THEN, caption::TO_THE_LAB.get(language)),
    };
    let rows = claims.filter_map(|(heading, spans)| Some((heading, spans?))).collect();
    Caption { rows, heading, button: button.into(), action: Action::GoOn }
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
        columns: columns.unwrap_or_else(|| usual_columns(bench.selected()).into()),
        // A ruler is cut to fit the page's own experiment.
        ruler: course
            .filter(|course| course.changes().is_none())
            .and_then(|course| course.page().ruler),
        stretch: Stretch::new(experiment.setup(), experiment.clock(), at_full_speed),
    }
}

/// The title and the caption as plain text, for a screen reader.
pub fn spoken(workbench: &Workbench) -> (String, String) {
    let (header, language) = (header(workbench), workbench.language);
    let mut sentences = vec![header.subtitle, format!("{}, {}.", header.status, header.fps)];
    if let Some(course) = workbench.course() {
        let caption = caption(course, workbench.bench().selected(), language);
        sentences.extend(
            caption
                .rows
                .into_iter()
                .map(|(_, spans)| spans.into_iter().map(|span| span.text).collect()),
        );
        sentences.push(format!("{}: {}", caption.heading.get(language), caption.button));
    }
    (header.title, sentences.join(" "))
}

fn lane_names(workbench: &Workbench) -> Vec<Name> {
    let (bench, language) = (workbench.bench(), workbench.language);
    let lanes = &bench.experiment().setup().lanes;
    let changed = workbench.course().filter(|course| course.changes().is_some());
    let name = |(lane, given): (_, &Layer)| {
        let label =
            given.label.as_ref().filter(|label| !changed.is_some_and(|course| course.gave(label)));
        Name {
            label: label
                .map(|label| label.get(language).to_owned())
                .filter(|label| !label.is_empty()),
            distinction: phrases::distinction(language, lane, lanes),
        }
    };
    lanes.iter().zip(&bench.settings().lanes).map(name).collect()
}
