//! One figure of the guide: its stage, and a row of controls under it.

use super::{Tree, charts, lab_controls, lanes, prelude::*, pseudocode, step_through, your_code};
use crate::{
    settings::{Setting, control::SettingOption},
    text::{Language, caption, guide, step_through as stepping},
};

/// The least height of a stage on a phone, and in a wider column.
const NARROW_HEIGHT: f32 = 230.0;
const WIDE_HEIGHT: f32 = 290.0;

pub struct FigureSlider {
    pub setting: Setting,
    pub stops: Vec<SettingOption>,
    /// The index of the stop that is in force.
    pub position: usize,
}

/// `link` is the address that opens the same experiment in the lab.
pub fn tree(context: Context, own_slider: Option<&FigureSlider>, link: &str) -> Tree {
    let is_paused = context.state.session().playback().paused;
    let pause = if is_paused { guide::PLAY } else { stepping::PAUSE };
    let pause = context.button(pause, Action::Play(Play::Pause));
    let open = Button::with_event(context.words(caption::OPEN_IN_LAB), Event::OpenUrl(link.into()));
    let [pause, open] = [pause, open].map(|button| button.look(Look::Quiet).into());
    let links = row([spacer(), pause, open]).gap(0.0).id("links");

    let mut children = Vec::new();
    let mut controls = Vec::new();
    if context.state.session().has_code() {
        let link_to =
            |name: &str, language: Language| format!("?lesson={name}&lang={}", language.tag());
        children = your_code::in_guide(context, link_to);
        controls.push(spacer());
    } else if context.state.session().shows_step_through() {
        let lane_ref = context.state.session().selected();
        children.extend([lanes::panel(context), charts::accumulator(context, lane_ref)]);
        children.extend([pseudocode::of_selected_lane(context), step_through::sentence(context)]);
        controls.push(buttons([
            context.button(stepping::NEXT_LINE, Action::Play(Play::NextLine)).look(Look::Primary),
            context.button(stepping::NEXT_FRAME, Action::Play(Play::NextFrame)),
        ]));
        controls.push(spacer());
    } else {
        let height = if context.is_narrow { NARROW_HEIGHT } else { WIDE_HEIGHT };
        children.push(lanes::panel(context).min_height(height));
        controls.push(own_slider.map_or_else(spacer, |own| slider(context, own)));
    }
    controls.push(links);
    children.push(stack(context, controls).gap(0.0).id("controls"));
    Tree { title: String::new(), screen_id: String::new(), root: column(children).gap(SMALL_GAP) }
}

fn slider(context: Context, own: &FigureSlider) -> Widget {
    let label = match own.setting {
        Setting::Fps => context.words(guide::FRAME_RATE),
        Setting::UpdateCost => context.words(guide::TICK_COST),
        other => other.label().map_or(other.name(), |label| context.words(label)),
    };
    let value = own.setting.value_label(&own.stops[own.position].layer(), context.language);
    let slider = Slider {
        label: capitalised(label),
        value: value.unwrap_or_default(),
        stops: own.stops.iter().map(|&stop| Action::Edit(Edit::Set(stop))).collect(),
        position: Some(own.position as f32),
    };
    lab_controls::slider(context, slider)
}
