//! Checks the guide's Markdown: its figures open, and its numbers are what those figures measure.

mod numbers;

use std::time::Duration;

use super::figure::GuideFigure;
use crate::{
    lessons::reading::{LaneRef, Reading},
    listings,
    settings::Setting,
    state::{Action, Edit, Play},
    text::Language,
    ui::widget::{Content, Event},
    view::screens::{
        Context, guide_figure,
        tests::{assert_says, controls, widgets},
    },
    window::web::address::{self, Address},
};

fn markdown(language: Language) -> &'static str {
    match language {
        Language::English => include_str!("../../../../assets/guide/en.md"),
        Language::Portuguese => include_str!("../../../../assets/guide/pt.md"),
    }
}

/// Each fenced block of a kind, as the rest of its opening line and its contents.
fn blocks(language: Language, kind: &str) -> Vec<(&'static str, &'static str)> {
    let mut all = Vec::new();
    for block in markdown(language).split("```").skip(1).step_by(2) {
        let (info, source) = block.split_once('\n').unwrap();
        all.extend(info.strip_prefix(kind).map(|rest| (rest.trim(), source)));
    }
    all
}

fn figures(language: Language) -> Vec<(&'static str, GuideFigure)> {
    let open = |(info, source): (&'static str, _)| {
        let (name, slider) = info.split_once(' ').unwrap_or((info, ""));
        let figure = GuideFigure::open(source, slider, language);
        (name, figure.unwrap_or_else(|error| panic!("{name}: {error}")))
    };
    blocks(language, "figure").into_iter().map(open).collect()
}

/// A figure as it opens, which is paused at the end of its run.
fn figure(name: &str) -> GuideFigure {
    figures(Language::English).into_iter().find(|(own, _)| *own == name).unwrap().1
}

/// The figure at each stop of its slider, from the left.
fn at_each_stop<T>(name: &str, measure: impl Fn(&GuideFigure) -> T) -> Vec<T> {
    let mut figure = figure(name);
    let stops = figure.slider.as_ref().unwrap().stops.clone();
    let slide = |stop| {
        figure.apply(Action::Edit(Edit::Set(stop))).unwrap();
        measure(&figure)
    };
    stops.into_iter().map(slide).collect()
}

/// The first number of a reading, as the figure would show it.
fn read(figure: &GuideFigure, lane: usize, reading: Reading) -> f64 {
    let lane_ref = LaneRef { experiment: figure.state.session().experiment(), index: lane };
    let text = lane_ref.read(reading, Language::English).text;
    let number = text.split([' ', '×', '%']).next().unwrap();
    number.parse().unwrap_or_else(|_| panic!("{reading:?} is {text}"))
}

fn clock(figure: &GuideFigure) -> Duration {
    figure.state.session().experiment().clock()
}

#[test]
fn both_languages_have_the_same_eleven_experiments_and_the_same_code() {
    let [english, portuguese] = Language::ALL.map(figures);
    assert_eq!((english.len(), portuguese.len()), (11, 11));
    for ((name, one), (_, other)) in english.iter().zip(&portuguese) {
        let [one_setup, other_setup] =
            [one, other].map(|own| own.state.session().experiment().setup());
        assert!(one_setup == other_setup, "{name}");
        let stops = |own: &GuideFigure| own.slider.as_ref().map(|slider| slider.stops.clone());
        assert_eq!(stops(one), stops(other), "{name}");
    }
    for kind in ["loop", "listings"] {
        assert_eq!(blocks(Language::English, kind), blocks(Language::Portuguese, kind));
    }
}

#[test]
fn the_guide_offers_every_listing() {
    let offered = blocks(Language::English, "listings")[0].1;
    for listing in &listings::ALL {
        assert!(offered.contains(&format!("\"loop.{}\"", listing.extension)), "{}", listing.name);
    }
}

#[test]
fn every_link_to_the_lab_opens_without_a_notice_and_in_its_own_language() {
    for language in Language::ALL {
        let links = markdown(language).split(['(', ')', '"']).filter(|part| part.starts_with("?l"));
        assert!(links.clone().count() >= 10);
        for link in links {
            let (state, _) = Address::open(link, language.other());
            assert!(address::is_for_lab(link) && state.notice.is_none(), "{link}");
            assert_eq!(state.language, language, "{link}");
        }
    }
}

#[test]
fn open_in_the_lab_opens_the_same_experiment_at_every_stop() {
    let check = |figure: &GuideFigure| {
        let link = Address::default().of(&figure.in_lab().unwrap());
        let (lab, _) = Address::open(&link, Language::English);
        assert!(link.starts_with('?') && address::is_for_lab(&link), "{link}");
        assert!(lab.notice.is_none() && lab.active_lesson().is_none(), "{link}");
        assert!(lab.session().experiment().setup() == figure.state.session().experiment().setup());
    };
    for (name, figure) in figures(Language::English) {
        check(&figure);
        if figure.slider.is_some() {
            at_each_stop(name, check);
        }
    }
}

#[test]
fn a_figure_has_at_most_two_controls_besides_play_and_open_in_the_lab() {
    // The editor, which ends the guide, is a tool and not an illustration.
    for (name, figure) in figures(Language::English).into_iter().filter(|own| own.0 != "editor") {
        let context = Context::new(&figure.state, 390.0, true);
        let tree = guide_figure::tree(context, figure.slider.as_ref(), "?lab");
        assert_says(&tree, &["Play", "Open in the lab"]);
        let all = widgets(&tree);
        let sliders = all.iter().filter(|widget| matches!(widget.content, Content::Slider(_)));
        assert!((3..=4).contains(&(controls(&tree).len() + sliders.count())), "{name}");
    }
}

#[test]
fn the_editor_gives_a_verdict_on_typed_code_and_takes_that_code_to_the_lab() {
    let tree =
        |own: &GuideFigure| guide_figure::tree(Context::new(&own.state, 390.0, true), None, "?lab");
    let mut editor = figure("editor");
    let to_lesson = Event::OpenUrl("?lesson=friction&lang=en".into());
    assert!(controls(&tree(&editor)).iter().any(|(_, event)| *event == to_lesson));
    editor.type_text("update", "x += 430 * dt");
    editor.apply(Action::Play(Play::Pause)).unwrap();
    assert_says(&tree(&editor), &["behaves the same"]);
    let link = Address::default().of(&editor.in_lab().unwrap());
    let (lab, _) = Address::open(&link, Language::English);
    assert_eq!(lab.session().text_of(Setting::Update), "x += 430 * dt");
}

#[test]
fn a_figure_stands_still_until_it_is_played_and_then_runs_from_the_start() {
    let frame = Duration::from_millis(10);
    for (name, mut figure) in figures(Language::English) {
        let still = clock(&figure);
        figure.advance(frame);
        assert!(still > Duration::from_secs(1) && clock(&figure) == still, "{name}");
        figure.apply(Action::Play(Play::Pause)).unwrap();
        figure.advance(frame);
        assert_eq!(clock(&figure), frame, "{name}");
    }
}

#[test]
fn a_mistake_in_a_slider_is_named() {
    for (slider, cause) in [
        ("fps", "NAME=VALUE"),
        ("fsp=30", "fsp is not a setting"),
        ("fps=30,31", "does not stop at 31"),
        ("fps=10,60", "fps starts between two stops"),
        ("tick-rate=10", "tick-rate is not set"),
    ] {
        let error = GuideFigure::open("format = 1\nfps = 30", slider, Language::English).err();
        assert!(error.unwrap().to_string().contains(cause), "{slider}");
    }
}
