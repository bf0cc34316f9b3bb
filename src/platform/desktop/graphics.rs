//! Finding a graphics driver.
//!
//! Bevy's own search gives wgpu no display handle, without which OpenGL cannot draw to a window,
//! and it panics when it finds nothing.

use std::sync::Arc;

use bevy::{
    prelude::*,
    render::{
        RenderPlugin,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::RenderCreation,
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use wgpu::{
    Backends, DeviceDescriptor, InstanceDescriptor, PowerPreference, RequestAdapterOptions,
};

use super::window::give_up;

/// Stands in for `RenderPlugin`.
pub(super) struct Graphics;

impl Plugin for Graphics {
    fn build(&self, app: &mut App) {
        let display = app.world().resource::<DisplayHandleWrapper>();
        let choices =
            Backends::from_env().map_or(vec![Backends::PRIMARY, Backends::GL], |it| vec![it]);
        let found = choices
            .into_iter()
            .find_map(|backends| block_on(connect(backends, display)));
        let Some(render_creation) = found else {
            give_up("no graphics driver works; install one for Vulkan or OpenGL, such as Mesa");
        };
        app.add_plugins(RenderPlugin {
            render_creation,
            ..default()
        });
    }
}

async fn connect(backends: Backends, display: &DisplayHandleWrapper) -> Option<RenderCreation> {
    let descriptor = InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()));
    let instance = wgpu::Instance::new(InstanceDescriptor {
        backends,
        ..descriptor
    });

    // No preference gives the chip that drives the screen, and leaves a laptop's other one asleep.
    let power_preference = PowerPreference::from_env().unwrap_or_default();
    let wanted = RequestAdapterOptions {
        power_preference,
        ..default()
    };
    let adapter = instance.request_adapter(&wanted).await.ok()?;
    let needs = DeviceDescriptor {
        required_limits: adapter.limits(),
        memory_hints: wgpu::MemoryHints::MemoryUsage,
        ..default()
    };
    let (device, queue) = adapter.request_device(&needs).await.ok()?;
    info!("drawing with {:?}", adapter.get_info());

    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
