//! Buttons to play with, where there may be no keyboard.

use super::button::{self, Button};
use crate::{
    lab::input::Side,
    view::{geometry::Rect, sketch::Sketch},
    workbench::{Action, Workbench},
};

pub fn is_wanted(workbench: &Workbench) -> bool {
    let is_free = workbench.desk.open.is_none() && !workbench.look.is_bare;
    workbench.is_page && is_free && workbench.bench().experiment().setup().scene.scrolls()
}

pub fn draw(sketch: &mut Sketch, area: Rect, workbench: &Workbench) {
    let jump = workbench.bench().experiment().setup().scene.words.press.get(sketch.language);
    let buttons =
        [("←", Action::Hold(Side::Left)), ("→", Action::Hold(Side::Right)), (jump, Action::Press)];
    button::grid(sketch, area, &buttons.map(|(words, action)| Button::new(words, action)), 3);
}
