//! Without a graphics card the board's shader is most of a frame. So once the board stands still, what that
//! shader drew is kept, and later frames begin as a copy of it.
//!
//! The board is the only opaque thing, so the place to copy is between the opaque pass and the transparent one.

use bevy::camera::CameraMainTextureUsages;
use bevy::core_pipeline::Core2d;
use bevy::core_pipeline::core_2d::{main_opaque_pass_2d, main_transparent_pass_2d};
use bevy::prelude::*;
use bevy::render::render_resource::{Texture, TextureDescriptor, TextureUsages};
use bevy::render::renderer::{RenderAdapterInfo, RenderContext, ViewQuery};
use bevy::render::view::ViewTarget;
use bevy::render::{ExtractSchedule, MainWorld, RenderApp};

use super::board::{BoardMaterial, BoardSystems};
use crate::game::base::GameSystems;

/// The frames without a change before one is kept. New images and pipelines take a few to arrive.
const SETTLING: u32 = 4;

pub(super) fn plugin(app: &mut App) {
    let is_in_software = |adapter: Option<Res<RenderAdapterInfo>>| {
        adapter.is_some_and(|adapter| adapter.device_type == wgpu::DeviceType::Cpu)
    };
    app.init_resource::<Step>().add_systems(
        Update,
        choose_step.run_if(is_in_software).after(BoardSystems).in_set(GameSystems::Present),
    );
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        render.init_resource::<Step>().add_systems(ExtractSchedule, exchange_steps);
        render
            .add_systems(Core2d, copy.after(main_opaque_pass_2d).before(main_transparent_pass_2d));
    }
}

/// What becomes of the board in this frame.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum Step {
    #[default]
    Draw,
    DrawAndKeep,
    /// The renderer's answer to `DrawAndKeep`. It has to be awaited, because a hidden window draws nothing.
    Kept,
    Reuse,
}

/// All that the picture depends on.
type Subject = ([AssetId<Image>; 4], Transform, UVec2);

fn choose_step(
    mut step: ResMut<Step>,
    (mut subject, mut still_frames): (Local<Option<Subject>>, Local<u32>),
    camera: Single<(&mut Camera, &mut CameraMainTextureUsages, &Transform)>,
    board: Single<(&MeshMaterial2d<BoardMaterial>, &mut Visibility)>,
    (materials, window): (Res<Assets<BoardMaterial>>, Single<&Window>),
) {
    let (mut camera, mut usages, &eye) = camera.into_inner();
    let (material, mut visibility) = board.into_inner();
    let now = materials.get(material).map(|board| (board.images(), eye, window.physical_size()));
    let is_still = std::mem::replace(&mut *subject, now) == now;
    *still_frames = if is_still { still_frames.saturating_add(1) } else { 0 };
    *step = match *step {
        _ if *still_frames < SETTLING => Step::Draw,
        Step::Draw | Step::DrawAndKeep => Step::DrawAndKeep,
        Step::Kept | Step::Reuse => Step::Reuse,
    };

    let is_reused = *step == Step::Reuse;
    usages.0 |= TextureUsages::COPY_DST;
    if visibility.set_if_neq(if is_reused { Visibility::Hidden } else { Visibility::Inherited }) {
        camera.clear_color =
            if is_reused { ClearColorConfig::None } else { ClearColorConfig::Default };
    }
}

fn exchange_steps(mut main: ResMut<MainWorld>, mut step: ResMut<Step>) {
    let mut wanted = main.resource_mut::<Step>();
    if (*wanted, *step) == (Step::DrawAndKeep, Step::Kept) {
        *wanted = Step::Kept;
    }
    *step = *wanted;
}

fn copy(
    view: ViewQuery<&ViewTarget>,
    mut step: ResMut<Step>,
    mut picture: Local<Option<Texture>>,
    mut context: RenderContext,
) {
    let frame = view.into_inner().main_texture();
    picture.take_if(|picture| picture.size() != frame.size());
    let (from, to) = match (*step, &mut *picture) {
        (Step::Reuse, Some(picture)) => (&*picture, frame),
        (Step::DrawAndKeep, picture) => {
            *step = Step::Kept;
            (
                frame,
                &*picture.get_or_insert_with(|| {
                    context.render_device().create_texture(&TextureDescriptor {
                        label: Some("baked board"),
                        size: frame.size(),
                        mip_level_count: 1,
                        sample_count: 1,
                        dimension: frame.dimension(),
                        format: frame.format(),
                        usage: TextureUsages::COPY_SRC | TextureUsages::COPY_DST,
                        view_formats: &[],
                    })
                }),
            )
        }
        _ => return,
    };
    context.command_encoder().copy_texture_to_texture(
        from.as_image_copy(),
        to.as_image_copy(),
        frame.size(),
    );
}
