//! When frames are drawn: on input, while something asks for more, and otherwise never.

use std::{sync::Arc, sync::atomic::AtomicBool, sync::atomic::Ordering::Relaxed, time::Duration};

use bevy::render::render_resource::{PipelineCache, PipelineDescriptor};
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::time::{TimeReceiver, TimeSystems};
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};
use bevy::{prelude::*, window::RequestRedraw};

use crate::game::Board;
use crate::view::{MarkLook, ScreenDescription, Theme};

/// Frames after any change. Hover and new glyphs follow one frame later.
const SETTLING_FRAMES: u8 = 2;

/// Present once a frame has shown the game. Until then shaders are being compiled.
#[derive(Resource)]
pub(super) struct Drawn;

/// Shared with the render world.
#[derive(Resource, Clone)]
struct Compiling(Arc<AtomicBool>);

pub(super) fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::MAX);
    let compiling = Compiling(default());
    app.insert_resource(WinitSettings {
        focused_mode: asleep,
        unfocused_mode: asleep,
    })
    .insert_resource(compiling.clone())
    .add_systems(First, read_the_true_time.before(TimeSystems))
    .add_systems(First, note_drawn.run_if(not(resource_exists::<Drawn>)))
    .add_systems(Last, settle);
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        compiling.0.store(true, Relaxed);
        renderer.insert_resource(compiling);
        renderer.add_systems(Render, watch_pipelines.in_set(RenderSystems::Cleanup));
    }
}

/// Makes a frame happen, from any thread or callback, and in a hidden tab too.
pub(crate) fn waker(event_loop: &EventLoopProxyWrapper) -> impl Fn() + Clone + use<> {
    let proxy = (**event_loop).clone();
    move || {
        super::page::allow_hidden_frames();
        _ = proxy.send_event(WinitUserEvent::WakeUp);
    }
}

/// Bevy dates a frame by the end of the one before. A long sleep would then show up in the second
/// frame after it, and swallow an animation that the first had started.
fn read_the_true_time(receiver: If<Res<TimeReceiver>>) {
    while receiver.0.0.try_recv().is_ok() {}
}

/// Compute pipelines do not count: where there are no compute shaders, as in WebGL 2, one of
/// Bevy's own waits for ever.
fn watch_pipelines(cache: Res<PipelineCache>, compiling: Res<Compiling>) {
    let is_render = |it: &_| matches!(it, &PipelineDescriptor::RenderPipelineDescriptor(_));
    let pipeline = |id| cache.pipelines().nth(id).map(|it| &it.descriptor);
    let mut waiting = cache.waiting_pipelines().filter_map(pipeline);
    compiling.0.store(waiting.any(is_render), Relaxed);
}

fn note_drawn(mut commands: Commands, compiling: Res<Compiling>) {
    if !compiling.0.load(Relaxed) {
        commands.insert_resource(Drawn);
    }
}

fn settle(
    board: Res<Board>,
    screen: Option<Res<ScreenDescription>>,
    theme: Option<Res<Theme>>,
    themes: Option<Res<Assets<Theme>>>,
    look: Option<Res<MarkLook>>,
    compiling: Res<Compiling>,
    mut frames_left: Local<u8>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    fn is_new<R: Resource>(resource: Option<Res<R>>) -> bool {
        resource.is_some_and(|it| it.is_changed())
    }
    // A plugin may restyle the game after the view has had its turn.
    let is_restyled = is_new(theme) || is_new(themes) || is_new(look);
    if board.is_changed() || is_new(screen) || is_restyled || compiling.0.load(Relaxed) {
        *frames_left = SETTLING_FRAMES;
    }
    if *frames_left > 0 {
        *frames_left -= 1;
        redraw.write(RequestRedraw);
    }
}
