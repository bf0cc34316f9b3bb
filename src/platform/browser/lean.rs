//! Only the parts of Bevy that the game itself needs, for its own site.
//!
//! They are listed, since a plugin that is merely disabled stays in the download. Left out are the
//! log, 3D, and all drawing in the world but that of 2D meshes: the game's only sprites are the
//! cells' invisible ones. `docs/web.md` says what this saves.

use std::path::Path;

use bevy::app::{PanicHandlerPlugin, PluginGroupBuilder};
use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::core_pipeline::{
    FullscreenShader, blit::BlitPlugin, core_2d::Core2dPlugin, schedule::camera_driver,
    tonemapping::TonemappingPlugin, upscaling::UpscalingPlugin,
};
use bevy::mesh::skinning::SkinnedMeshInverseBindposes;
use bevy::prelude::*;
use bevy::render::renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue};
use bevy::render::{RenderApp, RenderPlugin};
use bevy::sprite_render::{Mesh2dRenderPlugin, SpriteAssetEvents, extract_sprite_events};

pub(in crate::platform) fn standalone_plugins() -> PluginGroupBuilder {
    PluginGroupBuilder::start::<DefaultPlugins>()
        .add(PanicHandlerPlugin)
        .add(TaskPoolPlugin::default())
        .add(bevy::diagnostic::FrameCountPlugin)
        .add(bevy::time::TimePlugin)
        .add(TransformPlugin)
        .add(bevy::input::InputPlugin)
        .add(bevy::input_focus::InputFocusPlugin)
        .add(WindowPlugin::default())
        .add(bevy::a11y::AccessibilityPlugin)
        .add(AssetPlugin::default())
        .add(bevy::winit::WinitPlugin::default())
        .add(RenderPlugin::default())
        .add(ImagePlugin::default())
        .add(bevy::camera::CameraPlugin)
        .add(core_pipeline)
        .add(meshes)
        .add(bevy::image::TextureAtlasPlugin)
        .add(bevy::sprite::SpritePickingPlugin)
        .add(bevy::text::TextPlugin)
        .add(bevy::ui::UiPlugin)
        .add(bevy::ui_render::UiRenderPlugin)
        .add(bevy::state::app::StatesPlugin)
        .add_group(DefaultPickingPlugins)
}

/// The 2D half of `CorePipelinePlugin`. Bevy keeps that plugin's shader private, and looks for it
/// under this path.
fn core_pipeline(app: &mut App) {
    let path = Path::new("bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl");
    let embedded = app.world().resource::<EmbeddedAssetRegistry>();
    embedded.insert_asset(default(), path, include_bytes!("fullscreen.wgsl"));

    let submit = |mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>| {
        queue.submit(pending.take());
    };
    let draw = camera_driver.in_set(RenderGraphSystems::Render);
    app.add_plugins((Core2dPlugin, BlitPlugin, TonemappingPlugin, UpscalingPlugin))
        .sub_app_mut(RenderApp)
        .init_resource::<FullscreenShader>()
        .add_systems(RenderGraph, draw)
        .add_systems(RenderGraph, submit.in_set(RenderGraphSystems::Submit));
}

/// What shapes and the UI need of `MeshPlugin` and `SpriteRenderPlugin`.
fn meshes(app: &mut App) {
    app.init_asset::<Mesh>()
        .init_asset::<SkinnedMeshInverseBindposes>()
        .add_plugins(Mesh2dRenderPlugin)
        .sub_app_mut(RenderApp)
        .init_resource::<SpriteAssetEvents>()
        .add_systems(ExtractSchedule, extract_sprite_events);
}
