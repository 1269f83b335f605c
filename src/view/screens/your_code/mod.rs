//! Try your code: the typed lines, a lane for each frame rate, and the verdict. The examples and the
//! exercises are lessons, so their text is shown here too.

mod editor;
mod outcome;

use super::{lanes, lesson, names, playback, prelude::*, status, step_through};
use crate::{
    lessons::{self, BUILT_IN, StageMarks, verdict::px},
    settings::{Group, Setting, display::ViewMode},
    state::{ActiveLesson, CodeAction},
    text::{example, figure_name, your_code},
    view::figures::{Figure, LaneFigure, StageLook},
};

const EDITOR_WIDTH: f32 = 450.0;

pub fn is_shown(state: &AppState) -> bool {
    state.session().has_code() && state.session().display().view == ViewMode::Lab
}

pub fn screen(context: Context) -> Widget {
    let session = context.state.session();
    let exercise = exercise(context.state);
    let heading = match exercise {
        Some(exercise) => task(context, exercise),
        None => introduction(context),
    };
    let mut result = vec![stages(context).grow(1.0), outcome::of_check(context, None)];
    result.extend(exercise.and_then(|exercise| help(context, exercise)));
    let mut below = Vec::new();
    if session.shows_step_through() {
        below.extend(step_through::panels(context));
    }
    let mut controls = vec![editor::help(context)];
    if !context.state.appearance.is_bare {
        // A fixed timestep would solve most exercises.
        if exercise.is_none() {
            controls.push(editor::loop_choice(context));
        }
        controls.push(editor::file_buttons(context));
        controls.push(playback_buttons(context));
    }
    let explained = explained_lesson(context.state);
    // Typing is what this screen is for, so only other changes are pointed out.
    if explained.is_some_and(|active| has_own_code(context, active)) {
        below.extend(lesson::changed(context));
    }
    if let Some(exercise) = exercise {
        below.extend(navigation(context, exercise));
    } else if explained.is_some() {
        below.extend(unchanged_lesson(context).map(|active| explanation(context, active)));
    }
    let fields = editor::fields(context);
    if context.is_narrow {
        // The squares and the verdict stay next to the field that is typed in most.
        return column([heading, fields, result, controls, below].concat());
    }
    let left = column([heading, fields, controls].concat()).gap(SMALL_GAP).width(EDITOR_WIDTH);
    let right = column([result, below].concat()).grow(1.0);
    row([left, right]).align(Align::Stretch).gap(WIDE_GAP).grow(1.0)
}

/// The editor as a figure of the guide. A lesson is a link there, which `link_to` gives.
pub fn in_guide(context: Context, link_to: outcome::LinkTo) -> Vec<Widget> {
    let result = vec![stages(context), outcome::of_check(context, Some(link_to)).padding(GAP, 0.0)];
    [editor::fields(context), result].concat()
}

fn exercise(state: &AppState) -> Option<&ActiveLesson> {
    state.active_lesson().filter(|active| active.own_settings.lanes[0].goal.is_some())
}

/// The open lesson, unless it only supplies the code.
pub fn explained_lesson(state: &AppState) -> Option<&ActiveLesson> {
    if state.session().is_example() { exercise(state) } else { state.active_lesson() }
}

/// Whether the code is still that of the lesson's page.
fn has_own_code(context: Context, active: &ActiveLesson) -> bool {
    let (own, now) = (&active.own_settings.lanes[0], &context.state.session().settings().lanes[0]);
    Group::Code.settings().all(|setting| setting.is_same(own, now))
}

fn introduction(context: Context) -> Vec<Widget> {
    let mut heading = vec![
        context.text(TextStyle::Title, your_code::TITLE),
        paragraph(context.words(your_code::QUESTION)),
    ];
    if !context.state.appearance.is_bare {
        heading.push(examples(context));
    }
    heading
}

fn examples(context: Context) -> Widget {
    use example::*;
    let state = context.state;
    let open = state.active_lesson().and_then(ActiveLesson::built_in_index);
    let names = [FRICTION, THRUST, MOUSE, DT_TWICE, INTEGERS, MILLISECONDS, INPUT, EXERCISES];
    // The first exercise comes straight after the last example.
    let options = (lessons::examples().start..BUILT_IN.len()).zip(names).map(|(index, name)| {
        let is_open = open == Some(index) && !state.session().is_changed();
        option(context.words(name), Action::Code(CodeAction::Example(index)), is_open)
    });
    choice(context.words(your_code::EXAMPLES), options).id("examples")
}

/// An exercise's text stays while its code is changed.
fn task(context: Context, exercise: &ActiveLesson) -> Vec<Widget> {
    let Context { state, language, .. } = context;
    let page = exercise.page();
    let mut task = lesson::heading(context, exercise, TextStyle::Title);
    task.extend(page.subtitle.as_ref().map(|subtitle| paragraph(subtitle.get(language))));
    let rows = page.filled(state.session().selected(), language);
    task.extend(rows.iter().flatten().map(|spans| lesson::prose(spans)));
    let goal = state.session().text_of(Setting::Goal);
    let label = Span::new(format!("{} ", context.words(your_code::GOAL))).bold();
    task.push(spans(TextStyle::Body, [label, Span::new(goal).code()]));
    task
}

/// The hint, and after it the way to the answer, which is the lesson's next page.
fn help(context: Context, exercise: &ActiveLesson) -> Option<Widget> {
    let Context { state, language, .. } = context;
    let hint = exercise.page().hint.as_ref();
    if hint.is_some() && !state.session().shows_hint() {
        let ask = context.button(your_code::HINT, Action::Code(CodeAction::Hint));
        return (!state.appearance.is_bare).then(|| column([buttons([ask])]).id("help"));
    }
    let mut children = Vec::from_iter(hint.map(|hint| paragraph(hint.get(language))));
    if let Some(prompt) = exercise.next_step().and_then(|next| next.prompt.as_ref()) {
        children
            .push(buttons([Button::new(prompt.get(language), Action::Go(Navigation::NextPage))]));
    }
    Some(column(children).gap(SMALL_GAP).id("help"))
}

fn navigation(context: Context, active: &ActiveLesson) -> Option<Widget> {
    (!context.state.appearance.is_bare).then(|| lesson::neighbours(context, active))
}

fn explanation(context: Context, active: &ActiveLesson) -> Widget {
    let heading = lesson::heading(context, active, TextStyle::Heading);
    // The fix stands beside the text, so that it is in sight under the squares and the verdict.
    let mut text = lesson::body(context, active);
    let fix = text.iter().position(|part| part.id.as_deref() == Some("fix"));
    let rest = text.split_off(fix.unwrap_or(text.len()));
    let text = column([columns(context, [[heading, text].concat(), rest].map(column))]);
    text.surface(Surface::Divided).padding(0.0, GAP).id("lesson")
}

fn playback_buttons(context: Context) -> Widget {
    // In a lesson, Restart would also discard the typed code, and the run restarts by itself.
    let all = playback::list(context).into_iter();
    let mut kept: Vec<_> =
        all.filter(|button| button.on_press != Some(Event::Action(Action::Reset))).collect();
    if context.is_touch {
        kept.push(editor::space_button(context));
    }
    let children = kept.into_iter().map(Widget::from).chain([status::playback(context)]);
    row(children).wrapping().gap(SMALL_GAP).id("playback")
}

fn stages(context: Context) -> Widget {
    let lanes = lanes::shown(context.state).map(|lane_ref| stage(context, lane_ref));
    panel(lanes).gap(TIGHT).id("lanes")
}

fn stage(context: Context, lane_ref: LaneRef) -> Widget {
    let language = context.language;
    let name = names::of_lane(context, lane_ref);
    let extent = lane_ref.experiment.expected_extent();
    let position = lane_ref.experiment.on_screen(lane_ref.index).drawn;
    let moves_vertically = extent.low.y != extent.high.y;
    let mut readings = Vec::new();
    if extent.low.x != extent.high.x || position.x != 0.0 || !moves_vertically {
        readings.push(format!("x = {}", px(position.x, language)));
    }
    if moves_vertically || position.y != 0.0 {
        readings.push(format!("y = {}", px(position.y, language)));
    }
    let is_stepping = context.state.session().shows_step_through();
    let look = StageLook::new(StageMarks {
        state: is_stepping,
        previous: is_stepping,
        exact: false,
        scale: false,
    });
    let label = figure_name::stage(language, &name);
    let stage = figure(Figure::Lane(lane_ref.index, LaneFigure::Stage(look)), label);
    let height = match (context.is_narrow, moves_vertically) {
        (true, false) => 34.0,
        (true, true) | (false, false) => 66.0,
        (false, true) => 96.0,
    };
    let name = spans(TextStyle::Control, [Span::new(name).bold()]);
    let heading = row([name, spacer(), text(TextStyle::Control, readings.join("   "))]);
    column([heading, stage.min_height(height).grow(1.0)]).gap(0.0).grow(1.0)
}
