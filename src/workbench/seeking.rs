//! Going to any moment of a capture.

use std::time::Duration;

use super::{Action, Bench, Direction, bench::EFFORT, survey::Survey};
use crate::lab::{
    meter::RECENT,
    ms,
    strategy::{Rules, Strategy},
};

/// The loops start again at a multiple of this, and not at the capture's start, so that a jump
/// takes no longer in a long one. It is a whole number of ticks at any whole rate.
const STAGE_SECONDS: u64 = 20;
/// A freeze is watched from this long before it.
const LEAD_IN: Duration = ms(700);

impl Bench {
    /// Has the survey follow the selected lane's capture and guards. A lesson has none.
    pub(super) fn keep_survey(&mut self) {
        let lane = self.selected_setup();
        let list = lane
            .machine
            .frame_list()
            .filter(|list| list.provenance.is_some() && list.can_repeat() && !self.is_taught)
            .cloned();
        let Rules { tick_rate, max_frame, max_updates, .. } = lane.rules;
        let model = Rules { tick_rate, max_frame, max_updates, ..Rules::new(Strategy::Fixed) };
        match &mut self.survey {
            Some(survey) if Some(&survey.list) == list.as_ref() && survey.model == model => {}
            Some(survey) if Some(&survey.list) == list.as_ref() => survey.try_again(model),
            survey => *survey = list.map(|list| Survey::new(list, model)),
        }
    }

    pub fn survey(&self) -> Option<&Survey> {
        self.survey.as_ref()
    }

    /// How far into the capture it is.
    pub fn moment(&self) -> Duration {
        self.experiment.place_in_list(self.settings.selected).unwrap_or_default()
    }

    pub fn seek(&mut self, moment: Duration) {
        let Some(survey) = &mut self.survey else { return };
        // Its very end is its start again.
        let moment = moment.min(survey.list.length() - Duration::from_nanos(1));
        survey.follow(moment);
        // The live figures need their own stretch of frames before it.
        let origin = Duration::from_secs(
            moment.saturating_sub(RECENT).as_secs() / STAGE_SECONDS * STAGE_SECONDS,
        );
        self.experiment.restart_at(origin);
        self.experiment.advance_within(moment - origin, EFFORT, |_, _| {});
    }

    pub(super) fn browse(&mut self, action: Action) {
        let (now, lead_in) =
            (self.moment(), if self.playback.paused { Duration::ZERO } else { LEAD_IN });
        let Some(survey) = &mut self.survey else { return };
        let (stride, freezes) = (survey.width() / 20, &survey.diagnosis.freezes.worst);
        let starts = freezes.iter().map(|freeze| freeze.start.saturating_sub(lead_in));
        let to = match action {
            Action::Seek(moment) => Some(moment),
            Action::Skip(Direction::Up) => Some(now + stride),
            Action::Skip(Direction::Down) => Some(now.saturating_sub(stride)),
            Action::Freeze(rank) => starts.clone().nth(rank),
            Action::NextFreeze => {
                starts.clone().filter(|&start| start > now).min().or(starts.min())
            }
            Action::Zoom(direction) => return survey.zoom(direction, now),
            _ => None,
        };
        to.into_iter().for_each(|moment| self.seek(moment));
    }
}
