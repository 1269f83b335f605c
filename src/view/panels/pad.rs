//! Buttons to play with, where there may be no keyboard.

use super::button::button;
use crate::{
    lab::input::Side,
    view::{geometry::Rect, sketch::Sketch},
    workbench::{Action, Workbench},
};

pub fn is_wanted(workbench: &Workbench) -> bool {
    workbench.is_page && !workbench.help && workbench.bench().experiment().setup().scene.scrolls()
}

pub fn draw(sketch: &mut Sketch, area: Rect, workbench: &Workbench) {
    let jump = workbench.bench().experiment().setup().scene.words.press.get(sketch.language);
    let buttons =
        [("←", Action::Hold(Side::Left)), ("→", Action::Hold(Side::Right)), (jump, Action::Press)];
    sketch.group();
    for ((words, action), place) in buttons.into_iter().zip(area.columns(3, 4.0)) {
        button(sketch, place, words, action, false);
    }
}
