//! The claims of the chapter on stutter, vsync and frame caps.

use std::collections::BTreeSet;

use super::{Claim, GLIDE_SPEED, all, is_about_px, is_smooth};
use crate::lab::{as_ms, experiment::Experiment, lane::Lane, ms};

/// In both lanes, the frame that ended the freeze moved by one normal step, and the next by `px`.
fn one_normal_step_and_then_a_jump_of(run: &Experiment, px: f64) -> bool {
    (0..2).all(|lane| {
        let shown: Vec<_> = run.lanes()[lane].history.displayed_frames(run.clock()).collect();
        shown.windows(3).any(|three| {
            let moved = |index: usize| three[index + 1].view.drawn.x - three[index].view.drawn.x;
            three[1].time - three[0].time == ms(200)
                && (moved(0) - GLIDE_SPEED / 60.0).abs() < 1e-4
                && (moved(1) - px).abs() < 1e-4
        })
    })
}

/// The different delta times that a lane has measured recently, in microseconds.
fn delta_times_us(run: &Experiment, lane: usize) -> BTreeSet<u128> {
    run.lanes()[lane].history.steps().map(|step| step.as_micros()).collect()
}

/// The different lengths of a lane's recent frames, in microseconds.
fn frame_times_us(run: &Experiment, lane: usize) -> BTreeSet<u128> {
    run.lanes()[lane].history.frame_times().map(|time| time.as_micros()).collect()
}

/// How far each recent frame advanced the motion, if that was more than one refresh at 60 Hz.
fn long_steps_ms(run: &Experiment, lane: usize) -> Vec<f64> {
    let long = run.lanes()[lane].history.steps().filter(|&step| step > ms(17));
    long.map(|step| (as_ms(step) * 100.0).round() / 100.0).collect()
}

/// The different numbers of refreshes for which a lane's recent frames stayed on screen.
fn refreshes_on_screen(run: &Experiment, lane: usize) -> BTreeSet<u64> {
    let refresh = run.setup().lanes[lane].machine.screen().unwrap().refresh;
    let shown = run.lanes()[lane].history.displayed_frames(run.clock());
    let refreshes: Vec<_> = shown.map(|frame| refresh.count_in(frame.time)).collect();
    refreshes.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

pub fn claims(lesson: &str) -> Option<Vec<Claim>> {
    Some(match lesson {
        "sleep" => vec![
            // 31.25 ms is shown to one decimal place.
            |n, run| {
                matches!(n, [20.0, 50.0, 31.2 | 31.3, 32.0, 60.0])
                    && frame_times_us(run, 1) == [31_250].into()
            },
            |n, run| n == [38.5, 32.0, 60.0] && frame_times_us(run, 2) == [16_666].into(),
        ],
        "camera" => vec![
            |n, _| n == [9.0, 9.2, 0.0],
            // The hero runs at 600 px a second.
            |n, run| n[0] == 0.0 && is_about_px(n[1], 600.0, 5.0) && all(run, 1..3, is_smooth),
        ],
        "noisy-clock" => vec![
            |n, run| {
                n[0] > 4.0
                    && is_about_px(10.0, GLIDE_SPEED, 4.0)
                    && n[1] > 0.4
                    && n[2] == 0.0
                    && all(run, 2..4, is_smooth)
            },
            |n, run| {
                let snapped = run.lanes()[2].meter.total;
                n[0] > 10.0
                    && n[1] > 10.0
                    && snapped.zero_update_frames == 0
                    && snapped.updates == snapped.frames
            },
            |n, run| n == [0.0, 0.0] && all(run, 0..4, is_smooth),
        ],
        "coarse-clock" => vec![
            |n, run| {
                (1.3..1.8).contains(&n[0])
                    && (0.1..=0.3).contains(&n[1])
                    && n[2] == 0.0
                    && delta_times_us(run, 0) == [15_625, 19_531].into()
            },
            |n, run| {
                let last_15 = run.lanes()[0].history.steps().take(15);
                (1.6..2.3).contains(&n[0])
                    && (0.5..0.9).contains(&n[1])
                    && n[2] == 0.0
                    && last_15.filter(|&step| step > ms(31)).count() == 1
                    && delta_times_us(run, 0) == [15_625, 31_250].into()
            },
            |n, run| {
                n == [100.0]
                    && all(run, 0..3, |lane| lane.meter.total.longest_freeze == Some(ms(100)))
                    && [0, 2].iter().all(|&lane| long_steps_ms(run, lane) == [100.0])
                    && long_steps_ms(run, 1) == [25.0; 10]
            },
        ],
        "hitch" => vec![
            |n, run| n == [200.0, 200.0] && one_normal_step_and_then_a_jump_of(run, 86.0),
            |n, run| n == [150.0, 200.0] && one_normal_step_and_then_a_jump_of(run, 21.5),
        ],
        "frame-cap" => vec![
            // At the square's speed, 3.0 to 3.6 ms is 1.3 to 1.5 px.
            |n, run| {
                (3.0..3.6).contains(&n[0])
                    && n[1..] == [0.0, 0.0]
                    && refreshes_on_screen(run, 0) == [2, 3].into()
                    && refreshes_on_screen(run, 1) == [2].into()
            },
            |n, run| {
                n == [0.0, 0.0] && (0..2).all(|lane| refreshes_on_screen(run, lane) == [2].into())
            },
            |n, run| {
                let vrr_error = run.lanes()[2].meter.total.animation_error_ms();
                n[0] > 2.5
                    && n[1] == 0.0
                    && refreshes_on_screen(run, 0) == [1, 2, 3].into()
                    && vrr_error.is_some_and(|error| (0.5..2.0).contains(&error))
            },
            |n, _| n[0] < 5.0 && n[1..] == [13.9, 7.1],
        ],
        "vsync" => vec![
            |n, run| {
                let mailbox = run.lanes()[2].meter.total.animation_error_ms();
                n[..2] == [30.0, 50.0]
                    && (4.5..6.0).contains(&n[2])
                    && mailbox.is_some_and(|error| (4.5..6.0).contains(&error))
            },
            |n, _| n[0] == 16.7 && (48.5..=50.0).contains(&n[1]) && n[2] < 7.0 && n[3] > 65.0,
            |n, run| {
                (12.0..14.5).contains(&n[0])
                    && (0.5..1.5).contains(&n[1])
                    && refreshes_on_screen(run, 1) == [1, 2].into()
            },
            |n, run| {
                let latency = |lane: &Lane| {
                    lane.meter.total.latency_ms().is_some_and(|ms| (ms - 5.0).abs() < 0.01)
                };
                n == [5.0, 0.0] && all(run, 0..3, is_smooth) && all(run, 0..3, latency)
            },
        ],
        _ => return None,
    })
}
