//! What a person can say about a capture: facts about the game, and how to read the file.

use crate::{
    capture::DEFAULT_POSITION,
    engines::{self, Engine},
    settings::{Group, Layer},
    state::{capture_name, panel_state::ReadPrompt},
    text::{capture_screen, excerpt, findings, option::OFF, overview, printable, value},
    view::screens::{
        prelude::*,
        settings::{control, labelled},
    },
};

/// The options of the open capture, while they are shown.
pub fn if_open(context: Context) -> Option<Widget> {
    let panel_state = &context.state.panel_state;
    panel_state.open.filter(|&panel| panel == Panel::Capture)?;
    let file = panel_state.read_prompt.as_ref().map(|prompt| file(context, prompt));
    let sections = [game(context)].into_iter().chain(file);
    Some(columns(context, sections.map(|own| panel([own]))).id("options"))
}

/// The question about a file that cannot be opened until it is answered.
pub fn question(context: Context, prompt: &ReadPrompt) -> Widget {
    let name = excerpt(&printable(&capture_name(&prompt.asked)));
    let title = text(TextStyle::Title, capture_screen::not_open(context.language, name));
    column([
        row([title.grow(1.0), close_button(context).into()]),
        column(prompt.refusal.as_ref().map(|words| paragraph(words.get(context.language)))),
        panel([file(context, prompt)]),
    ])
}

fn game(context: Context) -> Widget {
    let description = context.state.description();
    let chosen =
        description.capture_lane().and_then(|lane| description.settings.lanes[lane].engine);
    let engine = |engine: Option<&'static Engine>| {
        let name = engine.map_or(context.words(findings::NO_ENGINE), |own| own.title);
        option(name, Action::Edit(Edit::Engine(engine)), engine == chosen)
    };
    let label = context.words(findings::ENGINE);
    let engines = choice(label, engines::ALL.iter().map(Some).chain([None]).map(engine));
    let items = [labelled(label, engines), note(context.words(findings::ENGINE_NOTE))];
    let settings = Group::Diagnosis.settings().map(|setting| control(context, setting));
    section(context.words(findings::GAME_TAB), items.into_iter().chain(settings))
}

fn file(context: Context, prompt: &ReadPrompt) -> Widget {
    let current = current_options(context, prompt);
    let rows = prompt.choices.iter().enumerate().map(|(index, own)| {
        let given = own.setting.write(&current);
        let options = own.values.iter().enumerate().map(|(value, text)| {
            let words = match text.as_str() {
                "true" => context.words(value::YES).into(),
                "false" => context.words(value::NO).into(),
                "off" => context.words(OFF).into(),
                _ => excerpt(text),
            };
            let is_given = given.as_ref().is_some_and(|given| given.eq_ignore_ascii_case(text));
            option(words, Action::Panel(PanelAction::Read { choice: index, value }), is_given)
        });
        let label = own.setting.label().map_or(own.setting.name(), |label| context.words(label));
        labelled(label, choice(label, options))
    });
    section(context.words(overview::READING), rows).gap(GAP)
}

/// The options that were asked for, and otherwise those that the reader chose.
fn current_options(context: Context, ReadPrompt { asked, refusal, .. }: &ReadPrompt) -> Layer {
    let open = if refusal.is_none() { context.state.session().analysis() } else { None };
    let read = open.and_then(|analysis| analysis.list.capture_info.as_ref());
    let has_positions = open.is_some_and(|analysis| analysis.list.positions().is_some());
    let default_position = if has_positions { DEFAULT_POSITION } else { "off" };
    Layer {
        unit: asked.unit.or(read.and_then(|read| read.unit)),
        process: asked.process.clone().or(read.and_then(|read| read.process.clone())),
        position: asked.position.clone().or(Some(default_position.into())),
        timestamps: asked.timestamps.or(read.map(|_| false)),
        ..asked.clone()
    }
}
