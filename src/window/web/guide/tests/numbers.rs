//! Every number in the guide's prose, in order, beside the measurement that it has to equal.

use super::*;
use crate::lab::{
    as_ms,
    experiment::Experiment,
    record::Record,
    scenes::{
        Amount,
        bullet::{WALL_FROM, WALL_TO},
    },
};
use Reading::*;

/// The numbers in the prose of each `##` section, starting with the text before the first. The
/// credits are left out.
fn quoted(language: Language) -> Vec<Vec<String>> {
    let prose: String = markdown(language).split("```").step_by(2).collect();
    let mut sections: Vec<_> = prose.split("\n## ").collect();
    sections.pop();
    let numbers = |section: &str| {
        let words =
            section.split(|letter: char| !letter.is_ascii_digit() && !".,".contains(letter));
        let words = words.map(|word| word.trim_matches(['.', ',']).replace(',', "."));
        words.filter(|word| !word.is_empty()).collect()
    };
    sections.into_iter().map(numbers).collect()
}

/// The frames of one run of a lane.
fn frames(figure: &GuideFigure, lane: usize) -> Vec<Record> {
    let setup = figure.state.session().experiment().setup().clone();
    let (duration, mut all) = (setup.duration, Vec::new());
    Experiment::new(setup).advance(duration, |index, record| {
        all.extend((index == lane).then_some(*record));
    });
    all
}

fn setting(figure: &GuideFigure, lane: usize, setting: Setting) -> f64 {
    let layer = figure.state.session().in_force(lane);
    setting.write(layer).unwrap().parse().unwrap()
}

/// The longest move to the right in one update.
fn longest_move(figure: &GuideFigure, lane: usize) -> f64 {
    let all = frames(figure, lane);
    // Between two shots the bullet is put back, so only moves in the middle of the track count.
    let moves = all.windows(2).filter(|pair| pair[0].stored.x > 100.0 && pair[1].updates > 0);
    let moves = moves.map(|pair| (pair[1].stored.x - pair[0].stored.x) / pair[1].updates as f64);
    moves.fold(0.0, f64::max)
}

fn scene_amount(figure: &GuideFigure, lane: usize) -> Amount {
    figure.state.session().experiment().lanes()[lane].scene_figure().unwrap().amount
}

/// How many shots went through the wall, and how many were fired.
fn shots(figure: &GuideFigure, lane: usize) -> (u64, u64) {
    let Amount::Tally { part, whole } = scene_amount(figure, lane) else { panic!("no shots") };
    (part, whole)
}

fn simplest_loop() -> Vec<f64> {
    let speed = figure("speed");
    assert!(blocks(Language::English, "loop")[0].1.contains("x += 2\n"));
    assert_eq!(read(&speed, 0, Speed), 1.0);
    assert!(at_each_stop("speed", |own| read(own, 1, Speed))[0] < 1.0);
    vec![
        longest_move(&speed, 1),
        read(&speed, 0, Fps),
        read(&speed, 1, Fps),
        read(&speed, 1, Speed),
    ]
}

fn delta_time() -> Vec<f64> {
    assert!(blocks(Language::English, "loop")[1].1.contains("x += 120 * dt"));
    let speeds = at_each_stop("delta-time", |own| [0, 1].map(|lane| read(own, lane, Speed)));
    assert!(speeds.iter().all(|&both| both == [1.0; 2]));
    let delta = figure("delta-time");
    vec![
        longest_move(&delta, 0),
        read(&delta, 0, Fps),
        longest_move(&delta, 1) * read(&delta, 1, Fps),
    ]
}

fn physics() -> Vec<f64> {
    let (jump, bullet) = (figure("jump"), figure("bullet"));
    let Amount::Length { exact, .. } = scene_amount(&jump, 0) else { panic!("no height") };
    let (through, fired) = shots(&bullet, 1);
    assert!(2 * through > fired && shots(&bullet, 0) == (0, fired));
    let mut numbers = vec![exact];
    for lane in [0, 1] {
        numbers.extend([read(&jump, lane, SceneFigure), read(&jump, lane, Fps)]);
    }
    numbers.push(WALL_TO - WALL_FROM);
    for lane in [0, 1] {
        numbers.extend([read(&bullet, lane, Fps), longest_move(&bullet, lane)]);
    }
    numbers
}

fn fixed_timestep() -> Vec<f64> {
    let (slow, jump) = (figure("accumulator"), figure("fixed-jump"));
    let all = frames(&slow, 0);
    let [first, second, third] = [0, 1, 2].map(|frame| all[frame]);
    assert_eq!([first.updates, second.updates, third.updates], [0, 0, 1]);
    let step = 1e3 / read(&slow, 0, TickRate);
    let left = |frame: Record| as_ms(frame.accumulator.after);
    let heights = at_each_stop("fixed-jump", |own| read(own, 1, SceneFigure));
    assert!(heights.iter().all(|&height| height == read(&jump, 0, SceneFigure)));

    let source = blocks(Language::English, "figure")[4].1.replace("variable", "fixed");
    let bullet = GuideFigure::open(&source, "", Language::English).unwrap();
    assert!(matches!(shots(&bullet, 1), (0, 1..)));
    assert_eq!(read(&bullet, 1, TickRate), read(&jump, 1, TickRate));
    vec![
        as_ms(first.frame.dt),
        step,
        left(first),
        left(second),
        left(third) + step,
        left(third),
        read(&jump, 0, TickRate),
        heights[0],
        longest_move(&bullet, 1),
    ]
}

fn interpolation() -> Vec<f64> {
    let errors = at_each_stop("judder", |own| [0, 1].map(|lane| read(own, lane, AnimationError)));
    assert!(errors.iter().all(|&[_, interpolated]| interpolated == 0.0));
    assert!(read(&figure("judder"), 0, AnimationError) > errors[errors.len() - 1][0]);

    let ahead = figure("extrapolation");
    assert!(read(&ahead, 1, SceneFigure) > 0.0 && read(&ahead, 1, RenderDelay) == 0.0);
    let stops = at_each_stop("extrapolation", |own| {
        assert_eq!(read(own, 0, SceneFigure), 0.0);
        [read(own, 0, RenderDelay), read(own, 0, TickRate)]
    });
    [[read(&ahead, 0, RenderDelay), read(&ahead, 0, TickRate)], stops[stops.len() - 1]].concat()
}

fn spiral_of_death() -> Vec<f64> {
    let spiral = figure("spiral");
    let (free, clamped) = (frames(&spiral, 0), frames(&spiral, 1));
    let long = free.iter().position(|frame| as_ms(frame.frame.dt) > 100.0).unwrap();
    assert!(free[long..].windows(2).all(|pair| pair[1].frame.dt > pair[0].frame.dt));
    assert!(read(&spiral, 1, Speed) < 1.0);
    let last_frames = at_each_stop("spiral", |own| [0, 1].map(|lane| read(own, lane, FrameTime)));
    assert!(last_frames[..last_frames.len() - 1].as_flattened().iter().all(|&ms| ms < 50.0));
    vec![
        1e3 / read(&spiral, 0, TickRate),
        setting(&spiral, 0, Setting::UpdateCost),
        as_ms(free[long].frame.dt),
        free[long].updates as f64,
        as_ms(free[long + 1].frame.dt),
        free[long + 1].updates as f64,
        as_ms(free[long + 2].frame.dt),
        setting(&spiral, 1, Setting::MaxDeltaTime),
        clamped.iter().map(|frame| frame.updates).max().unwrap() as f64,
        setting(&spiral, 1, Setting::UpdateCost),
        as_ms(clamped[clamped.len() - 1].frame.dt),
    ]
}

#[test]
fn every_number_in_the_prose_is_what_its_figure_measures() {
    let measured = [
        vec![read(&figure("squares"), 0, TickRate)],
        simplest_loop(),
        delta_time(),
        physics(),
        fixed_timestep(),
        interpolation(),
        spiral_of_death(),
        // The finished loop and the engines.
        vec![],
        vec![],
        // The advice is to start at the tick rate that the figures use.
        vec![read(&figure("fixed-jump"), 0, TickRate)],
        // The symptoms, and the way to "Try your code".
        vec![],
        vec![],
    ];
    for language in Language::ALL {
        let sections = quoted(language);
        assert_eq!(sections.len(), measured.len());
        for (written, measured) in sections.iter().zip(&measured) {
            let rounded = |(written, measured): (&String, &f64)| {
                let decimals = written.split_once('.').map_or(0, |(_, rest)| rest.len());
                format!("{measured:.decimals$}")
            };
            assert_eq!(written.len(), measured.len(), "{written:?} and {measured:?}");
            assert_eq!(*written, written.iter().zip(measured).map(rounded).collect::<Vec<_>>());
        }
    }
}
