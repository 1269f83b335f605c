//! Shows frames with the GPU, through the `pixels` crate and wgpu.

use std::sync::{Arc, OnceLock};

use pixels::{
    Pixels, PixelsBuilder, ScalingMode, SurfaceTexture,
    wgpu::{
        Backends, DeviceType, PowerPreference, PresentMode, RequestAdapterOptions, SurfaceError,
    },
};
use winit::window::Window;

use super::{Failure, FrameImage, Presenter};
use crate::{state::cap::Vsync, ui::Size, window::native::panics};

/// Every adapter supports a surface of this size. The real limit is known only after one is
/// created.
const SAFE_SIDE: u32 = 2048;

pub struct Gpu {
    pixels: Pixels<'static>,
    surface: Size,
    buffer: Size,
    /// A present mode without vsync, if the surface has one. Requesting an unsupported mode panics.
    unsynced: Option<PresentMode>,
    /// Why the device was lost, once it has been.
    lost: Arc<OnceLock<String>>,
}

fn clamped(size: Size, side: u32) -> Size {
    Size { width: size.width.clamp(1, side), height: size.height.clamp(1, side) }
}

impl Gpu {
    /// pixels configures the surface before an error handler can be set, and panics if that fails.
    pub fn new(window: &Arc<Window>, size: Size) -> Result<Self, String> {
        panics::caught(|| Self::build(window, size))?.map_err(|error| error.to_string())
    }

    fn build(window: &Arc<Window>, size: Size) -> Result<Self, pixels::Error> {
        let surface = clamped(size, SAFE_SIDE);
        let texture = SurfaceTexture::new(surface.width, surface.height, window.clone());
        // Skip OpenGL unless WGPU_BACKEND asks for it. Where it is the only backend, softbuffer is
        // safer.
        let backends = Backends::from_env().unwrap_or(Backends::PRIMARY);
        // The integrated GPU is fast enough, saves battery, and on a laptop is the one driving the
        // screen.
        let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
        let pixels = PixelsBuilder::new(1, 1, texture)
            .request_adapter_options(RequestAdapterOptions {
                power_preference,
                ..Default::default()
            })
            .wgpu_backend(backends)
            .present_mode(PresentMode::Fifo)
            .build()?;

        // By default wgpu panics on an error. A resize in mid-frame can cause one, and the next
        // frame recovers from it.
        pixels.device().on_uncaptured_error(Arc::new(|error| log::debug!("wgpu: {error}")));
        let lost = Arc::new(OnceLock::new());
        let report = Arc::clone(&lost);
        pixels.device().set_device_lost_callback(move |_, cause| drop(report.set(cause)));
        let modes = &pixels.context().surface_capabilities.present_modes;
        let unsynced = [PresentMode::Immediate, PresentMode::Mailbox]
            .into_iter()
            .find(|mode| modes.contains(mode));
        Ok(Self { pixels, surface, buffer: Size { width: 1, height: 1 }, unsynced, lost })
    }

    pub fn is_hardware(&self) -> bool {
        self.pixels.adapter().get_info().device_type != DeviceType::Cpu
    }

    pub fn adapter(&self) -> String {
        self.pixels.adapter().get_info().name
    }

    fn render(&mut self, image: FrameImage) -> anyhow::Result<()> {
        let FrameImage { size, canvas, changed, synced } = image;
        let mode =
            if synced { PresentMode::Fifo } else { self.unsynced.unwrap_or(PresentMode::Fifo) };
        if mode != self.pixels.present_mode() {
            self.pixels.set_present_mode(mode);
        }
        let (surface, buffer) = (clamped(size, self.longest_side()), canvas.size());
        let resized = (surface, buffer) != (self.surface, self.buffer);
        if resized {
            // `Fill` is slower, so it is used only when the buffer is smaller than the window.
            self.pixels.set_scaling_mode(if surface == buffer {
                ScalingMode::PixelPerfect
            } else {
                ScalingMode::Fill
            });
            self.pixels.resize_buffer(buffer.width, buffer.height)?;
            self.pixels.resize_surface(surface.width, surface.height)?;
            (self.surface, self.buffer) = (surface, buffer);
        }
        let changed = if resized { &[canvas.region()] } else { changed };
        let frame = self.pixels.frame_mut().as_chunks_mut().0;
        for span in changed.iter().flat_map(|&region| canvas.spans(region)) {
            frame[span.clone()].copy_from_slice(&canvas.pixels()[span]);
        }
        match self.pixels.render() {
            // A window that is covered by another can time out on every frame, which is not an
            // error.
            Err(pixels::Error::Surface(SurfaceError::Timeout)) => Ok(()),
            rendered => Ok(rendered?),
        }
    }
}

impl Presenter for Gpu {
    fn vsync(&self) -> Vsync {
        match self.unsynced {
            // A software driver accepts vsync, and does not wait for it.
            _ if !self.is_hardware() => Vsync::Missing,
            Some(_) => Vsync::Works,
            None => Vsync::Forced,
        }
    }

    fn longest_side(&self) -> u32 {
        self.pixels.device().limits().max_texture_dimension_2d
    }

    fn present(&mut self, image: FrameImage) -> Result<(), Failure> {
        let rendered = panics::caught(|| self.render(image)).map_err(Failure::Lost)?;
        match self.lost.get() {
            Some(cause) => Err(Failure::Lost(cause.clone())),
            None => Ok(rendered?),
        }
    }
}
