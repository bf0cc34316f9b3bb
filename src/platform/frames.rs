//! The window draws a frame only on input, or when a system asks for one. Otherwise it sleeps.

use std::{sync::Arc, sync::atomic::AtomicBool, sync::atomic::Ordering::Relaxed, time::Duration};

use bevy::render::render_resource::{PipelineCache, PipelineDescriptor::RenderPipelineDescriptor};
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::time::{TimeReceiver, TimeSystems};
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};
use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};

use crate::game::Board;
use crate::ui::Theme;
use crate::view::{MarkLook, ScreenDescription};

/// How many frames are drawn after any change, since hover and new glyphs lag by one frame.
const SETTLING_FRAMES: u8 = 2;

/// This resource exists once a frame has shown the game. Until then shaders are being compiled.
#[derive(Resource)]
pub(super) struct Drawn;

/// Whether shaders are being compiled. Bevy's renderer, which has a world of its own, sets it.
#[derive(Resource, Clone)]
struct Compiling(Arc<AtomicBool>);

pub(super) fn plugin(app: &mut App) {
    let compiling = Compiling(default());
    app.insert_resource(sleep_for(Duration::MAX))
        .insert_resource(compiling.clone())
        .add_systems(First, discard_render_time.before(TimeSystems))
        .add_systems(First, note_drawn.run_if(not(resource_exists::<Drawn>)))
        .add_systems(Last, redraw_after_changes);
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        compiling.0.store(true, Relaxed);
        renderer.insert_resource(compiling);
        renderer.add_systems(Render, watch_pipelines.in_set(RenderSystems::Cleanup));
    }
}

/// Returns settings with which the window sleeps until there is input, or for `longest` at most.
pub(super) fn sleep_for(longest: Duration) -> WinitSettings {
    WinitSettings {
        focused_mode: UpdateMode::reactive_low_power(longest),
        unfocused_mode: UpdateMode::reactive_low_power(longest),
    }
}

/// Returns a function that starts a frame. It works from any thread, and in a hidden tab too.
/// In an app with no event loop, such as a test, the function does nothing.
pub(crate) fn waker(event_loop: Option<&EventLoopProxyWrapper>) -> impl Fn() + Clone + use<> {
    let proxy = event_loop.map(|event_loop| (**event_loop).clone());
    move || {
        let Some(proxy) = &proxy else { return };
        #[cfg(target_arch = "wasm32")]
        super::host::allow_hidden_frames();
        _ = proxy.send_event(WinitUserEvent::WakeUp);
    }
}

/// Wakes the window later, so that a system that waits need not ask for frames meanwhile.
#[derive(SystemParam)]
pub(crate) struct Alarm<'w> {
    event_loop: Option<Res<'w, EventLoopProxyWrapper>>,
}

impl Alarm<'_> {
    pub(crate) fn waker(&self) -> impl Fn() + Clone + use<> {
        waker(self.event_loop.as_deref())
    }

    /// Starts a frame in which at least `delay` has passed since this frame began.
    pub(crate) fn wake_after(&self, delay: Duration) {
        // A browser rounds its timers and its clock, and not both the same way.
        const MARGIN: Duration = Duration::from_millis(3);
        if self.event_loop.is_some() {
            super::host::call_after(delay + MARGIN, self.waker());
        }
    }
}

/// Makes Bevy read the clock instead of the time of the last render. Otherwise the length of a
/// sleep would be added to the second frame after it, and skip an animation that has just begun.
fn discard_render_time(receiver: If<Res<TimeReceiver>>) {
    while receiver.0.0.try_recv().is_ok() {}
}

/// Compute pipelines do not count: where there are no compute shaders, as in WebGL 2, one of
/// Bevy's own waits for ever.
fn watch_pipelines(cache: Res<PipelineCache>, compiling: Res<Compiling>) {
    let by_id = |id| cache.pipelines().nth(id);
    let mut waiting = cache.waiting_pipelines().filter_map(by_id);
    let is_waiting = waiting.any(|next| matches!(next.descriptor, RenderPipelineDescriptor(_)));
    compiling.0.store(is_waiting, Relaxed);
}

fn note_drawn(mut commands: Commands, compiling: Res<Compiling>) {
    if !compiling.0.load(Relaxed) {
        commands.insert_resource(Drawn);
    }
}

fn redraw_after_changes(
    board: Res<Board>,
    screen: Option<Res<ScreenDescription>>,
    theme: Option<Res<Theme>>,
    themes: Option<Res<Assets<Theme>>>,
    look: Option<Res<MarkLook>>,
    compiling: Res<Compiling>,
    mut frames_left: Local<u8>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    fn is_changed<R: Resource>(resource: Option<Res<R>>) -> bool {
        resource.is_some_and(|resource| resource.is_changed())
    }
    // A plugin may restyle the game after the view's systems have run.
    let is_restyled = is_changed(theme) || is_changed(themes) || is_changed(look);
    if board.is_changed() || is_changed(screen) || is_restyled || compiling.0.load(Relaxed) {
        *frames_left = SETTLING_FRAMES;
    }
    if *frames_left > 0 {
        *frames_left -= 1;
        redraw.write(RequestRedraw);
    }
}
