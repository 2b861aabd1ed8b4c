//! The floor, the chips and the search: one quad and one shader, so that a frame costs the same on
//! any board and every edge is sharp at any size.

use std::sync::Mutex;

use bevy::asset::{RenderAssetUsages, uuid_handle};
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, Extent3d, RenderPipelineDescriptor, SpecializedMeshPipelineError,
    TextureDimension, TextureFormat,
};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{Material2d, Material2dKey, Material2dPlugin};

use super::coverage::{cells_per_texel, coverage_image};
use super::looks::{is_crowded, look_of};
use super::options::ViewOptions;
use super::viewport::{BoardViewport, RIM};
use crate::game::art::palette::{CHARCOAL, GOLD};
use crate::game::art::{Art, SpriteImages};
use crate::game::events::EventSender;
use crate::game::frame::GameSystems;
use crate::game::levels::{Palette, Theme};
use crate::rules::{Board, Outcome};
use crate::sim::{Actors, Status, Terrain};
use crate::storage::Settings;
use crate::task::Task;

const SHADER: Handle<Shader> = uuid_handle!("3f0c6d0e-8972-4726-9a1b-5b6a1c0de001");

/// A wall's texel in [`BoardMaterial::cells`]. The shader has the same number.
const WALL: u8 = 1;

pub(super) fn plugin(app: &mut App) {
    let shader =
        Shader::from_wgsl(include_str!("../../../assets/shaders/board.wgsl"), "board.wgsl");
    app.world_mut()
        .resource_mut::<Assets<Shader>>()
        .insert(&SHADER, shader)
        .expect("a handle by UUID is always valid");
    app.add_plugins(Material2dPlugin::<BoardMaterial>::default());
    app.add_systems(Startup, spawn_board);
    app.add_systems(
        Update,
        (upload_cells, update_view, upload_coverage)
            .chain()
            .in_set(BoardSystems)
            .in_set(GameSystems::Present),
    );
}

/// Brings the material up to date.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct BoardSystems;

/// The features of the shader that this board needs. A driver that draws in software runs every branch
/// for every pixel, so the others are compiled out.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct ShaderFeatures {
    walls: bool,
    crowd: bool,
    search: bool,
    /// Whether the coverage stands in for the walls.
    far: bool,
}

impl From<&BoardMaterial> for ShaderFeatures {
    fn from(material: &BoardMaterial) -> Self {
        material.features
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(ShaderFeatures)]
pub(crate) struct BoardMaterial {
    /// [`BoardMaterial::numbers`] as texels. They are no uniforms, because Mesa's software Vulkan
    /// bakes uniforms into a small shader, compiles it again for every draw, and frees none of that.
    #[texture(0, filterable = false)]
    parameters: Handle<Image>,
    /// Columns, rows, physical pixels to a cell and cells to a texel of `coverage`; the search; the
    /// colours of the floor, the vias, the gaps between cells and the chips.
    numbers: [Vec4; 6],
    #[texture(2, sample_type = "u_int")]
    cells: Handle<Image>,
    #[texture(3, sample_type = "u_int")]
    pub(super) distances: Handle<Image>,
    #[texture(4)]
    #[sampler(5)]
    crazy: Handle<Image>,
    #[texture(6)]
    #[sampler(7)]
    coverage: Handle<Image>,
    features: ShaderFeatures,
}

impl BoardMaterial {
    /// A change to the board always makes a new one of these.
    pub(crate) fn images(&self) -> [AssetId<Image>; 4] {
        [&self.parameters, &self.cells, &self.distances, &self.coverage].map(Handle::id)
    }
}

impl Material2d for BoardMaterial {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn specialize(
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let ShaderFeatures { walls, crowd, search, far } = key.bind_group_data;
        if let Some(fragment) = &mut descriptor.fragment {
            for (name, is_needed) in
                [("WALLS", walls && !far), ("FAR", far), ("CROWD", crowd), ("SEARCH", search)]
            {
                fragment.shader_defs.extend(is_needed.then(|| name.into()));
            }
        }
        Ok(())
    }
}

/// An image with one texel for each cell.
pub(super) fn cell_image(board: &Board, texels: Vec<u8>, format: TextureFormat) -> Image {
    let size = Extent3d {
        width: board.cols() as u32,
        height: board.rows() as u32,
        depth_or_array_layers: 1,
    };
    Image::new(size, TextureDimension::D2, texels, format, RenderAssetUsages::RENDER_WORLD)
}

fn parameter_image(numbers: [Vec4; 6]) -> Image {
    let bytes = numbers.iter().flat_map(Vec4::to_array).flat_map(f32::to_le_bytes).collect();
    cell_image(&Board::open(1, 6), bytes, TextureFormat::Rgba32Float)
}

fn spawn_board(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<BoardMaterial>>,
    mut images: ResMut<Assets<Image>>,
    sprite_images: Res<SpriteImages>,
) {
    let blank: Handle<Image> =
        images.add(cell_image(&Board::open(1, 1), vec![0], TextureFormat::R8Uint));
    let material = BoardMaterial {
        parameters: images.add(parameter_image([Vec4::ONE; 6])),
        coverage: images.add(coverage_image(&Board::open(1, 1), 1)),
        numbers: [Vec4::ONE; 6],
        cells: blank.clone(),
        distances: blank,
        crazy: sprite_images.get(Art::Angry),
        features: ShaderFeatures::default(),
    };
    commands
        .spawn((Mesh2d(meshes.add(Rectangle::default())), MeshMaterial2d(materials.add(material))));
}

/// A crowd too large for sprites is drawn by the shader as well.
fn upload_cells(
    terrain: Res<Terrain>,
    status: Res<Status>,
    actors: Actors,
    mut had_crowd: Local<bool>,
    quad: Single<&MeshMaterial2d<BoardMaterial>>,
    mut materials: ResMut<Assets<BoardMaterial>>,
    mut images: ResMut<Assets<Image>>,
) {
    let crowded: bool = is_crowded(&actors);
    if !(terrain.is_changed() || (status.is_changed() && (crowded || *had_crowd))) {
        return;
    }
    *had_crowd = crowded;
    let mut texels = terrain.to_bytes(0, WALL, &[]);
    if crowded {
        for piece in actors.pieces() {
            texels[terrain.index(piece.cell)] = look_of(piece.kind).texel;
        }
    }
    if let Some(mut material) = materials.get_mut(&quad.0) {
        material.cells = images.add(cell_image(&terrain, texels, TextureFormat::R8Uint));
        (material.features.walls, material.features.crowd) = (terrain.has_walls(), crowded);
    }
}

fn update_view(
    terrain: Res<Terrain>,
    viewport: Res<BoardViewport>,
    view_options: Res<ViewOptions>,
    theme: Res<Theme>,
    status: Res<Status>,
    actors: Actors,
    settings: Res<Settings>,
    window: Single<&Window>,
    quad: Single<(&MeshMaterial2d<BoardMaterial>, &mut Transform), Without<Sprite>>,
    mut materials: ResMut<Assets<BoardMaterial>>,
    mut images: ResMut<Assets<Image>>,
) {
    let (handle, mut transform) = quad.into_inner();
    let size = Vec2::new(terrain.cols().into(), terrain.rows().into());
    transform.set_if_neq(
        Transform::from_xyz(size.x / 2.0, -size.y / 2.0, 0.0)
            .with_scale((size + 2.0 * RIM).extend(1.0)),
    );

    let pixels = viewport.cell_size() * window.scale_factor();
    let far = cells_per_texel(pixels).filter(|_| terrain.has_walls());
    let Palette { floor, via, .. } = theme.palette;
    let [floor, via, gap, chip] = match settings.high_contrast {
        true => [0.0, 0.45, 0.3, 0.85].map(Vec4::splat),
        false => [(floor, 1.0), (via, 1.0), (floor, 0.8), (CHARCOAL, 1.0)]
            .map(|(colour, shade)| colour.to_srgba().to_vec4() * shade),
    };
    // The board stays lit while it is won.
    let via = if status.outcome == Outcome::Won && status.turn > 0 && actors.player().is_some() {
        GOLD.to_srgba().to_vec4()
    } else {
        via
    };
    let numbers = [
        Vec4::new(size.x, size.y, pixels, far.unwrap_or(0) as f32),
        view_options
            .search
            .map_or(Vec4::ZERO, |search| search.numbers(view_options.lesson.is_some())),
        floor,
        via,
        gap,
        chip,
    ];
    if let Some(mut material) = materials.get_mut(&handle.0).filter(|old| old.numbers != numbers) {
        material.parameters = images.add(parameter_image(numbers));
        (material.numbers, material.features.search, material.features.far) =
            (numbers, view_options.search.is_some(), far.is_some());
    }
}

/// A large board takes too long for a frame, so its walls follow a moment later.
fn upload_coverage(
    terrain: Res<Terrain>,
    sender: Res<EventSender>,
    mut upload: Local<(usize, Option<Task<Mutex<Option<Image>>>>)>,
    quad: Single<&MeshMaterial2d<BoardMaterial>>,
    mut materials: ResMut<Assets<BoardMaterial>>,
    mut images: ResMut<Assets<Image>>,
) {
    let step = materials.get(&quad.0).map_or(0, |material| material.numbers[0].w as usize);
    if step != upload.0 || terrain.is_changed() {
        let (board, sender) = (Board::clone(&terrain), sender.clone());
        *upload = (
            step,
            (step > 0).then(|| {
                Task::spawn(
                    move |_| Some(Some(coverage_image(&board, step)).into()),
                    move || sender.wake(),
                )
            }),
        );
    }
    if let Some(image) = upload.1.as_ref().and_then(|task| task.result()?.lock().ok()?.take())
        && let Some(mut material) = materials.get_mut(&quad.0)
    {
        material.coverage = images.add(image);
    }
}
