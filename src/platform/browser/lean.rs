//! Only the parts of Bevy that the game itself needs, for its own site.
//!
//! They are listed, since a plugin that is merely disabled stays in the download. Left out are the
//! log, 3D, and all drawing in the world but that of 2D meshes: the game's only sprites are the
//! cells' invisible ones. `docs/web.md` says what this saves.

use std::{path::Path, sync::Arc};

use bevy::app::{PanicHandlerPlugin, PluginGroupBuilder};
use bevy::asset::io::{AssetSourceBuilders, embedded::EmbeddedAssetRegistry};
use bevy::asset::{self, AssetMetaCheck, AssetServerMode};
use bevy::core_pipeline::{
    FullscreenShader, blit::BlitPlugin, core_2d::Core2dPlugin, schedule::camera_driver,
    tonemapping::TonemappingPlugin, upscaling::UpscalingPlugin,
};
use bevy::mesh::skinning::SkinnedMeshInverseBindposes;
use bevy::prelude::*;
use bevy::render::renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue};
use bevy::render::{RenderApp, RenderPlugin};
use bevy::sprite_render::{Mesh2dRenderPlugin, SpriteAssetEvents, extract_sprite_events};
use bevy::{text, time};

pub(in crate::platform) fn standalone_plugins() -> PluginGroupBuilder {
    PluginGroupBuilder::start::<DefaultPlugins>()
        .add(PanicHandlerPlugin)
        .add(TaskPoolPlugin::default())
        .add(bevy::diagnostic::FrameCountPlugin)
        .add(clocks)
        .add(TransformPlugin)
        .add(bevy::input::InputPlugin)
        .add(bevy::input_focus::InputFocusPlugin)
        .add(WindowPlugin::default())
        .add(bevy::a11y::AccessibilityPlugin)
        .add(assets)
        .add(bevy::winit::WinitPlugin::default())
        .add(RenderPlugin::default())
        .add(ImagePlugin::default())
        .add(bevy::camera::CameraPlugin)
        .add(core_pipeline)
        .add(meshes)
        .add(bevy::image::TextureAtlasPlugin)
        .add(bevy::sprite::SpritePickingPlugin)
        .add(text)
        .add(bevy::ui::UiPlugin)
        .add(bevy::ui_render::UiRenderPlugin)
        .add(bevy::state::app::StatesPlugin)
        .add_group(DefaultPickingPlugins)
}

/// `TimePlugin` without reflection and delayed commands.
fn clocks(app: &mut App) {
    let fixed_steps = time::run_fixed_main_schedule.in_set(RunFixedMainLoopSystems::FixedMainLoop);
    app.init_resource::<Time>()
        .init_resource::<Time<Real>>()
        .init_resource::<Time<Virtual>>()
        .init_resource::<Time<Fixed>>()
        .init_resource::<time::TimeUpdateStrategy>()
        .add_systems(First, time::time_system.in_set(time::TimeSystems))
        .add_systems(RunFixedMainLoop, fixed_steps);
}

/// `AssetPlugin` without the asset processor, and without a search for `.meta` files.
fn assets(app: &mut App) {
    let embedded = EmbeddedAssetRegistry::default();
    let mut sources = AssetSourceBuilders::default();
    sources.init_default_source("assets", None);
    embedded.register_source(&mut sources);
    let server = AssetServer::new_with_meta_check(
        Arc::new(sources.build_sources(false, false)),
        AssetServerMode::Unprocessed,
        AssetMetaCheck::Never,
        false,
        default(),
    );
    let receive = asset::handle_internal_asset_events.before(asset::AssetTrackingSystems);
    app.insert_resource(embedded)
        .insert_resource(server)
        .add_message::<asset::UntypedAssetLoadFailedEvent>()
        .add_systems(PreUpdate, receive);
}

/// `TextPlugin` without the editing of text.
fn text(app: &mut App) {
    let prepare = (
        text::load_font_assets_into_font_collection,
        text::detect_text_needs_rerender,
    );
    app.init_asset::<Font>()
        .init_asset_loader::<text::FontLoader>()
        .init_resource::<text::FontAtlasSet>()
        .init_resource::<text::TextPipeline>()
        .init_resource::<text::FontCx>()
        .init_resource::<text::LayoutCx>()
        .init_resource::<text::ScaleCx>()
        .init_resource::<text::TextIterScratch>()
        .init_resource::<text::RemSize>()
        .add_systems(PostUpdate, prepare.chain());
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
