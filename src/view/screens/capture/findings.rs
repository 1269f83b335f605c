//! What the screen says about a capture, in the same sentences as the `diagnose` command.

use crate::{
    diagnosis::{Advice, Diagnosis, Field, Finding, Frozen, Sentence},
    lab::as_ms,
    names::VariantArray,
    state::CaptureAction,
    text::{capture_screen as words, diagnosis_heading as heading, findings, overview},
    view::screens::prelude::*,
};

/// The findings, numbered as on the graph, and then the remarks.
pub fn list(context: Context) -> Widget {
    let Some(diagnosis) = context.state.session().diagnosis() else {
        return paragraph(context.words(findings::WORKING));
    };
    let rows = diagnosis.findings.iter().enumerate().map(|(index, finding)| {
        let watch = Action::Capture(CaptureAction::Watch(finding.kind()));
        let can_watch = diagnosis.moment_of(finding).is_some() && !context.state.appearance.is_bare;
        let watch = can_watch.then(|| context.button(words::WATCH, watch));
        let described = numbered(context, diagnosis, index);
        beside_advice(context, described, diagnosis.advice(finding), watch)
    });
    divided(rows.chain(remarks(context, diagnosis, &diagnosis.findings)))
}

/// The headline of the finding that Watch was pressed for.
pub fn watched(context: Context) -> Option<Widget> {
    let (diagnosis, kind) = (
        context.state.session().diagnosis()?,
        context.state.panel_state.open.and(context.state.panel_state.watched)?,
    );
    let index = diagnosis.findings.iter().position(|finding| finding.kind() == kind)?;
    numbered(context, diagnosis, index).children().first().cloned()
}

fn numbered(context: Context, diagnosis: &Diagnosis, index: usize) -> Widget {
    let finding = &diagnosis.findings[index];
    let sentence = diagnosis.describe(finding);
    if !finding.kind().is_problem() {
        return headline(context, "", &sentence, theme::TEXT);
    }
    headline(context, &format!("{}. ", index + 1), &sentence, theme::WARNING)
}

fn parts(context: Context, sentence: &Sentence) -> [String; 2] {
    [&sentence.lead, &sentence.rest].map(|part| with_whole_amounts(part.get(context.language)))
}

/// A sentence's lead in bold, above the rest of it.
pub fn headline(context: Context, number: &str, sentence: &Sentence, color: Color) -> Widget {
    let [lead, rest] = parts(context, sentence);
    let lead = Span::new(format!("{number}{lead}"));
    let rest = Some(rest).filter(|rest| !rest.is_empty());
    let lead = spans(TextStyle::Body, [lead.bold().colored(color)]);
    column([lead].into_iter().chain(rest.map(paragraph))).gap(0.0)
}

pub fn beside_advice(
    context: Context,
    finding: Widget,
    all: impl IntoIterator<Item = Advice>,
    watch: Option<Button>,
) -> Widget {
    let advice = column(all.into_iter().map(|one| advice(context, one))).gap(SMALL_GAP);
    let watch = row(watch.map(Widget::from));
    if context.is_narrow {
        let parts = [finding, advice, watch].into_iter();
        return column(parts.filter(|part| !part.children().is_empty())).gap(SMALL_GAP);
    }
    row([columns(context, [finding, advice]).grow(1.0), watch.width(84.0)]).align(Align::Start)
}

fn advice(context: Context, Advice { sentence, code }: Advice) -> Widget {
    let [lead, rest] = parts(context, &sentence);
    let (lead, rest) = (Span::new(lead + " "), Span::new(rest));
    let words = spans(TextStyle::Control, [lead, rest.colored(theme::MUTED)]).max_width(540.0);
    let code = code.filter(|code| !code.is_empty()).map(|code| code_block(context, &code));
    column([words].into_iter().chain(code)).gap(SMALL_GAP)
}

pub fn remarks(
    context: Context,
    diagnosis: &Diagnosis,
    found: &[Finding],
) -> impl Iterator<Item = Widget> {
    diagnosis
        .remarks(found)
        .into_iter()
        .map(move |remark| headline(context, "", &remark, theme::TEXT))
}

/// Rows with a line between each two.
pub fn divided(rows: impl Iterator<Item = Widget>) -> Widget {
    let rows = rows.enumerate().map(|(index, own)| {
        let surface = if index == 0 { Surface::None } else { Surface::Divided };
        column([own]).padding(0.0, GAP).surface(surface)
    });
    column(rows).gap(0.0)
}

/// A table of the figures of one capture, or of those from before and after a change.
pub fn figures(context: Context, captures: &[&Diagnosis]) -> Widget {
    let language = context.language;
    let cell = |span| right_aligned(TextStyle::Control, span).width(64.0);
    let sides =
        if captures.len() == 2 { vec![heading::BEFORE, heading::AFTER] } else { Vec::new() };
    let title = context.text(TextStyle::Heading, heading::FIGURES).grow(1.0);
    let top = row([title]
        .into_iter()
        .chain(sides.into_iter().map(|side| cell(Span::new(context.words(side))))));
    let rows = Field::VARIANTS.iter().map(|&field| {
        let label = Span::new(context.words(field.label())).colored(theme::MUTED);
        let values = captures.iter().map(|own| field.show(own.figures.get(field), language));
        let label = spans(TextStyle::Control, [label]).grow(1.0);
        row([label].into_iter().chain(values.map(|value| cell(Span::new(value).bold()))))
    });
    panel([top].into_iter().chain(rows))
}

/// The worst freezes. Each is a button that pauses the lanes on it.
pub fn freezes(context: Context, diagnosis: &Diagnosis) -> Option<Widget> {
    let (listed, language) = (diagnosis.freezes.listed(), context.language);
    let rows = listed.iter().enumerate().map(|(rank, freeze)| {
        let at = language.number(freeze.start.as_secs_f64(), 1);
        let ms = language.number(as_ms(freeze.length()), 0);
        let words = match (freeze.frozen, freeze.frames) {
            (Frozen::ScreenOnly, _) => findings::screen_moment(language, at, ms),
            (_, 1) => overview::moment(language, at, ms),
            (_, frames) => overview::moment_of(language, at, frames, ms),
        };
        row([Button::new(words, Action::Capture(CaptureAction::Freeze(rank)))
            .look(Look::Link)
            .into()])
    });
    let list = section(context.words(overview::MOMENTS), [column(rows).gap(0.0)]);
    (!listed.is_empty()).then(|| panel([list]))
}

pub fn blind_spots(context: Context, diagnosis: &Diagnosis, found: &[Finding]) -> Option<Widget> {
    let all = diagnosis.blind_spots(found);
    let has_any = !all.is_empty();
    let items = all.into_iter().map(|one| advice(context, one));
    has_any.then(|| panel([section(context.words(heading::BLIND_SPOTS), items)]))
}
