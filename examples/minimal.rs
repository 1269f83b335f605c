//! A complete game loop to take home: a fixed step, interpolation and a frame cap.
//!
//!     cargo run --example minimal
//!
//! It needs winit 0.30, pixels 0.16, spin_sleep, and timestep-lab with `default-features = false`.

use std::{
    error::Error,
    sync::Arc,
    time::{Duration, Instant},
};

use pixels::{Pixels, PixelsBuilder, SurfaceTexture};
use timestep_lab::timing::{FixedStep, Pacer, Rate};
use winit::{
    application::ApplicationHandler,
    event::WindowEvent,
    event_loop::{ActiveEventLoop, ControlFlow, EventLoop},
    window::{Window, WindowId},
};

const TICK_RATE: Rate = Rate::hz(20);
const FRAME_CAP: Rate = Rate::hz(120);
const WIDTH: usize = 320;
const HEIGHT: usize = 180;
const SIDE: usize = 20;
/// The event loop can oversleep, so it wakes this early and a precise sleep does the rest.
const LAST_STRETCH: Duration = Duration::from_millis(2);
/// Windows stops the loop while the window is dragged. A gap this long after a drag is a pause.
const DRAG_GAP: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
struct World {
    x: f64,
    velocity: f64,
}

impl World {
    fn update(&mut self, seconds: f64) {
        self.x += self.velocity * seconds;
        let inside = self.x.clamp(0.0, (WIDTH - SIDE) as f64);
        if self.x != inside {
            (self.x, self.velocity) = (2.0 * inside - self.x, -self.velocity);
        }
    }
}

struct Game {
    screen: Option<(Pixels<'static>, Arc<Window>)>,
    previous: World,
    world: World,
    step: FixedStep,
    pacer: Pacer,
    last_frame: Instant,
    deadline: Instant,
    dragged: bool,
}

impl Game {
    fn excuse_drag(&mut self) {
        if self.dragged && self.last_frame.elapsed() > DRAG_GAP {
            self.last_frame = Instant::now();
        }
    }

    fn frame(&mut self) {
        self.excuse_drag();
        spin_sleep::sleep_until(self.deadline);
        let now = Instant::now(); // The one reading that game time comes from.
        for _ in 0..self.step.advance(now - self.last_frame) {
            self.previous = self.world;
            self.world.update(TICK_RATE.period_secs());
        }
        self.last_frame = now;
        self.draw(self.previous.x + (self.world.x - self.previous.x) * self.step.alpha());
        self.deadline = self.pacer.next_deadline(Instant::now());
    }

    fn draw(&mut self, x: f64) {
        let Some((pixels, _)) = &mut self.screen else { return };
        let frame = pixels.frame_mut().as_chunks_mut().0;
        frame.fill([15, 19, 28, 255]);
        for row in frame.chunks_mut(WIDTH).skip((HEIGHT - SIDE) / 2).take(SIDE) {
            row[x.round() as usize..][..SIDE].fill([239, 68, 68, 255]);
        }
        // A resize can land in the middle of a frame; the next one will do.
        pixels.render().unwrap_or_else(|error| eprintln!("skipped a frame: {error}"));
    }
}

fn open(event_loop: &ActiveEventLoop) -> Result<(Pixels<'static>, Arc<Window>), Box<dyn Error>> {
    let window =
        Arc::new(event_loop.create_window(Window::default_attributes().with_title("minimal"))?);
    let surface =
        SurfaceTexture::new(window.inner_size().width, window.inner_size().height, window.clone());
    let mut pixels = PixelsBuilder::new(WIDTH as u32, HEIGHT as u32, surface).build()?;
    pixels.enable_vsync(false); // The pacer sets the rate.
    pixels.device().on_uncaptured_error(Arc::new(|error| eprintln!("{error}"))); // Not a panic.
    Ok((pixels, window))
}

impl ApplicationHandler for Game {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.screen = Some(open(event_loop).unwrap_or_else(|error| {
            eprintln!("cannot open a window: {error}");
            std::process::exit(1)
        }));
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.dragged |= matches!(event, WindowEvent::Moved(_) | WindowEvent::Resized(_));
        match (event, &mut self.screen) {
            (WindowEvent::RedrawRequested, _) => self.frame(),
            // A minimised window has a size of 0, which pixels refuses: keep the old one.
            (WindowEvent::Resized(size), Some((pixels, _))) => {
                drop(pixels.resize_surface(size.width, size.height))
            }
            (WindowEvent::CloseRequested | WindowEvent::Destroyed, _) => event_loop.exit(),
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.excuse_drag();
        self.dragged = false;
        let wake = self.deadline - LAST_STRETCH;
        let due = self.screen.as_ref().filter(|_| Instant::now() >= wake);
        due.inspect(|(_, window)| window.request_redraw());
        event_loop
            .set_control_flow(due.map_or(ControlFlow::WaitUntil(wake), |_| ControlFlow::Wait));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.screen = None; // On Wayland the surface must go before the event loop does.
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let (world, now) = (World { x: 0.0, velocity: 130.0 }, Instant::now());
    let (step, pacer) = (FixedStep::new(TICK_RATE), Pacer::new(FRAME_CAP, now));
    let mut game = Game {
        screen: None,
        previous: world,
        world,
        step,
        pacer,
        last_frame: now,
        deadline: now,
        dragged: false,
    };
    Ok(EventLoop::new()?.run_app(&mut game)?)
}
