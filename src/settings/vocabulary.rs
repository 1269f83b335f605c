//! Every setting, declared once: its help, its name, its field, and the form of its value.

use std::{num::NonZeroU32, sync::Arc, time::Duration};

use timestep_lab::timing::Rate;

use super::{
    layer::{Group, Setting},
    values::{self, Cap, Capture, Limit},
};
use crate::{
    lab::{
        machine::{FrameList, Hitch, Sync, Unit},
        scenes::SceneKind,
        strategy::{Follow, Physics, Strategy},
    },
    text::Words,
};

macro_rules! vocabulary {
    ($($group:ident { $(#[doc = $help:literal] $name:literal $field:ident: $type:ty = $form:ident,)* })*) => {
        /// The settings that one source gives: some flags, a lane, a step, a key.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Layer {
            $($(pub $field: Option<$type>,)*)*
        }

        pub static ALL: &[Setting] = &[$($(Setting {
            name: $name,
            group: Group::$group,
            help: $help,
            shape: values::$form.shape,
            read: |layer, text| (values::$form.parse)(text).map(|value| layer.$field = Some(value)),
            write: |layer| layer.$field.as_ref().map(values::$form.show),
            given: |layer| layer.$field.is_some(),
            same: |one, other| one.$field == other.$field,
            copy: |to, from| to.$field.clone_from(&from.$field),
        },)*)*];
    };
}

vocabulary! {
    Experiment {
        /// What moves: glide, run, jump, spring, bullet, pointer, chase or cooldown [default: glide]
        "scene" scene: &'static SceneKind = SCENE,
        /// The speed of glide, in pixels a second [default: 430]
        "velocity" velocity: f64 = VELOCITY,
        /// For the jitter, the noise and the bullet's shots [default: 0]
        "seed" seed: u64 = SEED,
        /// How long to run [default: 10, or a whole list, capture or lesson; a window stays open]
        "duration" duration: Duration = SECONDS,
    }
    Loop {
        /// naive, variable, fixed, extrapolate, interpolate, semi-fixed or render-tick; a comma list makes several lanes [default: extrapolate; all of them in compare]
        "strategy" strategy: Vec<Strategy> = STRATEGIES,
        /// Ticks a second, such as 60, 59.94 or 1/6 [default: 60; 10 in a picture of glide or pointer]
        "tick-rate" tick_rate: Rate = RATE,
        /// Drop the part of a frame above this [default: 250; off for variable]
        "max-frame" max_frame: Limit<Duration> = MAX_FRAME,
        /// Run at most this many ticks a frame, and drop the rest
        "max-updates" max_updates: Limit<NonZeroU32> = MAX_UPDATES,
        /// With --max-updates: run the rest in later frames
        "keep-debt" keep_debt: bool = SWITCH,
        /// Round each dt to whole periods of this refresh rate
        "snap" snap: Limit<Rate> = RATE_OR_OFF,
        /// The update that people write first, or one that does not depend on dt [default: usual]
        "physics" physics: Physics = PHYSICS,
        /// What the camera of run keeps to: red with a lag, red, or blue [default: eased]
        "camera" camera: Follow = CAMERA,
        /// A name for the lane
        "label" label: Words = LABEL,
    }
    Simulated {
        /// How many frames it can work out in a second [default: 60; 1000 with --screen or a simulated --cap]
        "fps" fps: Rate = RATE,
        /// A screen that refreshes at this rate
        "screen" screen: Limit<Rate> = RATE_OR_OFF,
        /// How frames reach that screen [default: vsync]
        "sync" sync: Sync = SYNC,
        /// The limit on the frame rate; in a window with no --screen, the window's own [default: vsync there, else off]
        "cap" cap: Cap = CAP,
        /// Each frame is really longer or shorter by up to this
        "jitter" jitter: Duration = MILLISECONDS,
        /// Each clock reading is off by up to this, while frames keep their beat
        "clock-noise" clock_noise: Duration = MILLISECONDS,
        /// A frame lasts at least this long for each update that it ran
        "update-cost" update_cost: Duration = MILLISECONDS,
        /// The first frame from that moment on lasts that long; repeatable
        "hitch" hitch: Vec<Hitch> = HITCHES,
    }
    List {
        /// Frame times in milliseconds, such as 200,400,100
        "frame-times" frame_times: Arc<FrameList> = FRAME_TIMES,
    }
    Capture {
        /// A game's frames from PresentMon, MangoHud, CapFrameX and others, or - for standard input
        "capture" capture: Capture = CAPTURE,
        /// Which process of the capture [default: the one with the most frames]
        "process" process: String = PROCESS,
        /// The column of frame times in a table of your own, by name or from 1
        "column" column: String = COLUMN,
        /// What its numbers are in [default: by the column's name; else s if most are below 0.1, and otherwise ms]
        "unit" unit: Unit = UNIT,
        /// Its numbers are moments, and not lengths
        "timestamps" timestamps: bool = SWITCH,
    }
    Staging {
        /// The moments at which Space is pressed
        "presses" presses: Arc<[Duration]> = MOMENTS,
        /// Check the first lane's states against the second's, the third's against the fourth's
        "paired" paired: bool = SWITCH,
        /// In a picture, stand still this long at the end, and start again
        "rest" rest: Duration = SECONDS,
        /// The lane that is selected at the start
        "select" select: usize = LANE_NUMBER,
    }
}
