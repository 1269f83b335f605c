// A fixed step with a guard and interpolation. It needs minifb,
// and timestep-lab with `default-features = false`.
use std::time::Instant;

use minifb::{Key, KeyRepeat, Window, WindowOptions};
use timestep_lab::timing::{FixedStep, Rate};

const TICKS: Rate = Rate::hz(60);

#[derive(Clone, Copy, Default)]
struct State { x: f64, y: f64, vy: f64 }

/// All of the game goes here. It never reads the clock.
fn update(old: State, way: i8, jump: bool) -> State {
    let tick = TICKS.period_secs();
    let vy = if jump && old.y == 0.0 { 600.0 } else { old.vy };
    let vy = vy - 1200.0 * tick;
    let y = (old.y + vy * tick).max(0.0);
    let x = old.x + f64::from(way) * 300.0 * tick;
    State { x, y, vy: if y > 0.0 { vy } else { 0.0 } }
}

pub fn main() -> minifb::Result<()> {
    let options = WindowOptions::default();
    let mut window = Window::new("Loop", 800, 450, options)?;
    // Its guard drops any more of a frame than 250 ms.
    let mut step = FixedStep::new(TICKS);
    let [mut state, mut previous] = [State::default(); 2];
    let (mut last, mut jump) = (Instant::now(), false);

    while window.is_open() {
        // A press is kept until an update takes it.
        jump |= window.is_key_pressed(Key::Space, KeyRepeat::No);
        let held = |key| i8::from(window.is_key_down(key));
        let way = held(Key::Right) - held(Key::Left);

        let now = Instant::now();
        for _ in 0..step.advance(now - last) {
            (previous, state) = (state, update(state, way, jump));
            jump = false;
        }
        last = now;

        // Alpha is how far we are into the next tick.
        let blend = |a: f64, b: f64| a + (b - a) * step.alpha();
        let x = blend(previous.x, state.x).min(760.0) as usize;
        let y = (400.0 - blend(previous.y, state.y)) as usize;
        let mut pixels = vec![0; 800 * 450];
        for row in pixels.chunks_mut(800).skip(y).take(40) {
            row[x..x + 40].fill(0xEF4444);
        }
        window.update_with_buffer(&pixels, 800, 450)?;
    }
    Ok(())
}
