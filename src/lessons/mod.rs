//! Lessons: experiments with captions, stored as TOML files. docs/writing-lessons.md has the format.

mod caption;
mod marks;
mod page;
mod read;
pub mod reading;
pub mod symptoms;
pub mod verdict;
mod write;

#[cfg(test)]
mod tests;

use std::{
    ops::Range,
    sync::{Arc, LazyLock},
};

pub use caption::Span;
pub use marks::StageMarks;
pub use page::{CaptionRows, LaneColumn, MOST_LINES, Page};
pub use read::{LARGEST_FILE, read};
pub use write::{write_experiment, write_lesson};

use crate::{
    settings::{Layer, Overrides, Purpose, Settings, SettingsError, Unused},
    text::{LocalizedStr, LocalizedString, chapter},
};

/// The version of lesson files that this program writes, and the latest that it reads.
const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    /// The name of a built-in lesson, or a file's name without its extension.
    pub name: String,

    pub title: Option<LocalizedString>,
    /// The opening page, and then one page for each step. It is never empty.
    pub pages: Vec<Page>,
    pub lanes: Vec<Layer>,
    /// Where the reader was when this file was saved from the app, if it was.
    pub saved: Option<Saved>,
    pub before: Option<Box<PreviousCapture>>,
}

/// The capture that the open one replaced, which is the `[before]` table of a lesson file.
#[derive(Clone, Debug, PartialEq)]
pub struct PreviousCapture {
    /// The file, with the options that it was read with.
    pub file: Layer,
    /// Whether the two captures are on screen, in place of the lanes.
    pub is_compared: bool,
}

/// The `[saved]` table of a lesson file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Saved {
    pub step: usize,
    /// If the person had changed that step's settings, these replace them: the settings for all
    /// lanes, and those for each lane.
    pub settings: Option<Layer>,
    pub lanes: Vec<Layer>,
}

/// A lesson with no text and no settings, which opens as the plain lab.
impl Default for Lesson {
    fn default() -> Self {
        Self {
            name: String::new(),
            saved: None,
            before: None,
            title: None,
            pages: vec![Page::default()],
            lanes: Vec::new(),
        }
    }
}

impl Lesson {
    pub fn settings(&self, page: usize, overrides: &Overrides) -> Result<Settings, SettingsError> {
        let steps = self.pages[1..=page].iter().map(|step| &step.settings);
        Settings::stack(&self.pages[0].settings, &self.lanes, steps, overrides)
    }

    /// The fix as code for a page: its own, or else the nearest later page's, or else the nearest
    /// earlier page's. A reader therefore sees the fix without paging.
    pub fn fix_code(&self, page: usize) -> Option<&LocalizedString> {
        let (earlier, from_here) = self.pages.split_at(page);
        from_here.iter().chain(earlier.iter().rev()).find_map(|page| page.code.as_ref())
    }

    /// The step that the file opens at.
    pub fn opening_step(&self) -> usize {
        self.saved.as_ref().map_or(0, |saved| saved.step)
    }

    /// The settings that the file opens with.
    pub fn opening_settings(&self, overrides: &Overrides) -> Result<Settings, SettingsError> {
        match &self.saved {
            Some(Saved { settings: Some(shared), lanes, .. }) => {
                Settings::stack(shared, lanes, [].into_iter(), overrides)
            }
            _ => self.settings(self.opening_step(), overrides),
        }
    }

    /// The values in `settings` that have no effect, except those that some page of the lesson uses.
    pub fn unused(&self, settings: &Settings, purpose: Purpose) -> Vec<Unused> {
        let mut unused = settings.unused(purpose);
        for page in 0..self.pages.len() {
            let Ok(written) = self.settings(page, &Overrides::default()) else { continue };
            unused.retain(|one| !written.uses(one.setting, &one.given, purpose));
            // A built-in lesson may give a value for the loops that its reader can switch to.
            if !unused.is_empty() && self.as_built_in().is_some() {
                unused.retain(|one| !one.is_given_in(&written));
            }
        }
        unused
    }

    /// A built-in lesson's labels describe its lanes as they were written. This removes the label
    /// from each lane that `settings` have changed, because it may no longer be true.
    pub fn remove_outdated_labels(&self, settings: &mut Settings) -> Result<(), SettingsError> {
        if self.as_built_in().is_none() {
            return Ok(());
        }
        let written = self.settings(self.opening_step(), &Overrides::default())?;
        let before = written.setup(Purpose::Measure)?.lanes;
        let after = settings.setup(Purpose::Measure)?.lanes;
        for (lane, now) in settings.lanes.iter_mut().zip(after) {
            let original = written.lanes.iter().position(|own| own.label == lane.label);
            if original.is_some_and(|index| before[index] != now) {
                lane.label = None;
            }
        }
        Ok(())
    }

    /// The built-in lesson that this one is, or is a saved copy of.
    pub fn as_built_in(&self) -> Option<Arc<Self>> {
        BUILT_IN.iter().find(|known| known.has_same_content(self)).cloned()
    }

    /// Every layer of settings that the lanes may take from the file.
    pub fn layers_mut(&mut self) -> impl Iterator<Item = &mut Layer> {
        let saved = self
            .saved
            .iter_mut()
            .flat_map(|saved| saved.settings.iter_mut().chain(&mut saved.lanes));
        self.pages.iter_mut().map(|page| &mut page.settings).chain(&mut self.lanes).chain(saved)
    }

    /// Whether two lessons have the same text, steps and lanes, whatever their files are called.
    pub fn has_same_content(&self, other: &Self) -> bool {
        (&self.title, &self.pages, &self.lanes) == (&other.title, &other.pages, &other.lanes)
    }

    /// Whether it has settings and no text, as a saved experiment does. Such a file opens in the lab.
    pub fn is_bare(&self) -> bool {
        let wordless = Page { settings: self.pages[0].settings.clone(), ..Page::default() };
        self.title.is_none() && self.pages == [wordless]
    }
}

pub struct Chapter {
    pub title: LocalizedStr,
    /// The indices of its lessons in [`BUILT_IN`].
    pub indices: Range<usize>,
}

macro_rules! embedded {
    ($($title:ident: $($name:literal)*,)*) => {
        &[$((chapter::$title, &[$(($name, include_str!(concat!("../../assets/lessons/", $name, ".toml")))),*])),*]
    };
}

const FILES: &[(LocalizedStr, &[(&str, &str)])] = embedded![
    STORY: "article" "machine-speed" "variable-step" "odd-physics" "accumulator" "max-framerate"
        "ahead-or-between" "lag-and-delay" "spiral" "which-loop",
    PHYSICS: "tunnelling" "blow-up" "easing" "cooldown",
    REPLAYS: "replay" "lockstep" "remote-player",
    SCREEN: "camera" "noisy-clock" "coarse-clock" "hitch" "frame-cap" "vsync" "sleep",
    EFFECTS: "slow-motion" "pixel-art" "teleport",
    YOUR_CODE: "friction" "thrust" "mouse-look" "dt-twice" "whole-numbers" "whole-milliseconds"
        "lost-input",
    EXERCISES: "exercise-speed" "exercise-friction" "exercise-follow" "exercise-jump"
        "exercise-accumulator",
];

/// The lessons that ship with the app, in teaching order.
pub static BUILT_IN: LazyLock<Vec<Arc<Lesson>>> = LazyLock::new(|| {
    let files = FILES.iter().flat_map(|(_, files)| *files);
    files.map(|(name, text)| read(name, text).expect("a valid lesson").into()).collect()
});

pub fn chapters() -> impl Iterator<Item = Chapter> {
    FILES.iter().scan(0, |end, &(title, files)| {
        *end += files.len();
        Some(Chapter { title, indices: *end - files.len()..*end })
    })
}

/// The indices of the lessons that are the examples of "Try your code".
pub fn examples() -> Range<usize> {
    chapters().find(|own| own.title == chapter::YOUR_CODE).expect("a chapter").indices
}

/// A built-in lesson's number: "2.1" is the first lesson of the second chapter.
pub fn number(index: usize) -> String {
    let own = chapters().zip(1..).find(|(chapter, _)| chapter.indices.contains(&index));
    own.map_or(String::new(), |(chapter, number)| {
        format!("{number}.{}", index - chapter.indices.start + 1)
    })
}
