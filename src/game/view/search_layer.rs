//! Draws the robot's search with a quad of its own over the board. A search changes in every frame
//! while it spreads, and so the board under it can stay as it is.

use bevy::asset::uuid_handle;
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError, TextureFormat,
};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin};

use super::board::{BoardMaterial, BoardSystems, add_shader, cell_image, parameter_image};
use super::options::ViewOptions;
use super::overlays::Depth;
use crate::game::frame::GameSystems;
use crate::rules::Board;

const SHADER: Handle<Shader> = uuid_handle!("3f0c6d0e-8972-4726-9a1b-5b6a1c0de002");

pub(super) fn plugin(app: &mut App) {
    add_shader(app, &SHADER, "search.wgsl", include_str!("../../../assets/shaders/search.wgsl"));
    app.add_plugins(Material2dPlugin::<SearchMaterial>::default());
    app.add_systems(Startup, spawn_layer.after(super::board::spawn_board));
    app.add_systems(
        Update,
        update_layer.after(BoardSystems).in_set(SearchLayerSystems).in_set(GameSystems::Present),
    );
}

/// The system that brings the [`SearchMaterial`] up to date.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SearchLayerSystems;

/// Whether the view is so far out that the walls come from the coverage texture.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct IsFarView(bool);

impl From<&SearchMaterial> for IsFarView {
    fn from(material: &SearchMaterial) -> Self {
        Self(material.parameters[0].w > 0.0)
    }
}

/// The inputs of `search.wgsl`. The walls are those of the [`BoardMaterial`].
#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(IsFarView)]
pub(super) struct SearchMaterial {
    #[texture(0, filterable = false)]
    parameter_image: Handle<Image>,
    /// The board's sizes, and how the search is shown.
    parameters: [Vec4; 2],
    #[texture(2, sample_type = "u_int")]
    cells: Handle<Image>,
    /// The search, with one texel for each cell.
    #[texture(3, sample_type = "u_int")]
    pub(super) distances: Handle<Image>,
    #[texture(6)]
    #[sampler(7)]
    coverage: Handle<Image>,
}

impl Material2d for SearchMaterial {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        if key.bind_group_data.0
            && let Some(fragment) = &mut descriptor.fragment
        {
            fragment.shader_defs.push("FAR".into());
        }
        Ok(())
    }
}

fn spawn_layer(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<SearchMaterial>>,
    mut images: ResMut<Assets<Image>>,
) {
    let blank = images.add(cell_image(&Board::open(1, 1), vec![0], TextureFormat::R8Uint));
    let material = SearchMaterial {
        parameter_image: images.add(parameter_image(&[Vec4::ZERO; 2])),
        parameters: [Vec4::ZERO; 2],
        cells: blank.clone(),
        distances: blank,
        coverage: Handle::default(),
    };
    commands.spawn((
        Name::new("Search"),
        Mesh2d(meshes.add(Rectangle::default())),
        MeshMaterial2d(materials.add(material)),
        Visibility::Hidden,
    ));
}

/// Lays the quad over the board's cells while there is a search to show.
fn update_layer(
    view_options: Res<ViewOptions>,
    board: Single<&MeshMaterial2d<BoardMaterial>>,
    quad: Single<
        (&MeshMaterial2d<SearchMaterial>, &mut Transform, &mut Visibility),
        Without<Sprite>,
    >,
    boards: Res<Assets<BoardMaterial>>,
    mut materials: ResMut<Assets<SearchMaterial>>,
    mut images: ResMut<Assets<Image>>,
) {
    let (handle, mut transform, mut visibility) = quad.into_inner();
    let (Some(search), Some(board)) = (view_options.search, boards.get(&board.0)) else {
        visibility.set_if_neq(Visibility::Hidden);
        return;
    };
    visibility.set_if_neq(Visibility::Inherited);
    let size = board.sizes().xy();
    let under_sprites = Depth::Floor.z() / 2.0;
    transform.set_if_neq(
        Transform::from_xyz(size.x / 2.0, -size.y / 2.0, under_sprites)
            .with_scale(size.extend(1.0)),
    );

    let parameters = [board.sizes(), search.shader_parameters(view_options.lesson.is_some())];
    if let Some(mut material) = materials.get_mut(&handle.0)
        && (material.parameters, &material.cells, &material.coverage)
            != (parameters, &board.cells, &board.coverage)
    {
        material.parameter_image = images.add(parameter_image(&parameters));
        material.parameters = parameters;
        material.cells = board.cells.clone();
        material.coverage = board.coverage.clone();
    }
}
