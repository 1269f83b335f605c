//! The app beside its peers, as ratios. Run it with `scripts/bench`; docs/performance.md has the method.
//!
//! This one binary is both the referee and, called again as `peer NAME …`, each of the peers.

#[cfg(target_os = "linux")]
mod contests;
#[cfg(target_os = "linux")]
mod peers;
#[cfg(target_os = "linux")]
mod trial;

#[cfg(target_os = "linux")]
fn main() -> anyhow::Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["peer", rest @ ..] => peers::run(rest),
        // `cargo bench` adds this flag, and `cargo test --all-targets` does not.
        [names @ .., "--bench"] => contests::run(names),
        _ => Ok(()),
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("the benchmarks read /proc, so they run on Linux only");
}
