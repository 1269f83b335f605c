//! One page of a lesson, which is its opening or one of its steps: its settings and its caption.

use std::time::Duration;

use super::{
    StageMarks,
    caption::{Span, Template},
    reading::{LaneRef, Reading},
};
use crate::{
    lab::pseudocode::LineKind,
    names::{self, Named, VariantArray},
    settings::Layer,
    text::{Language, LocalizedString, caption},
};

/// A caption waits this long for a figure to have a value. After that the figure is shown as a dash.
const LONGEST_WAIT: Duration = Duration::from_secs(3);

/// The most lines that a page may open after.
pub const MOST_LINES: u32 = 1000;

/// Something that a lesson's `show` key can put on screen for each lane.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LaneColumn {
    Reading(Reading),
    /// A chart of how much game time each frame advanced by.
    Motion,
    /// The frame strip: when each frame was worked on, and when it was on the screen.
    Strip,
    /// A chart of the rendered position relative to the camera.
    ScreenPosition,
    /// Each pair of lanes is drawn on one shared stage.
    Overlay,
    ProsAndCons,
    /// The pseudocode of the selected lane's loop.
    Code,
}

impl LaneColumn {
    /// The reading that also brings the accumulator's gauge and chart on screen.
    pub const ACCUMULATOR: Self = Self::Reading(Reading::Accumulator);

    /// Every column with its name in `show`.
    fn all() -> impl Iterator<Item = (&'static str, Self)> {
        let readings = Reading::VARIANTS.iter().map(|&one| (one.name(), Self::Reading(one)));
        readings.chain([
            ("motion", Self::Motion),
            ("strip", Self::Strip),
            ("screen-position", Self::ScreenPosition),
            ("overlay", Self::Overlay),
            ("pros-and-cons", Self::ProsAndCons),
            ("code", Self::Code),
        ])
    }

    pub(super) fn named(name: &str) -> Result<Self, LocalizedString> {
        names::one_of(name, &Self::all().collect::<Vec<_>>(), |(name, _)| name)
            .map(|&(_, column)| column)
    }

    pub(super) fn name(self) -> &'static str {
        Self::all().find(|&(_, column)| column == self).map_or("", |(name, _)| name)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    pub settings: Layer,
    /// The label of the button that leads to this page from the one before. Files call it `try`.
    pub prompt: Option<LocalizedString>,
    pub subtitle: Option<LocalizedString>,
    /// The help that the reader of an exercise can ask for.
    pub hint: Option<LocalizedString>,
    /// The three rows of the caption: what to look at, why it happens, and how to fix it.
    pub(super) watch: Option<Template>,
    pub(super) why: Option<Template>,
    pub(super) fix: Option<Template>,
    /// The fix as code. A line that starts with "- " is one to remove, and with "+ " one to add.
    pub(super) code: Option<LocalizedString>,
    /// The address of an article to read next. It starts with [`Self::LINK_SCHEME`].
    pub link: Option<String>,
    /// This replaces the caption until the run has lasted for `after`.
    pub(super) wait: Option<LocalizedString>,
    pub after: Duration,
    pub show: Option<Vec<LaneColumn>>,
    /// The marks that the stage draws. `None` means all of them.
    pub draw: Option<StageMarks>,
    /// The stage shows only this many pixels of the track, and labels the position after each update.
    pub ruler: Option<f64>,
    pub slow: bool,
    /// The lines of the code that are marked as new.
    pub mark: Vec<LineKind>,
    /// If set, the page opens on the step-through, paused after this many lines have run.
    pub lines: Option<u32>,
}

/// The Watch, Why and Fix rows of a caption, with their figures filled in.
pub type CaptionRows = [Option<Vec<Span>>; 3];

impl Page {
    pub const LINK_SCHEME: &str = "https://";

    pub fn shows(&self, column: LaneColumn) -> bool {
        self.show.as_ref().is_some_and(|columns| columns.contains(&column))
    }

    /// Whether the lanes show their numbers. A page that does not choose its marks may say "lane 2".
    pub fn numbers_lanes(&self) -> bool {
        self.draw.is_none()
    }

    fn templates(&self) -> [Option<&Template>; 3] {
        [&self.watch, &self.why, &self.fix].map(Option::as_ref)
    }

    /// Whether the run is too young for the caption to be true, or to have all its figures.
    pub fn is_waiting(&self, selected: LaneRef) -> bool {
        let (clock, mut texts) =
            (selected.experiment.clock(), self.templates().into_iter().flatten());
        clock < self.after
            || (clock < LONGEST_WAIT && texts.any(|text| text.lacks_a_figure(selected)))
    }

    /// The caption with this moment's figures. While it is waiting, only rows without figures are shown.
    pub fn caption(&self, selected: LaneRef, language: Language) -> CaptionRows {
        if !self.is_waiting(selected) {
            return self.filled(selected, language);
        }
        let [_, why, fix] = self.timeless(selected, language);
        let wait = self.wait.as_ref().map_or(caption::WAIT.get(language), |own| own.get(language));
        [Some(vec![Span::plain(wait)]), why, fix]
    }

    /// The whole caption with this moment's figures.
    pub fn filled(&self, selected: LaneRef, language: Language) -> CaptionRows {
        self.templates().map(|text| Some(text?.fill(selected, language)))
    }

    /// The rows that are true at any moment: Why and Fix, unless they quote a figure.
    pub fn timeless(&self, selected: LaneRef, language: Language) -> CaptionRows {
        let has_no_figures = |text: &&Template| text.placeholders().next().is_none();
        [None, self.why.as_ref(), self.fix.as_ref()]
            .map(|text| Some(text.filter(has_no_figures)?.fill(selected, language)))
    }
}
