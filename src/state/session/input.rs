//! Passes a person's keys and pointer to the game, if its scene reads them.

use std::time::Duration;

use super::Session;
use crate::{lab::scenes::pointer, script::Builtin, state::GameInput, text::changed};

impl Session {
    /// `after` is the real time since the start of the last frame, which gives the input its timestamp.
    pub(in crate::state) fn input(&mut self, input: GameInput, after: Duration) {
        let (after, held) = (self.playback.scaled(after), self.experiment.held());
        match input {
            GameInput::Press
                if self.code_reads(Builtin::Pressed) || self.code_reads(Builtin::Held) =>
            {
                self.experiment.press(after)
            }
            GameInput::Press if self.selected().lane().press_figure().is_some() => {
                self.experiment.press(after)
            }
            GameInput::Hold(side) if self.experiment.setup().scene.scrolls() => {
                self.experiment.hold(after, held.with(side, true))
            }
            GameInput::LetGo(side) => return self.experiment.hold(after, held.with(side, false)),
            GameInput::Release => return self.experiment.release(after),
            GameInput::Point(x) => return self.experiment.point(after, Some(x)),
            GameInput::Press | GameInput::Hold(_) => return,
        }
        self.manual_input = Some(changed::PRESS);
    }

    /// Records that the mouse moved to `x` on the track, or left it, `after` the start of the last frame.
    pub fn point(&mut self, x: Option<f64>, after: Duration) {
        self.experiment.point(self.playback.scaled(after), x);
    }

    /// Whether the scene's square goes where the pointer is.
    pub fn follows_pointer(&self) -> bool {
        *self.experiment.setup().scene == pointer::KIND
    }

    /// Whether typed code reads the mouse's movement.
    pub fn reads_mouse(&self) -> bool {
        self.code_reads(Builtin::MouseDx)
    }

    fn code_reads(&self, variable: Builtin) -> bool {
        let mut codes = self.experiment.setup().lanes.iter().filter_map(|lane| lane.code.as_ref());
        codes.any(|code| code.reads(variable))
    }
}
