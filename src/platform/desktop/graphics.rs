//! Finding a graphics driver: a real chip before a software one, and one that can draw to the
//! window.
//!
//! Bevy's own search gives wgpu no display handle, without which OpenGL cannot draw to a window,
//! and it panics when it finds nothing.

use std::{env, process, sync::Arc};

use bevy::render::renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue};
use bevy::render::{RenderPlugin, renderer::WgpuWrapper, settings::RenderResources};
use bevy::{prelude::*, tasks::block_on, winit::DisplayHandleWrapper};
use wgpu::{Adapter, Backends, DeviceType, Instance, InstanceDescriptor, PowerPreference};

const NO_DRIVER: &str = "no graphics driver works; install one for Vulkan or OpenGL, such as Mesa";

/// As in Bevy, this variable picks an adapter by a part of its name.
const ADAPTER_NAME: &str = "WGPU_ADAPTER_NAME";

/// Finds an adapter, and adds Bevy's `RenderPlugin` with it.
pub(super) fn plugin(app: &mut App) {
    let Some(resources) = best_adapter(app.world().resource(), connect) else {
        exit_with_error(NO_DRIVER);
    };
    #[cfg(target_os = "linux")]
    let restart = restart_if_unusable.with_input(resources.4.clone());
    app.add_systems(PreStartup, restart);
    app.add_plugins(RenderPlugin {
        render_creation: resources.into(),
        ..default()
    });
}

pub(super) fn exit_with_error(sentence: &str) -> ! {
    eprintln!("error: {sentence}.");
    process::exit(1)
}

/// Calls `try_adapter` on each adapter, best first, until it returns `Some`. OpenGL is not even
/// loaded if a chip with a newer driver works.
fn best_adapter<T>(
    display: &DisplayHandleWrapper,
    try_adapter: impl Fn(&Instance, &Adapter) -> Option<T>,
) -> Option<T> {
    let usual = vec![Backends::PRIMARY, Backends::GL];
    let choices = Backends::from_env().map_or(usual, |backends| vec![backends]);
    let mut software = Vec::new();
    for backends in choices {
        let mut settings = InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()));
        settings.backends = backends;
        let instance = Instance::new(settings);
        for adapter in adapters(&instance) {
            if adapter.get_info().device_type == DeviceType::Cpu {
                software.push((instance.clone(), adapter));
            } else if let Some(result) = try_adapter(&instance, &adapter) {
                return Some(result);
            }
        }
    }
    let mut software = software.iter();
    software.find_map(|(instance, adapter)| try_adapter(instance, adapter))
}

fn adapters(instance: &Instance) -> Vec<Adapter> {
    let name = env::var(ADAPTER_NAME).unwrap_or_default().to_lowercase();
    let mut adapters = block_on(instance.enumerate_adapters(Backends::all()));
    adapters.retain(|adapter| adapter.get_info().name.to_lowercase().contains(&name));
    // The driver's own order starts with the chip that drives the screen, and so leaves a laptop's
    // other one asleep.
    if let Some(power_preference) = PowerPreference::from_env() {
        let wanted = wgpu::RequestAdapterOptions {
            power_preference,
            ..default()
        };
        let preferred = block_on(instance.request_adapter(&wanted)).ok();
        let preferred = preferred.as_ref().map(Adapter::get_info);
        adapters.sort_by_key(|adapter| preferred != Some(adapter.get_info()));
    }
    adapters
}

fn connect(instance: &Instance, adapter: &Adapter) -> Option<RenderResources> {
    let needs = wgpu::DeviceDescriptor {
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
fn restart_if_unusable(
    InMut(instance): InMut<RenderInstance>,
    window: Single<Entity, With<bevy::window::PrimaryWindow>>,
    display: Res<DisplayHandleWrapper>,
    adapter: Res<RenderAdapter>,
    _main_thread: bevy::ecs::system::NonSendMarker,
) {
    use std::os::unix::process::CommandExt;

    super::window::with_winit(*window, |window| {
        let if_it_can_draw = |instance: &Instance, adapter: &Adapter| {
            let surface = instance.create_surface(window).ok()?;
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
            _ = process::Command::new(program)
                .args(env::args_os().skip(1))
                .env("WGPU_BACKEND", other.backend.to_str())
                .env(ADAPTER_NAME, other.name)
                .exec();
        }
        exit_with_error(NO_DRIVER);
    });
}
