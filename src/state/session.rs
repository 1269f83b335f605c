//! A running experiment, together with the description that it was built from.

mod caption;
mod input;
mod step_through;

use std::time::Duration;

use super::{
    Description, Play,
    analysis::CaptureAnalysis,
    changes::{self, Change},
    machines::{self, LaneMemory},
    panel_state::Scope,
    playback::Playback,
    your_code::CodeState,
};
use crate::{
    lab::{
        experiment::Experiment,
        machine::{Computer, MachineKind},
        ms,
        record::Record,
        setup::LaneSetup,
        strategy::Strategy,
    },
    lessons::{CaptionRows, reading::LaneRef},
    names::VariantArray,
    settings::{
        Layer, Purpose, Setting, Settings, SettingsError,
        display::{Display, WindowCap},
    },
    text::{LocalizedStr, changed},
};

/// A lane runs at most this many updates before the window checks for input again, which takes a
/// few milliseconds.
pub(super) const UPDATE_BUDGET: u64 = 100_000;
/// The hitch that the H key causes. It is longer than the default clamp, so that time is dropped.
const HITCH: Duration = ms(400);

pub struct Session {
    pub(super) description: Description,
    pub(super) purpose: Purpose,

    // These are derived from the description.
    pub(super) experiment: Experiment,
    pub(super) analysis: Option<CaptureAnalysis>,
    /// The analysis of the previous capture, while the two are compared.
    pub(super) earlier: Option<CaptureAnalysis>,
    pub(super) code: CodeState,
    changes: Vec<Change>,
    in_force: Vec<Layer>,

    pub(super) playback: Playback,
    /// The frames that the step-through has drawn, which the next pass hands to its sink.
    stepped_records: Vec<Record>,
    /// The lesson's caption as the previous run left it, in each language.
    last_caption: Option<[CaptionRows; 2]>,
    /// What the person has done to this run that no setting records, such as a jump or a hitch.
    manual_input: Option<LocalizedStr>,

    // These only decide what the next key or click does.
    pub scope: Scope,
    /// There is one for each lane.
    pub(super) memories: Vec<LaneMemory>,
    /// The window's cap that C turns back on.
    pub(super) last_window_cap: WindowCap,
}

impl Session {
    pub(super) fn new(description: Description, purpose: Purpose) -> Result<Self, SettingsError> {
        let setup = description.settings.setup(purpose)?;
        let page = description.lesson.as_ref().map(|active| active.page());
        let mut session = Self {
            analysis: None,
            earlier: None,
            code: CodeState::default(),
            changes: changes::changes(&description, &setup, purpose),
            in_force: description.settings.in_force(&setup, purpose),
            playback: Playback::new(page.is_some_and(|page| page.slow)),
            stepped_records: Vec::new(),
            last_caption: None,
            manual_input: None,
            scope: Scope::All,
            memories: vec![LaneMemory::default(); setup.lanes.len()],
            last_window_cap: WindowCap::Vsync,
            experiment: Experiment::new(setup),
            description,
            purpose,
        };
        session.sync_analysis();
        session.check_code();
        session.run_opening_lines();
        Ok(session)
    }

    /// Switches to other settings, without restarting the run where that is possible. Invalid
    /// settings change nothing.
    pub(super) fn adopt(&mut self, settings: Settings) -> Result<(), SettingsError> {
        if settings == self.description.settings {
            return Ok(());
        }
        let (mut setup, moment, window_cap) =
            (settings.setup(self.purpose)?, self.moment(), self.window_cap());
        // A new lane is a copy of the selected one.
        let selected = self.memories[self.settings().selected].clone();
        self.memories.resize(settings.lanes.len(), selected);
        self.description.settings = settings;
        self.changes = changes::changes(&self.description, &setup, self.purpose);
        self.in_force = self.description.settings.in_force(&setup, self.purpose);
        self.code.keep_last_good(&mut setup, self.experiment.setup());
        let is_new_experiment = setup != *self.experiment.setup();
        if is_new_experiment {
            self.experiment.adjust(setup);
        }
        let has_new_frames = window_cap != self.window_cap() && self.experiment.is_live();
        if has_new_frames {
            self.experiment.remeasure_live_lanes();
        }
        // In a lesson every change restarts the run, so that what is seen follows from the settings alone.
        if (is_new_experiment || has_new_frames)
            && (self.is_lesson() || self.experiment.clock().is_zero())
        {
            self.restart();
        }
        // Another lane has been selected, so the one that was being stepped finishes its frame.
        if self.stepped_frame().is_none() {
            self.experiment.stop_stepping();
            self.playback.is_at_opening_line = false;
        }
        if is_new_experiment || has_new_frames {
            self.last_caption = None;
        }
        self.sync_analysis();
        self.check_code();
        if self.experiment.clock().is_zero() && !moment.is_zero() {
            self.seek(moment);
        }
        Ok(())
    }

    pub(super) fn restart(&mut self) {
        self.keep_caption();
        self.experiment.restart(self.experiment.setup().clone());
        self.manual_input = None;
        self.playback.is_at_opening_line = false;
    }

    /// Restarts a run that repeats, if it has reached its end.
    pub(super) fn restart_if_ended(&mut self) {
        if self.rest().is_some() && self.experiment.clock() >= self.experiment.setup().duration {
            self.restart();
        }
    }

    pub(super) fn play(&mut self, action: Play) {
        match action {
            Play::SlowPlayback => self.playback.slow = !self.playback.slow,
            Play::Pause => {
                self.playback.paused = !self.playback.paused;
                self.stop_stepping();
            }
            Play::NextLine => self.run_next_line(),
            Play::NextFrame if self.shows_step_through() => self.run_rest_of_frame(),
            Play::NextFrame => {
                self.restart_if_ended();
                self.playback.step();
            }
            Play::Hitch => {
                self.experiment.hitch(HITCH);
                self.manual_input = Some(changed::HITCH);
            }
        }
    }

    /// One pass of the window's event loop: a new frame, `dt` after the previous one, or only a
    /// repaint if `dt` is `None`. `sink` receives the selected lane's frames.
    pub fn pass(&mut self, mut dt: Option<Duration>, mut sink: impl FnMut(&Record)) {
        self.stepped_records.drain(..).for_each(|record| sink(&record));
        // Updates that an earlier pass had no time for are run now, even while paused.
        let mut unfinished = self.experiment.is_behind().then_some(Duration::ZERO);
        let lane = self.description.settings.selected;
        while let Some(by) =
            self.playback.next_advance(dt.take(), &self.experiment, lane).or(unfinished)
        {
            unfinished = None;
            self.run(by, UPDATE_BUDGET, &mut sink);
        }
        self.analyse(UPDATE_BUDGET);
    }

    /// Advances the experiment by `by`, ignoring pause, and returns only when all the work is done.
    pub fn advance(&mut self, by: Duration) {
        self.run(by, u64::MAX, |_| {});
        self.analyse(u64::MAX);
    }

    /// Whether it needs more passes, even while it is paused.
    pub fn is_working(&self) -> bool {
        self.experiment.is_behind() || self.is_analysing()
    }

    fn run(&mut self, mut by: Duration, budget: u64, mut sink: impl FnMut(&Record)) {
        if !by.is_zero() && self.playback.is_stepping {
            self.stop_stepping();
        }
        if let Some(rest) = self.rest()
            && !self.playback.is_stepping
        {
            let run = self.experiment.setup().duration;
            let mut age = self.experiment.clock() + self.experiment.rested + by;
            if age > run + rest {
                age = Duration::from_nanos((age.as_nanos() % (run + rest).as_nanos()) as u64);
                self.restart();
            }
            self.experiment.rested = age.saturating_sub(run);
            by = age.min(run).saturating_sub(self.experiment.clock());
        }
        self.experiment.advance_within(by, budget, |lane, record| {
            if lane == self.description.settings.selected {
                sink(record);
            }
        });
        let moment = self.moment();
        self.analysis.iter_mut().for_each(|analysis| analysis.follow(moment));
    }

    /// For a run that repeats, how long it stands still at its end before it restarts.
    pub fn rest(&self) -> Option<Duration> {
        self.settings().lanes[0].rest
    }

    /// Whether the scene runs typed code.
    pub fn has_code(&self) -> bool {
        self.selected_setup().code.is_some()
    }

    pub fn description(&self) -> &Description {
        &self.description
    }

    pub fn settings(&self) -> &Settings {
        &self.description.settings
    }

    /// A lane's settings, with those of its engine and the defaults filled in.
    pub fn in_force(&self, lane: usize) -> &Layer {
        &self.in_force[lane]
    }

    pub fn display(&self) -> Display {
        self.settings().display()
    }

    pub fn window_cap(&self) -> WindowCap {
        self.display().window_cap
    }

    pub fn purpose(&self) -> Purpose {
        self.purpose
    }

    pub(super) fn is_lesson(&self) -> bool {
        self.description.lesson.is_some()
    }

    /// What the person has changed in a lesson. Its caption is shown only while this is empty.
    pub fn changes(&self) -> Vec<Change> {
        let manual = if self.is_lesson() { self.manual_input.map(Change::Other) } else { None };
        self.changes.iter().cloned().chain(manual).collect()
    }

    pub fn is_changed(&self) -> bool {
        !self.changes.is_empty() || (self.is_lesson() && self.manual_input.is_some())
    }

    pub fn experiment(&self) -> &Experiment {
        &self.experiment
    }

    pub fn selected(&self) -> LaneRef<'_> {
        LaneRef { experiment: &self.experiment, index: self.settings().selected }
    }

    pub fn selected_setup(&self) -> &LaneSetup {
        &self.experiment.setup().lanes[self.settings().selected]
    }

    pub fn shows_one_loop(&self) -> bool {
        self.display().single_lane || self.settings().lanes.len() == 1
    }

    /// Whether the lanes are the seven loops in order, and differ in nothing else.
    pub(super) fn shows_each_loop_once(&self) -> bool {
        let loops = self.experiment.setup().lanes.iter().map(|lane| &lane.config.strategy);
        loops.eq(Strategy::VARIANTS)
            && self.settings().differing().all(|setting| setting == Setting::Strategy)
    }

    /// Whether a list of frame times or a capture is open, or can be switched back to.
    pub fn has_recorded_machine(&self) -> bool {
        machines::any_recording(&self.settings().lanes, &self.memories).is_some()
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    /// Whether ↑ and ↓ change the cap of the selected simulated machine, and not its max fps.
    pub(super) fn arrows_change_cap(&self) -> bool {
        self.selected_setup()
            .machine
            .computer()
            .is_some_and(|computer| computer.is_paced() || computer.fps == Computer::FAST_FPS)
    }

    /// The cap that C turns off and on: a simulated machine's own, and otherwise the window's.
    pub fn active_cap(&self) -> WindowCap {
        match &self.selected_setup().machine {
            MachineKind::Simulated(computer) => computer.cap.map_or(WindowCap::Off, WindowCap::Fps),
            MachineKind::ThisComputer | MachineKind::Recorded(_) => self.window_cap(),
        }
    }
}
