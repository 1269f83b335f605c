//! What a lane's scene has to show: its scenery, its figures and any error in its code.

use std::time::Duration;

use super::Lane;
use crate::{
    lab::{
        camera::Camera,
        scenes::{Amount, Figure, Scenery, code::CodeScene, remote::Remote},
    },
    script::CodeError,
    text::figure,
};

impl Lane {
    pub fn code_scene(&self) -> Option<&CodeScene> {
        self.world.scene().code()
    }

    /// The error that has stopped the lane's code, if one has.
    pub fn code_error(&self) -> Option<&CodeError> {
        self.code_scene()?.error.as_ref()
    }

    /// The remote scene, and its server's time when the experiment's clock says `clock`.
    pub fn remote_scene(&self, clock: Duration) -> Option<(&Remote, Duration)> {
        Some((self.world.scene().remote()?, self.world.server_time(clock)))
    }

    pub fn diverged(&self) -> bool {
        self.world.diverged()
    }

    pub fn add_scenery(&self, scenery: &mut Scenery) {
        let on_screen = if self.shows_newest { None } else { self.scene_queue.on_screen() };
        on_screen.unwrap_or(self.world.scene()).scenery(scenery);
    }

    /// The scene's figure as the window shows it, where camera jitter covers the last second.
    pub fn scene_figure(&self) -> Option<Figure> {
        self.world.scene().figure().or_else(|| self.camera.as_ref().map(Camera::recent_jitter))
    }

    /// The scene's figure for a report of the whole run.
    pub fn scene_figure_of_run(&self) -> Option<Figure> {
        self.world.scene().figure().or_else(|| self.camera.as_ref().map(Camera::jitter_of_run))
    }

    /// How many inputs have been handled out of those made, if the scene takes inputs.
    pub fn press_figure(&self) -> Option<Figure> {
        let presses = self.presses.as_ref()?;
        let (part, whole) = (presses.used(), presses.made_by(self.elapsed));
        Some(Figure {
            words: figure::INPUTS,
            fields: &["presses_used", "presses_made"],
            amount: Amount::Tally { part, whole },
            is_warning: part != whole,
        })
    }
}
