//! The lab's own controls: the loop, the tick rate and the frame cap.

use timestep_lab::timing::Rate;

use super::prelude::*;
use crate::{
    lab::{machine::MachineKind, strategy::Strategy},
    names::VariantArray,
    settings::{Setting, control::SettingOption, display::WindowCap},
    text::{common, lab as words, network, panel},
    ui::widget::ChoiceOption,
};

fn with_key(context: Context, key: &str, option: ChoiceOption<Action>) -> ChoiceOption<Action> {
    let has_room = !context.is_touch && !context.is_narrow;
    ChoiceOption { key: has_room.then(|| key.into()), ..option }
}

pub fn loops(context: Context) -> Widget {
    let session = context.state.session();
    let selected = session.selected_setup().config.strategy;
    let mut options = Vec::new();
    for (&strategy, number) in Strategy::VARIANTS.iter().zip(1..) {
        let name = context.words(strategy.words().short);
        let option = option(name, Action::Edit(Edit::Loop(strategy)), strategy == selected);
        options.push(with_key(context, &number.to_string(), option));
    }
    choice(context.words(panel::LOOP), options).id("loops")
}

/// Switches between one lane and all of them.
pub fn all_loops(context: Context) -> Widget {
    let session = context.state.session();
    let label = match (session.shows_one_loop(), session.experiment().lanes().len()) {
        (true, 1) => words::ALL_LOOPS,
        (true, _) => words::ALL_LANES,
        (false, _) => words::ONE_LANE,
    };
    Widget::from(context.button(label, Action::Edit(Edit::ToggleAllLoops))).id("all-loops")
}

/// The tick rate, the remote scene's network, and whatever sets the selected lane's frame rate.
pub fn rates(context: Context) -> Vec<Widget> {
    let session = context.state.session();
    let own_slider = |setting: Setting| {
        let label = setting.label().map_or(setting.name(), |label| context.words(label));
        setting_slider(context, setting, &capitalised(label))
    };
    let is_used = |setting| session.lanes_using(setting).next().is_some();
    let mut controls = Vec::new();
    if is_used(Setting::TickRate) || !is_used(Setting::Buffer) {
        controls.push(own_slider(Setting::TickRate));
    }
    if is_used(Setting::Buffer) {
        controls.push(own_slider(Setting::NetJitter));
        controls.push(setting_slider(context, Setting::Buffer, context.words(network::BUFFER)));
    }
    if Setting::Sleep.is_given(&session.settings().lanes[session.selected().index]) {
        controls.push(own_slider(Setting::Sleep));
    }
    match session.selected_setup().machine {
        MachineKind::ThisComputer => controls.extend(window_cap(context)),
        MachineKind::Simulated(_) => {
            controls.push(setting_slider(context, Setting::Fps, context.words(words::TOP_SPEED)));
            controls.push(setting_slider(context, Setting::Cap, context.words(words::FRAME_CAP)));
        }
        MachineKind::Recorded(_) => {}
    }
    controls
}

pub fn slider(context: Context, slider: Slider<Action>) -> Widget {
    let name = text(TextStyle::Small, &slider.label);
    let name = if context.is_narrow { name.width(84.0) } else { name };
    let value = spans(TextStyle::Control, [Span::new(&slider.value).bold()]).min_width(72.0);
    let id = slider.label.clone();
    let all = row([name, Widget::from(slider).grow(1.0), value]).gap(SMALL_GAP).id(id);
    if context.is_narrow { all } else { all.grow(1.0).min_width(240.0) }
}

fn setting_slider(context: Context, setting: Setting, label: &str) -> Widget {
    let session = context.state.session();
    let own = session.in_force(session.selected().index);
    let is_shared =
        session.lanes_using(setting).all(|lane| setting.is_same(session.in_force(lane), own));
    let is_used = session.lanes_using(setting).next().is_some();
    let value = setting.value_label(own, context.language);
    let position = setting.control().zip(setting.write(own));
    let position = position.map(|(control, value)| control.slider_position(&value));
    let value = match value {
        _ if !is_used => context.words(words::NOT_USED).into(),
        Some(value) if is_shared => value,
        _ => context.words(common::VARIES).into(),
    };
    let stops = setting.options().map(|option| Action::Edit(Edit::Set(option))).collect();
    let position = if is_shared && is_used { position } else { None };
    slider(context, Slider { label: label.into(), value, stops, position })
}

/// A slider of frame rates, and a choice between its rate, vsync and no cap.
fn window_cap(context: Context) -> [Widget; 2] {
    let Context { state, language, .. } = context;
    let cap = state.session().window_cap();
    let rate_of = |option: SettingOption| match option.layer().window_cap {
        Some(WindowCap::Fps(rate)) => Some(rate),
        _ => None,
    };
    let rates: Vec<Rate> = Setting::WindowCap.options().filter_map(rate_of).collect();
    let rate = match cap {
        WindowCap::Fps(rate) => rate,
        WindowCap::Vsync | WindowCap::Off => state.pacing.vsync_rate(),
    };
    let set = |cap| Action::Edit(Edit::WindowCap(cap));
    let slower = rates.iter().filter(|other| other.as_hz() < rate.as_hz()).count() as f32;
    // The rate of vsync may be a measurement, so its thumb stays on a stop while that settles.
    let is_on_stop = rates.contains(&rate) || cap == WindowCap::Vsync;
    let position = if is_on_stop { slower } else { slower - 0.5 };
    let position = position.clamp(0.0, rates.len() as f32 - 1.0);
    let fps = format!("{} fps", language.rate(rate));
    let [vsync, uncapped] = [words::VSYNC, words::UNCAPPED].map(|label| context.words(label));
    let track = Slider {
        label: context.words(words::FRAME_CAP).into(),
        value: match cap {
            WindowCap::Fps(_) => fps.clone(),
            WindowCap::Vsync => vsync.into(),
            WindowCap::Off => context.words(words::NO_CAP).into(),
        },
        stops: rates.iter().map(|&rate| set(WindowCap::Fps(rate))).collect(),
        position: (cap != WindowCap::Off).then_some(position),
    };
    // This remembers the cap, so that C brings it back.
    let uncap = if cap == WindowCap::Off { set(cap) } else { Action::Edit(Edit::ToggleCap) };
    let options = [
        option(fps, set(WindowCap::Fps(rate)), cap == WindowCap::Fps(rate)),
        with_key(context, "V", option(vsync, set(WindowCap::Vsync), cap == WindowCap::Vsync)),
        with_key(context, "C", option(uncapped, uncap, cap == WindowCap::Off)),
    ];
    [slider(context, track), choice(context.words(words::FRAME_CAP), options).id("cap")]
}
