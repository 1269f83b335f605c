//! The frame strip: a timeline of when each frame was computed, how long it waited for the screen
//! and how long it stayed there, against the screen's refreshes.

use std::time::Duration;

use glam::vec2;

use super::{
    Subject,
    chart::{self, AXIS, X_AXIS_HEIGHT},
};
use crate::{
    lab::{
        as_ms,
        history::History,
        machine::{MachineKind, PresentMode, Screen},
        ms,
    },
    state::Session,
    text::{Language, strip},
    ui::{
        drawing::Drawing,
        geometry::{Plot, Rect},
    },
    view::theme,
};

/// At full speed a short time range scrolls too fast to read, so the strip shows a snapshot, and
/// replaces it at this interval.
const HOLD: Duration = ms(500);

/// The time range that every lane's strip shows.
#[derive(Clone, Copy)]
pub struct StripRange {
    length: Duration,
    end: Duration,
    is_held: bool,
}

impl StripRange {
    /// Long enough for a few of the slowest lane's frames, and for a hitch with some on each side.
    pub fn of(session: &Session) -> Self {
        let (experiment, playback) = (session.experiment(), session.playback());
        let (setup, clock) = (experiment.setup(), experiment.clock());
        let at_full_speed = !playback.paused && !playback.slow && experiment.rested.is_zero();
        let needed = |machine: &MachineKind| match machine {
            MachineKind::ThisComputer => Duration::ZERO,
            MachineKind::Simulated(computer) => {
                let hitches = computer.hitches.iter().map(|hitch| 2 * hitch.length);
                hitches.fold(computer.pace().duration_of(5), Duration::max)
            }
            MachineKind::Recorded(list) => 5 * list.length() / list.frames().len().max(1) as u32,
        };
        let longest =
            setup.lanes.iter().map(|lane| needed(&lane.machine)).max().unwrap_or_default();
        let length = ms(chart::round_up(as_ms(longest)).clamp(100.0, 2000.0) as u64);
        let is_held = at_full_speed && length < HOLD && clock >= HOLD;
        let since_hold = Duration::from_nanos((clock.as_nanos() % HOLD.as_nanos()) as u64);
        Self { length, end: if is_held { clock - since_hold } else { clock }, is_held }
    }

    pub fn heading(self, language: Language) -> String {
        let localized_text = if self.is_held { strip::held } else { strip::last };
        localized_text(language, self.length.as_millis())
    }

    /// Maps milliseconds since the start of the range onto `area`.
    fn plot(self, area: Rect) -> Plot {
        Plot::along(area, 0.0..as_ms(self.length))
    }
}

/// A strip that is at least this tall has a time axis.
const WITH_AXIS: f32 = 64.0;

pub fn draw(drawing: &mut Drawing, mut area: Rect, subject: Subject, strip_range: StripRange) {
    let Subject { lane_ref, language } = subject;
    let StripRange { length, end, .. } = strip_range;
    let history = &lane_ref.lane().history;
    if area.height() >= WITH_AXIS {
        let row = area.cut_bottom(X_AXIS_HEIGHT);
        strip_range.plot(row).x_axis(drawing, row, 4, |ms| format!("{ms} ms"));
    }
    let plot = strip_range.plot(area);
    let x = |time: Duration| plot.x(as_ms((time.min(end) + length).saturating_sub(end)));
    let mut rest = plot.rect;
    let screen = rest.cut_bottom((area.height() * 0.5).max(AXIS.size + 4.0));
    let simulated = lane_ref.experiment.setup().lanes[lane_ref.index].machine.screen();
    // Several frames can wait at once, so each place in the queue has a row of its own.
    let rows = simulated.and_then(Screen::queue_length).unwrap_or(1);
    let game = rest.cut_top(rest.height() * if rows > 1 { 0.35 } else { 0.5 });

    drawing.group();
    if let Some(own) = simulated.filter(|own| own.sync != PresentMode::Vrr) {
        let refreshes =
            own.refresh.count_in(end.saturating_sub(length)) + 1..=own.refresh.count_in(end);
        // Refreshes that are too close to tell apart would only make a band.
        let is_legible = own.refresh.count_in(length) as f32 * 3.0 < screen.width();
        for refresh in refreshes.take_while(|_| is_legible) {
            let left = x(own.refresh.duration_of(refresh)) - 0.5;
            drawing.bar(Rect::new(left, screen.top, 1.0, screen.height()), theme::GRAPH);
        }
    }

    let marks = history.within(History::SPAN, end).map(|(_, mark)| mark);
    for mark in marks.filter(|mark| mark.began <= end && mark.ready + length >= end) {
        let (left, right) = (x(mark.began), x(mark.ready));
        let color = if mark.is_shown || mark.ready > end { theme::BLUE } else { theme::GRAPH };
        drawing.bar(Rect { left, right: (right - 1.0).max(left + 3.0), ..game }, color);
    }

    let blocks = screen.inset(0.0, ((screen.height() - AXIS.size - 1.0) / 2.0).min(5.0));
    let row_height = rest.height() / f32::from(rows);
    for frame in history.displayed_frames(Duration::MAX) {
        if simulated.is_none() || frame.ready > end || frame.time + length < end {
            continue;
        }
        let middle = rest.top + row_height * ((frame.view.number % u64::from(rows)) as f32 + 0.5);
        let (left, right) = (x(frame.ready), x(frame.time));
        let half = (row_height * 0.3).clamp(0.5, 2.5);
        drawing.bar(Rect { left, right, top: middle - half, bottom: middle + half }, theme::MUTED);
        if frame.ready + length >= end {
            drawing.bar(
                Rect { left: left - 1.0, right: left, top: game.bottom, bottom: middle + half },
                theme::MUTED,
            );
        }
        if frame.time <= end {
            drawing.bar(
                Rect { left: right - 1.0, right, top: middle, bottom: blocks.top },
                theme::MUTED,
            );
        }
    }

    let next_times =
        history.displayed_frames(end).skip(1).map(|next| Some(next.time)).chain([None]);
    for (displayed, until) in history
        .displayed_frames(end)
        .zip(next_times)
        .filter(|(_, until)| until.unwrap_or(end) + length > end)
    {
        let (left, right) = (x(displayed.time), x(until.unwrap_or(end)));
        if simulated.is_none() && displayed.ready + length >= end {
            drawing.line(
                vec2(x(displayed.ready), game.bottom),
                vec2(left, blocks.top),
                1.0,
                theme::MUTED,
            );
        }
        let block = Rect { left: left + 1.0, right: right.max(left + 2.0), ..blocks };
        drawing.bar(block, if displayed.is_odd { theme::RED } else { theme::PALE_RED });
        let label = AXIS.colored(theme::ON_RED).bold().centred();
        let Some(until) = until else { continue };
        // A narrow block gets a whole number. One that is too narrow for that is read off the axis.
        let duration = as_ms(until.saturating_sub(displayed.time));
        let is_whole = displayed.time + length >= end;
        let decimals: &[_] = if is_whole { &[1, 0] } else { &[1] };
        let mut texts = decimals.iter().map(|&decimals| language.number(duration, decimals));
        if let Some(text) = texts.find(|text| label.width(text) + 2.0 <= block.width()) {
            drawing.label(block.centre(), label, &text);
        }
    }
}
