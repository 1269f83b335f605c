//! Timestep Lab: see, learn and measure what a game loop does with time.
//!
//! docs/architecture.md is the map of these modules.

mod capture;
mod cli;
mod diagnosis;
mod lab;
mod lessons;
mod open;
mod output;
mod settings;
mod text;
mod view;
mod window;
mod workbench;

fn main() -> std::process::ExitCode {
    // Other crates stay quiet unless asked: wgpu alone has much to say about drivers it does not use.
    env_logger::Builder::from_env(
        env_logger::Env::default().default_filter_or("timestep_lab=info"),
    )
    .format_target(false)
    .init();
    cli::run()
}
