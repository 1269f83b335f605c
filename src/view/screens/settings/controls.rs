//! The control of each setting: its name and its value, above a slider or a choice.

use crate::{
    lab::machine::{Computer, PresentMode},
    settings::{Layer, Setting, control::ControlKind},
    state::{FrameSource, panel_state::Scope},
    text::{Language, machine, panel},
    ui::style::{CONTROL_HEIGHT, TOUCH_HEIGHT},
    view::screens::prelude::*,
};

/// The control of a setting, for the lanes that are in scope.
pub fn control(context: Context, setting: Setting) -> Widget {
    let Some(control) = setting.control() else { return column([]) };
    let (session, language) = (context.state.session(), context.language);
    let mut lanes: Vec<_> =
        session.lanes_using(setting).map(|lane| session.in_force(lane)).collect();
    lanes.dedup_by(|one, other| setting.is_same(one, other));
    let (current, mut value) = match lanes[..] {
        [lane] => (setting.write(lane), setting.value_label(lane, language).unwrap_or_default()),
        _ => (None, context.words(panel::MIXED).into()),
    };
    let mut label = capitalised(context.words(control.words.label));
    if !setting.group().is_per_lane() && session.scope == Scope::Selected {
        label = panel::for_all_lanes(language, label);
    }

    let actions = setting.options().map(|option| Action::Edit(Edit::Set(option)));
    let input = match &control.kind {
        ControlKind::Slider => {
            let position = current.map(|value| control.slider_position(&value));
            let stops = actions.collect();
            Slider { label: label.clone(), value: value.clone(), stops, position }.into()
        }
        ControlKind::Buttons { labels } => {
            // The selected option already shows the value.
            if current.is_some() {
                value.clear();
            }
            let all = control.options.iter().zip(labels).zip(actions);
            let options = all.map(|((own, words), action)| {
                option(words.get(language), action, current.as_ref() == Some(own))
            });
            choice(&label, options)
        }
    };

    let reason = session.why_unused(setting).map(|reason| note(context.words(reason)));
    let value = if lanes.is_empty() || reason.is_some() {
        Span::new(context.words(panel::UNUSED)).colored(theme::MUTED)
    } else {
        Span::new(value).bold()
    };
    let name = name_and_value(&label, value).tooltip(context.words(control.words.meaning));
    let rest: Vec<_> = if lanes.is_empty() {
        // The reason takes the slider's place, so that the controls below it do not move.
        let height = if context.is_touch { TOUCH_HEIGHT } else { CONTROL_HEIGHT };
        vec![column(reason).min_height(height)]
    } else {
        let warning = (setting == Setting::Cap).then(|| cap_warning(context)).flatten();
        [input].into_iter().chain(reason).chain(warning).collect()
    };
    column([name].into_iter().chain(rest)).gap(TIGHT).id(setting.name())
}

/// A control under its name.
pub fn labelled(label: &str, input: Widget) -> Widget {
    column([text(TextStyle::Control, capitalised(label)), input]).gap(TIGHT)
}

fn name_and_value(label: &str, value: Span) -> Widget {
    row([text(TextStyle::Control, label).grow(1.0), spans(TextStyle::Control, [value])])
}

fn cap_warning(context: Context) -> Option<Widget> {
    let session = context.state.session();
    let lanes = &session.experiment().setup().lanes;
    let mut computers = session.in_scope().filter_map(|lane| lanes[lane].machine.computer());
    let warning = computers.find_map(|computer| unreachable_cap(computer, context.language))?;
    Some(spans(TextStyle::Small, [Span::new(warning).colored(theme::WARNING)]))
}

/// Says why a simulated machine cannot reach its frame cap, if it cannot.
fn unreachable_cap(computer: &Computer, language: Language) -> Option<String> {
    let cap = computer.cap?;
    let screen = computer.screen.filter(|screen| screen.sync != PresentMode::Mailbox);
    match screen.map(|screen| screen.refresh).filter(|&refresh| refresh <= computer.fps) {
        Some(refresh) => {
            (cap > refresh).then(|| panel::cap_above_refresh(language, language.decimal(refresh)))
        }
        None => (cap > computer.fps)
            .then(|| panel::cap_above_max_fps(language, language.decimal(computer.fps))),
    }
}

pub fn frame_source(context: Context) -> Widget {
    let session = context.state.session();
    let lanes = &session.experiment().setup().lanes;
    let all = [
        (FrameSource::ThisComputer, machine::THIS),
        (FrameSource::Simulated, panel::SIMULATED),
        (FrameSource::Recorded, panel::RECORDED),
    ];
    let offered = all.into_iter().take(2 + usize::from(session.has_recorded_machine()));
    let options = offered.map(|(source, words)| {
        let is_used =
            session.in_scope().all(|lane| FrameSource::of(&lanes[lane].machine) == source);
        option(context.words(words), Action::Edit(Edit::Machine(source)), is_used)
    });
    let label = context.words(panel::FRAMES_FROM);
    labelled(label, choice(label, options))
}

/// The window's cap belongs to no lane, so it is offered whatever the lanes are.
pub fn window_cap(context: Context) -> Widget {
    let (setting, cap) = (Setting::WindowCap, context.state.session().window_cap());
    let Some(control) = setting.control() else { return column([]) };
    let layer = Layer { window_cap: Some(cap), ..Layer::default() };
    let label = capitalised(context.words(control.words.label));
    let value = setting.value_label(&layer, context.language).unwrap_or_default();
    let name = name_and_value(&label, Span::new(&value).bold())
        .tooltip(context.words(control.words.meaning));
    let caps = setting.options().filter_map(|option| option.layer().window_cap);
    let stops = caps.map(|cap| Action::Edit(Edit::WindowCap(cap))).collect();
    let position = Some(control.slider_position(&cap.to_string()));
    let slider = Slider { label, value, stops, position };
    column([name, slider.into(), note(context.words(panel::WINDOW_CAP_NOTE))]).gap(TIGHT)
}
