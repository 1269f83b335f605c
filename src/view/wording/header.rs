//! What the header says.

use crate::{
    lab::{setup::LaneSetup, strategy::Strategy},
    lessons::{
        self,
        reading::{Probe, Reading},
    },
    text::{Words, header, overview, printable},
    view::{panels::header::Header, phrases},
    workbench::{SLOWDOWN, Workbench, survey::Survey},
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
        None if bench.shows_one_loop() => (words.title.get(language).into(), of_loop),
        None if lanes.iter().all(|other| other.machine == lane.machine) => {
            (header::loops(language, lanes.len()), Some(header::SAME_MACHINE.get(language)))
        }
        None => (header::lanes(language, lanes.len()), Some(header::SAME_SCENE.get(language))),
    };
    let (title, subtitle) =
        bench.survey().map_or((title, subtitle.unwrap_or_default().into()), |survey| {
            of_capture(workbench, survey)
        });
    let (playback, experiment) = (bench.playback(), bench.experiment());
    let states = [
        (experiment.is_behind(), header::BEHIND),
        (playback.paused, header::PAUSED),
        (!experiment.rested.is_zero(), header::RESTING),
    ];
    let state =
        states.into_iter().find(|&(holds, _)| holds).map(|(_, words)| words.get(language).into());
    let position = match workbench.course() {
        Some(course) => course.place().map(lessons::number),
        None => (bench.shows_one_loop() && bench.survey().is_none())
            .then(|| (lane.rules.strategy.index() + 1).to_string()),
    };
    Header {
        position,
        title,
        subtitle,
        status: status(workbench),
        fps: frame_rates(workbench),
        badges: state
            .into_iter()
            .chain(playback.slow.then(|| header::slow(language, SLOWDOWN)))
            .collect(),
    }
}

/// The title and the subtitle.
fn of_capture(workbench: &Workbench, survey: &Survey) -> (String, String) {
    const LONGEST_NAME: usize = 40;
    let (list, language) = (&survey.list, workbench.language);
    let file = workbench
        .bench()
        .settings()
        .lanes
        .iter()
        .find_map(|lane| lane.capture.as_ref()?.path.file_name());
    let process = list.provenance.as_ref().and_then(|source| source.process.clone());
    let name = process.or(file.map(|name| printable(&name.to_string_lossy()))).unwrap_or_default();
    let seconds = language.number(list.length().as_secs_f64(), 1);
    (
        name.chars().take(LONGEST_NAME).collect(),
        overview::summary(language, list.frames().len(), seconds),
    )
}

/// The lanes on show.
fn shown(workbench: &Workbench) -> impl Iterator<Item = Probe<'_>> {
    let (bench, selected) = (workbench.bench(), workbench.bench().selected());
    let all = (0..bench.experiment().lanes().len()).map(move |index| Probe { index, ..selected });
    all.filter(move |probe| !bench.shows_one_loop() || probe.index == selected.index)
}

/// Only what holds for every lane on show.
fn status(workbench: &Workbench) -> Vec<String> {
    let (bench, language) = (workbench.bench(), workbench.language);
    let setup = bench.experiment().setup();
    // A lesson's lanes carry their own guards, and its subtitle needs the room.
    let with_guards = workbench.course().is_none();
    let phrases = |lane: &LaneSetup| {
        phrases::status(
            language,
            setup.scene,
            lane,
            phrases::cap(language, bench.cap(), workbench.pacing),
            with_guards,
        )
    };
    // A tick rate is no part of a variable step, and so is not one that it differs by.
    let ticking = shown(workbench)
        .map(|probe| &setup.lanes[probe.index])
        .find(|lane| lane.rules.strategy != Strategy::Variable);
    let mut common = phrases(ticking.unwrap_or(bench.selected_setup()));
    for probe in shown(workbench) {
        let mut lane = setup.lanes[probe.index].clone();
        if let Some(other) = ticking.filter(|_| lane.rules.strategy == Strategy::Variable) {
            (lane.rules.strategy, lane.rules.tick_rate) =
                (other.rules.strategy, other.rules.tick_rate);
        }
        let own = phrases(&lane);
        common.retain(|phrase| own.contains(phrase));
    }
    common
}

/// One rate, or the range of those on show.
fn frame_rates(workbench: &Workbench) -> String {
    let rounded = |fps: f64| if fps < 10.0 { (fps * 10.0).round() / 10.0 } else { fps.round() };
    let rates = || shown(workbench).filter_map(Probe::fps).map(rounded);
    match rates().reduce(f64::min).zip(rates().reduce(f64::max)) {
        Some((least, most)) if least < most => {
            workbench.language.decimal(format!("{least}–{most} fps"))
        }
        _ => workbench.bench().selected().read(Reading::Fps, workbench.language).text,
    }
}
