//! A page of a lesson: one figure, the whole of its text, and the fix.

use super::{charts, engine, lanes, playback, prelude::*, pseudocode, status, step_through};
use crate::{
    lessons::{self, BUILT_IN, LaneColumn, Lesson},
    settings::{Layer, Setting, display::ViewMode},
    state::{ActiveLesson, Change, FrameSource},
    text::{Language, caption, changed},
    view::figures::LaneFigure,
};

/// The width of the text beside the figure.
const TEXT_WIDTH: f32 = 450.0;
/// The sentence about a changed lesson names at most this many changes.
const MOST_CHANGES: usize = 4;

pub fn screen(context: Context, lesson: &ActiveLesson) -> Widget {
    let is_bare = context.state.appearance.is_bare;
    let mut figure = vec![lanes::panel(context)];
    let mut below = panels(context, lesson);
    let limit = status::window_limit(context.state);
    let limit = limit.map(|limit| caption::window_limit(context.language, limit));
    below.extend(limit.map(|limit| text(TextStyle::Small, limit).id("window-limit")));
    if !is_bare {
        figure.extend(playback::game_buttons(context));
        below.push(bottom_row(context));
    }
    let [heading, body] = match engine::advice(context) {
        Some(advice) => [Vec::new(), vec![advice]],
        None => [heading(context, lesson, TextStyle::Title), body(context, lesson)],
    };
    if context.is_narrow {
        // The text comes straight after what it speaks of, unless that is being stepped through.
        if context.state.session().shows_step_through() {
            below.rotate_right(usize::from(!is_bare));
            return column([heading, figure, below, body].concat());
        }
        return column([heading, figure, body, below].concat());
    }
    let figure = column([figure, below].concat()).gap(SMALL_GAP).grow(1.0);
    let words = column([heading, body].concat()).width(TEXT_WIDTH);
    row([figure, words]).align(Align::Stretch).gap(WIDE_GAP).grow(1.0)
}

pub fn title(lesson: &Lesson, language: Language) -> &str {
    lesson.title.as_ref().map_or(&lesson.name, |title| title.get(language))
}

/// The code and the charts that the page lists, for the selected lane.
fn panels(context: Context, lesson: &ActiveLesson) -> Vec<Widget> {
    let session = context.state.session();
    if session.shows_step_through() {
        return step_through::panels(context);
    }
    if session.display().view == ViewMode::Player {
        return Vec::new();
    }
    let lane_ref = session.selected();
    let mut panels = Vec::new();
    for column in lesson.page().show.iter().flatten() {
        let chart = match *column {
            LaneColumn::Code => {
                panels.push(pseudocode::of_selected_lane(context).grow(1.0));
                continue;
            }
            LaneColumn::ACCUMULATOR => {
                panels.push(charts::accumulator(context, lane_ref).grow(1.0));
                continue;
            }
            LaneColumn::Strip => LaneFigure::Strip,
            LaneColumn::Motion => LaneFigure::Motion,
            LaneColumn::ScreenPosition => LaneFigure::ScreenPosition,
            _ => continue,
        };
        // With several lanes, each has these charts beside its stage.
        if session.shows_one_loop() {
            panels.push(charts::of(context, lane_ref, chart).grow(1.0));
        }
    }
    panels.chunks(2).map(|pair| side_by_side(context, pair.to_vec())).collect()
}

fn bottom_row(context: Context) -> Widget {
    let to_lab = context.button(caption::OPEN_IN_LAB, Action::Go(Navigation::OpenInLab));
    let mut children: Vec<_> = playback::list(context).into_iter().map(Widget::from).collect();
    children.extend([status::playback(context), spacer(), Widget::from(to_lab).id("open-in-lab")]);
    row(children).wrapping().gap(SMALL_GAP).id("playback")
}

pub fn heading(context: Context, lesson: &ActiveLesson, style: TextStyle) -> Vec<Widget> {
    let language = context.language;
    let page = lesson.step() + 1;
    let pages = lesson.lesson.pages.len();
    let place = match lesson.built_in_index().map(lessons::number) {
        Some(number) => caption::lesson_page(language, number, page, pages),
        None => caption::page(language, page, pages),
    };
    let title = text(style, title(&lesson.lesson, language));
    vec![column([text(TextStyle::Small, place), title]).gap(0.0)]
}

pub fn body(context: Context, lesson: &ActiveLesson) -> Vec<Widget> {
    let Context { state, language, .. } = context;
    let has_buttons = !state.appearance.is_bare;
    let mut children = Vec::new();
    let mut fix = None;
    if let Some(changed) = changed(context) {
        children.push(changed);
    } else {
        let page = lesson.page();
        let subtitle = page.subtitle.as_ref().map(|subtitle| subtitle.get(language));
        children.extend(subtitle.map(paragraph));
        let [watch, why, fix_words] = state.session().caption(language);
        if state.session().is_caption_of_last_run() {
            children.push(context.text(TextStyle::Small, caption::LAST_RUN).id("last-run"));
        }
        children.extend(watch.map(|spans| prose(&spans).id("watch")));
        children.extend(why.map(|spans| prose(&spans).id("why")));
        fix = fix_words;
        if has_buttons
            && let Some(prompt) = lesson.next_step().and_then(|next| next.prompt.as_ref())
        {
            let next = Button::new(prompt.get(language), Action::Go(Navigation::NextPage));
            children.push(buttons([next.look(Look::Primary)]).id("try"));
        }
    }

    let code = lesson.lesson.fix_code(lesson.step());
    if fix.is_some() || code.is_some() {
        let mut section = vec![context.text(TextStyle::Heading, caption::FIX)];
        section.extend(fix.map(|spans| prose(&spans)));
        section.extend(code.map(|code| code_change(context, code.get(language))));
        children.push(column(section).gap(SMALL_GAP).id("fix"));
    }
    if let Some(address) = &lesson.page().link {
        // The address is in sight, because a lesson file can come from a stranger.
        let open = Button::with_event(
            context.words(caption::FURTHER_READING),
            Event::OpenUrl(address.clone()),
        );
        let detail = address.strip_prefix(lessons::Page::LINK_SCHEME).map(String::from);
        children.push(
            panel([Button { detail, ..open.look(Look::Item) }.into()]).padding(0.0, 0.0).id("link"),
        );
    }
    if has_buttons {
        children.push(neighbours(context, lesson));
    }
    children
}

/// A paragraph of a caption. Its figures are bold, and amber where they show the fault.
pub fn prose(caption: &[lessons::Span]) -> Widget {
    let span = |part: &lessons::Span| match part.figure {
        Some(figure) => {
            let value = Span::new(part.text.replace(' ', "\u{a0}")).bold();
            value.colored(theme::of_figure(figure.is_warning)).tooltip(figure.meaning)
        }
        None => Span::new(with_whole_amounts(&part.text)),
    };
    spans(TextStyle::Body, caption.iter().map(span)).max_width(PROSE_WIDTH)
}

/// The way back, and the way on where the page has no button of its own for it.
pub fn neighbours(context: Context, lesson: &ActiveLesson) -> Widget {
    let language = context.language;
    let index = lesson.built_in_index();
    let title_at = |index: Option<usize>| Some(title(BUILT_IN.get(index?)?, language));
    let back = match title_at(index.and_then(|index| index.checked_sub(1))) {
        _ if lesson.step() > 0 => context.words(caption::PREVIOUS_PAGE),
        Some(_) => context.words(caption::PREVIOUS_LESSON),
        None => context.words(caption::TO_THE_LAB),
    };
    let back = Button::new(format!("← {back}"), Action::Go(Navigation::PreviousPage));
    let next_lesson = match title_at(index.map(|index| index + 1)) {
        Some(_) => context.words(caption::NEXT_LESSON),
        None => context.words(caption::TO_THE_LAB),
    };
    let onwards = match lesson.next_step() {
        Some(_) => Button::new(format!("{next_lesson} →"), Action::Go(Navigation::NextLesson))
            .look(Look::Quiet),
        None => Button::new(format!("{next_lesson} →"), Action::Go(Navigation::NextPage))
            .look(Look::Primary),
    };
    // On a lesson file's first page, both ways lead to the lab.
    let has_way_back = lesson.step() > 0 || index.is_some();
    let back = has_way_back.then(|| back.look(Look::Quiet).into());
    row(back.into_iter().chain([spacer(), onwards.into()])).wrapping().gap(GAP).id("neighbours")
}

/// Says what the person has changed, since the lesson's text then no longer applies.
pub fn changed(context: Context) -> Option<Widget> {
    let changes = context.state.session().changes();
    if changes.is_empty() {
        return None;
    }
    let named = changes.iter().take(MOST_CHANGES).map(|change| describe(change, context.language));
    let mut list = named.collect::<Vec<_>>().join(", ");
    if changes.len() > MOST_CHANGES {
        list += ", …";
    }
    let mut children = vec![paragraph(caption::not_as_written(context.language, list))];
    if !context.state.appearance.is_bare {
        let reset = context.button(caption::PUT_BACK, Action::Reset).look(Look::Primary);
        children.push(buttons([reset]));
    }
    Some(column(children).id("changed"))
}

/// A change, under the name that its control has on screen.
fn describe(change: &Change, language: Language) -> String {
    let fixed = match change {
        Change::LaneCount(count) => return changed::lanes(language, count),
        Change::Selection(lane) => return changed::selection(language, lane + 1),
        Change::WindowCap(cap) => {
            let layer = Layer { window_cap: Some(*cap), ..Layer::default() };
            let value = Setting::WindowCap.value_label(&layer, language).unwrap_or_default();
            return changed::window_cap(language, value);
        }
        Change::Setting(setting, values) => {
            let label = setting.label().map_or(setting.name(), |label| label.get(language));
            let values: Vec<_> = values.iter().take(2).map(|value| value.get(language)).collect();
            return format!("{label}: {}", values.join(" / "));
        }
        Change::Machine(FrameSource::ThisComputer) => changed::LIVE,
        Change::Machine(FrameSource::Simulated) => changed::SIMULATED,
        Change::Machine(FrameSource::Recorded) => changed::RECORDED,
        Change::PlayersView(true) => changed::PLAYER,
        Change::PlayersView(false) => changed::LAB,
        Change::SingleLane(true) => changed::ONE_LANE,
        Change::SingleLane(false) => changed::ALL_LANES,
        Change::Other(words) => *words,
    };
    fixed.get(language).into()
}
