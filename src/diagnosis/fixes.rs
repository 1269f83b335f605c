//! The fixes, and the trials that measure them on a capture's frames. Every trial leaves out the
//! freezes and the spikes, which no fix to the loop can hide.

use std::num::NonZeroU32;

use timestep_lab::timing::{Rate, Smooth, Snap};

use super::{
    pieces::{Mean, percentile},
    timeline::Slice,
};
use crate::lab::{as_ms, nearest_duration};

/// A fix must remove at least half of the error, and at least this much.
pub(super) const LEAST_GAIN_MS: f64 = 0.25;
/// A cap must keep more than this share of the median frame rate.
const LEAST_RATE_KEPT: f64 = 0.55;
/// A lower frame rate is no cure for anything.
const LOWEST_CAP_FPS: f64 = 24.0;
/// Smoothing is tried over each of these numbers of frames, and the first that works is offered.
const SMOOTHING: [u32; 2] = [4, 10];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remedy {
    /// Vsync, with each frame on screen for this many refreshes.
    SwapInterval {
        refreshes: u32,
        fps: f64,
    },
    /// A frame limiter, for when the refresh rate is not known.
    Cap {
        fps: f64,
    },
    Snap(Rate),
    Smooth(NonZeroU32),
    Interpolate {
        tick_hz: f64,
    },
}

/// A remedy that passed its trial, with the mean animation error before and after it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fix {
    pub remedy: Remedy,
    pub before_ms: f64,
    pub after_ms: f64,
}

impl Fix {
    pub(super) fn if_worthwhile(remedy: Remedy, before_ms: f64, after_ms: f64) -> Option<Self> {
        let gain = before_ms - after_ms;
        (gain >= LEAST_GAIN_MS.max(before_ms / 2.0)).then_some(Self { remedy, before_ms, after_ms })
    }
}

/// Snaps delta time to the nearest whole rate, or to the measured rate if that is clearly better.
pub(super) async fn snap(frames: Slice<'_>, hz: f64, before_ms: f64) -> Option<Fix> {
    let mut rates =
        vec![Rate::new(hz.round() as u64, 1), Rate::new((hz * 100.0).round() as u64, 100)];
    rates.dedup_by_key(|rate| rate.as_ref().ok().copied());
    let mut best = None::<Fix>;
    for rate in rates.into_iter().flatten() {
        let mut snap = Snap::new(rate);
        let after_ms = frames.error_with(move |dt| as_ms(snap.apply(nearest_duration(dt)))).await;
        if best.is_none_or(|best| after_ms < 0.8 * best.after_ms - 0.01) {
            best = Fix::if_worthwhile(Remedy::Snap(rate), before_ms, after_ms);
        }
    }
    best
}

pub(super) async fn smooth(frames: Slice<'_>, before_ms: f64) -> Option<Fix> {
    for count in SMOOTHING.into_iter().filter_map(NonZeroU32::new) {
        let mut smooth = Smooth::new(count);
        let after_ms = frames.error_with(move |dt| as_ms(smooth.apply(nearest_duration(dt)))).await;
        if let Some(fix) = Fix::if_worthwhile(Remedy::Smooth(count), before_ms, after_ms) {
            return Some(fix);
        }
    }
    None
}

/// The highest frame cap that passes its trial. A frame's delta time is taken as its cost, although
/// part of it may have been waiting, so the game can certainly reach the cap.
pub(super) async fn cap(
    frames: Slice<'_>,
    refresh_hz: Option<f64>,
    median_fps: f64,
    before_ms: f64,
) -> Option<Fix> {
    let shown_fps = refresh_hz.map_or(median_fps, |hz| median_fps.min(hz));
    let is_allowed = |fps: f64| fps > LEAST_RATE_KEPT * shown_fps && fps >= LOWEST_CAP_FPS;
    if let Some(hz) = refresh_hz {
        let (period, fewest) = (1e3 / hz, (hz / shown_fps - 0.02).ceil() as u32);
        for refreshes in (0..3).map(|more| fewest.saturating_add(more)) {
            let fps = Some(hz / f64::from(refreshes)).filter(|&fps| is_allowed(fps))?;
            let (least, longest_on_time) =
                (f64::from(refreshes), (f64::from(refreshes) + 0.015) * period);
            let held = |dt: f64| {
                period * if dt <= longest_on_time { least } else { (dt / period - 0.015).ceil() }
            };
            let remedy = Remedy::SwapInterval { refreshes, fps };
            if let Some(fix) = Fix::if_worthwhile(remedy, before_ms, error_if(frames, held).await) {
                return Some(fix);
            }
        }
        return None;
    }
    for share in [0.9, 0.99] {
        let reached = 1e3 / percentile(frames.ordinary_dt(), share).await?;
        let round = if reached >= 30.0 { 5.0 } else { 1.0 };
        let fps = Some((reached / round + 1e-4).floor() * round).filter(|&fps| is_allowed(fps))?;
        let after_ms = error_if(frames, |dt| dt.max(1e3 / fps)).await;
        if let Some(fix) = Fix::if_worthwhile(Remedy::Cap { fps }, before_ms, after_ms) {
            return Some(fix);
        }
    }
    None
}

/// The animation error if each frame took the time that `held` gives for its delta time.
async fn error_if(frames: Slice<'_>, held: impl Fn(f64) -> f64) -> f64 {
    let mut previous = None;
    let change = move |now: f64| Some((now - previous.replace(now)?).abs());
    Mean::of(frames.ordinary_dt().map(held).filter_map(change)).await.get()
}
