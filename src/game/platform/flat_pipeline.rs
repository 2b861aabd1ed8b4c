//! The part of Bevy's `CorePipelinePlugin` that draws in 2D. The whole plugin also prepares forty
//! shaders for 3D, which takes a fifth of the game's start.

use std::path::Path;

use bevy::app::PluginGroupBuilder;
use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::core_pipeline::blit::BlitPlugin;
use bevy::core_pipeline::core_2d::Core2dPlugin;
use bevy::core_pipeline::schedule::camera_driver;
use bevy::core_pipeline::tonemapping::TonemappingPlugin;
use bevy::core_pipeline::upscaling::UpscalingPlugin;
use bevy::core_pipeline::{CorePipelinePlugin, FullscreenShader};
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue};

/// Where Bevy looks for the shader that covers the window. Only the whole plugin brings its own.
pub(super) const FULL_SCREEN_SHADER: &str =
    "bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl";

/// Puts this module in the place of `CorePipelinePlugin`.
pub(crate) fn without_3d(engine: PluginGroupBuilder) -> PluginGroupBuilder {
    engine.add_after::<CorePipelinePlugin>(plugin).disable::<CorePipelinePlugin>()
}

fn plugin(app: &mut App) {
    let path = Path::new(FULL_SCREEN_SHADER);
    let source = include_bytes!("../../../assets/shaders/full_screen.wgsl");
    app.world().resource::<EmbeddedAssetRegistry>().insert_asset(path.into(), path, source);
    app.add_plugins((Core2dPlugin, BlitPlugin, TonemappingPlugin, UpscalingPlugin));
    let Some(render) = app.get_sub_app_mut(RenderApp) else { return };
    render.init_resource::<FullscreenShader>().add_systems(
        RenderGraph,
        (
            camera_driver.in_set(RenderGraphSystems::Render),
            submit_frame.in_set(RenderGraphSystems::Submit),
        ),
    );
}

fn submit_frame(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(pending.take());
}
