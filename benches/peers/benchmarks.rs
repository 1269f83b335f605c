//! The benchmarks. Each one prints a Markdown table for docs/performance.md.

use std::{
    io::{BufWriter, Write},
    sync::LazyLock,
    sync::atomic::{AtomicBool, Ordering},
    thread::{self, sleep},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};

use crate::trial::{
    Program::{self, App, AppAfterKey, Peer},
    Trial, WARM_UP, quantile,
};

/// How many times each program runs. `TIMESTEP_LAB_ROUNDS` can shorten a run.
static ROUNDS: LazyLock<usize> = LazyLock::new(|| {
    let asked = std::env::var("TIMESTEP_LAB_ROUNDS").ok().and_then(|rounds| rounds.parse().ok());
    asked.unwrap_or(7).max(1)
});
const CAPS: [f64; 3] = [60.0, 144.0, 240.0];
const ALL_LOOPS: &str =
    "--strategy per-frame,variable,fixed,extrapolate,interpolate,semi-fixed,render-tick";

/// The name of each screen, with the arguments and the key that open it.
const SCREENS: [(&str, &str, &str); 13] = [
    ("the first screen", "", ""),
    ("Show how it works", "--view details", ""),
    ("all loops", ALL_LOOPS, ""),
    ("`platformer`", "--scene platformer", ""),
    ("a lesson", "lesson.toml", ""),
    ("a remote player", "remote.toml", ""),
    ("Try your code", "code.toml", ""),
    ("My engine", "", "y"),
    ("Copy a loop", "", "e"),
    ("a capture", "capture.toml", ""),
    ("Settings", "", "o"),
    ("the list of lessons", "", "i"),
    ("Help", "", "k"),
];

type Benchmark = fn() -> Result<()>;
const BENCHMARKS: [(&str, Benchmark); 9] = [
    ("caps", caps),
    ("busy-caps", || caps_under_load(1)),
    ("starved-caps", || caps_under_load(0)),
    ("pacer", pacer),
    ("uncapped", uncapped),
    ("your-code", your_code),
    ("idle", idle),
    ("scaling", scaling),
    ("memory", memory),
];

/// Runs the named benchmarks, or all of them if `names` is empty.
pub fn run(names: &[&str]) -> Result<()> {
    let known = BENCHMARKS.map(|(name, _)| name);
    ensure!(
        names.iter().all(|name| known.contains(name)),
        "the benchmarks are {}",
        known.join(", ")
    );
    for (name, benchmark) in
        BENCHMARKS.iter().filter(|(name, _)| names.is_empty() || names.contains(name))
    {
        println!("\n## {name}\n");
        benchmark()?;
    }
    Ok(())
}

fn heading(columns: &str) {
    println!("| {columns} |\n|{}", "---|".repeat(columns.split('|').count()));
}

/// Runs each program `ROUNDS` times and returns its results. The programs take turns, so that a
/// burst of load on the machine affects all of them equally.
fn interleaved<const N: usize, T>(
    programs: [Program; N],
    run: impl Fn(&Program) -> Result<T>,
) -> Result<[Vec<T>; N]> {
    let mut results = [(); N].map(|()| Vec::new());
    for _ in 0..*ROUNDS {
        for (program, results) in programs.iter().zip(&mut results) {
            results.push(run(program)?);
        }
    }
    Ok(results)
}

fn trials<const N: usize>(programs: [Program; N], seconds: u64) -> Result<[Vec<Trial>; N]> {
    interleaved(programs, |program| program.trial(Duration::from_secs(seconds)))
}

fn median<T>(rounds: &[T], figure: impl Fn(&T) -> f64) -> f64 {
    quantile(rounds.iter().map(figure), 0.5)
}

/// Formats the median round of each side as "ours / theirs = ratio".
fn versus<T>([ours, theirs]: [&[T]; 2], decimals: usize, figure: impl Fn(&T) -> f64) -> String {
    let (ours, theirs) = (median(ours, &figure), median(theirs, &figure));
    let ratio = significant(ours / theirs, 3, 3);
    let [ours, theirs] = [ours, theirs].map(|value| significant(value, 2, decimals));
    format!("{ours} / {theirs} = **{ratio}**")
}

/// Formats a number with `min_decimals` decimals, or with more if it needs them to show `digits`
/// significant digits. This keeps a small ratio from being printed as 0.000.
fn significant(value: f64, digits: i32, min_decimals: usize) -> String {
    let magnitude = if value.is_normal() { value.abs().log10().floor() as i32 } else { digits };
    let decimals = usize::try_from(digits - 1 - magnitude).unwrap_or(0).max(min_decimals);
    format!("{value:.decimals$}")
}

fn caps() -> Result<()> {
    heading(
        "cap | mean rate error, app | mean rate error, minifb | median error µs, app / minifb | 99th percentile µs, app / minifb | CPU %, app / minifb | late frames of the app, and those that its work caused",
    );
    for cap in CAPS {
        let [app, minifb] = trials(
            [App(format!("--presenter software --cap {cap}")), Peer(format!("minifb {cap}"))],
            5,
        )?;
        let [app_off, minifb_off] = [&app, &minifb].map(|rounds| {
            significant(median(rounds, |trial| 100.0 * (trial.fps() / cap - 1.0)), 2, 3)
        });
        let [median_error, p99_error] = [(0.5, 2), (0.99, 0)].map(|(share, decimals)| {
            versus([&app, &minifb], decimals, |trial| trial.error_us(cap, share))
        });
        let cpu = versus([&app, &minifb], 1, |trial| 100.0 * trial.cpu);
        let late: Vec<_> = app.iter().flat_map(|trial| trial.late_frames(cap)).collect();
        let late = format!("{}, {}", late.len(), late.iter().filter(|&&is_ours| is_ours).count());
        println!(
            "| {cap} | {app_off}% | {minifb_off}% | {median_error} | {p99_error} | {cpu} | {late} |"
        );
    }
    Ok(())
}

/// Runs the frame cap benchmark while spinning threads occupy all but `spare` of the cores.
fn caps_under_load(spare: usize) -> Result<()> {
    let finished = AtomicBool::new(false);
    thread::scope(|scope| {
        for _ in spare..thread::available_parallelism()?.get() {
            scope.spawn(|| {
                while !finished.load(Ordering::Relaxed) {
                    std::hint::spin_loop();
                }
            });
        }
        let outcome = caps();
        finished.store(true, Ordering::Relaxed);
        outcome
    })
}

fn pacer() -> Result<()> {
    heading("cap | figure | pacer / interval | noise: interval / itself");
    for cap in CAPS {
        let [pacer, interval, again] =
            trials(["pacer", "interval", "interval"].map(|name| Peer(format!("{name} {cap}"))), 5)?;
        let row = |name, figure: &dyn Fn(&Trial) -> f64| {
            let [ours, noise] = [&pacer, &again].map(|side| versus([side, &interval], 2, figure));
            println!("| {cap} | {name} | {ours} | {noise} |");
        };
        row("median error, µs", &|trial| trial.error_us(cap, 0.5));
        row("99th percentile, µs", &|trial| trial.error_us(cap, 0.99));
        row("CPU, %", &|trial| 100.0 * trial.cpu);
    }
    Ok(())
}

fn uncapped() -> Result<()> {
    let setups = [("software", "1280x720"), ("software", "1920x1080"), ("pixels", "1280x720")];
    // With simulated or recorded lanes, --cap is theirs, so only a file can uncap the window.
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("stutter.csv"), include_str!("../../assets/stutter.csv"))?;
    for (name, text) in [
        ("lesson.toml", include_str!("../../assets/lessons/machine-speed.toml")),
        ("remote.toml", include_str!("../../assets/lessons/remote-player.toml")),
        ("code.toml", include_str!("../../assets/lessons/friction.toml")),
        ("capture.toml", "format = 1\ncapture = 'stutter.csv'"),
    ] {
        std::fs::write(folder.path().join(name), format!("window-cap = 'off'\n{text}"))?;
    }
    let mut columns = Vec::new();
    for (presenter, size) in setups {
        let flags = |arguments: &str| {
            let experiment = if arguments.ends_with(".toml") {
                folder.path().join(arguments).display().to_string()
            } else {
                format!("--cap off {arguments}")
            };
            format!("--presenter {presenter} --size {size} {experiment}")
        };
        let bare = Peer(format!("{presenter} {size}"));
        let programs: [_; SCREENS.len() + 2] = std::array::from_fn(|row| match SCREENS.get(row) {
            Some((_, arguments, "")) => App(flags(arguments)),
            Some((_, arguments, key)) => AppAfterKey(flags(arguments), key),
            None => bare.clone(),
        });
        let [rows @ .., bare] = trials(programs, 3)?;
        columns.push(rows.map(|rounds| versus([&rounds, &bare], 0, |trial| trial.window_fps)));
    }
    let names = setups.map(|(presenter, size)| format!("fps / bare, {presenter}, {size}"));
    heading(&format!("screen | {}", names.join(" | ")));
    let screens = SCREENS.iter().map(|(name, ..)| *name).chain(["noise: bare / itself"]);
    for (row, name) in screens.enumerate() {
        let cells: Vec<_> = columns.iter().map(|column| column[row].as_str()).collect();
        println!("| {name} | {} |", cells.join(" | "));
    }
    Ok(())
}

/// Three lanes of a ten-line update, beside three gliding lanes on the same machines.
fn your_code() -> Result<()> {
    const CODE: &str = "start = 'let vx = 0, vy = 0, target = 900'
update = '''
if (abs(target - x) < 50) target = 900 - target
let pull = clamp((target - x) * 8, -2000, 2000)
vx += pull * dt
vx *= pow(0.2, dt)
vx = clamp(vx, -430, 430)
if (y <= 0) vy = 600
vy -= 1200 * dt
x += vx * dt
y += vy * dt
y = max(y, 0)'''";
    let folder = tempfile::tempdir()?;
    let app = |name: &str, scene: &str| -> Result<Program> {
        let path = folder.path().join(name);
        let lanes = [30, 60, 144].map(|fps| format!("[[lane]]\nfps = {fps}\n")).concat();
        let shared = "format = 1\nwindow-cap = 'off'\nstrategy = 'variable'";
        std::fs::write(&path, format!("{shared}\n{scene}\n{lanes}"))?;
        Ok(App(format!("--presenter software {}", path.display())))
    };
    let [code, glide] = trials([app("code.toml", CODE)?, app("glide.toml", "")?], 3)?;
    heading("uncapped fps, three lanes: ten lines of code / gliding");
    println!("| {} |", versus([&code, &glide], 0, |trial| trial.window_fps));
    Ok(())
}

fn idle() -> Result<()> {
    heading("presenter | CPU %, paused | CPU %, minimised");
    for presenter in ["software", "pixels"] {
        let cpu = |xdotool: &str| -> Result<f64> {
            let running =
                App(format!("--presenter {presenter} --cap off --duration 7")).start(&[])?;
            sleep(WARM_UP);
            running.xdotool(xdotool)?;
            sleep(WARM_UP);
            let share = running.cpu_share(Duration::from_secs(4))?;
            running.finish().map(|_| 100.0 * share)
        };
        println!(
            "| {presenter} | {} | {} |",
            significant(cpu("windowactivate --sync key p")?, 2, 3),
            significant(cpu("windowminimize --sync")?, 2, 3)
        );
    }
    Ok(())
}

/// Runs a program to its end, and returns the seconds that it took and its peak memory in MB.
fn cost(program: &Program) -> Result<(f64, f64)> {
    let (start, mut running, mut peak) = (Instant::now(), program.start(&[])?, 0.0);
    while !running.has_exited()? {
        peak = running.peak_mb().unwrap_or(peak);
        sleep(Duration::from_millis(2));
    }
    running.finish().map(|_| (start.elapsed().as_secs_f64(), peak))
}

fn scaling() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let capture = |rows: u32| -> Result<Program> {
        let path = folder.path().join(format!("{rows}.csv"));
        let mut file = BufWriter::new(std::fs::File::create(&path)?);
        writeln!(
            file,
            "Application,ProcessID,SwapChainAddress,Dropped,MsBetweenPresents,MsUntilDisplayed"
        )?;
        (0..rows).try_for_each(|row| {
            writeln!(file, "game.exe,42,0x1F00,0,6.{:03},20.500", row * 37 % 1000)
        })?;
        file.flush()?;
        Ok(App(format!("compare --strategy variable --format json --capture {}", path.display())))
    };
    let hours = |hours: u32| App(format!("compare --fps 144 --duration {}", hours * 3600));

    heading("`compare` on | seconds, large / small | MB, large / small");
    for (name, programs) in [
        ("10 hours and 1, at 144 fps", [hours(10), hours(1)]),
        ("5 million rows of a capture and 500,000", [capture(5_000_000)?, capture(500_000)?]),
    ] {
        let [large, small] = interleaved(programs, cost)?;
        println!(
            "| {name} | {} | {} |",
            versus([&large, &small], 2, |cost| cost.0),
            versus([&large, &small], 1, |cost| cost.1)
        );
    }
    Ok(())
}

fn memory() -> Result<()> {
    let running =
        App(format!("--presenter software --cap off --duration 602 {ALL_LOOPS}")).start(&[])?;
    let [first, last] = [60, 540].map(|seconds| {
        sleep(Duration::from_secs(seconds));
        running.peak_mb().context("the app ended early")
    });
    let (first, last) = (first?, last?);
    heading("peak MB, all loops uncapped: ten minutes / one");
    println!("| {last:.1} / {first:.1} = **{:.3}** |", last / first);
    running.finish().map(drop)
}
