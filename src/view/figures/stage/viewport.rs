//! Maps a scene's world coordinates to a rectangle on screen.

use std::ops::{Range, RangeInclusive};

use glam::{DVec2, Vec2, vec2};

use crate::{
    lab::{
        experiment::Experiment,
        history::History,
        scenes::{Framing, TRACK, code::Extent, glide, remote, wrap},
    },
    lessons::reading::LaneRef,
    ui::geometry::{Plot, Rect},
};

/// Beyond a square at either end of the track, there is this much room to see an overshoot.
const MARGIN: f64 = 44.0;
/// A track's scenery reaches this far above and below it.
const REACH: f64 = 46.0;
/// Where nothing but the walls depends on the square's size, it gets at least this share of the
/// stage's width, within these limits.
const ENLARGED_SHARE: f64 = 0.14;
const ENLARGED_SIDES: RangeInclusive<f64> = 40.0..=104.0;
/// A stage that would show more of a scrolling world than this is stretched.
const WIDEST: f64 = 1800.0;
/// A narrow stage gets a smaller scale rather than show less than this.
const NARROWEST: f64 = 760.0;

pub struct Viewport {
    pub plot: Plot,
    /// The side of the largest square, in layout units.
    pub side: f32,
    /// Whether a position is the bottom of its square, rather than the centre.
    stands: bool,
    /// How far a trail scrolls to the left as it ages, in world units, so that jumps show as arcs.
    pub drift: f64,
    /// The height of the line that an enlarged square stands on.
    pub ground: Option<f32>,
    /// How much further an enlarged square reaches on each side than it does in the world.
    overhang: f32,
}

fn is_enlarged(lane_ref: LaneRef) -> bool {
    [&glide::KIND, &wrap::KIND, &remote::KIND].contains(&lane_ref.experiment.setup().scene)
}

/// Layout units per world unit along a track, if its squares have their true size.
fn track_scale(width: f64) -> f64 {
    width / (TRACK + Framing::SIDE + 2.0 * MARGIN)
}

fn enlarged_side(width: f64) -> f64 {
    (ENLARGED_SHARE * width).clamp(*ENLARGED_SIDES.start(), *ENLARGED_SIDES.end())
}

impl Viewport {
    /// The height that a track can use in a stage of this width.
    pub fn track_height(width: f32, lane_ref: LaneRef) -> f32 {
        let width = f64::from(width);
        if is_enlarged(lane_ref) {
            return (enlarged_side(width) + 3.0) as f32;
        }
        (2.0 * REACH * track_scale(width)).max(28.0) as f32
    }

    /// With a `close_up`, only that many pixels of a track are shown.
    pub fn new(area: Rect, lane_ref: LaneRef, close_up: Option<f64>) -> Self {
        let (width, height) = (f64::from(area.width()), f64::from(area.height()));
        match lane_ref.experiment.setup().scene.framing {
            Framing::Track { side: true_side } if is_enlarged(lane_ref) => {
                let side = enlarged_side(width).min(height - 3.0).max(12.0);
                let scale = (width - side) / (TRACK + 2.0 * MARGIN);
                let track = area.inset((width - TRACK * scale) as f32 / 2.0, 0.0);
                // The walls are as tall as the square.
                let half = height / 2.0 * (true_side + 10.0) / side;
                let plot = Plot::new(track, 0.0..close_up.unwrap_or(TRACK), -half..half);
                Self {
                    ground: Some(area.centre().y + side as f32 / 2.0 + 1.0),
                    overhang: (side - true_side * scale) as f32 / 2.0,
                    ..Self::plain(plot, side as f32)
                }
            }
            Framing::Track { side } => {
                let scale = track_scale(width);
                let half = height / 2.0 / scale.min(height / (2.0 * REACH));
                let track = area.inset((width - TRACK * scale) as f32 / 2.0, 0.0);
                let plot = Plot::new(track, 0.0..close_up.unwrap_or(TRACK), -half..half);
                let side = (side * scale).min(height - 2.0).max(12.0) as f32;
                Self::plain(plot, side)
            }
            Framing::Heights { top } => {
                let side = (area.height() * 0.2).clamp(17.0, 46.0);
                let room = Rect {
                    top: area.top + 1.4 * side,
                    right: area.right - side * 0.75,
                    bottom: area.bottom - 3.0,
                    ..area
                };
                let x = lane_ref.experiment.on_screen(lane_ref.index).stored.x;
                let plot =
                    Plot::new(room, x - TRACK..x, 0.0..highest(lane_ref.experiment).max(top));
                Self { stands: true, drift: TRACK, ..Self::plain(plot, side) }
            }
            Framing::Scrolling { side, top } => {
                let upright = (height / (top + Framing::DEPTH)).min(width / NARROWEST);
                // A low stage shows only a track's length, so that judder is large enough to be seen.
                let half = if width / upright > WIDEST { TRACK } else { width / upright } / 2.0;
                let x = lane_ref.experiment.on_screen(lane_ref.index).camera;
                let plot = Plot::new(
                    area,
                    x - half..x + half,
                    -Framing::DEPTH..height / upright - Framing::DEPTH,
                );
                Self { stands: true, ..Self::plain(plot, (side * upright).max(20.0) as f32) }
            }
            Framing::Fitted => Self::fitted(area, lane_ref),
        }
    }

    /// Each axis is stretched to the motion along it. Purely vertical motion scrolls, as in a graph.
    fn fitted(area: Rect, lane_ref: LaneRef) -> Self {
        let experiment = lane_ref.experiment;
        let expected = experiment.expected_extent();
        let scenes = experiment.lanes().iter().filter_map(|lane| lane.code_scene());
        let Extent { low, high } = scenes.map(|scene| scene.extent).fold(expected, Extent::union);
        let x = covering(expected.low.x..expected.high.x, low.x..high.x);
        let y = covering(expected.low.y..expected.high.y, low.y..high.y);
        let is_flat = low.y == high.y;
        let side = if is_flat { 0.7 * area.height() } else { 0.2 * area.height() };
        let side = side.min(0.1 * area.width()).clamp(12.0, 60.0);
        let room = Rect { top: area.top + side, bottom: area.bottom - 4.0, ..area };
        let room = room.inset(side / 2.0, 0.0);
        let scrolls = low.x == high.x && !is_flat;
        let (x, drift) = if scrolls { (low.x - TRACK..low.x, TRACK) } else { (x, 0.0) };
        let plot = Plot::new(room, x, y);
        let ground = (low.y..=high.y).contains(&0.0).then(|| plot.y(0.0));
        Self { stands: true, drift, ground, ..Self::plain(plot, side) }
    }

    pub fn plain(plot: Plot, side: f32) -> Self {
        Self { plot, side, stands: false, drift: 0.0, ground: None, overhang: 0.0 }
    }

    /// Like [`Self::at`], but the walls beyond the track make room for an enlarged square, so that it
    /// touches them exactly when it does in the world.
    pub fn scenery_at(&self, position: DVec2) -> Vec2 {
        let reach = Framing::SIDE / 2.0;
        let shift = match position.x {
            x if x <= -reach => -self.overhang,
            x if x >= TRACK + reach => self.overhang,
            _ => 0.0,
        };
        self.at(position) + vec2(shift, 0.0)
    }

    pub fn at(&self, position: DVec2) -> Vec2 {
        self.plot.at(position.x, position.y)
    }

    /// The centre of a square whose body is at `position`.
    pub fn centre(&self, position: DVec2) -> Vec2 {
        self.at(position) - vec2(0.0, if self.stands { self.side / 2.0 } else { 0.0 })
    }

    /// Layout units per world unit, vertically.
    pub fn scale(&self) -> f32 {
        self.plot.y(0.0) - self.plot.y(1.0)
    }
}

/// The highest point in any lane's trail, so that all lanes share one scale.
fn highest(experiment: &Experiment) -> f64 {
    let lanes = experiment.lanes().iter();
    let marks = lanes.flat_map(|lane| lane.history.within(History::SPAN, experiment.clock()));
    marks.map(|(_, mark)| mark.stored.y).fold(0.0, f64::max)
}

/// The expected range, doubled until it covers the actual one, so that the scale seldom changes.
fn covering(expected: Range<f64>, actual: Range<f64>) -> Range<f64> {
    let least = 1e-6 * expected.start.abs().max(1.0);
    let margin = (0.01 * (expected.end - expected.start)).max(least);
    let mut range = expected.start..expected.end + margin;
    while actual.end > range.end {
        range.end += range.end - range.start;
    }
    while actual.start < range.start - margin {
        range.start -= range.end - range.start;
    }
    range
}
