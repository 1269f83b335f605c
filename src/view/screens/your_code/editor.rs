//! The fields that code is typed into, and the controls under them.

use crate::{
    lab::strategy::Strategy,
    script::Part,
    settings::Setting,
    state::GameInput,
    text::{panel as settings_panel, your_code},
    ui::widget::TextField,
    view::screens::prelude::*,
};

pub fn fields(context: Context) -> Vec<Widget> {
    let update_rows = if context.is_narrow { 3 } else { 6 };
    let mut all = vec![field(context, Part::Start, Setting::Start, your_code::START, 1)];
    // With one update in each frame, this field could do nothing that the next one cannot.
    let session = context.state.session();
    let is_given = session.settings().lanes.iter().any(|lane| Setting::EachFrame.is_given(lane));
    if is_given || session.selected_setup().config.strategy != Strategy::Variable {
        all.push(field(context, Part::EachFrame, Setting::EachFrame, your_code::EACH_FRAME, 1));
    }
    all.push(field(context, Part::Update, Setting::Update, your_code::UPDATE, update_rows));
    all
}

fn field(
    context: Context,
    part: Part,
    setting: Setting,
    label: LocalizedStr,
    rows: usize,
) -> Widget {
    let session = context.state.session();
    let error = session.check().and_then(Result::err).filter(|error| error.part == part);
    let field = TextField {
        name: setting.name(),
        label: context.words(label).into(),
        text: session.text_of(setting),
        least_rows: rows,
        marked_line: error.map(|error| (error.line as usize - 1, theme::WARNING)),
    };
    let message = error.map(|error| {
        let words =
            your_code::on_line(context.language, error.line, error.problem.get(context.language));
        spans(TextStyle::Small, [Span::new(words).colored(theme::WARNING)])
    });
    let children =
        [context.text(TextStyle::Small, label), field.into(), column(message).role(Role::Status)];
    column(children).gap(TIGHT).id(setting.name())
}

/// The names between backticks are shown as code.
pub fn help(context: Context) -> Widget {
    let mut words = context.words(your_code::VARIABLES).to_owned();
    if !context.is_touch {
        words = format!("{words} {}", context.words(your_code::REAL_INPUT));
    }
    let span = |(index, piece)| Span { is_code: index % 2 == 1, ..Span::new(piece) };
    spans(TextStyle::Small, words.split('`').enumerate().map(span)).id("variables")
}

pub fn loop_choice(context: Context) -> Widget {
    let current = context.state.session().selected_setup().config.strategy;
    let mut loops =
        vec![(Strategy::Variable, your_code::VARIABLE), (Strategy::Interpolate, your_code::FIXED)];
    if loops.iter().all(|&(strategy, _)| strategy != current) {
        loops.push((current, current.words().short));
    }
    let options = loops.into_iter().filter_map(|(strategy, label)| {
        let set = Edit::Set(Setting::Strategy.options().nth(strategy.index())?);
        Some(option(context.words(label), Action::Edit(set), strategy == current))
    });
    choice(context.words(your_code::LOOP), options).id("loop")
}

pub fn file_buttons(context: Context) -> Widget {
    let state = context.state;
    let mut all = Vec::new();
    if state.is_page {
        all.push(context.button(settings_panel::COPY_LINK, Action::Window(Request::CopyLink)));
    }
    all.push(context.button(settings_panel::SAVE, Action::Window(Request::Save)));
    all.push(context.button(your_code::UNDO, Action::Undo).enabled(state.can_undo()));
    buttons(all).id("file")
}

pub fn space_button(context: Context) -> Button {
    let press = context.button(your_code::INPUT_BUTTON, Action::Input(GameInput::Press));
    Button { on_release: Some(Action::Input(GameInput::Release)), ..press }
}
