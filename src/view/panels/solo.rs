//! The stage of the one-loop screen, with its legend and the scene's own figures.

use crate::{
    controls::Controls,
    lab::lessons::Reading,
    view::{
        geometry::Rect,
        readings,
        sketch::{Sketch, Style},
        stage, theme,
    },
};

pub fn draw(sketch: &mut Sketch, area: Rect, controls: &Controls) {
    sketch.panel(area);
    let mut inner = area.inset(sketch.pick(20.0, 10.0), sketch.pick(6.0, 3.0));
    let mut row = inner.cut_top(sketch.pick(34.0, 22.0));
    let legend = stage::legend(sketch, row, controls);
    row.cut_left(legend);

    sketch.group();
    let (experiment, index) = (controls.experiment(), controls.selected());
    let lane = &experiment.lanes()[index];
    let muted = Style::new(sketch.pick(13.0, 12.0), theme::MUTED).right();
    let mut put = |sketch: &mut Sketch, style: Style, text: &str| {
        let width = sketch.text(row, style, text);
        row.cut_right(width + style.width_of(1));
    };
    for (reading, figure) in
        [(Reading::Presses, lane.press_figure()), (Reading::SceneFigure, lane.scene_figure())]
    {
        if figure.is_none() {
            continue;
        }
        if let Some(exact) =
            readings::exact_figure(index, controls).filter(|_| reading == Reading::SceneFigure)
        {
            put(sketch, muted, &format!("({exact})"));
        }
        let value = readings::read(reading, index, controls);
        put(
            sketch,
            Style { color: if value.amiss { theme::WARNING } else { theme::TEXT }, ..muted.bold() },
            &value.text,
        );
        put(
            sketch,
            muted,
            &format!(
                " {}",
                sketch.pick(
                    readings::label(reading, controls),
                    readings::short_label(reading, controls)
                )
            ),
        );
    }

    inner.cut_top(sketch.pick(6.0, 0.0));
    inner.cut_bottom(sketch.pick(2.0, 1.0));
    stage::draw(sketch, inner, controls, index, true);
}
