//! Lessons: experiments with words, kept as files. docs/writing-lessons.md describes those.

mod caption;
mod page;
mod read;
pub mod reading;
mod write;

#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

pub use caption::Span;
pub use page::{Column, Page};
pub use read::{LARGEST_FILE, read};
pub use write::write;

use crate::{
    settings::{Layer, Mistake, Overrides, Settings},
    text::Words,
};

/// The version of lesson files that this program writes, and the latest that it reads.
const FORMAT: u32 = 1;

#[derive(Clone, Debug)]
pub struct Lesson {
    /// A built-in name, or a file's.
    pub name: String,
    /// The file's text, for a link to carry.
    pub source: String,
    pub title: Option<Words>,
    /// The opening page and then one for each step, so never empty.
    pub pages: Vec<Page>,
    pub lanes: Vec<Layer>,
}

/// No words and no settings: the plain lab.
impl Default for Lesson {
    fn default() -> Self {
        Self {
            name: String::new(),
            source: String::new(),
            title: None,
            pages: vec![Page::default()],
            lanes: Vec::new(),
        }
    }
}

impl Lesson {
    pub fn settings(&self, page: usize, overrides: &Overrides) -> Result<Settings, Mistake> {
        let steps = self.pages[1..=page].iter().map(|step| &step.settings);
        Settings::stack(&self.pages[0].settings, &self.lanes, steps, overrides)
    }

    /// Whether it is only settings, as a saved experiment is, and so opens as the lab itself.
    pub fn is_bare(&self) -> bool {
        let wordless = Page { settings: self.pages[0].settings.clone(), ..Page::default() };
        self.title.is_none() && self.pages == [wordless]
    }
}

macro_rules! embedded {
    ($($name:literal,)*) => {
        [$(($name, include_str!(concat!("../../assets/lessons/", $name, ".toml")))),*]
    };
}

/// In the order that L goes through them.
pub static BUILT_IN: LazyLock<Vec<Arc<Lesson>>> = LazyLock::new(|| {
    let files = embedded![
        "article",
        "machine-speed",
        "variable-step",
        "odd-physics",
        "tunnelling",
        "blow-up",
        "max-framerate",
        "ahead-or-between",
        "lag-and-delay",
        "replay",
        "lockstep",
        "spiral",
        "noisy-clock",
        "hitch",
        "frame-cap",
        "vsync",
        "camera",
        "easing",
        "cooldown",
        "which-loop",
    ];
    let lesson = |(name, file): (&str, &str)| read(name, file).expect("a valid lesson");
    files.map(lesson).map(Arc::new).into()
});
