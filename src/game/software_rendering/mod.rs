//! Makes the game quick and small on a machine without a graphics card, where the CPU draws every
//! pixel and textures take main memory.
//!
//! Nothing else depends on this plugin. Without it the game looks the same.

mod glyph_atlases;

mod still_pictures;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::image::ImageFilterMode;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::mesh::allocator::MeshAllocatorSettings;

use crate::game::art::SpriteQuality;
use crate::game::frame::GameSystems;

/// Add this after all other plugins, since it changes the schedules that exist by then.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((glyph_atlases::plugin, still_pictures::plugin));
    app.add_systems(Update, choose_sprite_quality.in_set(GameSystems::Prepare));
    give_each_mesh_its_own_buffers(app);
    run_systems_on_one_thread(app);
}

/// The game's only meshes are two rectangles. Bevy's shared buffers keep 8 MiB of records, which
/// pays only for thousands of meshes.
fn give_each_mesh_its_own_buffers(app: &mut App) {
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        render.world_mut().resource_mut::<MeshAllocatorSettings>().large_threshold = 0;
    }
}

fn choose_sprite_quality(window: Single<&Window>, mut quality: ResMut<SpriteQuality>) {
    quality.set_if_neq(SpriteQuality {
        // A cell is at most a fifth of the window high, so a small window never shows the full size.
        side: if window.physical_height() <= 800 { 128 } else { 256 },
        // Blending two sizes would double the work for each pixel.
        mipmap_filter: ImageFilterMode::Nearest,
    });
}

/// The systems are many and tiny, so handing them to other threads costs more than it gains, and
/// takes cores away from drawing.
pub(crate) fn run_systems_on_one_thread(app: &mut App) {
    for sub_app in app.sub_apps_mut().iter_mut() {
        if let Some(mut schedules) = sub_app.world_mut().get_resource_mut::<Schedules>() {
            for (_, schedule) in schedules.iter_mut() {
                schedule.set_executor(SingleThreadedExecutor::new());
            }
        }
    }
}
