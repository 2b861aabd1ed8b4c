//! Without a graphics card the board's shader is most of a frame. So a board that has stood still for a
//! while is drawn into a picture, by a second camera, and copied from there until it changes.

use bevy::asset::uuid_handle;
use bevy::camera::visibility::RenderLayers;
use bevy::camera::{ImageRenderTarget, RenderTarget};
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, TextureFormat};
use bevy::render::renderer::RenderAdapterInfo;
use bevy::shader::ShaderRef;
use bevy::sprite_render::{Material2d, Material2dPlugin};

use super::board::{BoardMaterial, BoardSystems};
use crate::game::base::GameSystems;

const SHADER: Handle<Shader> = uuid_handle!("3f0c6d0e-8972-4726-9a1b-5b6a1c0de002");
/// The frames without a change before baking begins and ends. A new camera takes a few to draw everything.
const BAKING: std::ops::Range<u32> = 12..15;
/// What the second camera sees.
const OVEN: usize = 1;

pub(super) fn plugin(app: &mut App) {
    let shader =
        Shader::from_wgsl(include_str!("../../../assets/shaders/baked.wgsl"), "baked.wgsl");
    app.world_mut()
        .resource_mut::<Assets<Shader>>()
        .insert(&SHADER, shader)
        .expect("a handle by UUID is always valid");
    let is_in_software = |adapter: Option<Res<RenderAdapterInfo>>| {
        adapter.is_some_and(|adapter| adapter.device_type == wgpu::DeviceType::Cpu)
    };
    app.add_plugins(Material2dPlugin::<Baked>::default())
        .add_systems(Startup, spawn.run_if(is_in_software));
    app.add_systems(Update, bake.after(BoardSystems).in_set(GameSystems::Present));
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
struct Baked {
    #[texture(0, filterable = false)]
    picture: Handle<Image>,
}

impl Material2d for Baked {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }
}

#[derive(Component, Default)]
struct Oven {
    still_frames: u32,
    /// All that the picture depends on.
    subject: Option<([AssetId<Image>; 4], Transform, UVec2)>,
}

fn spawn(
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<Baked>>,
    mut commands: Commands,
) {
    let camera = Camera { order: -1, is_active: false, ..default() };
    commands.spawn((
        Oven::default(),
        Camera2d,
        camera,
        RenderLayers::layer(OVEN),
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
    ));
    commands.spawn((
        Mesh2d(meshes.add(Rectangle::default())),
        MeshMaterial2d(materials.add(Baked::default())),
        Visibility::Hidden,
    ));
}

fn bake(
    oven: Single<(Entity, &mut Oven, &mut Camera)>,
    eye: Single<(&Transform, &Projection), With<IsDefaultUiCamera>>,
    live: Single<(Entity, &Transform, &MeshMaterial2d<BoardMaterial>)>,
    copy: Single<(Entity, &MeshMaterial2d<Baked>)>,
    (boards, window): (Res<Assets<BoardMaterial>>, Single<&Window>),
    (mut baked, mut images): (ResMut<Assets<Baked>>, ResMut<Assets<Image>>),
    mut commands: Commands,
) {
    let ((camera_entity, mut oven, mut camera), size) =
        (oven.into_inner(), window.physical_size().max(UVec2::ONE));
    let subject = boards.get(live.2).map(|board| (board.images(), *eye.0, size));
    let before = oven.still_frames;
    oven.still_frames = if std::mem::replace(&mut oven.subject, subject) == subject {
        before.saturating_add(1)
    } else {
        0
    };
    camera.is_active = BAKING.contains(&oven.still_frames);
    if oven.still_frames == BAKING.start
        && let Some(mut material) = baked.get_mut(copy.1)
    {
        material.picture = images.add(Image::new_target_texture(
            size.x,
            size.y,
            TextureFormat::Rgba8UnormSrgb,
            None,
        ));
        let target = RenderTarget::Image(ImageRenderTarget {
            handle: material.picture.clone(),
            scale_factor: window.scale_factor(),
        });
        commands.entity(camera_entity).insert((target, *eye.0, eye.1.clone()));
        commands.entity(live.0).insert(RenderLayers::default().with(OVEN));
    }
    let is_baked = oven.still_frames >= BAKING.end;
    if is_baked != (before >= BAKING.end) {
        commands.entity(live.0).insert(RenderLayers::layer(if is_baked { OVEN } else { 0 }));
        commands
            .entity(copy.0)
            .insert((*live.1, if is_baked { Visibility::Visible } else { Visibility::Hidden }));
    }
}
