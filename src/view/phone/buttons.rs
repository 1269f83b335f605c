//! Buttons for a finger, in place of keys.

use super::{GAP, text};
use crate::{
    text::touch,
    view::{
        geometry::Rect,
        panels::{button::button, paragraph::Paragraph},
        sketch::{FINGER, Sketch},
        theme,
    },
    workbench::{
        Action::{self, *},
        Direction::{Down, Up},
        Request, Workbench, bindings,
    },
};

/// Room for a word of nine letters.
const NARROWEST: f32 = 68.0;

/// The most useful first.
const IN_THE_LAB: &[Action] = &[
    ChooseNext,
    ToggleAllLoops,
    ToggleCap,
    NextLesson,
    FrameRate(Down),
    FrameRate(Up),
    NextMachine,
    NextScene,
    Pause,
];
const IN_A_LESSON: &[Action] = &[GoBack, Reset, NextLesson, SlowMotion];
const THE_REST: &[Action] = &[
    Vsync,
    PlayersView,
    TickRate(Down),
    TickRate(Up),
    Press,
    NextFrame,
    Hitch,
    Language,
    Window(Request::FullScreen),
    Window(Request::Screenshot),
    Window(Request::Save),
    Window(Request::Open),
];

fn words(action: Action, workbench: &Workbench) -> String {
    let (bound, sign) = match action {
        Help => {
            return if workbench.help { touch::CLOSE } else { touch::MORE }
                .get(workbench.language)
                .into();
        }
        ChooseNext => (Choose(0), ""),
        FrameRate(Up) | TickRate(Up) => (action, " +"),
        FrameRate(Down) | TickRate(Down) => (action, " −"),
        _ => (action, ""),
    };
    bindings::hint(bound, workbench)
        .map_or("", |hint| hint.words.get(workbench.language))
        .to_owned()
        + sign
}

/// Fills `area` from the top, `across` in a row.
fn grid(
    sketch: &mut Sketch,
    area: &mut Rect,
    actions: &[Action],
    across: usize,
    workbench: &Workbench,
) {
    sketch.group();
    let width = (area.width() + GAP) / across as f32;
    for actions in actions.chunks(across) {
        let mut row = area.cut_top(FINGER + GAP).cut_top(FINGER);
        for &action in actions {
            let place = row.cut_left(width).cut_left(width - GAP);
            button(sketch, place, &words(action, workbench), action, false);
        }
    }
}

fn across(area: Rect) -> usize {
    (((area.width() + GAP) / (NARROWEST + GAP)) as usize).max(1)
}

/// The buttons that are always there, off the bottom of `area`. The last one shows the others.
pub fn bar(sketch: &mut Sketch, area: &mut Rect, workbench: &Workbench) {
    let across = across(*area).min(5);
    let (wanted, rows) = match (workbench.help, workbench.course()) {
        (true, _) => (&[][..], 1),
        (_, Some(_)) => (IN_A_LESSON, 1),
        (_, None) => (
            IN_THE_LAB,
            (IN_THE_LAB.len() + 1)
                .div_ceil(across)
                .min((area.height() / (FINGER + GAP)) as usize)
                .max(1),
        ),
    };
    let actions: Vec<_> = wanted.iter().copied().take(rows * across - 1).chain([Help]).collect();
    let mut place = area.cut_bottom(rows as f32 * (FINGER + GAP));
    place.cut_top(GAP);
    grid(sketch, &mut place, &actions, across.min(actions.len()), workbench);
    area.cut_bottom(GAP / 2.0);
}

/// A button for everything that a key can do.
pub fn all(sketch: &mut Sketch, mut area: Rect, workbench: &Workbench) {
    let lesson = IN_A_LESSON.iter().filter(|action| !IN_THE_LAB.contains(action));
    let actions: Vec<_> = IN_THE_LAB.iter().chain(lesson).chain(THE_REST).copied().collect();
    let across = across(area);
    grid(sketch, &mut area, &actions, across, workbench);
    Paragraph::plain(touch::FILES.get(workbench.language)).draw(
        sketch,
        &mut area,
        text(theme::MUTED),
    );
}
