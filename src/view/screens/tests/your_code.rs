//! Try your code.

use super::*;
use crate::{lab::ms, settings::Setting};

fn editor() -> AppState {
    let mut state = opening();
    click(&mut state, "Try your code");
    state
}

fn update(state: &AppState) -> String {
    state.session().text_of(Setting::Update)
}

#[test]
fn typing_gives_a_verdict_with_its_figures_and_a_link_to_the_lesson() {
    let mut state = editor();
    state.type_text("update", "x += 7");
    let figures = "420.0 px at 30 fps, 840.0 px at 60 fps and 2016.0 px at 144 fps";
    assert_says(&narrow(&state), &["depends on the frame rate", figures, "See the lesson"]);
    click(&mut state, "Fixed, interpolated");
    assert_says(&wide(&state), &["behaves the same"]);
}

#[test]
fn an_example_has_only_a_link_to_its_lesson_which_then_shows_the_fix() {
    let mut state = editor();
    assert_omits(&wide(&state), &["Lesson 6.1", "The fix", "In every frame"]);
    click(&mut state, "See the lesson: Friction as a multiplier");
    assert_says(&wide(&state), &["Lesson 6.1", "The fix", "pow(0.9, 60 * dt)"]);
    click(&mut state, "Fixed, interpolated");
    assert_says(&wide(&state), &["In every frame"]);
}

#[test]
fn an_error_names_its_line_and_the_last_good_code_keeps_running() {
    let mut state = editor();
    state.type_text("update", "x += 100 * dt");
    state.type_text("update", "x += 100 * dt\nx += vv2 *");
    state.session_mut().advance(ms(1000));
    assert_says(&wide(&state), &["Line 2: There is no variable called 'vv2'", "x = 100.0"]);
    state.type_text("update", "while (true) {}");
    assert_says(&wide(&state), &["Line 1: The code stopped"]);
}

#[test]
fn typed_code_is_saved_with_its_errors_and_survives_leaving_and_choosing_an_example() {
    let (mut state, typed) = (editor(), "if held:\n\tx += 'a' \"\"\" \\ ação\n");
    state.type_text("update", typed);
    let file = state.description().to_file();
    assert_eq!(update(&opened(file.trim_start_matches("format = 1\n"))), typed);
    click(&mut state, "Thrust");
    click(&mut state, "Undo");
    assert_eq!(update(&state), typed);
    click(&mut state, "Lab");
    assert!(state.unsaved_work().is_some());
    click(&mut state, "Try your code");
    assert_eq!(update(&state), typed);
}

#[test]
fn code_with_no_machine_opens_at_three_rates() {
    assert_says(&wide(&opened("update = 'y += dt'")), &["30 fps y =", "60 fps y =", "144 fps y ="]);
}

#[test]
fn an_exercise_offers_a_hint_and_only_then_the_answer() {
    let mut state = in_lesson("exercise-speed");
    assert_says(&wide(&state), &["Not solved yet.", "The goal is not met at 30 fps, 144 fps."]);
    assert_omits(&wide(&state), &["speed times time", "Show the answer"]);
    state.type_text("update", "x = 300 * time");
    assert_says(&wide(&state), &["Solved.", "Make the square move"]);
    click(&mut state, "Give me a hint");
    assert_says(&wide(&state), &["speed times time"]);
    click(&mut state, "Show the answer");
    assert_eq!(update(&state), "x += 300 * dt");
}
