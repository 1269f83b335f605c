//! Everything that a key, a click or a tap can do, grouped by the part of the app that handles it.

use std::time::Duration;

use super::{
    EngineComparison,
    machines::FrameSource,
    panel_state::{Panel, Scope},
};
pub use crate::settings::control::Direction;
use crate::{
    diagnosis::Kind,
    engines::Engine,
    lab::{input::Side, strategy::Strategy},
    settings::{
        Group,
        control::SettingOption,
        display::{ViewMode, WindowCap},
    },
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Edit(Edit),
    Play(Play),
    Input(GameInput),
    Capture(CaptureAction),
    Captures(ComparisonAction),
    Go(Navigation),
    Code(CodeAction),
    /// Opens an engine as it ships beside the same engine with its fix.
    Compare(EngineComparison),
    Panel(PanelAction),
    Appearance(AppearanceAction),
    DismissNotice,
    Undo,
    Redo,
    /// Restarts the run. In a lesson it also discards everything that the person has changed.
    Reset,
    /// Closes the panel, or else leaves the lesson or the comparison, or else quits.
    Escape,
    Window(Request),
}

/// A change to the settings of the experiment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    /// Selects the next lane that runs this loop, or else gives the loop to the selected lane.
    Loop(Strategy),
    /// Chooses the next loop if one lane is shown, and otherwise selects the next lane.
    ChooseNext,
    Select(usize),
    ToggleAllLoops,
    /// Turns the cap of the selected lane's machine off or on. On this computer that is the window's.
    ToggleCap,
    FrameRate(Direction),
    WindowCap(WindowCap),
    TickRate(Direction),
    NextMachine,
    NextScene,
    /// Sets an option of the settings panel in the lanes that are in scope.
    Set(SettingOption),
    Machine(FrameSource),
    /// Names the engine of the game that a capture was recorded from.
    Engine(Option<&'static Engine>),
    Scope(Scope),
    /// Selects a lane, and keeps further changes to it.
    Only(usize),
    AddLane,
    RemoveLane,
    PlayersView,
    View(ViewMode),
}

impl Edit {
    /// Whether it tells the diagnosis something about the game that a capture was recorded from.
    pub fn is_about_diagnosis(self) -> bool {
        matches!(self, Self::Engine(_))
            || matches!(self, Self::Set(option) if option.setting.group() == Group::Diagnosis)
    }
}

/// A change to how time passes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Play {
    SlowPlayback,
    Pause,
    /// Runs one frame, or in the step-through the rest of the current one.
    NextFrame,
    /// Opens the step-through, and runs one line of the loop.
    NextLine,
    Hitch,
}

/// Input for the game that runs in the lanes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameInput {
    Press,
    /// Space comes up again.
    Release,
    /// A key that moves the hero goes down.
    Hold(Side),
    /// That key comes up again.
    LetGo(Side),
    /// The pointer is at this place on the track.
    Point(f64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CodeAction {
    /// Goes to "Try your code", with the code that was last typed there.
    Open,
    /// Puts the code of the built-in lesson at this index in the editor, without the lesson's text.
    Example(usize),
    /// Shows the hint of an exercise.
    Hint,
}

/// A move within an open capture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CaptureAction {
    Seek(Duration),
    Skip(Direction),
    Zoom(Direction),
    /// Pauses on the worst frame of a freeze, given by its rank, where 0 is the worst.
    Freeze(usize),
    NextFreeze,
    /// Plays from just before the worst moment of a finding.
    Watch(Kind),
}

/// A change to the comparison of the open capture with the previous one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ComparisonAction {
    /// Asks for another capture, which is compared with the open one as soon as it is read.
    Choose,
    Start,
    /// Exchanges "before" and "after".
    Swap,
    Stop,
}

/// A move to another page of the lessons.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Navigation {
    /// Goes to the lesson's next step, or else to the next lesson.
    NextPage,
    PreviousPage,
    NextLesson,
    /// Makes the lesson's lanes the lab's, so that they can be changed freely.
    OpenInLab,
    /// Goes to the built-in lesson with this index, or with `None` to the lab.
    Lesson(Option<usize>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PanelAction {
    /// Opens a panel, or closes it if it is open.
    Show(Panel),
    Tab(Panel, usize),
    /// Reads the last capture again, with another value for one of its read options.
    Read {
        choice: usize,
        value: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AppearanceAction {
    Theme,
    Bare,
    Language,
}

/// Something that only the window can do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    FullScreen,
    Screenshot,
    Save,
    SaveCode,
    CopyLink,
    Open,
    ReadAgain,
    /// Opens the unsaved experiment that an earlier run kept.
    Restore,
    Quit,
}
