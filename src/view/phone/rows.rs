//! Several lanes on a phone: each has its name and figures above its stage, not beside it.

use super::{GAP, PADDING, text};
use crate::{
    lessons::{
        Column,
        reading::{Probe, Reading},
    },
    view::{
        geometry::Rect,
        panels::{
            code,
            lanes::{self, Lanes, MOST_STRIPS},
            strip,
        },
        phrases,
        sketch::{FINGER, Sketch, Style},
        stage, theme,
    },
    workbench::Action,
};

/// The least height in which a stage can be made out.
const STAGE: f32 = 20.0;

pub fn draw(sketch: &mut Sketch, mut area: Rect, lanes: &Lanes) {
    let (usual, count) = (lanes::usual_columns(lanes.selected), lanes.names.len());
    let columns = lanes.columns.unwrap_or(&usual);
    let with_strip = columns.contains(&Column::Strip) && count <= MOST_STRIPS;
    sketch.group();
    if with_strip {
        lanes.stretch.axis(sketch, area.cut_bottom(17.0).inset(PADDING, 1.0));
    }
    for (index, row) in area.rows(count, GAP / 2.0).enumerate() {
        let probe = Probe { index, ..lanes.selected };
        sketch.panel(row);
        if row.height() >= FINGER {
            sketch.clickable(row, Action::Choose(index));
        }
        if index == lanes.selected.index {
            sketch.border(row, 7.0, theme::GRAPH);
        }
        let mut inner = row.inset(PADDING, 3.0);
        words(sketch, &mut inner, probe, lanes, columns);
        if columns.contains(&Column::ProsAndCons) && inner.height() >= STAGE + 30.0 {
            code::pro_and_con(
                sketch,
                inner.cut_top(30.0),
                text(theme::TEXT).size,
                probe.lane().rules().strategy,
            );
        }
        if with_strip {
            strip::draw(
                sketch,
                inner.cut_bottom((inner.height() * 0.56).min(64.0)),
                probe,
                lanes.stretch,
            );
        }
        if columns.contains(&Column::Motion) && inner.height() >= 28.0 {
            sketch.group();
            lanes::motion(sketch, inner.cut_right(146.0), probe);
        }
        stage::draw(sketch, inner, probe, stage::Place::InRow, lanes.ruler);
    }
}

/// A lane's name, what sets it apart, and its figures, off the top of `area`. Where there is not
/// room for all of them, whole phrases are left out.
fn words(sketch: &mut Sketch, area: &mut Rect, probe: Probe, lanes: &Lanes, columns: &[Column]) {
    let (language, name) = (sketch.language, &lanes.names[probe.index]);
    let (muted, bold) = (text(theme::MUTED), text(theme::TEXT).bold());
    let strategy = phrases::strategy(probe.lane().rules().strategy).short.get(language);
    let mut first = area.cut_top(muted.pitch());
    put(sketch, &mut first, &[(bold, &format!("{} {strategy}", probe.index + 1))]);
    if let Some(label) = &name.label {
        put(sketch, &mut first, &[(bold.colored(theme::BLUE_TEXT), label)]);
    }
    name.distinction.iter().for_each(|phrase| put(sketch, &mut first, &[(muted, phrase)]));

    sketch.group();
    let mut second =
        if area.height() >= STAGE + muted.pitch() { area.cut_top(muted.pitch()) } else { first };
    for column in columns {
        if let Column::Reading(reading) = *column {
            let (cell, label) =
                (probe.read(reading, language), probe.words(reading).short.get(language));
            // A rate in fps and a pair's verdict say what they are.
            let label =
                if matches!(reading, Reading::Fps | Reading::Agreement) { "" } else { label };
            put(
                sketch,
                &mut second,
                &[(muted, label), (bold.colored(theme::of_figure(cell.amiss)), &cell.text)],
            );
        }
    }
    area.cut_top(2.0);
}

/// Writes a phrase at the left of `row`, if all of it fits.
fn put(sketch: &mut Sketch, row: &mut Rect, phrase: &[(Style, &str)]) {
    const SPACE: f32 = 5.0;
    let words = phrase.iter().filter(|(_, text)| !text.is_empty());
    if words.clone().map(|(style, text)| style.width(text) + SPACE).sum::<f32>() - SPACE
        <= row.width()
    {
        for &(style, text) in words {
            sketch.text(row.cut_left(style.width(text) + SPACE), style, text);
        }
        row.cut_left(SPACE);
    }
}
