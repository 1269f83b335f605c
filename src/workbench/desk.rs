//! The panels that can be opened over the picture, and the place in each.

use crate::listings::{self, Listing};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Panel {
    Lessons,
    Settings,
    Code,
    Help,
}

/// The lanes that the settings panel changes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Scope {
    #[default]
    All,
    Selected,
}

#[derive(Default)]
pub struct Desk {
    pub open: Option<Panel>,
    /// Each panel keeps its tab while it is closed.
    tabs: [usize; 5],
    pub page: usize,
}

impl Desk {
    pub fn toggle(&mut self, panel: Panel) {
        (self.open, self.page) = ((self.open != Some(panel)).then_some(panel), 0);
    }

    pub fn tab(&self, panel: Panel) -> usize {
        self.tabs[panel as usize]
    }

    pub fn choose_tab(&mut self, tab: usize) {
        if let Some(panel) = self.open {
            (self.tabs[panel as usize], self.page) = (tab, 0);
        }
    }

    pub fn listing(&self) -> &'static Listing {
        &listings::ALL[self.tab(Panel::Code)]
    }
}
