//! An open capture: its graph, its findings with their advice, and the lanes that replay it.

mod comparison;
mod findings;
mod options;

use super::{lab_controls, lanes, lesson, playback, prelude::*, step_through};
use crate::{
    diagnosis::report::{self, DiagnosedFile},
    state::{
        CaptureAction, ComparisonAction, Direction, NamedCapture, analysis::CaptureAnalysis,
        capture_name,
    },
    text::{
        before_after, capture_screen as words, control_name, excerpt, missing_capture, overview,
        printable,
    },
    view::figures::{CaptureSide, Figure, capture_graph},
};

/// Whether this screen replaces the lab.
pub fn is_shown(state: &AppState) -> bool {
    state.panel_state.is_asking()
        || state.description().missing_capture().is_some()
        || state.session().analysis().is_some()
}

/// Whether the lanes take the place of the findings.
pub fn is_replay(state: &AppState) -> bool {
    match state.panel_state.open {
        Some(panel) => panel == Panel::Replay,
        None => state.session().shows_step_through() && state.active_lesson().is_none(),
    }
}

pub fn screen(context: Context) -> Widget {
    let (state, session) = (context.state, context.state.session());
    if let Some(prompt) = &state.panel_state.read_prompt
        && state.panel_state.is_asking()
    {
        return options::question(context, prompt);
    }
    if let Some(capture) = state.description().missing_capture() {
        return missing(context, &capture);
    }
    let Some(analysis) = session.analysis() else { return column([]) };
    match session.compared() {
        Some(captures) => comparison::screen(context, captures),
        None if is_replay(state) => replay(context, analysis),
        None => overview(context, analysis),
    }
}

fn overview(context: Context, analysis: &CaptureAnalysis) -> Widget {
    let session = context.state.session();
    let compare = if session.can_compare() {
        context.button(before_after::START, Action::Captures(ComparisonAction::Start))
    } else {
        context.button(words::COMPARE_WITH, Action::Captures(ComparisonAction::Choose))
    };
    let report = || report::single(&diagnosed(analysis), context.language);
    let actions = [options_button(context), compare, copy_button(context, report)];
    let mut all = vec![heading(context, &analysis.name, summary(context, analysis), actions)];
    all.extend(options::if_open(context));
    all.push(graph(context, analysis).id("graph"));
    all.push(findings::list(context));
    match context.state.active_lesson() {
        // A lesson's text is about its lanes, so they stay together, and come first.
        Some(active) => all.insert(0, lesson::screen(context, active).min_height(420.0)),
        None => all.push(replay_section(context, analysis).id("replay")),
    }
    if let Some(diagnosis) = session.diagnosis() {
        let mut details = vec![findings::figures(context, &[diagnosis])];
        details.extend(findings::freezes(context, diagnosis));
        details.extend(findings::blind_spots(context, diagnosis, &diagnosis.findings));
        all.push(columns(context, details.into_iter().map(|own| own.max_width(620.0))).gap(GAP));
    }
    column(all)
}

fn replay_section(context: Context, analysis: &CaptureAnalysis) -> Widget {
    let mut parts =
        vec![note(context.words(words::REPLAY_INTRO)), lanes::panel(context).min_height(300.0)];
    parts.extend(playback::game_buttons(context));
    parts.extend((!context.state.appearance.is_bare).then(|| replay_controls(context, analysis)));
    section(context.words(words::REPLAY), parts)
}

/// The playback buttons, and a slider that goes to any moment of the capture.
fn replay_controls(context: Context, analysis: &CaptureAnalysis) -> Widget {
    const PARTS: u32 = 100;
    let (moment, length) = (context.state.session().moment(), analysis.list.length());
    let seek = |part| Action::Capture(CaptureAction::Seek(length * part / PARTS));
    let passed = (0..PARTS).rfind(|&part| length * part / PARTS <= moment).unwrap_or(0);
    // A running replay counts as being on the stop that it has passed, or Left could never leave it.
    let is_between = context.state.session().playback().paused && length * passed / PARTS < moment;
    let slider = Slider {
        label: context.words(words::TIME).into(),
        value: format!("{} s", context.language.number(moment.as_secs_f64(), 1)),
        stops: (0..PARTS).map(seek).collect(),
        position: Some(passed as f32 + if is_between { 0.5 } else { 0.0 }),
    };
    stack(context, [playback::row_of_buttons(context), lab_controls::slider(context, slider)])
}

/// What Watch opens. The lanes come first, so that they are in sight on any screen.
fn replay(context: Context, analysis: &CaptureAnalysis) -> Widget {
    let back = context.state.panel_state.open.map(|_| context.button(words::BACK, Action::Escape));
    let mut all = vec![heading(context, &analysis.name, String::new(), back)];
    all.extend(findings::watched(context));
    all.extend([lanes::panel(context), replay_controls(context, analysis)]);
    if context.state.session().shows_step_through() {
        all.extend(step_through::panels(context));
    }
    all.push(graph(context, analysis).id("graph"));
    column(all).gap(SMALL_GAP).grow(1.0)
}

/// The title, with a muted summary and the screen's buttons.
fn heading(
    context: Context,
    title: &str,
    summary: String,
    actions: impl IntoIterator<Item = Button>,
) -> Widget {
    let summary = spans(TextStyle::Body, [Span::new(summary).colored(theme::MUTED)]);
    let state = context.state;
    let is_under_lesson = state.active_lesson().is_some()
        && state.session().compared().is_none()
        && !is_replay(state);
    let style = if is_under_lesson { TextStyle::Heading } else { TextStyle::Title };
    let words = row([text(style, title), summary]).wrapping().gap(SMALL_GAP);
    let actions = (!context.state.appearance.is_bare).then(|| buttons(actions));
    stack(context, [words.grow(1.0)].into_iter().chain(actions))
}

fn summary(context: Context, analysis: &CaptureAnalysis) -> String {
    let language = context.language;
    let seconds = language.number(analysis.list.length().as_secs_f64(), 1);
    match analysis.diagnosis.figures.median_fps {
        Some(fps) => {
            words::summary(language, seconds, language.decimal((10.0 * fps).round() / 10.0))
        }
        None => format!("{seconds} s"),
    }
}

fn options_button(context: Context) -> Button {
    let is_open = context.state.panel_state.open == Some(Panel::Capture);
    context.button(overview::DETAILS, Action::Panel(PanelAction::Show(Panel::Capture))).on(is_open)
}

/// It is disabled until the diagnosis is complete.
fn copy_button(context: Context, report: impl FnOnce() -> String) -> Button {
    let report = context.state.session().diagnosis().map(|_| report());
    let button = context.button(words::COPY_REPORT, Action::Escape);
    Button { on_press: report.map(Event::Copy), ..button }
}

fn diagnosed(CaptureAnalysis { name, list, diagnosis, .. }: &CaptureAnalysis) -> DiagnosedFile {
    DiagnosedFile { name: name.clone(), list: list.clone(), diagnosis: diagnosis.clone() }
}

fn graph(context: Context, analysis: &CaptureAnalysis) -> Widget {
    let is_zoomed = analysis.width() < analysis.list.length();
    let zoom = |label, direction| {
        context.button(label, Action::Capture(CaptureAction::Zoom(direction))).look(Look::Quiet)
    };
    let zoom = buttons([
        zoom(control_name::ZOOM_OUT, Direction::Down).enabled(is_zoomed),
        zoom(control_name::ZOOM_IN, Direction::Up),
    ]);
    let zoom = (!context.state.appearance.is_bare).then_some(zoom);
    let legend = format!("{} {}", legend(context, &[analysis]), context.words(words::PLAYHEAD));
    let legend = text(TextStyle::Small, legend);
    let name = context.words(if is_zoomed { overview::PART } else { overview::WHOLE });
    let graph = figure(Figure::CaptureGraph(CaptureSide::Only), name)
        .min_height(capture_graph::height(analysis));
    let parts: Vec<_> = if context.is_narrow {
        [legend, graph].into_iter().chain(zoom).collect()
    } else {
        vec![row([legend.grow(1.0)].into_iter().chain(zoom)), graph]
    };
    panel(parts).gap(0.0).padding(16.0, if context.is_narrow { GAP } else { 6.0 })
}

/// Explains the marks that the graphs of these captures have.
fn legend(context: Context, captures: &[&CaptureAnalysis]) -> String {
    let target = 1e3 / captures[0].diagnosis.options.target.as_hz();
    let mut legend = words::legend(context.language, context.language.number(target, 1));
    if captures.iter().any(|own| capture_graph::has_hollow_bar(own)) {
        legend = format!("{legend} {}", context.words(words::HOLLOW));
    }
    legend
}

/// Asks for the capture that a saved file or a link names, which a page cannot open by itself.
fn missing(context: Context, capture: &NamedCapture) -> Widget {
    let name = excerpt(&printable(&capture_name(&capture.file)));
    let open = context.button(missing_capture::OPEN, Action::Window(Request::Open));
    let mut choices = vec![open.look(Look::Primary)];
    let mut request = missing_capture::request(context.language, &name);
    if capture.is_before {
        request = crate::text::capture::before_request(context.language, &name);
        choices.push(context.button(before_after::STOP, Action::Captures(ComparisonAction::Stop)));
    }
    column([context.text(TextStyle::Title, words::MISSING), paragraph(request), buttons(choices)])
}
