//! Runs one program as a child process, and measures its frame times, CPU use and memory.

use std::{
    fs,
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};

/// The start of each run is left out of every figure, so that start-up costs do not count.
pub const WARM_UP: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub enum Program {
    App(String),
    /// The app with the given arguments, measured after the given key has been pressed.
    AppAfterKey(String, &'static str),
    Peer(String),
}

pub struct Running(Child);

impl Program {
    pub fn start(&self, more: &[&str]) -> Result<Running> {
        let (mut command, arguments) = match self {
            Self::App(arguments) | Self::AppAfterKey(arguments, _) => {
                (Command::new(env!("CARGO_BIN_EXE_timestep-lab")), arguments.clone())
            }
            Self::Peer(arguments) => {
                (Command::new(std::env::current_exe()?), format!("peer {arguments}"))
            }
        };
        Ok(Running(
            command
                .args(arguments.split_whitespace())
                .args(more)
                .env("RUST_LOG", "timestep_lab=warn,frames_drawn=debug")
                .stdout(Stdio::null())
                .stderr(Stdio::piped())
                .spawn()?,
        ))
    }

    pub fn trial(&self, length: Duration) -> Result<Trial> {
        let log = tempfile::NamedTempFile::new()?;
        let seconds = (WARM_UP + length).as_secs_f64().to_string();
        let running =
            self.start(&["--duration", &seconds, "--log", &log.path().to_string_lossy()])?;
        let start = Instant::now();
        if let Self::AppAfterKey(_, key) = self {
            running.xdotool(&format!("windowactivate --sync key {key}"))?;
        }
        sleep(WARM_UP.saturating_sub(start.elapsed()));
        let cpu = running.cpu_share(length.mul_f64(0.9))?;
        let messages = running.finish()?;
        // The log has a lane's frames, which in a lesson or a capture are not the window's.
        let frames_drawn = messages.split_once("frames drawn: ").map(|(_, count)| count.trim());

        let mut reader = csv::Reader::from_path(log.path())?;
        let (mut dts, mut work, mut time) = (Vec::new(), Vec::new(), 0.0);
        for row in reader.deserialize() {
            let Row { dt_ms, update_ms, draw_ms, present_ms } = row?;
            time += dt_ms / 1e3;
            if time > WARM_UP.as_secs_f64() {
                dts.push(dt_ms / 1e3);
                work.push((update_ms + draw_ms + present_ms) / 1e3);
            }
        }
        ensure!(!dts.is_empty(), "no frames were logged");
        let mut trial = Trial { dts, work, cpu, window_fps: 0.0 };
        trial.window_fps = match frames_drawn {
            Some(count) => count.parse::<f64>()? / (WARM_UP + length).as_secs_f64(),
            None => trial.fps(),
        };
        Ok(trial)
    }
}

impl Running {
    fn id(&self) -> u32 {
        self.0.id()
    }

    /// Runs an xdotool command on the program's window.
    pub fn xdotool(&self, command: &str) -> Result<()> {
        let line = format!(
            "search --sync --onlyvisible --all --pid {} --name Timestep {command}",
            self.id()
        );
        ensure!(
            Command::new("xdotool").args(line.split(' ')).status()?.success(),
            "xdotool failed"
        );
        Ok(())
    }

    /// Waits for `span`, and returns the fraction of one core that the program's threads used.
    pub fn cpu_share(&self, span: Duration) -> Result<f64> {
        let used = || -> Result<f64> {
            let nanos = |task: fs::DirEntry| {
                fs::read_to_string(task.path().join("schedstat"))
                    .ok()?
                    .split(' ')
                    .next()?
                    .parse::<f64>()
                    .ok()
            };
            Ok(fs::read_dir(format!("/proc/{}/task", self.id()))?
                .flatten()
                .filter_map(nanos)
                .sum::<f64>()
                / 1e9)
        };
        let (before, start) = (used()?, Instant::now());
        sleep(span);
        Ok((used()? - before) / start.elapsed().as_secs_f64())
    }

    /// The program's peak resident memory so far.
    pub fn peak_mb(&self) -> Option<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.id())).ok()?;
        let kb: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
        Some(kb / 1024.0)
    }

    pub fn has_exited(&mut self) -> Result<bool> {
        Ok(self.0.try_wait()?.is_some())
    }

    /// Waits for the program to end, and returns what it wrote to standard error.
    pub fn finish(self) -> Result<String> {
        let output = self.0.wait_with_output()?;
        let messages = String::from_utf8_lossy(&output.stderr).into();
        ensure!(output.status.success(), "a program failed: {messages}");
        Ok(messages)
    }
}

/// A row of a log. A peer writes only the first column.
#[derive(Default, serde::Deserialize)]
#[serde(default)]
struct Row {
    dt_ms: f64,
    update_ms: f64,
    draw_ms: f64,
    present_ms: f64,
}

/// A frame that is this many seconds longer than the cap asks for is late.
const LATE: f64 = 100e-6;

pub struct Trial {
    /// The delta time of each frame after the warm-up, in seconds.
    dts: Vec<f64>,
    /// The time that the app took to update, draw and present each of those frames, in seconds.
    work: Vec<f64>,
    pub cpu: f64,
    /// The rate at which the window was drawn. For the app, this includes the warm-up.
    pub window_fps: f64,
}

impl Trial {
    pub fn fps(&self) -> f64 {
        self.dts.len() as f64 / self.dts.iter().sum::<f64>()
    }

    /// For each late frame, whether the previous frame's work had left it too little time.
    pub fn late_frames(&self, cap: f64) -> impl Iterator<Item = bool> {
        let frames = self.dts[1..].iter().zip(&self.work);
        frames
            .filter(move |(dt, _)| **dt > 1.0 / cap + LATE)
            .map(move |(_, work)| *work > 1.0 / cap)
    }

    /// The difference between a frame's delta time and the cap's period, at the quantile `share`
    /// (0.5 is the median).
    pub fn error_us(&self, cap: f64, share: f64) -> f64 {
        quantile(self.dts.iter().map(|dt| (dt - 1.0 / cap).abs() * 1e6), share)
    }
}

pub fn quantile(values: impl Iterator<Item = f64>, share: f64) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values[((values.len() - 1) as f64 * share).round() as usize]
}
