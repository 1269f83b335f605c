//! The game loop itself: winit's events in, frames out.

use std::time::{Duration, Instant};

use anyhow::Result;
use glam::Vec2;
use winit::{
    application::ApplicationHandler,
    event::{ElementState, KeyEvent, MouseButton, WindowEvent},
    event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy},
    keyboard::ModifiersState,
    window::{CursorIcon, WindowId},
};

use super::{
    Flags,
    dropped::Dropped,
    files::{self, Log},
    keys, monitor,
    pace::Pace,
    pane::Pane,
    schedule::Schedule,
};
use crate::{
    output::rows::Costs,
    workbench::{
        Action, Notice, Request, Workbench, bindings,
        cap::{Cap, Vsync},
    },
};

/// A change waits for the next frame if that comes this soon, and otherwise gets a repaint of its own.
const SOON: Duration = Duration::from_millis(20);

pub struct App {
    workbench: Workbench,
    flags: Flags,
    log: Option<Log>,
    proxy: EventLoopProxy<Dropped>,
    pane: Option<Pane>,
    /// `None` while time stands still: paused, or with the window out of sight.
    schedule: Option<Schedule>,
    pace: Pace,
    /// Whether the window has been moved or resized since the event loop last came round.
    dragged: bool,
    /// Whether the picture is out of date for some other reason than time passing.
    stale: bool,
    close_at: Option<Instant>,
    /// The notice on show, and when it goes.
    notice: Option<(Notice, Instant)>,
    modifiers: ModifiersState,
    cursor: Option<Vec2>,
    outcome: Result<()>,
}

impl App {
    pub fn new(
        workbench: Workbench,
        flags: Flags,
        log: Option<Log>,
        proxy: EventLoopProxy<Dropped>,
    ) -> Self {
        Self {
            workbench,
            flags,
            log,
            proxy,
            pane: None,
            schedule: None,
            pace: Pace::default(),
            dragged: false,
            stale: true,
            close_at: None,
            notice: None,
            modifiers: ModifiersState::empty(),
            cursor: None,
            outcome: Ok(()),
        }
    }

    pub fn outcome(self) -> Result<()> {
        self.outcome
    }

    fn stop_on_error(&mut self, event_loop: &ActiveEventLoop, result: Result<()>) {
        if result.is_err() && self.outcome.is_ok() {
            self.outcome = result;
            event_loop.exit();
        }
    }

    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let (pane, choice) = Pane::open(event_loop, &self.flags, &self.workbench)?;
        self.log.as_mut().map(Log::begin).transpose()?;
        log::info!("{choice}");
        self.workbench.pacing.vsync = pane.presenter.vsync();
        self.pane = Some(pane);
        // The first picture is the slow one, so time starts after it.
        self.redraw()?;
        self.close_at = self.flags.duration.map(|duration| Instant::now() + duration);
        Ok(())
    }

    /// A frame if one is due, and otherwise the same moment painted again.
    fn redraw(&mut self) -> Result<()> {
        let Some(pane) = self.pane.as_mut().filter(|pane| pane.is_visible()) else {
            return Ok(());
        };
        if let Some(schedule) = self.schedule.as_mut().filter(|_| self.dragged) {
            schedule.excuse_drag(Instant::now());
        }
        let mut schedule =
            self.schedule.as_mut().filter(|schedule| schedule.is_due(Instant::now()));
        // Game time comes from this one reading. The others only say what the frame cost.
        let mut start = Instant::now();
        if let Some(schedule) = &mut schedule {
            schedule.woke(start);
            // Not a yield: on a busy machine that gives the core away for milliseconds.
            while start < schedule.deadline() {
                start = Instant::now();
            }
        }
        let dt = schedule.as_mut().map(|schedule| schedule.start_frame(start));

        let mut records = Vec::new();
        self.workbench.bench_mut().pass(dt, |record| records.push(*record));
        let updated = Instant::now();
        let changed = pane.draw(&self.workbench);
        let drawn = Instant::now();
        // Also while a timer stands in, so that trying vsync again needs no new swap chain.
        let (cap, promised) = (self.workbench.bench().cap(), pane.presenter.vsync());
        let synced = cap == Cap::Vsync && promised != Vsync::Missing;
        if synced {
            // On Wayland this ties redraws to the compositor, which no other cap wants.
            pane.window.pre_present_notify();
        }
        let arrived = pane.present(&changed, synced, drawn)?;
        let presented = Instant::now();
        self.stale = !arrived || self.workbench.bench().experiment().is_behind();

        if let Some(schedule) = schedule {
            schedule.plan(presented);
        }
        if !arrived || self.schedule.is_none() {
            self.pace.disturb();
        }
        self.pace.presented(presented, cap, promised, || monitor::refresh_rate(&pane.window));
        self.stale |= self.workbench.pacing != self.pace.pacing();
        self.workbench.pacing = self.pace.pacing();
        let costs =
            Costs { update: updated - start, draw: drawn - updated, present: presented - drawn };
        self.log
            .as_mut()
            .map_or(Ok(()), |log| log.write(&records, self.workbench.bench().cap(), costs))
    }

    fn since_last_frame(&self) -> Duration {
        self.schedule
            .as_ref()
            .map_or(Duration::ZERO, |schedule| schedule.since_last_frame(Instant::now()))
    }

    fn key(&mut self, event_loop: &ActiveEventLoop, event: &KeyEvent) {
        let key = keys::translate(&event.logical_key, event.physical_key)
            .and_then(|key| keys::with_modifiers(key, self.modifiers))
            .filter(|_| event.state.is_pressed());
        if let Some(action) = key.and_then(|key| bindings::action_for(key, event.repeat)) {
            self.act(event_loop, action);
        }
    }

    fn act(&mut self, event_loop: &ActiveEventLoop, action: Action) {
        log::debug!("action: {action:?}");
        let request = self.workbench.apply(action, self.since_last_frame());
        self.stale = true;
        let Some(pane) = &mut self.pane else { return };
        if action == Action::Vsync {
            self.pace.trust();
        }
        match request {
            Some(Request::Quit) => event_loop.exit(),
            Some(Request::FullScreen) => pane.toggle_full_screen(),
            Some(Request::Screenshot) => {
                // The last screenshot's notice does not belong in this one.
                self.workbench.notice = None;
                self.workbench.notice =
                    Some(files::screenshot(pane.still(&self.workbench).canvas()));
            }
            Some(Request::Save) => self.workbench.notice = Some(files::save(&self.workbench)),
            None => pane.update_title(&self.workbench),
        }
    }

    fn move_cursor(&mut self, cursor: Option<Vec2>) {
        let Some(pane) = &self.pane else { return };
        let [was_on_button, on_button] =
            [self.cursor, cursor].map(|at| at.and_then(|at| pane.view.action_at(at)).is_some());
        if on_button != was_on_button {
            pane.window.set_cursor(if on_button {
                CursorIcon::Pointer
            } else {
                CursorIcon::Default
            });
        }
        let (x, after) = (cursor.and_then(|at| pane.view.track_at(at)), self.since_last_frame());
        self.workbench.bench_mut().point(x, after);
        self.cursor = cursor;
    }

    /// Keeps a notice up for as long as it takes to read.
    fn time_notice(&mut self, now: Instant) {
        if self.workbench.notice.as_ref() != self.notice.as_ref().map(|(notice, _)| notice) {
            let language = self.workbench.language;
            let reading_time = |notice: &Notice| {
                Duration::from_millis(2500 + 50 * notice.words.get(language).len() as u64)
            };
            self.notice = self
                .workbench
                .notice
                .as_ref()
                .map(|notice| (notice.clone(), now + reading_time(notice)));
            self.stale = true;
        } else if self.notice.take_if(|(_, until)| now >= *until).is_some() {
            self.workbench.notice = None;
            self.stale = true;
        }
    }
}

impl ApplicationHandler<Dropped> for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.pane.is_none() {
            let opened = self.open(event_loop);
            self.stop_on_error(event_loop, opened);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(pane) = self.pane.as_mut().filter(|_| !event_loop.exiting()) else { return };
        match event {
            WindowEvent::RedrawRequested => {
                let drawn = self.redraw();
                self.stop_on_error(event_loop, drawn);
            }
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Resized(size) => {
                pane.resize(size);
                (self.stale, self.dragged) = (true, true);
                self.pace.disturb();
            }
            WindowEvent::ScaleFactorChanged { scale_factor, .. } => {
                (pane.scale_factor, self.stale) = (scale_factor, true)
            }
            WindowEvent::Occluded(occluded) => (pane.occluded, self.stale) = (occluded, true),
            WindowEvent::Moved(_) => {
                self.dragged = true;
                self.pace.disturb();
            }
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            // Synthetic presses are the keys that were already down when the window gained focus.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                self.key(event_loop, &event)
            }
            WindowEvent::CursorMoved { position, .. } => {
                let pixel = pane.canvas_pixel(position);
                self.move_cursor(Some(pixel));
            }
            WindowEvent::CursorLeft { .. } => self.move_cursor(None),
            WindowEvent::MouseInput {
                state: ElementState::Pressed,
                button: MouseButton::Left,
                ..
            } => {
                if let Some(action) = self.cursor.and_then(|at| pane.view.action_at(at)) {
                    self.act(event_loop, action);
                }
            }
            WindowEvent::DroppedFile(path) => {
                self.workbench.notice = Some(Dropped::reading(&path));
                let proxy = self.proxy.clone();
                // Sending fails only if the window has closed, and then nobody is waiting.
                std::thread::spawn(move || drop(proxy.send_event(Dropped::read(path))));
            }
            _ => {}
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, dropped: Dropped) {
        dropped.hand_to(&mut self.workbench);
        if let Some(pane) = &mut self.pane {
            pane.update_title(&self.workbench);
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let now = Instant::now();
        // Here and not in a redraw, since a hidden window on Wayland gets none.
        if self.close_at.is_some_and(|time| now >= time) {
            return event_loop.exit();
        }
        self.time_notice(now);
        let Some(pane) = &self.pane else { return };

        let timer = self.workbench.pacing.timer(self.workbench.bench().cap());
        if pane.is_visible() && !self.workbench.bench().playback().paused {
            let schedule = self.schedule.get_or_insert_with(|| Schedule::new(timer, now));
            schedule.set_timer(timer);
            if self.dragged {
                schedule.excuse_drag(now);
            }
        } else {
            self.schedule = None;
            self.pace.disturb();
        }
        self.dragged = false;
        let deadline = self.schedule.as_ref().map(Schedule::deadline);
        let due = self.schedule.as_ref().is_some_and(|schedule| schedule.is_due(now));
        let repaint = match deadline {
            Some(deadline) => self.pace.is_on_trial() || (self.stale && deadline > now + SOON),
            None => self.stale && pane.is_visible(),
        };
        if due || repaint {
            pane.window.request_redraw();
        }
        let frame = self.schedule.as_ref().filter(|_| !due).map(Schedule::wake);
        let wake = [frame, self.close_at, self.notice.as_ref().map(|&(_, until)| until)]
            .into_iter()
            .flatten()
            .min();
        event_loop.set_control_flow(wake.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    /// A surface that outlives the event loop crashes on Wayland.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.pane = None;
    }
}
