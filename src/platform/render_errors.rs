//! A render error ends the game with an explanation. Bevy would only log it, and a player sees no log.

use std::mem;

use bevy::render::error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::{prelude::*, render::view::WindowSurfaces};

use super::host;
use crate::language::phrase;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(explain));
}

fn explain(error: &RenderError, world: &mut World, render_world: &mut World) -> RenderErrorPolicy {
    // Bevy calls this again in each frame until the app has ended.
    if world.resource::<Messages<AppExit>>().is_empty() {
        let cause = match error.ty {
            ErrorType::DeviceLost => phrase("driver-stopped"),
            ErrorType::OutOfMemory => phrase("driver-is-full"),
            ErrorType::Validation | ErrorType::Internal => phrase("driver-cannot-draw"),
        };
        host::report_render_error(cause, world);
        // wgpu panics when it drops a surface whose last picture was never shown.
        if let Some(mut surfaces) = render_world.get_resource_mut::<WindowSurfaces>() {
            mem::forget(mem::take(&mut *surfaces));
        }
        world.write_message(AppExit::error());
    }
    RenderErrorPolicy::StopRendering
}
