//! The beat of a capture's screen times.

use std::time::Duration;

use crate::lab::{as_ms, machine::FrameList};

/// The rate of a screen, if nearly all frames reached it a whole number of its periods apart.
pub fn steady_refresh_hz(frame_list: &FrameList, duration: Duration) -> Option<f64> {
    const FEWEST_GAPS: usize = 10;
    const ENOUGH_GAPS: usize = 100_000;
    const SCREENS_HZ: std::ops::RangeInclusive<f64> = 20.0..=600.0;
    const TOLERANCE: f64 = 0.03;
    const SHARE_ON_THE_BEAT: f64 = 0.95;

    let starts = frame_list.frames().iter().scan(Duration::ZERO, |start, frame| {
        *start += frame.dt();
        (*start <= duration).then_some((*start, frame.latency()))
    });
    let shown: Vec<_> = starts
        .filter_map(|(start, latency)| Some(as_ms(start + latency?)))
        .take(ENOUGH_GAPS)
        .collect();
    let mut gaps: Vec<_> = shown.windows(2).map(|pair| pair[1] - pair[0]).collect();
    if gaps.len() < FEWEST_GAPS {
        return None;
    }
    gaps.sort_by(f64::total_cmp);

    // The shortest usual gap is one period, unless the game never kept up: then it is two or three.
    let shortest = gaps[gaps.len() / 20];
    [1.0, 2.0, 3.0].into_iter().find_map(|periods| {
        let near: Vec<_> = gaps
            .iter()
            .filter(|&&gap| (gap - shortest).abs() <= 0.25 * shortest / periods)
            .collect();
        let guess = *near.get(near.len() / 2)? / periods;
        let on_beat = gaps.iter().map(|&gap| (gap, (gap / guess).round()));
        let on_beat = on_beat.filter(|&(gap, beats)| {
            beats >= 1.0 && (gap - beats * guess).abs() <= TOLERANCE * guess
        });
        let (times, beats): (Vec<f64>, Vec<f64>) = on_beat.unzip();
        let hz = 1000.0 * beats.iter().sum::<f64>() / times.iter().sum::<f64>();
        let share = times.len() as f64 / gaps.len() as f64;
        (share >= SHARE_ON_THE_BEAT && SCREENS_HZ.contains(&hz)).then_some(hz)
    })
}
