//! What each [`Edit`] does to the settings of a session.

mod frame_rate;

use super::{Direction, Edit, Session, cap::Pacing, machines, panel_state::Scope};
use crate::{
    lab::{scenes, setup::LaneSetup, strategy::Strategy},
    names::VariantArray,
    settings::{
        LaneContext, Layer, Naming, Setting, Settings, SettingsError, TICK_RATES,
        control::{SettingOption, next_rate},
        display::{Display, ViewMode, WindowCap},
    },
    text::{LocalizedStr, LocalizedString, remark},
};

/// On success, an edit may have something to tell the person about what it did or did not do.
type Edited = Result<Option<LocalizedString>, SettingsError>;

impl Session {
    pub(super) fn edit(&mut self, edit: Edit, pacing: Pacing) -> Edited {
        let (config, display) = (self.selected_setup().config, self.display());
        match edit {
            Edit::Loop(strategy) => self.choose_loop(strategy),
            Edit::ChooseNext if self.shows_one_loop() => {
                let all = Strategy::VARIANTS;
                self.choose_loop(all[(config.strategy.index() + 1) % all.len()])
            }
            Edit::ChooseNext => self.select(self.settings().selected + 1),
            Edit::Select(lane) => self.select(lane),
            Edit::ToggleAllLoops => self.toggle_all_loops(),
            Edit::ToggleCap => self.toggle_cap(),
            Edit::FrameRate(direction) => self.step_frame_rate(direction, pacing),
            Edit::WindowCap(cap) => self.set_window_cap(cap),
            Edit::TickRate(direction) => self.step_tick_rate(direction),
            Edit::NextMachine => self.next_machine(),
            Edit::NextScene => self.next_scene(),
            Edit::Set(option) => self.set_option(option),
            Edit::Machine(source) => self.choose_frame_source(source),
            Edit::Engine(engine) => self.update(|settings| {
                for lane in settings.lanes.iter_mut().filter(|lane| lane.capture.is_some()) {
                    lane.engine = engine;
                    // A file or a link would give the lane its engine's loop too.
                    lane.strategy = lane.with_engine().strategy;
                }
            }),
            Edit::Scope(scope) => {
                self.scope = scope;
                Ok(None)
            }
            Edit::Only(lane) => {
                self.scope = Scope::Selected;
                self.select(lane)
            }
            Edit::AddLane => {
                self.update(|settings| {
                    let copy = Layer { label: None, ..settings.lanes[settings.selected].clone() };
                    settings.selected = settings.lanes.len();
                    settings.lanes.push(copy);
                    settings.set_display(Display { single_lane: false, ..display });
                })?;
                // A lane is added in order to be made different from the others.
                self.scope = Scope::Selected;
                Ok(None)
            }
            Edit::RemoveLane if self.settings().lanes.len() == 1 => Ok(None),
            Edit::RemoveLane => {
                let selected = self.settings().selected;
                self.keep_lanes(|lane| lane != selected)
            }
            Edit::PlayersView if display.view == ViewMode::Player => self.set_view(ViewMode::Lab),
            Edit::PlayersView => self.set_view(ViewMode::Player),
            Edit::View(view) => self.set_view(view),
        }
    }

    /// Applies an edit to a copy of the settings, and adopts that copy if it is valid.
    pub(super) fn update(&mut self, edit: impl FnOnce(&mut Settings)) -> Edited {
        let mut settings = self.settings().clone();
        edit(&mut settings);

        let mut display = settings.display();
        // The window's cap was set for lanes on this computer, so it ends with the last of them.
        let is_live = |lane: &Layer| lane.with_engine().machine_group().is_none();
        if self.experiment.is_live() && !settings.lanes.iter().any(is_live) {
            display.window_cap = WindowCap::default();
        }
        settings.set_display(display);
        // Without a loop of its own, a single lane on a capture would reopen as three lanes.
        if let [lane @ Layer { capture: Some(_), strategy: None, .. }] = &mut settings.lanes[..] {
            lane.strategy = Some(vec![Strategy::Extrapolate]);
        }

        let has_capture =
            |settings: &Settings| settings.lanes.iter().any(|lane| lane.capture.is_some());
        let closes_capture = has_capture(self.settings()) && !has_capture(&settings);
        self.adopt(settings)?;
        Ok(closes_capture.then(|| remark::CAPTURE_CLOSED.into()))
    }

    /// The lanes that changes apply to: all of them, or only the selected one.
    pub fn in_scope(&self) -> impl Iterator<Item = usize> + '_ {
        let settings = self.settings();
        (0..settings.lanes.len())
            .filter(|&lane| self.scope == Scope::All || lane == settings.selected)
    }

    /// The lanes in scope on which some value of `setting` has an effect.
    pub fn lanes_using(&self, setting: Setting) -> impl Iterator<Item = usize> {
        self.in_scope()
            .filter(move |&lane| setting.why_not_adjustable(self.context(lane)).is_none())
    }

    /// Why `setting` has no effect on the lanes in scope, if it has none on any of them.
    pub fn why_unused(&self, setting: Setting) -> Option<LocalizedStr> {
        if self.in_scope().any(|lane| setting.why_unused(self.context(lane)).is_none()) {
            return None;
        }
        setting.why_unused(self.context(self.settings().selected))
    }

    fn context(&self, lane: usize) -> LaneContext<'_> {
        self.settings().context(self.experiment.setup(), lane, self.purpose)
    }

    /// The lanes that a key changes. If the lanes differ in the `value` that it changes, changing
    /// them all would erase that difference, so the scope narrows to the selected lane.
    fn lanes_for_key<T: PartialEq>(
        &mut self,
        value: impl Fn(&LaneSetup) -> T,
    ) -> (Vec<usize>, Option<LocalizedString>) {
        let own = value(self.selected_setup());
        if self.experiment.setup().lanes.iter().any(|lane| value(lane) != own) {
            self.scope = Scope::Selected;
        }
        let lanes: Vec<_> = self.in_scope().collect();
        let is_narrowed = lanes.len() < self.settings().lanes.len();
        (lanes, is_narrowed.then(|| remark::ONLY_LANE.into()))
    }

    fn set_by_key<T: PartialEq>(
        &mut self,
        value: impl Fn(&LaneSetup) -> T,
        layer: Layer,
    ) -> Edited {
        if layer == Layer::default() {
            return Ok(None);
        }
        let (lanes, remark) = self.lanes_for_key(value);
        self.update(|settings| lanes.iter().for_each(|&lane| settings.lanes[lane].merge(&layer)))?;
        Ok(remark)
    }

    fn step_tick_rate(&mut self, direction: Direction) -> Edited {
        let tick_rate = next_rate(TICK_RATES, self.selected_setup().config.tick_rate, direction);
        let layer = Layer { tick_rate, ..Layer::default() };
        let remark = self.set_by_key(|lane| lane.config.tick_rate, layer)?;
        let mut unused = self.settings().unused(self.purpose).into_iter();
        match unused.find(|unused| unused.setting == Setting::TickRate) {
            Some(unused) => Ok(Some(Naming::Labels.apply(&unused.message()))),
            None => Ok(remark),
        }
    }

    /// Removes the other lanes, together with what they remember.
    fn keep_lanes(&mut self, keeps: impl Fn(usize) -> bool) -> Edited {
        let kept: Vec<_> = (0..self.memories.len()).filter(|&lane| keeps(lane)).collect();
        let memories = kept.iter().map(|&lane| self.memories[lane].clone()).collect();
        let remark = self.update(|settings| {
            settings.lanes = kept.iter().map(|&lane| settings.lanes[lane].clone()).collect();
            settings.selected = settings.selected.min(kept.len() - 1);
        })?;
        self.memories = memories;
        Ok(remark)
    }

    fn set_view(&mut self, view: ViewMode) -> Edited {
        let display = Display { view, ..self.display() };
        self.update(|settings| settings.set_display(display))
    }

    fn select(&mut self, lane: usize) -> Edited {
        self.update(|settings| settings.selected = lane % settings.lanes.len())
    }

    fn choose_loop(&mut self, strategy: Strategy) -> Edited {
        let (lanes, selected) = (&self.experiment.setup().lanes, self.settings().selected);
        let mut from_next = (1..=lanes.len()).map(|step| (selected + step) % lanes.len());
        match from_next.find(|&lane| lanes[lane].config.strategy == strategy) {
            Some(lane) if !self.shows_one_loop() => self.select(lane),
            _ => self.update(|settings| settings.lanes[selected].strategy = Some(vec![strategy])),
        }
    }

    fn set_option(&mut self, option: SettingOption) -> Edited {
        let (setting, layer) = (option.setting, option.layer());
        if !setting.group().is_per_lane() {
            return self.update(|settings| settings.apply(&layer));
        }
        let lanes: Vec<_> = self.lanes_using(setting).collect();
        self.update(|settings| {
            for &lane in &lanes {
                let lane = &mut settings.lanes[lane];
                lane.merge(&layer);
                let has_max_steps = lane.with_engine().max_steps.flatten().is_some();
                if !has_max_steps {
                    lane.keep_backlog = None;
                }
            }
        })?;
        // A hitch happens at a set time, which may have passed already.
        if layer.hitch.is_some() {
            self.restart();
        }
        Ok(None)
    }

    /// One lane becomes seven, one for each loop, and those seven become one again. Any other set
    /// of lanes could not be made again, so it is kept while one of its lanes is shown alone.
    fn toggle_all_loops(&mut self) -> Edited {
        let display = self.display();
        if self.settings().lanes.len() == 1 {
            let select = Some(self.selected_setup().config.strategy.index());
            let all =
                Layer { strategy: Some(Strategy::VARIANTS.into()), select, ..Layer::default() };
            return self.update(|settings| {
                let (label, paired) = (settings.lanes[0].label.take(), settings.lanes[0].paired);
                settings.apply(&all);
                for lane in &mut settings.lanes {
                    (lane.label, lane.paired) = (label.clone(), paired);
                }
            });
        }
        if self.shows_each_loop_once() && !display.single_lane {
            let selected = self.settings().selected;
            return self.keep_lanes(|lane| lane == selected);
        }
        self.update(|settings| {
            settings.set_display(Display { single_lane: !display.single_lane, ..display })
        })
    }

    fn next_scene(&mut self) -> Edited {
        let current = scenes::ALL.iter().position(|&scene| scene == self.experiment.setup().scene);
        let scene = Some(scenes::ALL[current.map_or(0, |index| index + 1) % scenes::ALL.len()]);
        let before: Vec<_> =
            self.experiment.setup().lanes.iter().map(|lane| lane.config.tick_rate).collect();
        self.update(|settings| {
            settings.apply(&Layer { scene, ..Layer::default() });
            // A scene has its own default tick rate, and the overloaded machine's cost follows it.
            for (lane, before) in settings.lanes.iter_mut().zip(before) {
                if machines::machine_of(lane) == machines::overloaded(before) {
                    let after =
                        lane.with_engine().tick_rate.or(scene.map(|scene| scene.visible_tick_rate));
                    lane.merge(&machines::overloaded(after.unwrap_or(before)));
                }
            }
        })
    }
}
