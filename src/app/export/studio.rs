//! An app with no window, whose clock moves only when it is told to.

use std::time::Duration;

use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::PipelineCache;
use bevy::render::renderer::{RenderDevice, RenderQueue};
use bevy::render::texture::GpuImage;
use bevy::time::TimeUpdateStrategy;

use super::ExportError;
use super::film::Film;
use crate::app::launch::offscreen_app;
use crate::app::settings::Settings;
use crate::app::ui::Shell;
use crate::app::ui::fonts::Fonts;

/// Frames in a row with nothing left to load, after which the picture is taken to be whole.
const STEADY_FRAMES: usize = 4;
const MOST_WARM_UP_FRAMES: usize = 2000;
const SKIP_STEP_SECONDS: f32 = 1.0 / 30.0;

pub(in crate::app) struct Studio {
    pub app: App,
    canvas: Handle<Image>,
    warm: bool,
}

impl Studio {
    pub fn new(film: &Film) -> Result<Studio, ExportError> {
        let settings = Settings { interface_scale: 1.0, ..film.settings.clone() };
        let (mut app, canvas) = offscreen_app(film.scene(), settings, UVec2::from(film.size))?;
        let world = app.world_mut();
        world.resource_mut::<Shell>().presenting = true;
        world.resource_mut::<Time<Virtual>>().set_max_delta(Duration::from_secs(2));
        film.set_up(world);
        let mut studio = Studio { app, canvas, warm: false };
        studio.update(0.0);
        Ok(studio)
    }

    fn update(&mut self, seconds: f32) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(seconds)));
        self.app.update();
    }

    /// Moves the clock on without drawing. It goes in steps, as the camera follows in steps.
    pub fn skip(&mut self, seconds: f32) {
        self.set_drawing(false);
        let steps = (seconds / SKIP_STEP_SECONDS).ceil();
        (0..steps as usize).for_each(|_| self.update(seconds / steps));
        self.set_drawing(true);
    }

    fn set_drawing(&mut self, drawing: bool) {
        let world = self.app.world_mut();
        world.query::<&mut Camera>().iter_mut(world).for_each(|mut camera| camera.is_active = drawing);
    }

    /// Shaders and fonts load in the background, and the layout takes a few frames to settle.
    pub fn warm_up(&mut self) -> Result<(), ExportError> {
        let mut steady = 0;
        for _ in 0..MOST_WARM_UP_FRAMES {
            self.update(0.0);
            self.wait_for_gpu()?;
            let compiling =
                self.render_world().resource::<PipelineCache>().waiting_pipelines().next().is_some();
            steady = if compiling || self.app.world().resource::<Fonts>().is_busy() { 0 } else { steady + 1 };
            if steady == STEADY_FRAMES {
                self.warm = true;
                return Ok(());
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        Err(ExportError::Graphics("the shaders did not load".into()))
    }

    fn render_world(&self) -> &World {
        self.app.sub_app(RenderApp).world()
    }

    pub fn wait_for_gpu(&self) -> Result<(), ExportError> {
        let waited = self.render_world().resource::<RenderDevice>().poll(wgpu::PollType::wait_indefinitely());
        waited.map(drop).map_err(|error| ExportError::Graphics(error.to_string()))
    }

    /// Moves the clock on, and returns the picture as rows of RGBA.
    pub fn shoot(&mut self, seconds: f32) -> Result<Vec<u8>, ExportError> {
        if !self.warm {
            self.warm_up()?;
        }
        self.update(seconds);
        if self.app.should_exit().is_some() {
            return Err(ExportError::Graphics("it refused to draw; a smaller size may help".into()));
        }
        let world = self.render_world();
        let lost = || ExportError::Graphics("the picture was lost".into());
        let texture = &world.resource::<RenderAssets<GpuImage>>().get(&self.canvas).ok_or_else(lost)?.texture;
        let device = world.resource::<RenderDevice>().wgpu_device();
        let row_bytes = texture.width() * 4;
        let padded_row = row_bytes.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: u64::from(padded_row) * u64::from(texture.height()),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let mut commands = device.create_command_encoder(&default());
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(padded_row), ..default() };
        commands.copy_texture_to_buffer(
            texture.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            texture.size(),
        );
        world.resource::<RenderQueue>().submit([commands.finish()]);
        let (sender, mapped) = std::sync::mpsc::channel();
        buffer.map_async(wgpu::MapMode::Read, .., move |result| drop(sender.send(result)));
        self.wait_for_gpu()?;
        mapped.recv().ok().and_then(Result::ok).ok_or_else(lost)?;
        let bytes = buffer.get_mapped_range(..);
        Ok(bytes
            .chunks(padded_row as usize)
            .map(|row| &row[..row_bytes as usize])
            .collect::<Vec<_>>()
            .concat())
    }
}
