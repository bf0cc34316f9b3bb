//! Finding a graphics driver: a real chip before a software one, and one that can draw to the
//! window.
//!
//! Bevy's own search gives wgpu no display handle, without which OpenGL cannot draw to a window,
//! and it panics when it finds nothing.

use std::{env, process, sync::Arc};

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::RenderResources;
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;
use wgpu::{
    Adapter, Backends, DeviceDescriptor, DeviceType, Instance, InstanceDescriptor, PowerPreference,
    RequestAdapterOptions,
};

const NO_DRIVER: &str = "no graphics driver works; install one for Vulkan or OpenGL, such as Mesa";

/// As in Bevy, this variable picks an adapter by a part of its name.
const ADAPTER_NAME: &str = "WGPU_ADAPTER_NAME";

/// Stands in for `RenderPlugin`.
pub(super) fn plugin(app: &mut App) {
    let Some(resources) = best_adapter(app.world().resource(), connect) else {
        give_up(NO_DRIVER);
    };
    #[cfg(target_os = "linux")]
    app.add_systems(
        PreStartup,
        second_try::start_again_if_blind.with_input(resources.4.clone()),
    );
    app.add_plugins(RenderPlugin {
        render_creation: resources.into(),
        ..default()
    });
}

pub(super) fn give_up(sentence: &str) -> ! {
    eprintln!("error: {sentence}.");
    process::exit(1)
}

/// Offers the adapters to `take`, best first, until it takes one. OpenGL is not even loaded if a
/// chip with a newer driver is taken.
fn best_adapter<T>(
    display: &DisplayHandleWrapper,
    take: impl Fn(&Instance, &Adapter) -> Option<T>,
) -> Option<T> {
    let choices = Backends::from_env().map_or(vec![Backends::PRIMARY, Backends::GL], |it| vec![it]);
    let mut software = Vec::new();
    for backends in choices {
        let mut settings = InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()));
        settings.backends = backends;
        let instance = Instance::new(settings);
        for adapter in adapters(&instance) {
            if adapter.get_info().device_type == DeviceType::Cpu {
                software.push((instance.clone(), adapter));
            } else if let Some(taken) = take(&instance, &adapter) {
                return Some(taken);
            }
        }
    }
    software.iter().find_map(|it| take(&it.0, &it.1))
}

fn adapters(instance: &Instance) -> Vec<Adapter> {
    let name = env::var(ADAPTER_NAME).unwrap_or_default().to_lowercase();
    let mut adapters = block_on(instance.enumerate_adapters(Backends::all()));
    adapters.retain(|it| it.get_info().name.to_lowercase().contains(&name));
    // The driver's own order starts with the chip that drives the screen, and so leaves a laptop's
    // other one asleep.
    if let Some(power_preference) = PowerPreference::from_env() {
        let wanted = RequestAdapterOptions {
            power_preference,
            ..default()
        };
        let preferred = block_on(instance.request_adapter(&wanted)).map(|it| it.get_info());
        adapters.sort_by_key(|it| preferred.as_ref().ok() != Some(&it.get_info()));
    }
    adapters
}

fn connect(instance: &Instance, adapter: &Adapter) -> Option<RenderResources> {
    let needs = DeviceDescriptor {
        required_limits: adapter.limits(),
        memory_hints: wgpu::MemoryHints::MemoryUsage,
        ..default()
    };
    let (device, queue) = block_on(adapter.request_device(&needs)).ok()?;
    info!("drawing with {:?}", adapter.get_info());

    Some(RenderResources(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter.clone()))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance.clone()))),
    ))
}

/// On Linux a chip may be unable to draw to the window, as on a remote desktop. That can only be
/// asked once there is a window, and Bevy wants its adapter before it opens one. So the program
/// starts again, with the name of the best adapter that can.
#[cfg(target_os = "linux")]
mod second_try {
    use std::{os::unix::process::CommandExt, process::Command};

    use bevy::{ecs::system::NonSendMarker, window::PrimaryWindow, winit::WINIT_WINDOWS};

    use super::*;

    pub(super) fn start_again_if_blind(
        InMut(instance): InMut<RenderInstance>,
        window: Single<Entity, With<PrimaryWindow>>,
        display: Res<DisplayHandleWrapper>,
        adapter: Res<RenderAdapter>,
        _main_thread: NonSendMarker,
    ) {
        WINIT_WINDOWS.with_borrow(|windows| {
            let Some(window) = windows.get_window(*window) else {
                return;
            };
            let if_it_can_draw = |instance: &Instance, adapter: &Adapter| {
                let surface = instance.create_surface(&**window).ok()?;
                let formats = surface.get_capabilities(adapter).formats;
                (!formats.is_empty()).then(|| adapter.get_info())
            };
            if if_it_can_draw(instance, &adapter).is_some() {
                return;
            }
            // An adapter that was asked for by name is not replaced, so there is no third try.
            if env::var_os(ADAPTER_NAME).is_none()
                && let Some(other) = best_adapter(&display, if_it_can_draw)
                && let Ok(program) = env::current_exe()
            {
                _ = Command::new(program)
                    .args(env::args_os().skip(1))
                    .env("WGPU_BACKEND", other.backend.to_str())
                    .env(ADAPTER_NAME, other.name)
                    .exec();
            }
            give_up(NO_DRIVER);
        });
    }
}
