//! The tab of Help that gives each engine's defaults and main fix. The engine of the selected lane
//! comes first, with all of its advice.

use std::num::NonZeroU32;

use timestep_lab::timing::Rate;

use super::definitions::definition;
use crate::{
    engines::{self, Engine, Instructions},
    text::{control, engine_problem, engine_term, glossary, my_engine, reading},
    view::screens::prelude::*,
};

/// The remedies are shown with the numbers that their headings give.
const REFRESH_RATE: Rate = Rate::hz(60);
const SMOOTHED_FRAMES: NonZeroU32 = NonZeroU32::new(4).unwrap();

pub fn advice(context: Context) -> Widget {
    let settings = context.state.session().settings();
    let chosen = settings.lanes[settings.selected].engine;
    let others = engines::ALL.iter().filter(|&engine| Some(engine) != chosen);
    let all = chosen.into_iter().chain(others).map(|engine| {
        let main = fix(context, engine_problem::MAIN, &engine.main_fix.into());
        let mut items = vec![columns(context, [facts(context, engine), main])];
        if Some(engine) == chosen {
            let more = other_fixes(context, engine).chain([names(context, engine)]);
            items.push(two_columns(context, more));
        }
        let heading = format!("{} ({})", engine.title, engine.version);
        section(heading, items).surface(Surface::Divided).padding(0.0, 16.0)
    });
    column([paragraph(context.words(my_engine::HELP_INTRO)), column(all).gap(0.0)])
}

fn facts(context: Context, engine: &Engine) -> Widget {
    let known =
        [(my_engine::SUMMARY, engine.summary), (my_engine::DIFFERENCES, engine.differences)];
    let all = known.into_iter().chain(engine.unverified.map(|text| (my_engine::UNVERIFIED, text)));
    column(all.map(|(term, text)| definition(Span::new(context.words(term)), context.words(text))))
}

fn fix(context: Context, problem: LocalizedStr, advice: &Instructions) -> Widget {
    let words = definition(Span::new(context.words(problem)), advice.text.get(context.language));
    let code = (!advice.code.is_empty()).then(|| code_block(context, &advice.code));
    column([words].into_iter().chain(code)).gap(SMALL_GAP)
}

fn other_fixes(context: Context, engine: &Engine) -> impl Iterator<Item = Widget> {
    use engine_problem::*;
    let (remedies, fixes, hz) = (&engine.remedies, &engine.fixes, REFRESH_RATE.as_hz());
    let all = [
        (TICK_JUDDER, remedies.interpolate()),
        (SNAP, remedies.snap(REFRESH_RATE)),
        (SMOOTH, remedies.smooth(SMOOTHED_FRAMES)),
        (UNEVEN_PACING, remedies.swap_interval(1, hz)),
        (HALF_RATE, remedies.swap_interval(2, hz / 2.0)),
        (LATENCY, fixes.latency.into()),
        (FREEZES, fixes.freezes.into()),
        (FRAME_RATE_DEPENDENCE, fixes.frame_rate_dependence.into()),
        (SLOW_MOTION, fixes.slow_motion.into()),
        (PIXEL_ART, fixes.pixel_art.into()),
        (TELEPORT, fixes.teleport.into()),
        (my_engine::POSITION_LOG, engine.position_log.into()),
    ];
    let others = all.into_iter().filter(|(_, advice)| advice.code != engine.main_fix.code);
    others.map(move |(problem, advice)| fix(context, problem, &advice))
}

fn names(context: Context, engine: &Engine) -> Widget {
    let terms = &engine.terms;
    let all = [
        (glossary::DT.term, terms.delta_time),
        (glossary::STEP.term, terms.step),
        (reading::TICK_RATE.label, terms.tick_rate),
        (glossary::TICK.term, terms.fixed_update),
        (engine_term::FRAME_UPDATE, terms.frame_update),
        (reading::ALPHA.label, terms.alpha),
        (glossary::INTERPOLATION.term, terms.interpolation),
        (engine_term::CATCH_UP_LIMIT, terms.catch_up_limit),
        (control::CAP.label, terms.frame_cap),
        (glossary::VSYNC.term, terms.vsync),
        (engine_term::TIME_SCALE, terms.time_scale),
    ];
    let heading = spans(TextStyle::Control, [Span::new(context.words(my_engine::NAMES)).bold()]);
    let lines = all.into_iter().filter_map(|(term, name)| {
        let term = Span::new(format!("{}: ", context.words(term)));
        Some(spans(TextStyle::Control, [term, Span::new(name?).code()]))
    });
    column([heading].into_iter().chain(lines)).gap(0.0)
}
