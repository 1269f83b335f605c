//! Declares every setting once. The flags, the keys of lanes, files and links, the controls, the
//! names of lanes and the tables in the docs all come from here. builder.rs explains each part.

use std::{num::NonZeroU32, sync::Arc, time::Duration};

use timestep_lab::timing::{Backlog, FixedStep, Rate};

use super::{
    LaneContext, Purpose,
    builder::{declare, of},
    display::{ViewMode, WindowCap},
    phrases::{self, nonzero_ms},
    values::{self, Capture, Limit, SnapTarget},
};
use crate::{
    engines::Engine,
    lab::{
        as_ms,
        input::Script,
        machine::{Computer, FrameList, Hitch, PresentMode, Screen, Sleep, Unit},
        network::Network,
        pixel_snap::PixelSnap,
        scenes::{self, SceneKind, bullet, code, glide, remote, wrap},
        strategy::{CameraMode, LoopConfig, Physics, Strategy, UpdateLimit},
        time_scale::{ScaleBy, TimeScale},
    },
    names::{Named, VariantArray},
    script::Part,
    text::{Language, LocalizedString, code_scene, control, needs, option, phrase, setting_label},
};

pub const TICK_RATES: &[&str] =
    &["1", "2", "5", "10", "15", "20", "25", "30", "50", "60", "100", "120", "240"];
pub const FRAME_RATES: &[&str] =
    &["5", "10", "15", "20", "24", "30", "45", "60", "75", "90", "120", "144", "165", "240", "360"];
/// The frame caps for a simulated machine. They include rates just under 60 and 144, and half of
/// 144.
pub const CAPS: &[&str] = &[
    "off", "5", "10", "15", "20", "24", "30", "45", "58", "60", "72", "90", "120", "141", "144",
    "165", "240", "360",
];

pub(super) const DEFAULT_DURATION: Duration = Duration::from_secs(10);
pub(super) const DEFAULT_SCENE: &SceneKind = &glide::KIND;
/// The frame rate that a captured game should reach, unless the user gives one.
pub const DEFAULT_TARGET: Rate = Rate::hz(60);

declare! {
    Experiment {
        /// Choose what moves: glide, platformer, jump, spring, bullet, pointer, chase, cooldown, wrap,
        /// remote or code.
        Scene(scene: &'static SceneKind) = of(values::SCENE)
            .default(DEFAULT_SCENE)
            .sets(|draft, scene| draft.experiment.scene = scene)
            .buttons(control::SCENE, scenes::ALL.iter().map(|&scene| (scene, scene.words.title)))
            .docs("scenes.md");

        /// Set the speed of the square, up to 1,000,000 pixels per second.
        Velocity(velocity: f64) = of(values::VELOCITY)
            .default(glide::DEFAULT_VELOCITY)
            .sets(|draft, velocity| draft.experiment.velocity = velocity)
            .only_if(needs::GLIDING_SQUARE, |lane| [&glide::KIND, &wrap::KIND, &remote::KIND].contains(&lane.scene))
            .slider(control::VELOCITY, &["25", "50", "100", "160", "250", "430", "600", "1000", "2000"]);

        /// Set the random seed.
        Seed(seed: u64) = of(values::SEED)
            .default(0)
            .sets(|draft, seed| draft.experiment.seed = seed)
            .only_if(needs::RANDOMNESS, |lane| {
                let has_net_jitter = is_remote(lane) && !lane.config.network.jitter.is_zero();
                has_net_jitter || *lane.scene == bullet::KIND || lane.computer().is_some_and(Computer::is_random)
            })
            .slider(control::SEED, &["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"]);

        /// Run the frames that start within this many seconds. A window closes afterwards, and
        /// otherwise stays open.
        Duration(duration: Duration) = of(values::SECONDS)
            .default_text("10, or the whole lesson, capture or list of frame times");
    }
    Loop {
        /// Choose the loop: per-frame, variable, fixed, extrapolate, interpolate, semi-fixed or
        /// render-tick. A comma-separated list creates one lane for each loop, so it cannot be
        /// combined with --lane.
        Strategy(strategy: Vec<Strategy>) = of(values::STRATEGIES)
            .default_from(default_strategy)
            .default_text("extrapolate, or variable for the remote scene and your own code; compare runs all seven")
            .sets(|draft, loops| draft.config.strategy = loops[0])
            .buttons(control::STRATEGY, Strategy::VARIANTS.iter().map(|&one| (vec![one], one.words().short)))
            .docs("strategies.md");

        /// Set the fixed updates per second. The rate can be a decimal or a fraction, such as 59.94
        /// or 1/6.
        TickRate(tick_rate: Rate) = of(values::RATE)
            .default_from(default_tick_rate)
            .default_text("60; the window and render use 10 for the glide and pointer scenes, except with a capture")
            .sets(|draft, rate| draft.config.tick_rate = rate)
            .only_if(needs::STEPS, |lane| lane.config.strategy != Strategy::Variable)
            .phrase(phrases::tick_rate)
            .slider(control::TICK_RATE, TICK_RATES);

        /// Clamp delta time to this many milliseconds. The rest of a longer frame is dropped.
        MaxDeltaTime(max_delta_time: Limit<Duration>) = of(values::DELTA_TIME_LIMIT)
            .default(Some(FixedStep::DEFAULT_MAX_DELTA_TIME))
            .default_text("250; off for the variable timestep")
            .sets(|draft, max| {
                draft.config.max_delta_time = max;
                draft.config.clamps_variable = draft.given.max_delta_time.is_some();
            })
            .only_if(needs::DELTA_TIME, |lane| lane.config.strategy.reads_delta_time())
            .phrase(phrases::max_delta_time)
            .slider(control::MAX_DELTA_TIME, &["10", "20", "35", "50", "100", "250", "500", "1000", "off"])
            .docs("strategies.md#max-delta-time-and-max-steps");

        /// Run at most this many fixed steps per frame. The backlog that remains is dropped.
        MaxSteps(max_steps: Limit<NonZeroU32>) = of(values::STEP_LIMIT)
            .default(None)
            .sets(|draft, most| {
                draft.config.max_steps = most.map(|most| UpdateLimit { most, backlog: Backlog::Drop });
            })
            .only_if(needs::ACCUMULATOR, |lane| lane.config.strategy.has_accumulator())
            .phrase(phrases::max_steps)
            .slider(control::MAX_STEPS, &["off", "1", "2", "3", "4", "5", "8", "16"])
            .docs("strategies.md#max-delta-time-and-max-steps");

        /// Keep the backlog that --max-steps leaves, and run it in later frames.
        KeepBacklog(keep_backlog: bool) = of(values::SWITCH)
            .default(false)
            .sets(|draft, keeps| {
                if let Some(limit) = &mut draft.config.max_steps && keeps {
                    limit.backlog = Backlog::Keep;
                }
            })
            .only_if(needs::MAX_STEPS, |lane| {
                lane.config.strategy.has_accumulator() && lane.config.max_steps.is_some()
            })
            .yes_or_no(control::KEEP_BACKLOG);

        /// Sleep until an update is due, so that no frame is drawn without one, as MonoGame does.
        WaitForUpdate(wait_for_update: bool) = of(values::SWITCH)
            .default(false)
            .sets(|draft, waits| draft.config.wait_for_update = waits)
            .only_if(needs::ACCUMULATOR, |lane| lane.config.strategy.has_accumulator())
            .phrase(|lane, language| lane.config.wait_for_update.then(|| phrase::WAITS.get(language).into()))
            .yes_or_no(control::WAIT_FOR_UPDATE)
            .docs("strategies.md#waiting-for-an-update");

        /// Round each clock reading down to a multiple of this many milliseconds: 15.625 for
        /// Windows' default timer, or 3.90625 for f32 seconds after ten hours.
        ClockStep(clock_step: Limit<Duration>) = of(values::CLOCK_STEP)
            .default(None)
            .sets(|draft, step| draft.config.clock_step = step)
            .phrase(|lane, language| {
                Some(phrase::clock_step(language, language.decimal(as_ms(lane.config.clock_step?))))
            })
            .slider(control::CLOCK_STEP, &["off", "0.1", "1", "2", "3.90625", "7.8125", "15.625"])
            .docs("strategies.md#coarse-clocks");

        /// Smooth delta time by using the mean of this many frames, from 2 to 120. Smoothing comes
        /// before snapping and clamping.
        Smooth(smooth: Limit<NonZeroU32>) = of(values::SMOOTHING)
            .default(None)
            .sets(|draft, frames| draft.config.smoothing = frames)
            .only_if(needs::DELTA_TIME, |lane| lane.config.strategy.reads_delta_time())
            .phrase(|lane, language| Some(phrase::smoothed(language, lane.config.smoothing?)))
            .slider(control::SMOOTH, &["off", "2", "4", "10", "30", "60", "120"])
            .docs("strategies.md#smoothing");

        /// Snap delta time to this refresh rate, by rounding it to a whole number of refreshes. With
        /// "screen", a lane uses the rate of its own --screen, or of --capture-screen on a capture.
        Snap(snap: Limit<SnapTarget>) = of(values::SNAP)
            .default(None)
            .sets(|draft, target| {
                draft.config.snap = match target {
                    Some(SnapTarget::Rate(rate)) => Some(rate),
                    Some(SnapTarget::Screen) => draft.given.refresh_rate(),
                    None => None,
                };
            })
            .only_if(needs::RATE_TO_SNAP_TO, |lane| {
                let lacks_rate = lane.given.snap.flatten().is_some() && lane.config.snap.is_none();
                lane.config.strategy.reads_delta_time() && !lacks_rate
            })
            .phrase(phrases::snap)
            .slider(control::SNAP, &["off", "screen", "30", "60", "75", "120", "144", "165", "240"])
            .special_label(|&target, language| {
                (target == Some(SnapTarget::Screen)).then(|| option::OWN_SCREEN.get(language).into())
            })
            .docs("strategies.md#snapping");
    }
    Scene {
        /// Run the game at this many times real speed, from 0.01 to 100. The machine and the screen
        /// keep their speed.
        TimeScale(time_scale: TimeScale) = of(values::TIME_SCALE)
            .default(TimeScale::NORMAL)
            .sets(|draft, scale| draft.config.time_scale = scale)
            .phrase(|lane, language| {
                Some(phrase::time_scale(language, language.decimal(lane.config.time_scale.unusual()?)))
            })
            .slider(control::TIME_SCALE, &["0.01", "0.1", "0.25", "0.5", "1", "2", "4"])
            .docs("strategies.md#time-scale");

        /// Choose what the time scale changes: how often ticks run (clock, as in Unity and Bevy), or
        /// how much time each one simulates (step, as in Godot).
        ScaleBy(scale_by: ScaleBy) = of(values::SCALE_BY)
            .default(ScaleBy::Clock)
            .sets(|draft, scale_by| draft.config.scale_by = scale_by)
            .only_if(needs::TIME_SCALE, |lane| lane.config.uses_scale_by())
            .phrase(|lane, language| Setting::ScaleBy.button_label(lane.config.scale_by.name(), language))
            .buttons(control::SCALE_BY, [
                (ScaleBy::Clock, option::SCALED_CLOCK),
                (ScaleBy::Step, option::SCALED_STEP),
            ])
            .docs("strategies.md#time-scale");

        /// Choose simple physics, whose result depends on delta time, or frame-rate-independent
        /// physics. In the wrap scene, independent resets the previous state.
        Physics(physics: Physics) = of(values::PHYSICS)
            .default(Physics::Simple)
            .sets(|draft, physics| draft.config.physics = physics)
            .only_if(needs::PHYSICS, |lane| lane.scene.has_independent_physics)
            .phrase(phrases::physics)
            .buttons(control::PHYSICS, [
                (Physics::Simple, option::SIMPLE_PHYSICS),
                (Physics::Independent, option::INDEPENDENT_PHYSICS),
            ])
            .docs("scenes.md#frame-rate-independent-physics");

        /// Choose what the platformer's camera follows: the rendered position with smoothing, the
        /// rendered position exactly, or the simulation state.
        Camera(camera: CameraMode) = of(values::CAMERA)
            .default(CameraMode::Smoothed)
            .sets(|draft, camera| draft.config.camera = camera)
            .only_if(needs::PLATFORMER, |lane| lane.scene.scrolls())
            .phrase(|lane, language| Setting::Camera.button_label(lane.config.camera.name(), language))
            .buttons(control::CAMERA, [
                (CameraMode::Smoothed, option::SMOOTHED_CAMERA),
                (CameraMode::Rendered, option::RENDERED_CAMERA),
                (CameraMode::Simulation, option::SIMULATION_CAMERA),
            ])
            .docs("scenes.md#the-camera");

        /// Draw the platformer with art pixels of 4 px. With world, the hero and the camera are
        /// rounded separately. With screen, the distance between them is rounded.
        PixelSnap(pixel_snap: PixelSnap) = of(values::PIXEL_SNAP)
            .default(PixelSnap::Off)
            .sets(|draft, snap| draft.config.pixel_snap = snap)
            .only_if(needs::PLATFORMER, |lane| lane.scene.scrolls())
            .phrase(|lane, language| match lane.config.pixel_snap {
                PixelSnap::Off => Some(phrase::NO_PIXEL_SNAP.get(language).into()),
                snap => Setting::PixelSnap.button_label(snap.name(), language),
            })
            .buttons(control::PIXEL_SNAP, [
                (PixelSnap::Off, option::OFF),
                (PixelSnap::World, option::WORLD_SNAP),
                (PixelSnap::Screen, option::SCREEN_SNAP),
            ])
            .docs("scenes.md#pixel-art");

        /// Make the remote scene's server send this many positions a second.
        SendRate(send_rate: Rate) = of(values::RATE)
            .default(Network::DEFAULT.send_rate)
            .sets(|draft, rate| draft.config.network.send_rate = rate)
            .only_if(needs::REMOTE, is_remote)
            .phrase(|lane, language| Some(phrase::send_rate(language, language.rate(lane.config.network.send_rate))))
            .slider(control::SEND_RATE, &["2", "5", "10", "15", "20", "30", "60", "120"])
            .docs("scenes.md#a-remote-player");

        /// Make each of the server's positions take this many milliseconds to arrive.
        NetDelay(net_delay: Duration) = of(values::WAIT)
            .default(Network::DEFAULT.delay)
            .sets(|draft, delay| draft.config.network.delay = delay)
            .only_if(needs::REMOTE, is_remote)
            .phrase(|lane, language| Some(phrase::net_delay(language, phrases::ms(lane.config.network.delay, language))))
            .slider(control::NET_DELAY, &["0", "10", "25", "50", "100", "200", "400"])
            .docs("scenes.md#a-remote-player");

        /// Delay each position by a further random time of up to this many milliseconds.
        NetJitter(net_jitter: Duration) = of(values::WAIT)
            .default(Network::DEFAULT.jitter)
            .sets(|draft, jitter| draft.config.network.jitter = jitter)
            .only_if(needs::REMOTE, is_remote)
            .phrase(|lane, language| Some(phrase::net_jitter(language, phrases::ms(lane.config.network.jitter, language))))
            .slider(control::NET_JITTER, &["0", "5", "10", "20", "30", "50", "100", "200"])
            .docs("scenes.md#a-remote-player");

        /// Draw the remote square as it was the network delay plus this many milliseconds ago, between
        /// the two positions around that time. With off, draw the newest position.
        Buffer(buffer: Limit<Duration>) = of(values::WAIT_OR_OFF)
            .default(Network::DEFAULT.buffer)
            .sets(|draft, buffer| draft.config.network.buffer = buffer)
            .only_if(needs::REMOTE, is_remote)
            .phrase(|lane, language| match lane.config.network.buffer {
                Some(buffer) => Some(phrase::buffer(language, phrases::ms(buffer, language))),
                None => Some(phrase::NO_BUFFER.get(language).into()),
            })
            .slider(control::BUFFER, &["off", "10", "25", "50", "75", "100", "150", "250", "500"])
            .docs("scenes.md#a-remote-player");
    }
    Code {
        /// Run this code once, at the start. The variables that it declares keep their values.
        Start(start: String) = of(values::CODE)
            .sets(|draft, text| draft.source.set(Part::Start, text))
            .only_if(code_scene::NEEDED, |lane| *lane.scene == code::KIND)
            .label(code_scene::START)
            .docs("your-code.md");

        /// Run this code once in each frame, before the updates, like Unity's Update or Godot's _process.
        EachFrame(each_frame: String) = of(values::CODE)
            .sets(|draft, text| draft.source.set(Part::EachFrame, text))
            .only_if(code_scene::NEEDED, |lane| *lane.scene == code::KIND)
            .label(code_scene::EACH_FRAME)
            .docs("your-code.md");

        /// Run this code in each update of the loop, such as "x += 430 * dt". It chooses the code scene.
        Update(update: String) = of(values::CODE)
            .sets(|draft, text| draft.source.set(Part::Update, text))
            .only_if(code_scene::NEEDED, |lane| *lane.scene == code::KIND)
            .label(code_scene::UPDATE)
            .docs("your-code.md");
    }
    Lane {
        /// Start from the settings that an engine ships with: godot, unity, unreal, bevy,
        /// gamemaker, monogame, phaser, love or raylib. Any other setting overrides the engine's.
        Engine(engine: &'static Engine) = of(values::ENGINE).docs("engines.md");

        /// Give the lane a name to show in the window and in reports.
        Label(label: LocalizedString) = of(values::LABEL);
    }
    Simulated {
        /// Set the machine's max fps. This is the frame rate that it would reach if no screen,
        /// frame cap or sleep held it back.
        Fps(fps: Rate) = of(values::RATE)
            .alias("max-fps")
            .default_from(default_fps)
            .default_text("60; 1000 with --screen, --sleep or a simulated --cap")
            .sets(|draft, fps| draft.computer.fps = fps)
            .phrase(phrases::fps)
            .slider(control::FPS, &[
                "5", "10", "15", "24", "30", "45", "50", "55", "60", "90", "120", "144", "240", "360", "1000",
            ]);

        /// Simulate a screen with this refresh rate.
        Screen(screen: Limit<Rate>) = of(values::RATE_OR_OFF)
            .default(None)
            .sets(|draft, refresh| {
                draft.computer.screen = refresh.map(|rate| Screen::new(rate, PresentMode::Vsync));
            })
            .phrase(|lane, language| Some(phrase::screen(language, language.rate(lane.screen()?.refresh))))
            .slider(control::SCREEN, &["off", "30", "60", "75", "120", "144", "165", "240"])
            .docs("screen.md");

        /// Choose how frames reach the simulated screen. With vsync the game waits for a refresh,
        /// with mailbox each refresh shows the newest frame, and with vrr the screen waits for the
        /// game.
        Sync(sync: PresentMode) = of(values::SYNC)
            .default(PresentMode::Vsync)
            .sets(|draft, sync| draft.change_screen(|screen| screen.sync = sync))
            .only_if(needs::SCREEN, |lane| lane.screen().is_some())
            .phrase(|lane, language| Setting::Sync.button_label(lane.screen()?.sync.name(), language))
            .buttons(control::SYNC, [
                (PresentMode::Vsync, option::VSYNC),
                (PresentMode::Mailbox, option::MAILBOX),
                (PresentMode::Vrr, option::VRR),
            ])
            .docs("screen.md");

        /// Let this many frames, from 1 to 4, be on their way to the screen before the game has to
        /// wait. 1 is double buffering.
        Queue(queue: u8) = of(values::SWAP_COUNT)
            .default(1)
            .sets(|draft, frames| draft.change_screen(|screen| screen.queue = frames))
            .only_if(needs::QUEUE, |lane| lane.screen().and_then(Screen::queue_length).is_some())
            .phrase(phrases::queue)
            .slider(control::QUEUE, &["1", "2", "3", "4"])
            .docs("screen.md#queued-frames");

        /// Keep each frame on screen for at least this many refreshes, from 1 to 4.
        SwapInterval(swap_interval: u8) = of(values::SWAP_COUNT)
            .default(1)
            .sets(|draft, interval| draft.change_screen(|screen| screen.swap_interval = interval))
            .only_if(needs::VSYNC, |lane| lane.screen().is_some_and(|screen| screen.sync == PresentMode::Vsync))
            .phrase(|lane, language| match lane.screen()?.swap_interval {
                1 => None,
                refreshes => Some(phrase::swap_interval(language, refreshes)),
            })
            .slider(control::SWAP_INTERVAL, &["1", "2", "3", "4"])
            .docs("screen.md#frame-caps-and-swap-intervals");

        /// Cap the frame rate. In a window with no --screen, this caps the real window instead of a
        /// simulated machine.
        Cap(machine_cap: Limit<Rate>) = of(values::MACHINE_CAP)
            .default(None)
            .default_text("vsync for the real window, otherwise off")
            .sets(|draft, cap| draft.computer.cap = cap)
            .phrase(phrases::cap)
            .slider(control::CAP, CAPS)
            .docs("screen.md#frame-caps-and-swap-intervals");

        /// Sleep for this many milliseconds after each frame's work. With --clock-step, the machine
        /// wakes on the next step of that clock.
        Sleep(sleep: Limit<Duration>) = of(values::WAIT_OR_OFF)
            .default(None)
            .sets(|draft, length| {
                draft.computer.sleep = length.map(|length| Sleep { length, timer_step: draft.config.clock_step });
            })
            .phrase(|lane, language| Some(phrase::sleep(language, phrases::ms(lane.computer()?.sleep?.length, language))))
            .slider(control::SLEEP, &["off", "1", "4", "8", "10", "12", "15", "16", "17", "33"])
            .docs("screen.md#sleeping");

        /// Make each frame randomly longer or shorter by up to this many milliseconds.
        Jitter(jitter: Duration) = of(values::MILLISECONDS)
            .default(Duration::ZERO)
            .sets(|draft, jitter| draft.computer.jitter = jitter)
            .phrase(|lane, language| Some(phrase::jitter(language, nonzero_ms(lane.computer()?.jitter, language)?)))
            .slider(control::JITTER, &["0", "0.5", "1", "2", "4", "8", "12"]);

        /// Add a random error of up to this many milliseconds to each clock reading. The real frame
        /// times do not change.
        ClockNoise(clock_noise: Duration) = of(values::MILLISECONDS)
            .default(Duration::ZERO)
            .sets(|draft, noise| draft.computer.clock_noise = noise)
            .phrase(|lane, language| {
                Some(phrase::clock_noise(language, nonzero_ms(lane.computer()?.clock_noise, language)?))
            })
            .slider(control::CLOCK_NOISE, &["0", "0.1", "0.25", "0.5", "1", "2"]);

        /// Make each update take this many milliseconds, so that a frame lasts at least as long as
        /// its updates.
        UpdateCost(update_cost: Duration) = of(values::MILLISECONDS)
            .default(Duration::ZERO)
            .sets(|draft, cost| draft.computer.update_cost = cost)
            .phrase(phrases::update_cost)
            .slider(control::UPDATE_COST, &["0", "1", "5", "10", "15", "20", "35", "60", "120"]);

        /// Add one long frame: 2:500 makes the first frame that starts at or after 2 seconds last
        /// 500 ms. Repeat the flag to add more hitches.
        Hitch(hitch: Vec<Hitch>) = of(values::HITCHES)
            .default(Vec::new())
            .sets(|draft, hitches| draft.computer.hitches = hitches)
            .phrase(|lane, language| {
                let longest = lane.computer()?.hitches.iter().map(|hitch| hitch.length).max()?;
                Some(phrase::hitch(language, phrases::ms(longest, language)))
            })
            .slider(control::HITCH, &["off", "2:50", "2:100", "2:200", "2:400", "2:1000"])
            .special_label(|hitches, language| hitch_label(hitches, language));

        /// Reduce the jitter and the clock noise if a frame is too short for them, instead of
        /// refusing them. Raising the max fps in the window turns this on when it is needed.
        FitJitter(fit_jitter: bool) = of(values::SWITCH)
            .sets(|draft, fits| {
                if fits {
                    draft.computer = draft.computer.at(draft.computer.fps);
                }
            })
            .label(setting_label::FIT_JITTER);

        /// Use a simulated machine with its default settings. Any other flag in this group
        /// implies it.
        Simulated(simulated: bool) = of(values::SWITCH).label(setting_label::SIMULATED);
    }
    List {
        /// Play these frame times, such as 200,400,100. They are in milliseconds, and 0 is allowed.
        FrameTimes(frame_times: Arc<FrameList>) = of(values::FRAME_TIMES).label(setting_label::FRAME_TIMES);
    }
    Capture {
        /// Replay a game's frame times from PresentMon, MangoHud, CapFrameX or another tool. Use -
        /// to read standard input.
        Capture(capture: Capture) = of(values::CAPTURE).label(setting_label::CAPTURE).docs("captures.md");

        /// Choose which process to read from the capture.
        Process(process: String) = of(values::PROCESS)
            .default_text("the one with the most frames")
            .label(setting_label::PROCESS);

        /// Choose the column of frame times in your own CSV file, by its name or its number (the
        /// first is 1).
        Column(column: String) = of(values::COLUMN).label(setting_label::COLUMN);

        /// Choose a column that holds the rendered position of something that moves at a steady
        /// speed, by its name or its number. It shows how smoothly the game's own loop moves things.
        /// Give off to read none.
        Position(position: String) = of(values::COLUMN)
            .default_text("x, if there is one")
            .label(setting_label::POSITION);

        /// Set the unit of the numbers in your own file.
        Unit(unit: Unit) = of(values::UNIT)
            .default_text("the unit in the column's name; otherwise s if most numbers are below 0.1, and ms if most are above 1")
            .label(setting_label::UNIT);

        /// Read the numbers in your own file as timestamps instead of frame times.
        Timestamps(timestamps: bool) = of(values::SWITCH).label(setting_label::TIMESTAMPS);
    }
    Diagnosis {
        /// Set the frame rate that the captured game should reach.
        Target(target: Rate) = of(values::RATE)
            .default(DEFAULT_TARGET)
            .only_if(needs::FINDINGS, |lane| lane.given.capture.is_some() && lane.purpose != Purpose::Measure)
            .slider(control::TARGET, &["24", "30", "40", "45", "60", "72", "90", "120", "144", "165", "240"])
            .docs("diagnosis.md");

        /// Give the refresh rate of the screen that the capture was recorded on, if the file does not
        /// show it. With a capture, the window and render also accept --screen for this.
        CaptureScreen(capture_screen: Limit<Rate>) = of(values::RATE_OR_OFF)
            .default(None)
            .only_if(needs::CAPTURE, |lane| lane.given.capture.is_some())
            .slider(control::CAPTURE_SCREEN, &[
                "off", "60", "72", "75", "90", "100", "120", "144", "165", "240", "360",
            ])
            .docs("diagnosis.md");
    }
    Display {
        /// Cap the frame rate of the real window. Without a window, the lanes that have no machine
        /// of their own run at this rate. In a file, "cap" always means the cap of a simulated machine.
        WindowCap(window_cap: WindowCap) = of(values::WINDOW_CAP)
            .default(WindowCap::default())
            .only_if(needs::WINDOW, |lane| {
                lane.purpose == Purpose::Window || lane.given.with_engine().capped_by_window().is_some()
            })
            .slider(control::WINDOW_CAP, &[&["vsync"], FRAME_RATES, &["off"]].concat())
            .special_label(|&cap, language| (cap == WindowCap::Vsync).then(|| option::VSYNC.get(language).into()));

        /// Show the squares and their controls, those with the code and the charts, only the stage with
        /// its labels, or only what a player would see.
        View(view: ViewMode) = of(values::VIEW).default(ViewMode::default());

        /// Show only the selected lane. The others keep running.
        SingleLane(single_lane: bool) = of(values::SWITCH);
    }
    LessonOnly {
        /// Press Space automatically at these times, in seconds. In the bullet scene the inputs fire
        /// the shots, so all lanes fire together.
        Inputs(inputs: Arc<[Duration]>) = of(values::TIMESTAMP_LIST)
            .sets(|draft, times| draft.experiment.script = Some(Script::At(times)))
            .only_if(needs::INPUT, |lane| lane.scene.presses.is_some() || *lane.scene == bullet::KIND);

        /// Make the page an exercise, which is solved when this condition holds at the end of a check.
        Goal(goal: String) = of(values::CODE)
            .sets(|draft, text| draft.source.set(Part::Goal, text))
            .only_if(code_scene::NEEDED, |lane| *lane.scene == code::KIND)
            .label(code_scene::GOAL)
            .docs("your-code.md");

        /// Check pairs of lanes for desyncs: lane 1 against lane 2, lane 3 against lane 4, and so
        /// on. The readings x and y are taken at the same moment for both lanes of a pair.
        Paired(paired: bool) = of(values::SWITCH).sets(|draft, paired| draft.experiment.paired = paired);

        /// In the window and in render, pause for this many seconds when the run reaches its
        /// duration, and then start it again.
        Rest(rest: Duration) = of(values::SECONDS);

        /// Select this lane at the start. It is the one that trace follows.
        Select(select: usize) = of(values::LANE_NUMBER).default_text("1");
    }
}

/// Most lines that people ask about run once in each frame, and so does the drawing of a remote player.
fn default_strategy(lane: &Layer, _: Purpose) -> Vec<Strategy> {
    let is_per_frame = [Some(&code::KIND), Some(&remote::KIND)].contains(&lane.scene);
    vec![if is_per_frame { Strategy::Variable } else { Strategy::Extrapolate }]
}

fn is_remote(lane: LaneContext) -> bool {
    *lane.scene == remote::KIND
}

/// A scene that is drawn may have a low tick rate, so that each tick can be seen.
fn default_tick_rate(lane: &Layer, purpose: Purpose) -> Rate {
    if purpose == Purpose::Measure || lane.capture.is_some() {
        return LoopConfig::DEFAULT_TICK_RATE;
    }
    lane.scene.unwrap_or(DEFAULT_SCENE).visible_tick_rate
}

/// Without a window, a steady simulated machine takes the place of this computer.
fn default_fps(lane: &Layer, purpose: Purpose) -> Rate {
    let is_paced = lane.screen.flatten().is_some() || lane.sleep.flatten().is_some();
    if is_paced || lane.machine_cap.is_some() {
        return Computer::FAST_FPS;
    }
    if let Some(cap) = lane.capped_by_window() {
        return cap;
    }
    match purpose {
        Purpose::Render(fps) if lane.machine_group().is_none() => fps,
        _ => Computer::DEFAULT_FPS,
    }
}

fn hitch_label(hitches: &[Hitch], language: Language) -> Option<String> {
    match hitches {
        [] => None,
        [Hitch { at, length }] => {
            let at = language.decimal(at.as_secs_f64());
            Some(option::hitch(language, language.decimal(as_ms(*length)), at))
        }
        _ => Some(option::SEVERAL.get(language).into()),
    }
}
