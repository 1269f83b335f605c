//! The layout of a small page: upright, one panel above another; on its side, two columns.

mod buttons;
mod rows;

use super::{
    geometry::Rect,
    panels::{
        button::button, caption::Caption, code, figures, header::Header, lanes::Lanes, notice, pad,
        paragraph::Paragraph, place, player, solo, strip, timeline,
    },
    sketch::{FINGER, PHONE_TEXT, Sketch, Style},
    theme, wording,
};
use crate::workbench::{Workbench, look::Viewpoint};

const GAP: f32 = 4.0;
const PADDING: f32 = 8.0;

fn text(color: theme::Color) -> Style {
    Style::new(PHONE_TEXT, color)
}

pub fn draw(sketch: &mut Sketch, whole: Rect, workbench: &Workbench) {
    let mut area = whole.inset(6.0, 4.0);
    let (bench, is_upright) = (workbench.bench(), whole.height() > whole.width());
    let caption = workbench
        .course()
        .filter(|_| !workbench.help)
        .map(|course| wording::caption(course, bench.selected(), workbench.language));

    // On its side, the caption and the buttons have a column of their own.
    let mut side = (!is_upright).then(|| {
        area.cut_right(if caption.is_some() { (0.42 * area.width()).max(290.0) } else { 150.0 })
    });
    area.cut_right(side.map_or(0.0, |_| 6.0));
    header(sketch, &mut area, &wording::header(workbench));
    let foot = side.as_mut().unwrap_or(&mut area);
    buttons::bar(sketch, foot, workbench);
    if let Some(caption) = &caption {
        self::caption(sketch, foot, caption, is_upright);
    }

    if pad::is_wanted(workbench) {
        pad::draw(sketch, area.cut_bottom(FINGER + GAP).cut_bottom(FINGER), workbench);
    }

    let lanes = wording::lanes(workbench);
    if workbench.help {
        buttons::all(sketch, area, workbench);
    } else if workbench.look.view == Viewpoint::Player {
        player::draw(sketch, area, &lanes);
    } else if bench.shows_one_loop() {
        one_loop(sketch, area, &lanes);
    } else {
        rows::draw(sketch, area, &lanes);
    }
    notice::draw(sketch, area, workbench.notice.as_ref());
}

fn header(sketch: &mut Sketch, area: &mut Rect, header: &Header) {
    sketch.group();
    let large = Style::new(15.0, theme::TEXT).bold();
    sketch.text(area.cut_top(22.0), large, &header.title);

    // Room for two lines at least, so that the panels do not jump when a word is added.
    let parts = header.position.iter().chain([&header.status]).chain(&header.badges);
    let (small, fps_width) = (text(theme::MUTED), text(theme::TEXT).width_of(10));
    // A line breaks between phrases, and not in one such as "10 ticks/s".
    let phrases = parts.flat_map(|part| part.split(" · ")).map(|phrase| match phrase.len() {
        ..24 => phrase.replace(' ', "\u{a0}"),
        _ => phrase.into(),
    });
    let status = Paragraph::plain(&phrases.collect::<Vec<_>>().join("\u{a0}· "));
    let mut rows =
        area.cut_top(status.height(area.width() - fps_width, small).max(2.0 * small.pitch()));
    sketch.text(
        rows.cut_right(fps_width).cut_top(small.pitch()),
        text(theme::TEXT).bold().right(),
        &header.fps,
    );
    status.draw(sketch, &mut rows, small);
    area.cut_top(GAP);
}

fn caption(sketch: &mut Sketch, area: &mut Rect, caption: &Caption, is_upright: bool) {
    sketch.group();
    button(sketch, area.cut_bottom(FINGER), &caption.button, caption.action, true);
    area.cut_bottom(GAP);

    let style = text(theme::TEXT);
    let paragraphs: Vec<_> = caption.rows.iter().map(|(_, spans)| Paragraph::new(spans)).collect();
    let needed: f32 =
        paragraphs.iter().map(|text| text.height(area.width() - 2.0 * PADDING, style) + GAP).sum();
    // The usual captions all get the same room, so that the lanes stand still from one to the next.
    let height = if is_upright {
        needed.max(7.0 * style.pitch() + 2.0 * GAP) + PADDING
    } else {
        area.height()
    };
    let panel = area.cut_bottom(height);
    area.cut_bottom(GAP);
    sketch.panel(panel);
    let mut inner = panel.inset(PADDING, PADDING / 2.0 + 1.0);
    for (paragraph, color) in paragraphs.iter().zip([theme::TEXT, theme::MUTED]) {
        sketch.group();
        paragraph.draw(sketch, &mut inner, text(color));
        inner.cut_top(GAP);
    }
}

/// The stage, and as many of the other panels as leave it room.
fn one_loop(sketch: &mut Sketch, mut area: Rect, lanes: &Lanes) {
    let probe = lanes.selected;
    let is_landscape = probe.lane().camera.is_some();
    let mut left = area.height() - if is_landscape { 240.0 } else { 130.0 };
    let [with_time, with_figures, with_code] = [78.0, 104.0, 138.0].map(|height| {
        left -= height + GAP;
        (left >= 0.0).then_some(height)
    });
    let mut next = |height: f32| area.cut_bottom(height + GAP).cut_bottom(height);
    if let Some(place) = with_code.map(&mut next) {
        code::draw(sketch, place, probe.lane().rules().strategy);
    }
    if let Some(place) = with_figures.map(&mut next) {
        figures::draw(sketch, place, probe);
    }
    if let Some(place) = with_time.map(&mut next) {
        match probe.experiment.setup().lanes[probe.index].machine.has_screen() {
            _ if is_landscape => place::panel(sketch, place, probe),
            true => strip::panel(sketch, place, probe, lanes.stretch),
            false => timeline::draw(sketch, place, probe),
        }
    }
    solo::draw(sketch, area, probe, lanes.ruler);
}
