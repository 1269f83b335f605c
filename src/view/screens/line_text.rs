//! What a line of the loop has just done: its values, and a sentence that explains them.

use std::time::Duration;

use glam::DVec2;

use crate::{
    lab::{
        as_ms,
        scenes::Framing,
        stepping::{Condition, Outcome},
        strategy::Strategy,
    },
    lessons::reading::LaneRef,
    text::{Language, LocalizedStr, explanation as say, smoothed_delta_time, time_scale, value},
};

/// Puts the outcomes of one lane's lines into words.
pub struct LineText<'a> {
    pub lane_ref: LaneRef<'a>,
    pub language: Language,
}

fn round(number: f64, decimals: i32) -> f64 {
    // Adding zero turns -0 into 0.
    (number * 10_f64.powi(decimals)).round() / 10_f64.powi(decimals) + 0.0
}

fn rounded_ms(time: Duration) -> f64 {
    round(as_ms(time), if as_ms(time) < 1.0 { 3 } else { 1 })
}

impl LineText<'_> {
    /// The line's calculation, and its result alone for a panel that has no room for the rest.
    pub fn values(&self, outcome: Outcome) -> [String; 2] {
        let (language, step) = (self.language, self.step());
        let only = |result: String| [result.clone(), result];
        let becomes = |from: Duration, to: Duration| {
            if from == to {
                return only(self.ms(to));
            }
            let [from, to] = self.distinct(from, to);
            [format!("{from} → {to} ms"), format!("{to} ms")]
        };
        // The sum is marked as approximate if the rounded numbers do not add up.
        let sum = |before: Duration, sign: f64, change: Duration, after: Duration| {
            let error = rounded_ms(before) + sign * rounded_ms(change) - rounded_ms(after);
            let equals = if error.abs() < 1e-6 { '=' } else { '≈' };
            let (operator, after) = (if sign > 0.0 { '+' } else { '-' }, self.ms(after));
            let [before, change] = [before, change].map(|time| self.number(time));
            [format!("{before} {operator} {change} {equals} {after}"), after]
        };
        match outcome {
            Outcome::DeltaTime { dt } | Outcome::ChooseStep { step: dt, .. } => only(self.ms(dt)),
            Outcome::Snap { measured, snapped } => becomes(measured, snapped),
            Outcome::Clamp { dt, clamped } | Outcome::Remaining { remaining: dt, clamped } => {
                becomes(dt + clamped, dt)
            }
            Outcome::Accumulate { before, added, after, .. } => sum(before, 1.0, added, after),
            Outcome::Subtract { before, step, after }
            | Outcome::DropBacklog { before, dropped: step, after } => {
                sum(before, -1.0, step, after)
            }
            Outcome::ResetSteps => only("0".into()),
            Outcome::CountStep { steps } => only(steps.to_string()),
            Outcome::While { time, steps, condition } => {
                let answer = if condition == Condition::Holds { value::YES } else { value::NO };
                let test = match condition {
                    _ if !self.strategy().has_accumulator() => format!("{} > 0", self.number(time)),
                    Condition::MaxStepsReached => format!("{steps} < {steps}"),
                    Condition::NotEnoughTime => self.distinct(time, step).join(" >= "),
                    Condition::Holds => format!("{} >= {}", self.number(time), self.number(step)),
                };
                [format!("{test}: {}", answer.get(language)), answer.get(language).into()]
            }
            Outcome::Alpha { accumulator, alpha } => {
                let (result, [time, step]) =
                    (language.number(alpha, 2), [accumulator, step].map(|time| self.number(time)));
                if alpha < 1.0 {
                    [format!("{time} / {step} = {result}"), result]
                } else {
                    only(result)
                }
            }
            Outcome::Extrapolate { ahead, .. } => only(self.coordinate(ahead) + " px"),
            Outcome::Update { from, to, .. } => {
                [format!("{} → {}", self.position(from), self.coordinate(to)), self.position(to)]
            }
            Outcome::Previous { previous: at }
            | Outcome::CopyState { copy: at }
            | Outcome::RenderTick { copy: at, .. }
            | Outcome::Draw { to: at, .. } => only(self.position(at)),
        }
    }

    /// What happened and why. The figures in it stand between backticks.
    pub fn sentence(&self, outcome: Outcome) -> String {
        let (language, strategy, step) = (self.language, self.strategy(), self.step());
        let frame = self.lane_ref.experiment.on_screen(self.lane_ref.index);
        let (ms, at) = (|time| self.ms(time), |position| self.position(position));
        let scale = self.lane_ref.lane().config().time_scale;
        let fixed = |text: LocalizedStr| text.get(language).to_owned();
        match outcome {
            Outcome::DeltaTime { dt } => {
                match self.lane_ref.lane().config().effective_smoothing() {
                    Some(count) if count.get() > 1 => {
                        smoothed_delta_time::sentence(language, frame.number, count, ms(dt))
                    }
                    _ => say::delta_time(language, frame.number, ms(dt)),
                }
            }
            Outcome::Snap { measured, snapped } if measured == snapped => {
                say::not_snapped(language, ms(measured))
            }
            Outcome::Snap { measured, snapped } => {
                let [from, to] = self.distinct(measured, snapped).map(|number| number + " ms");
                say::snapped(language, from, to)
            }
            Outcome::Clamp { dt: kept, clamped }
            | Outcome::Accumulate { added: kept, clamped, .. }
            | Outcome::Remaining { remaining: kept, clamped }
                if !clamped.is_zero() =>
            {
                say::clamped(language, ms(kept), ms(clamped))
            }
            Outcome::Clamp { dt, .. } => say::not_clamped(language, ms(dt)),
            Outcome::Accumulate { added, after, .. } => {
                say::accumulate(language, ms(added), ms(after))
            }
            Outcome::Remaining { remaining, .. } => {
                say::remaining(language, ms(remaining), ms(step))
            }
            Outcome::ResetSteps => fixed(say::RESET_STEPS),
            Outcome::While { time, steps, condition } => self.condition(time, steps, condition),
            Outcome::Previous { previous } => say::previous(language, at(previous)),
            Outcome::ChooseStep { step: own, .. } if own < step => {
                say::short_step(language, ms(own))
            }
            Outcome::ChooseStep { .. } => say::whole_step(language, ms(step)),
            Outcome::Update { step, from, to } => {
                let cause = match strategy {
                    _ if scale.unusual().is_some() => time_scale::update(
                        language,
                        language.decimal(scale.0),
                        ms(step),
                        ms(scale.of(step)),
                    ),
                    Strategy::PerFrame => say::per_frame_update(language, ms(step)),
                    Strategy::Variable | Strategy::SemiFixed => say::update(language, ms(step)),
                    _ => say::tick(language, ms(step)),
                };
                let effect = if at(from) == at(to) {
                    say::state_stays(language, at(to))
                } else {
                    say::state_moves(language, at(from), at(to))
                };
                format!("{cause} {effect}")
            }
            Outcome::Subtract { step, after, .. } if !strategy.has_accumulator() => {
                say::subtract_remaining(language, ms(step), ms(after))
            }
            Outcome::Subtract { after, .. } if after >= step => {
                say::subtract_again(language, ms(step), ms(after))
            }
            Outcome::Subtract { after, .. } => {
                let [after, step] = self.distinct(after, step).map(|number| number + " ms");
                say::subtract(language, step, after)
            }
            Outcome::CountStep { steps } => say::count_step(language, steps),
            Outcome::DropBacklog { dropped: Duration::ZERO, .. } => fixed(say::NOTHING_DROPPED),
            Outcome::DropBacklog { dropped, after, .. } => {
                say::dropped(language, ms(dropped), ms(after))
            }
            Outcome::Alpha { accumulator, alpha: 1.0.. } => {
                say::alpha_limited(language, ms(accumulator))
            }
            Outcome::Alpha { accumulator, alpha } => {
                say::alpha(language, ms(accumulator), language.number(alpha, 2))
            }
            Outcome::Extrapolate { ahead, .. } => {
                say::extrapolate(language, self.coordinate(ahead) + " px")
            }
            Outcome::CopyState { copy } => say::copy_state(language, at(copy)),
            Outcome::RenderTick { step, copy } if scale.unusual().is_some() => {
                time_scale::render_tick(language, ms(step), ms(scale.of(step)), at(copy))
            }
            Outcome::RenderTick { step, copy } => say::render_tick(language, ms(step), at(copy)),
            Outcome::Draw { to, .. } => {
                let reason = match strategy {
                    Strategy::Extrapolate => fixed(say::DRAW_EXTRAPOLATED),
                    Strategy::Interpolate => {
                        say::draw_interpolated(language, language.number(100.0 * frame.alpha, 0))
                    }
                    Strategy::RenderTick => fixed(say::DRAW_COPY),
                    Strategy::Fixed if frame.updates == 0 => fixed(say::DRAW_REPEAT),
                    _ => fixed(say::DRAW_STATE),
                };
                format!("{} {reason}", say::draw(language, at(to)))
            }
        }
    }

    /// Explains the `while` line, which was reached with `time` left after `steps` updates.
    fn condition(&self, time: Duration, steps: u64, condition: Condition) -> String {
        let language = self.language;
        let [time, step] = match condition {
            Condition::NotEnoughTime => self.distinct(time, self.step()).map(|ms| ms + " ms"),
            _ => [self.ms(time), self.ms(self.step())],
        };
        match (self.strategy().has_accumulator(), condition, steps) {
            (false, Condition::Holds, _) => say::time_remains(language, time),
            (false, ..) => say::no_time_remains(language, steps),
            (_, Condition::Holds, 0) => say::first_tick(language, time, step),
            (_, Condition::Holds, _) => say::another_tick(language, time, step),
            (_, Condition::NotEnoughTime, 0) => say::no_tick(language, time, step),
            (_, Condition::NotEnoughTime, _) => say::ticks_done(language, steps, time, step),
            (_, Condition::MaxStepsReached, _) => say::max_steps(language, time, steps),
        }
    }

    fn strategy(&self) -> Strategy {
        self.lane_ref.lane().config().strategy
    }

    fn step(&self) -> Duration {
        self.lane_ref.lane().config().tick_interval()
    }

    fn number(&self, time: Duration) -> String {
        self.language.decimal(rounded_ms(time))
    }

    fn ms(&self, time: Duration) -> String {
        self.number(time) + " ms"
    }

    /// Two times in milliseconds, with as many decimals as it takes to tell them apart.
    fn distinct(&self, one: Duration, other: Duration) -> [String; 2] {
        let finer = (2..=6).map(|decimals| [one, other].map(|time| round(as_ms(time), decimals)));
        let usual = [one, other].map(rounded_ms);
        let pair = [usual].into_iter().chain(finer).find(|[one, other]| one != other);
        pair.unwrap_or(usual).map(|number| self.language.decimal(number))
    }

    /// Whether the scene's motion is up and down, so that y is the coordinate to quote.
    fn is_vertical(&self) -> bool {
        matches!(self.lane_ref.experiment.setup().scene.framing, Framing::Heights { .. })
    }

    fn coordinate(&self, position: DVec2) -> String {
        let number = if self.is_vertical() { position.y } else { position.x };
        self.language.decimal(if number.abs() < 1e6 {
            round(number, 1).to_string()
        } else {
            format!("{number:.1e}")
        })
    }

    fn position(&self, position: DVec2) -> String {
        format!("{} = {}", if self.is_vertical() { 'y' } else { 'x' }, self.coordinate(position))
    }
}
