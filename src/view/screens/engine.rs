//! "My engine": the choice of an engine and a refresh rate, and the advice beside the comparison
//! that it opens.

use timestep_lab::timing::Rate;

use super::{lesson, prelude::*};
use crate::{
    engines::{self, Benefit, Engine},
    state::EngineComparison,
    text::my_engine,
};

/// The screen opens on `panel_state::DEFAULT_REFRESH_TAB`.
const REFRESH_RATES: [u32; 6] = [60, 75, 120, 144, 165, 240];

pub fn screen(context: Context) -> Widget {
    let refresh = Rate::hz(REFRESH_RATES[context.state.panel_state.tab(Panel::Engine)]);
    let rates = REFRESH_RATES.map(|hz| format!("{hz} Hz"));
    let cards = engines::ALL.chunks(3).map(|three| {
        let cards = three.iter().map(|engine| card(context, engine, refresh));
        columns(context, cards).align(Align::Stretch).gap(GAP)
    });
    column([
        title(context, my_engine::BUTTON),
        paragraph(context.words(my_engine::INTRO)),
        row([
            context.text(TextStyle::Control, my_engine::REFRESH_RATE),
            tabs(context, Panel::Engine, my_engine::REFRESH_RATE, rates),
        ])
        .wrapping(),
        column(cards),
    ])
}

fn card(context: Context, engine: &'static Engine, refresh: Rate) -> Widget {
    let is_current = context.state.session().settings().lanes[0].engine == Some(engine);
    let button = Button {
        detail: Some(context.words(engine.summary).into()),
        is_on: is_current.then_some(true),
        ..Button::new(engine.title, Action::Compare(EngineComparison { engine, refresh }))
    };
    panel([button.look(Look::Item).into()]).padding(TIGHT, TIGHT)
}

/// The text beside an engine's comparison. It is `None` for any other lesson, and once the lanes
/// have been changed, since it would no longer describe them.
pub fn advice(context: Context) -> Option<Widget> {
    let (session, language) = (context.state.session(), context.language);
    let active = unchanged_lesson(context)?;
    let EngineComparison { engine, refresh } = EngineComparison::of(&active.lesson)?;
    let [watch, ..] = session.caption(language);
    // Only a slow machine needs explaining, since the lanes' names say the rest.
    let setup =
        if engine.benefit == Benefit::Speed { active.page().subtitle.as_ref() } else { None };
    let setup = setup.map(|words| note(words.get(language)));
    let shown = [paragraph(context.words(engine.summary))]
        .into_iter()
        .chain(watch.map(|spans| lesson::prose(&spans)))
        .chain(setup);
    let choose = Action::Panel(PanelAction::Show(Panel::Engine));
    Some(column([
        text(TextStyle::Title, my_engine::title(language, engine.title, refresh)),
        section(context.words(my_engine::CHANGE), [code_block(context, engine.main_fix.code)]),
        paragraph(context.words(engine.main_fix.text)),
        section(context.words(my_engine::LANES), shown),
        section(context.words(my_engine::DIFFERENCES), [note(context.words(engine.differences))]),
        row([context.button(my_engine::CHOOSE_AGAIN, choose).into()]),
    ]))
}
