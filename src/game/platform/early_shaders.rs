//! Loads Bevy's own shaders while the game starts. Bevy would ask for them only in the first frame,
//! which then stays empty.

use bevy::prelude::*;

use super::flat_pipeline::FULL_SCREEN_SHADER;

const PATHS: [&str; 5] = [
    "bevy_core_pipeline/blit/blit.wgsl",
    FULL_SCREEN_SHADER,
    "bevy_sprite_render/mesh2d/mesh2d.wgsl",
    "bevy_sprite_render/render/sprite.wgsl",
    "bevy_ui_render/ui.wgsl",
];

/// Keeps the shaders loaded.
#[derive(Resource)]
struct EarlyShaders {
    _handles: [Handle<Shader>; PATHS.len()],
}

pub(super) fn plugin(app: &mut App) {
    let server = app.world().resource::<AssetServer>();
    let handles = PATHS.map(|path| server.load(format!("embedded://{path}")));
    app.insert_resource(EarlyShaders { _handles: handles });
}
