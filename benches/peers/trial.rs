//! One run of one program, watched from outside.

use std::{
    fs,
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};

/// Left out of every figure, since start-up is not what is measured.
pub const WARM_UP: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub enum Program {
    App(String),
    /// The app, once this key has been pressed.
    AppAfter(String, &'static str),
    Peer(String),
}

pub struct Running(Child);

impl Program {
    pub fn start(&self, more: &[&str]) -> Result<Running> {
        let (mut command, arguments) = match self {
            Self::App(arguments) | Self::AppAfter(arguments, _) => {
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
                .env("RUST_LOG", "timestep_lab=warn")
                .stdout(Stdio::null())
                .spawn()?,
        ))
    }

    pub fn trial(&self, length: Duration) -> Result<Trial> {
        let log = tempfile::NamedTempFile::new()?;
        let seconds = (WARM_UP + length).as_secs_f64().to_string();
        let running =
            self.start(&["--duration", &seconds, "--log", &log.path().to_string_lossy()])?;
        let start = Instant::now();
        if let Self::AppAfter(_, key) = self {
            running.xdotool(&format!("windowactivate --sync key {key}"))?;
        }
        sleep(WARM_UP.saturating_sub(start.elapsed()));
        let cpu = running.cpu_share(length.mul_f64(0.9))?;
        running.finish()?;

        let mut reader = csv::Reader::from_path(log.path())?;
        let column =
            reader.headers()?.iter().position(|name| name == "dt_ms").context("a dt_ms column")?;
        let (mut dts, mut time) = (Vec::new(), 0.0);
        for row in reader.records() {
            let dt = row?[column].parse::<f64>()? / 1e3;
            time += dt;
            dts.extend((time > WARM_UP.as_secs_f64()).then_some(dt));
        }
        ensure!(!dts.is_empty(), "no frames were logged");
        Ok(Trial { dts, cpu })
    }
}

impl Running {
    fn id(&self) -> u32 {
        self.0.id()
    }

    /// Does something to its window.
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

    /// The share of one core that all its threads use over the next `span`.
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

    /// The most memory that it has held so far.
    pub fn peak_mb(&self) -> Option<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.id())).ok()?;
        let kb: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
        Some(kb / 1024.0)
    }

    pub fn is_over(&mut self) -> Result<bool> {
        Ok(self.0.try_wait()?.is_some())
    }

    pub fn finish(mut self) -> Result<()> {
        ensure!(self.0.wait()?.success(), "a program failed");
        Ok(())
    }
}

pub struct Trial {
    /// In seconds.
    dts: Vec<f64>,
    pub cpu: f64,
}

impl Trial {
    pub fn fps(&self) -> f64 {
        self.dts.len() as f64 / self.dts.iter().sum::<f64>()
    }

    /// How far a frame is from its period, at this quantile.
    pub fn error_us(&self, cap: f64, share: f64) -> f64 {
        quantile(self.dts.iter().map(|dt| (dt - 1.0 / cap).abs() * 1e6), share)
    }
}

pub fn quantile(values: impl Iterator<Item = f64>, share: f64) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values[((values.len() - 1) as f64 * share).round() as usize]
}
