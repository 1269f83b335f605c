//! Seeking to any point in a capture.

use std::time::Duration;

use super::{
    CaptureAction, Direction, Play, Session, analysis::CaptureAnalysis, session::UPDATE_BUDGET,
};
use crate::{
    diagnosis::{Freeze, Options},
    lab::{meter::RECENT, ms},
    settings::Purpose,
};

/// A seek replays the capture from a multiple of this many seconds instead of from its start, so it
/// takes no longer in a long capture. Whole seconds hold a whole number of ticks at any whole tick
/// rate, so alpha comes out the same as in a full replay.
const REPLAY_ALIGNMENT_SECONDS: u64 = 20;
/// Playback starts this long before a freeze, so that the person sees it coming.
const LEAD_IN: Duration = ms(700);

impl Session {
    /// Analyses the captures on screen, unless that has already been done. The result does not
    /// depend on which lane is selected, or on its loop.
    pub(super) fn sync_analysis(&mut self) {
        let description = &self.description;
        let lane = description.capture_lane().map(|lane| &description.settings.lanes[lane]);
        let options = lane.map(Options::of).unwrap_or_default();
        let previous = description.previous.as_ref().filter(|previous| previous.is_compared);
        let earlier = lane.and(previous).map(|previous| &previous.file);
        for (analysis, layer) in [(&mut self.analysis, lane), (&mut self.earlier, earlier)] {
            let capture = layer.and_then(|layer| layer.capture.as_ref());
            let capture = capture.filter(|own| own.is_read() && own.frames.can_repeat());
            *analysis = capture.map(|own| CaptureAnalysis::of(own, options, analysis.take()));
        }
        // A comparison shows the whole of both captures.
        if let Some(analysis) = &mut self.analysis
            && self.earlier.is_some()
        {
            analysis.zoom_out();
        }
        // Only a window has to stay responsive.
        if self.purpose != Purpose::Window {
            self.analyse(u64::MAX);
        }
    }

    pub(super) fn analyse(&mut self, budget: u64) {
        self.analysis.iter_mut().chain(&mut self.earlier).for_each(|own| own.work(budget));
    }

    pub(super) fn is_analysing(&self) -> bool {
        self.analysis.iter().chain(&self.earlier).any(|own| own.verdict.is_none())
    }

    pub fn analysis(&self) -> Option<&CaptureAnalysis> {
        self.analysis.as_ref()
    }

    /// The playback position in the capture, or else in the selected lane's list of frame times.
    pub fn moment(&self) -> Duration {
        let lane = self.description.capture_lane().unwrap_or(self.settings().selected);
        self.experiment.place_in_list(lane).unwrap_or_default()
    }

    pub fn seek(&mut self, moment: Duration) {
        let Some(analysis) = &mut self.analysis else { return };
        // Playback wraps around at the end, so the last position is just before it.
        let moment = moment.min(analysis.list.length() - Duration::from_nanos(1));
        analysis.follow(moment);
        // The figures on screen average the last few seconds, so those have to be replayed too.
        let origin = Duration::from_secs(
            moment.saturating_sub(RECENT).as_secs() / REPLAY_ALIGNMENT_SECONDS
                * REPLAY_ALIGNMENT_SECONDS,
        );
        self.experiment.restart_at(origin);
        self.experiment.advance_within(moment - origin, UPDATE_BUDGET, |_, _| {});
    }

    pub(super) fn navigate_capture(&mut self, action: CaptureAction) {
        match action {
            CaptureAction::Freeze(_) => self.playback.paused = true,
            CaptureAction::Watch(_) if self.playback.paused => self.play(Play::Pause),
            _ => {}
        }
        let (now, lead_in) =
            (self.moment(), if self.playback.paused { Duration::ZERO } else { LEAD_IN });
        let Some(analysis) = &mut self.analysis else { return };
        let stride = analysis.width() / 20;
        let start = |freeze: &Freeze| freeze.start.saturating_sub(lead_in);
        let to = match action {
            CaptureAction::Seek(moment) => Some(moment),
            CaptureAction::Skip(Direction::Up) => Some(now + stride),
            CaptureAction::Skip(Direction::Down) => Some(now.saturating_sub(stride)),
            CaptureAction::Freeze(rank) => analysis.finish().freezes.worst.get(rank).map(start),
            CaptureAction::NextFreeze => {
                let mut starts = analysis.finish().freezes.in_time_order().map(start);
                starts.clone().find(|&start| start > now).or(starts.next())
            }
            CaptureAction::Watch(kind) => {
                let diagnosis = analysis.finish();
                let moment = diagnosis.finding(kind).and_then(|own| diagnosis.moment_of(own));
                moment.map(|moment| moment.saturating_sub(lead_in))
            }
            CaptureAction::Zoom(direction) => return analysis.zoom(direction, now),
        };
        to.into_iter().for_each(|moment| self.seek(moment));
    }
}
