//! The main figure of a screen: the stage of each lane on screen, with its name and its readings.

use super::{charts, legend, names, prelude::*, readings, squares};
use crate::{
    lab::scenes::{Framing, glide, pointer},
    lessons::{LaneColumn, StageMarks, reading::Reading},
    settings::display::ViewMode,
    text::{figure_name, lane},
    ui::widget,
    view::figures::{Figure, LaneFigure, StageLook, StripRange, is_network},
};

/// With more lanes than this, a wide screen has a table, and there is no room for frame strips.
const MOST_STACKED: usize = 4;

/// The lanes that are on screen.
pub fn shown(state: &AppState) -> impl Iterator<Item = LaneRef<'_>> {
    let session = state.session();
    let selected = session.selected();
    let is_alone = session.shows_one_loop() || session.shows_step_through();
    let count = session.experiment().lanes().len();
    let indices = if is_alone { selected.index..selected.index + 1 } else { 0..count };
    indices.map(move |index| LaneRef { index, ..selected })
}

/// What the figure shows, which a lesson or the view decides.
pub struct Lanes<'a> {
    context: Context<'a>,
    lanes: Vec<LaneRef<'a>>,
    look: StageLook,
    columns: Vec<LaneColumn>,
}

/// The figure on a panel, which takes the spare height.
pub fn panel(context: Context) -> Widget {
    Lanes::of(context).panel()
}

impl<'a> Lanes<'a> {
    fn of(context: Context<'a>) -> Self {
        let state = context.state;
        let session = state.session();
        let view = session.display().view;
        let lanes: Vec<_> = shown(state).collect();
        let page = state.active_lesson().map(|lesson| lesson.page());
        // A lesson's close-up and marks only suit its own settings, so they end when one changes.
        let unchanged = unchanged_lesson(context).map(|lesson| lesson.page());
        let is_detailed = view == ViewMode::Details || session.shows_step_through();
        let is_single = lanes.len() == 1;
        let usual = StageMarks {
            state: true,
            previous: is_detailed,
            exact: is_detailed || !is_single || page.is_some(),
            scale: is_detailed && is_single,
        };
        let all = StageMarks { scale: is_single, ..StageMarks::ALL };
        let marks = unchanged.map_or(usual, |page| page.draw.unwrap_or(all));
        let mut look = StageLook::new(marks);
        look.marks.state |= session.shows_step_through();
        look.close_up = unchanged.and_then(|page| page.ruler);
        look.is_for_player = view == ViewMode::Player;

        let columns = match page.and_then(|page| page.show.clone()) {
            _ if look.is_for_player => Vec::new(),
            Some(columns) => columns,
            None => default_columns(state, &lanes),
        };
        look.has_partner = columns.contains(&LaneColumn::Overlay) && !is_single;
        Self { context, lanes, look, columns }
    }

    fn panel(&self) -> Widget {
        let mut children = Vec::new();
        if let [lane_ref] = self.lanes[..] {
            if self.has_two_tracks(lane_ref) {
                children =
                    squares::two_tracks(self.context, lane_ref, self.look, self.readings(lane_ref));
            } else {
                let legend = self.legend().unwrap_or_else(spacer).grow(1.0).min_width(200.0);
                children.push(row([legend, self.readings(lane_ref)]).wrapping());
                children.push(self.stage(lane_ref).grow(1.0));
            }
        } else {
            children.extend(self.legend());
            children.extend(self.chart_headings());
            if self.look.has_partner {
                children.extend(self.lanes.chunks(2).map(|pair| self.pair(pair)));
            } else if self.is_table() {
                children.push(self.table_headings());
                children.extend(self.lanes.iter().map(|&lane_ref| self.table_row(lane_ref)));
            } else {
                let lanes = self.lanes.iter().map(|&lane_ref| self.stacked(lane_ref));
                let gap = if self.lanes.len() < MOST_STACKED { GAP } else { TIGHT };
                children.push(column(lanes).gap(gap).grow(1.0));
            }
        }
        widget::panel(children).gap(TIGHT).grow(1.0).id("lanes")
    }

    /// A single lane on a track shows its two squares apart, unless they have to be compared closely.
    fn has_two_tracks(&self, lane_ref: LaneRef) -> bool {
        let StageLook { marks, is_for_player, close_up, .. } = self.look;
        let is_track = matches!(lane_ref.experiment.setup().scene.framing, Framing::Track { .. });
        let is_plain = !marks.previous && !marks.exact && !is_network(lane_ref);
        is_track && marks.state && is_plain && !is_for_player && close_up.is_none()
    }

    fn is_table(&self) -> bool {
        self.lanes.len() > MOST_STACKED && !self.context.is_narrow && self.charts().next().is_none()
    }

    fn shows(&self, column: LaneColumn) -> bool {
        self.columns.contains(&column) && !(column == LaneColumn::Strip && self.is_cramped())
    }

    /// On a narrow screen, the settings leave the figure room for little more than its squares.
    fn is_cramped(&self) -> bool {
        self.context.is_narrow && self.context.state.panel_state.open == Some(Panel::Settings)
    }

    fn legend(&self) -> Option<Widget> {
        if self.is_cramped() {
            return None;
        }
        legend::of(self.context, legend::stage(&self.lanes, self.look))
    }

    fn shown_readings(&self) -> impl Iterator<Item = Reading> {
        self.columns.iter().filter_map(|column| match *column {
            // The accumulator has a panel of its own.
            LaneColumn::Reading(reading) if reading != Reading::Accumulator => Some(reading),
            _ => None,
        })
    }

    fn readings(&self, lane_ref: LaneRef) -> Widget {
        let is_kept = |&reading: &Reading| !self.is_cramped() || reading == Reading::AnimationError;
        let all = self.shown_readings().filter(is_kept);
        let all = all.map(|reading| readings::labelled(self.context, lane_ref, reading));
        inline(all)
    }

    fn stage(&self, lane_ref: LaneRef) -> Widget {
        let is_track = matches!(lane_ref.experiment.setup().scene.framing, Framing::Track { .. });
        let has_scale = self.look.marks.scale || self.look.close_up.is_some();
        let mut height = match self.lanes.len() {
            _ if is_network(lane_ref) && !self.look.is_for_player => 104.0,
            1 if is_track => 76.0,
            1 => 200.0,
            _ if is_track => 44.0,
            _ if self.is_table() => 50.0,
            _ => 84.0,
        };
        if is_track && has_scale {
            height += if self.look.close_up.is_some() { 44.0 } else { 24.0 };
        }
        let name = names::of_lane(self.context, lane_ref);
        let label = figure_name::stage(self.context.language, name);
        figure(Figure::Lane(lane_ref.index, LaneFigure::Stage(self.look)), label).min_height(height)
    }

    /// A lane's name is a button that selects it, wherever the selection makes a difference.
    fn name(&self, lane_ref: LaneRef) -> Widget {
        let state = self.context.state;
        let name = names::of_lane(self.context, lane_ref);
        let mut label = vec![Span::new(&name).bold()];
        if self.look.has_partner {
            label.insert(0, legend::dot_of_pair(lane_ref.index));
        }
        let selects = state.session().display().view == ViewMode::Details
            || state.panel_state.open == Some(Panel::Settings)
            || self.shows(LaneColumn::Code)
            || self.shows(LaneColumn::ACCUMULATOR);
        if !selects || state.appearance.is_bare || self.look.has_partner {
            return spans(TextStyle::Control, label);
        }
        let is_selected = lane_ref.index == state.session().selected().index;
        let label = if is_selected { format!("▶ {name}") } else { name };
        let select = Button::new(label, Action::Edit(Edit::Select(lane_ref.index)));
        let select = Widget::from(select.look(Look::Inline).on(is_selected));
        row([select.tooltip(self.context.words(lane::SELECT))])
    }

    fn pros_and_cons(&self, lane_ref: LaneRef) -> Option<Widget> {
        let strategy = lane_ref.lane().config().strategy;
        self.shows(LaneColumn::ProsAndCons).then(|| names::pros_and_cons(self.context, strategy))
    }

    fn heading(&self, lane_ref: LaneRef) -> Widget {
        let mut children = vec![self.name(lane_ref), spacer()];
        children.extend(self.pros_and_cons(lane_ref));
        children.push(self.readings(lane_ref));
        row(children).wrapping().gap(if self.context.is_narrow { 0.0 } else { SMALL_GAP })
    }

    /// The charts that go beside each lane's stage.
    fn charts(&self) -> impl Iterator<Item = LaneFigure> {
        self.columns.iter().filter_map(|column| match column {
            LaneColumn::Motion => Some(LaneFigure::Motion),
            LaneColumn::ScreenPosition => Some(LaneFigure::ScreenPosition),
            _ => None,
        })
    }

    /// The charts are the same in every lane, so they are named once.
    fn chart_headings(&self) -> Vec<Widget> {
        let Context { language, state, .. } = self.context;
        let first = self.lanes[0];
        let mut headings = Vec::new();
        if self.shows(LaneColumn::Strip) {
            let heading = StripRange::of(state.session()).heading(language);
            let mut children =
                vec![spans(TextStyle::Small, [Span::new(heading).colored(theme::TEXT)])];
            children.extend(legend::of(self.context, legend::strip(first)));
            headings.push(row(children).wrapping());
        }
        for chart in self.charts() {
            let heading = self.context.words(charts::heading(chart, first));
            headings.push(row([spacer(), text(TextStyle::Small, lane::chart(language, heading))]));
        }
        headings
    }

    fn stacked(&self, lane_ref: LaneRef) -> Widget {
        let mut figures = vec![self.stage(lane_ref).grow(2.2)];
        for chart in self.charts() {
            figures.push(charts::bare(self.context, lane_ref, chart).grow(1.0).min_width(130.0));
        }
        let mut children =
            vec![self.heading(lane_ref), row(figures).align(Align::Stretch).grow(1.0)];
        if self.shows(LaneColumn::Strip) {
            let strip = charts::bare(self.context, lane_ref, LaneFigure::Strip);
            children.push(strip.min_height(38.0).max_height(60.0).grow(1.0));
        }
        self.group(lane_ref, column(children).gap(2.0))
    }

    fn pair(&self, pair: &[LaneRef]) -> Widget {
        let mut children: Vec<_> = pair.iter().map(|&lane_ref| self.heading(lane_ref)).collect();
        children.push(self.stage(pair[0]).grow(1.0));
        self.group(pair[0], column(children).gap(2.0))
    }

    fn table_headings(&self) -> Widget {
        let first = self.lanes[0];
        let headings = self.shown_readings().map(|own| readings::heading(self.context, first, own));
        row([spacer()].into_iter().chain(headings))
    }

    fn table_row(&self, lane_ref: LaneRef) -> Widget {
        let mut cells = vec![
            self.name(lane_ref).width(150.0),
            column([self.stage(lane_ref).grow(1.0)]).grow(1.0).min_height(44.0),
        ];
        cells.extend(self.pros_and_cons(lane_ref).map(|text| text.width(11.0 * WIDE_GAP)));
        cells.extend(self.shown_readings().map(|own| readings::cell(self.context, lane_ref, own)));
        let centred = cells
            .into_iter()
            .enumerate()
            .map(|(index, cell)| if index == 1 { cell } else { row([cell]) });
        self.group(lane_ref, row(centred).align(Align::Stretch))
    }

    fn group(&self, lane_ref: LaneRef, container: Widget) -> Widget {
        container.grow(1.0).named(names::of_lane(self.context, lane_ref))
    }
}

/// The columns to show when no lesson chooses them.
fn default_columns(state: &AppState, lanes: &[LaneRef]) -> Vec<LaneColumn> {
    use Reading::*;
    let session = state.session();
    let first = lanes[0];
    let mut readings = Vec::new();
    let mut columns = Vec::new();
    let has_screen =
        session.experiment().setup().lanes.iter().any(|lane| lane.machine.has_screen());
    let is_detailed = session.display().view == ViewMode::Details;
    if session.analysis().is_some() {
        readings = vec![Speed, AnimationError, RenderDelay];
    } else if is_network(first) {
        readings = vec![AnimationError, RenderDelay];
    } else if lanes.len() > 1 {
        readings =
            vec![Speed, AnimationError, if has_screen { DisplayLatency } else { RenderDelay }];
        if has_screen && lanes.len() <= MOST_STACKED {
            columns.push(LaneColumn::Strip);
        }
    }
    // The gliding square's own figure is a detail, but the other scenes exist for theirs.
    let scene = session.experiment().setup().scene;
    if is_detailed || *scene != glide::KIND {
        readings.extend(first.lane().scene_figure().map(|_| SceneFigure));
    }
    if is_detailed || *scene == pointer::KIND {
        readings.extend(first.lane().press_figure().map(|_| Inputs));
    }
    columns.extend(readings.into_iter().map(LaneColumn::Reading));
    columns
}
