//! Decides whether stutter comes from the screen getting frames unevenly, or from noise in the delta
//! time of frames that reach it evenly. Each period that stutters is judged alone.

use std::ops::Range;

use super::{
    Evidence, Finding, Kind,
    finding::harm_of_error,
    fixes::{self, Fix, LEAST_GAIN_MS},
    pieces::{Mean, fold, quantile, sample},
    refreshes::{self, Refreshes},
    rough_periods,
    stretches::Stretch,
    timeline::{Slice, Timeline},
    vsync::{KnownScreen, Pace, is_multiple},
};

/// A lower mean animation error is healthy, unless a fix removes most of it.
pub(super) const HEALTHY_ERROR_MS: f64 = 1.0;
/// Rounding frame times to whole milliseconds adds up to this much error, which is not the game's.
const ROUNDING_ERROR_MS: f64 = 0.6;
/// Pacing is not judged on fewer frames than this.
const FEWEST_FRAMES: usize = 30;

/// Why frames reach the screen unevenly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unevenness {
    /// The game holds a rate, apart from `missed` of `frames` frames, which come a refresh late.
    /// `every` is the number of frames between them, if that is regular.
    MissedRefreshes { held_fps: f64, missed: usize, frames: usize, every: Option<f64> },
    /// The frame rate does not divide the refresh rate.
    RateMismatch,
    /// The game outruns the screen, so this share of its frames is never shown.
    UnshownFrames { share: f64 },
    /// The time between frames changes by this much on average, from one frame to the next.
    VaryingFrameTimes { change_ms: f64 },
}

/// What the rules need to know about the capture as a whole.
pub(super) struct Pacing<'a> {
    pub timeline: &'a Timeline<'a>,
    pub stretches: &'a [Stretch],
    pub paces: &'a [Pace],
    pub screen: KnownScreen,
    pub median_fps: f64,
    /// Whether the game is slow, slows down or judders. Small variations are then beside the point.
    pub has_larger_fault: bool,
}

/// Neighbouring stretches that are paced in the same way, at rates that are not far apart.
struct Group {
    frames: Range<usize>,
    /// The rate of its last stretch.
    fps: f64,
    pace: Pace,
    /// Whether nearly every frame stays on screen for the same number of refreshes.
    holds_rate: bool,
}

impl Group {
    fn continues_with(&self, next: &Self) -> bool {
        let is_near = self.fps.max(next.fps) < 1.5 * self.fps.min(next.fps);
        is_near && self.pace == next.pace && self.holds_rate == next.holds_rate
    }
}

/// Averages over the ordinary frames of a period.
#[derive(Default)]
struct Survey {
    error: Mean,
    /// The number of intervals whose error is large enough to matter.
    mistimed: usize,
    /// The change from one interval to the next, on screen and in the game.
    screen_change: Mean,
    game_change: Mean,
    dt: Mean,
    median_ms: f64,
    is_in_whole_ms: bool,
}

impl Pacing<'_> {
    /// The findings of uneven pacing and of noisy delta time.
    pub async fn findings(&self) -> Vec<Finding> {
        let mut groups: Vec<Group> = Vec::new();
        let mut held = Vec::new();
        for (stretch, &pace) in self.stretches.iter().zip(self.paces) {
            let frames = stretch.frames.clone();
            let mut holds_rate = false;
            if let Pace::Vsync { hz } = pace {
                let refreshes = Refreshes::count(self.timeline.slice(frames.clone()), hz).await;
                holds_rate = refreshes.holds_rate();
                if holds_rate {
                    held.push((frames.clone(), refreshes));
                }
            }
            let next = Group { frames, fps: stretch.fps, pace, holds_rate };
            match groups.last_mut() {
                Some(group) if group.continues_with(&next) => {
                    *group = Group { frames: group.frames.start..next.frames.end, ..next };
                }
                _ => groups.push(next),
            }
        }

        let mut found = Vec::from_iter(refreshes::missed(self.timeline, &held).await);
        for group in &groups {
            let slice = self.timeline.slice(group.frames.clone());
            for frames in rough_periods::find(slice, LEAST_GAIN_MS).await {
                let period = self.timeline.slice(frames);
                let findings = self.judge(period, group).await;
                if !findings.is_empty() {
                    found.extend(findings);
                    continue;
                }
                // A small error throughout must not hide a large one in a part.
                for frames in rough_periods::find(period, HEALTHY_ERROR_MS).await {
                    found.extend(self.judge(self.timeline.slice(frames), group).await);
                }
            }
        }
        let (uneven, noisy) = found.into_iter().partition(|own| own.kind() == Kind::UnevenPacing);
        [uneven, noisy].into_iter().filter_map(Finding::joined).collect()
    }

    async fn judge(&self, period: Slice<'_>, group: &Group) -> Vec<Finding> {
        let survey = Survey::of(period).await;
        if survey.error.count < FEWEST_FRAMES || survey.dt.sum <= 0.0 {
            return Vec::new();
        }
        let error_ms = survey.error.get();
        let change_ms = survey.screen_change.get();
        let fps = 1e3 / survey.dt.get();
        let hz = group.pace.vsync_hz().or(self.screen.given_hz);
        let limits = self.limits(&survey);
        // A few late frames raise the mean error, but they are spikes or missed refreshes.
        let is_large = error_ms >= limits.error_ms && 5 * survey.mistimed >= survey.error.count;
        let unshown = 1.0 - survey.error.count as f64 / survey.dt.count as f64;
        let outruns = unshown > 0.05 && hz.is_some_and(|hz| hz < 0.95 * fps);
        let is_noisier_than_screen = survey.game_change.get() > 1.5 * change_ms;
        let varying = Unevenness::VaryingFrameTimes { change_ms };

        let mut cause = match group.pace {
            Pace::Vsync { hz } if !group.holds_rate => {
                mismatch(&Refreshes::count(period, hz).await, fps, varying)
            }
            Pace::Free if is_large && change_ms >= limits.error_ms => Some(varying),
            _ => None,
        };
        let mut noise_fix = None;
        if (cause.is_none() || is_noisier_than_screen) && error_ms >= limits.noise_ms {
            noise_fix = remove_noise(period, group.pace, outruns, error_ms).await;
        }
        // An error that is too large to be healthy gets its likeliest cause, even with no fix.
        let mut is_noisy = noise_fix.is_some();
        if cause.is_none() && !is_noisy && is_large {
            if outruns {
                cause = Some(Unevenness::UnshownFrames { share: unshown });
            } else if group.holds_rate {
                // Whatever is not a missed refresh is noise.
                is_noisy = error_ms - change_ms >= limits.error_ms;
            } else if is_noisier_than_screen {
                is_noisy = true;
            } else {
                cause = Some(varying);
            }
        }

        let finding = |evidence, fix| {
            let harm = harm_of_error(error_ms, survey.error.count);
            Finding { fix, ..Finding::new(evidence, [period.span()].into_iter().collect(), harm) }
        };
        let mut findings = Vec::new();
        if let Some(cause) = cause {
            let fix = fixes::cap(period, hz, 1e3 / survey.median_ms, error_ms).await;
            let evidence = Evidence::UnevenPacing { cause, hz, is_predicted: false, fps, error_ms };
            findings.push(finding(evidence, fix));
        }
        if is_noisy {
            findings
                .push(finding(Evidence::NoisyDt { pace: group.pace, fps, error_ms }, noise_fix));
        }
        findings
    }

    fn limits(&self, survey: &Survey) -> Limits {
        if self.has_larger_fault {
            let frame_ms = survey.dt.get().max(1e3 / self.median_fps);
            let error_ms = HEALTHY_ERROR_MS.max(0.1 * frame_ms);
            return Limits { error_ms, noise_ms: error_ms };
        }
        let noise_ms = if survey.is_in_whole_ms { ROUNDING_ERROR_MS } else { LEAST_GAIN_MS };
        Limits { error_ms: HEALTHY_ERROR_MS, noise_ms }
    }
}

/// The smallest mean errors that are worth a finding.
struct Limits {
    error_ms: f64,
    /// This one applies if snapping or smoothing removes most of the error.
    noise_ms: f64,
}

async fn remove_noise(period: Slice<'_>, pace: Pace, outruns: bool, error_ms: f64) -> Option<Fix> {
    if let Pace::Vsync { hz } = pace
        && !outruns
        && let Some(fix) = fixes::snap(period, hz, error_ms).await
    {
        return Some(fix);
    }
    fixes::smooth(period, error_ms).await
}

/// The cause of uneven frames under vsync, in a game that holds no one number of refreshes.
fn mismatch(refreshes: &Refreshes, fps: f64, varying: Unevenness) -> Option<Unevenness> {
    if refreshes.change.get() < LEAST_GAIN_MS || refreshes.changes < 6 {
        return None;
    }
    let alternates = refreshes.are_on_refreshes() && 4 * refreshes.jumps <= refreshes.changes;
    if !alternates || fps > refreshes.hz || is_multiple(refreshes.hz, fps, 0.005) {
        return Some(varying);
    }
    Some(Unevenness::RateMismatch)
}

impl Survey {
    async fn of(period: Slice<'_>) -> Self {
        let mut previous = None;
        let mut survey = fold(period.intervals(), Self::default(), move |survey, now| {
            if !now.is_ordinary {
                previous = None;
                return;
            }
            survey.error.add(now.error_ms());
            survey.mistimed += usize::from(now.error_ms() >= HEALTHY_ERROR_MS / 2.0);
            if let Some(before) = previous.replace(now) {
                survey.screen_change.add((now.screen_ms - before.screen_ms).abs());
                survey.game_change.add((now.game_ms - before.game_ms).abs());
            }
        })
        .await;
        survey.dt = Mean::of(period.ordinary_dt()).await;
        let mut sampled: Vec<f64> =
            sample(period.frames(), 1024).map(|frame| period.timeline.dt[frame]).collect();
        survey.is_in_whole_ms = sampled.iter().all(|ms| ms.fract() == 0.0);
        // With a coarse clock, the median frame time can be 0.
        let median_ms = quantile(&mut sampled, 0.5).filter(|&ms| ms > 0.0);
        survey.median_ms = median_ms.unwrap_or(survey.dt.get());
        survey
    }
}
