//! The problems that people see in their own games, each with the lesson that explains it.

use super::BUILT_IN;
use crate::text::{LocalizedStr, symptom::*};

pub struct Symptom {
    pub words: LocalizedStr,
    lesson: &'static str,
}

impl Symptom {
    /// The index of its lesson in [`BUILT_IN`].
    pub fn lesson_index(&self) -> usize {
        BUILT_IN.iter().position(|lesson| lesson.name == self.lesson).expect("a built-in lesson")
    }
}

const fn symptom(words: LocalizedStr, lesson: &'static str) -> Symptom {
    Symptom { words, lesson }
}

/// Each heading, with its symptoms.
pub const GROUPS: &[(LocalizedStr, &[Symptom])] = &[
    (
        MOTION,
        &[
            symptom(FAST_MONITOR, "max-framerate"),
            symptom(SHAKING_PLAYER, "camera"),
            symptom(MICRO_STUTTER, "noisy-clock"),
            symptom(LONG_SESSION, "coarse-clock"),
            symptom(CAPPED, "frame-cap"),
            symptom(CHOPPY_SLOW_MOTION, "slow-motion"),
            symptom(FLICKERING_SPRITES, "pixel-art"),
            symptom(STREAK, "teleport"),
            symptom(OTHER_PLAYERS, "remote-player"),
            symptom(OVERSHOOT, "ahead-or-between"),
        ],
    ),
    (PHYSICS, &[symptom(THROUGH_WALLS, "tunnelling"), symptom(EXPLOSION, "blow-up")]),
    (
        SLOWNESS,
        &[
            symptom(FREEZE, "hitch"),
            symptom(EVER_SLOWER, "spiral"),
            symptom(HALVED, "vsync"),
            symptom(SLEEPING, "sleep"),
            symptom(VSYNC_LAG, "vsync"),
            symptom(LATE_CONTROLS, "lag-and-delay"),
        ],
    ),
    (
        MACHINES,
        &[
            symptom(TOO_FAST, "machine-speed"),
            symptom(HIGHER_JUMPS, "odd-physics"),
            symptom(LERP, "easing"),
            symptom(FIRE_RATE, "cooldown"),
            symptom(SLIDING, "friction"),
            symptom(ACCELERATION, "thrust"),
            symptom(SENSITIVITY, "mouse-look"),
            symptom(SLOWER_WHEN_FAST, "dt-twice"),
            symptom(STUCK, "whole-numbers"),
            symptom(LOSING_TIME, "whole-milliseconds"),
            symptom(LOST_INPUT, "lost-input"),
            symptom(REPLAY, "replay"),
            symptom(DESYNC, "lockstep"),
        ],
    ),
];

#[cfg(test)]
#[test]
fn every_symptom_leads_to_a_lesson_and_every_lesson_about_a_fault_has_a_symptom() {
    let indices: Vec<_> =
        GROUPS.iter().flat_map(|(_, all)| *all).map(Symptom::lesson_index).collect();
    let others = BUILT_IN[..super::examples().end]
        .iter()
        .enumerate()
        .filter(|(index, _)| !indices.contains(index));
    let others: Vec<_> = others.map(|(_, lesson)| &lesson.name).collect();
    // These lessons teach how a loop works.
    assert_eq!(others, ["article", "variable-step", "accumulator", "which-loop"]);
}
