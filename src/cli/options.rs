//! The options that several commands share. A value may start with a hyphen, so that a negative
//! number gets an error about the number, not about an unknown flag.

use std::{num::NonZeroU32, path::PathBuf, time::Duration};

use clap::Args;
use timestep_lab::timing::Rate;

use super::values::{self, MaxFrame, one_of};
use crate::{
    lab::{
        lessons,
        machine::Hitch,
        scenes::{self, SceneKind},
        strategy::Strategy,
    },
    text::Language,
    view::Size,
};

#[derive(Args)]
#[command(next_help_heading = "Experiment")]
pub struct ExperimentArgs {
    /// The loop; a comma list makes several lanes [default: extrapolate; all of them in compare]
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = one_of(Strategy::ALL.map(|strategy| (strategy.name(), strategy))))]
    pub strategy: Vec<Strategy>,
    /// What moves [default: glide]
    #[arg(long, value_name = "NAME", value_parser = one_of(scenes::ALL.iter().map(|&scene| (scene.name, scene))))]
    pub scene: Option<&'static SceneKind>,
    /// Start from a lesson's settings; other flags override them
    #[arg(long, value_name = "NAME", value_parser = one_of(lessons::ALL.iter().map(|lesson| lesson.name).zip(0_usize..)))]
    pub lesson: Option<usize>,
    /// Ticks a second, such as 60, 59.94 or 1/6 [default: 60; 10 in a picture of glide or pointer]
    #[arg(long, value_name = "HZ", allow_hyphen_values = true)]
    pub tick_rate: Option<Rate>,
    /// The speed of glide, in pixels a second [default: 430]
    #[arg(long, value_name = "PX", allow_hyphen_values = true, value_parser = values::velocity)]
    pub velocity: Option<f64>,
    /// How long to run [default: 10, or a whole list, capture or lesson; a window stays open]
    #[arg(long, value_name = "SECONDS", allow_hyphen_values = true, value_parser = values::seconds)]
    pub duration: Option<Duration>,
    #[command(flatten)]
    pub guards: GuardArgs,
    #[command(flatten)]
    pub computer: SimulationArgs,
    #[command(flatten)]
    pub frame_list: RecordingArgs,
}

#[derive(Args)]
#[command(next_help_heading = "Guards")]
pub struct GuardArgs {
    /// Drop the part of a frame above this [default: 250]
    #[arg(long, value_name = "MS|off", allow_hyphen_values = true, value_parser = values::max_frame)]
    pub max_frame: Option<MaxFrame>,
    /// Run at most this many ticks a frame, and drop the rest
    #[arg(long, value_name = "N", allow_hyphen_values = true, value_parser = values::count)]
    pub max_updates: Option<NonZeroU32>,
    /// With --max-updates: run the rest in later frames
    #[arg(long)]
    pub keep_debt: bool,
    /// Round each dt to whole periods of this refresh rate
    #[arg(long, value_name = "HZ", allow_hyphen_values = true)]
    pub snap: Option<Rate>,
}

#[derive(Args)]
#[command(next_help_heading = "Simulated machine (the default without a window)")]
pub struct SimulationArgs {
    /// Frames a second [default: 60]
    #[arg(long, value_name = "HZ", allow_hyphen_values = true)]
    pub fps: Option<Rate>,
    /// Each frame is really longer or shorter by up to this
    #[arg(long, value_name = "MS", allow_hyphen_values = true, value_parser = values::milliseconds)]
    pub jitter: Option<Duration>,
    /// Each clock reading is off by up to this, while frames keep their beat
    #[arg(long, value_name = "MS", allow_hyphen_values = true, value_parser = values::milliseconds)]
    pub clock_noise: Option<Duration>,
    /// A frame lasts at least this long for each update that it ran
    #[arg(long, value_name = "MS", allow_hyphen_values = true, value_parser = values::milliseconds)]
    pub update_cost: Option<Duration>,
    /// The first frame from that moment on lasts that long; repeatable
    #[arg(long, value_name = "SECONDS:MS", allow_hyphen_values = true, value_parser = values::hitch)]
    pub hitch: Vec<Hitch>,
    /// For the jitter, the noise and the bullet's shots [default: 0]
    #[arg(long, value_name = "N", allow_hyphen_values = true, value_parser = values::seed)]
    pub seed: Option<u64>,
}

#[derive(Args)]
#[command(next_help_heading = "Recorded machine")]
pub struct RecordingArgs {
    /// Frame times in milliseconds, such as 200,400,100
    #[arg(long, value_name = "MS,...", value_delimiter = ',', allow_hyphen_values = true, value_parser = values::milliseconds)]
    pub frame_times: Vec<Duration>,
    /// A game's frames from PresentMon, MangoHud, CapFrameX and others, or - for standard input
    #[arg(long, value_name = "FILE")]
    pub capture: Option<PathBuf>,
    /// Which process of the capture [default: the one with the most frames]
    #[arg(long, value_name = "NAME|PID")]
    pub process: Option<String>,
}

#[derive(Args)]
#[command(next_help_heading = "Picture")]
pub struct PictureArgs {
    /// In pixels [default: 1280x720; a window shrinks to fit its monitor]
    #[arg(long, value_name = "WxH", allow_hyphen_values = true, value_parser = values::size)]
    pub size: Option<Size>,
    #[command(flatten)]
    pub language: LanguageArg,
}

#[derive(Args)]
pub struct LanguageArg {
    /// English or Portuguese [default: the system's]
    #[arg(long, value_name = "LANGUAGE", value_parser = one_of([("en", Language::English), ("pt", Language::Portuguese)]))]
    lang: Option<Language>,
}

impl LanguageArg {
    pub fn get(&self) -> Language {
        self.lang
            .unwrap_or_else(|| Language::of_locale(&sys_locale::get_locale().unwrap_or_default()))
    }
}
