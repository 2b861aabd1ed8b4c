//! Draws the floor, the walls and the robot's search with one quad and one shader, so that a frame
//! costs the same on any board and every edge is sharp at any size.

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
use super::looks::{is_crowded, piece_look};
use super::options::ViewOptions;
use super::viewport::{BoardViewport, RIM};
use crate::game::art::palette::{CHARCOAL, GOLD};
use crate::game::art::{Art, SpriteImages};
use crate::game::events::EventSender;
use crate::game::frame::GameSystems;
use crate::game::levels::{Palette, Theme};
use crate::rules::{Board, Outcome};
use crate::sim::{Actors, GameStatus, Terrain};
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
        (upload_cells, update_parameters, upload_coverage)
            .chain()
            .in_set(BoardSystems)
            .in_set(GameSystems::Present),
    );
}

/// The systems that bring the [`BoardMaterial`] up to date.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct BoardSystems;

/// The features of the shader that this board needs. A driver that draws in software runs every branch
/// for every pixel, so the others are compiled out.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct ShaderFeatures {
    walls: bool,
    /// Whether there are too many pieces for sprites, so that the shader draws them.
    crowd: bool,
    search: bool,
    /// Whether the view is so far out that walls are drawn from the coverage texture.
    far: bool,
}

impl From<&BoardMaterial> for ShaderFeatures {
    fn from(material: &BoardMaterial) -> Self {
        material.features
    }
}

/// The inputs of `board.wgsl`.
#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(ShaderFeatures)]
pub(crate) struct BoardMaterial {
    /// `parameters` as texels. They are not uniforms, because Mesa's software Vulkan bakes uniforms
    /// into a small shader, compiles it again for every draw, and frees none of that.
    #[texture(0, filterable = false)]
    parameter_image: Handle<Image>,
    parameters: ShaderParameters,
    /// What is on each cell: nothing, a wall, or a piece of a crowd.
    #[texture(2, sample_type = "u_int")]
    cells: Handle<Image>,
    /// The robot's search, with one texel for each cell.
    #[texture(3, sample_type = "u_int")]
    pub(super) distances: Handle<Image>,
    /// The sprite that the crazy Arduinos of a crowd are drawn with.
    #[texture(4)]
    #[sampler(5)]
    crazy: Handle<Image>,
    /// How much of each part of the board is wall, for a view from far out.
    #[texture(6)]
    #[sampler(7)]
    coverage: Handle<Image>,
    features: ShaderFeatures,
}

impl BoardMaterial {
    /// The images that describe the board. Every change to the board replaces one of them, so
    /// comparing these IDs tells whether it looks different.
    pub(crate) fn images(&self) -> [AssetId<Image>; 4] {
        [&self.parameter_image, &self.cells, &self.distances, &self.coverage].map(Handle::id)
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
                if is_needed {
                    fragment.shader_defs.push(name.into());
                }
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

/// The numbers that the shader needs. Colours are sRGB.
#[derive(Clone, Copy, PartialEq)]
struct ShaderParameters {
    /// Columns and rows.
    board_size: Vec2,
    /// In physical pixels.
    cell_size: f32,
    /// The cells along the side of a texel of the coverage texture, if that is in use.
    cells_per_texel: Option<usize>,
    /// See `SearchView::shader_parameters`.
    search: Vec4,
    floor: Vec4,
    /// The colour of the ring in the middle of each cell, which looks like a circuit board's via.
    via: Vec4,
    /// The colour of the gaps between cells.
    gap: Vec4,
    wall: Vec4,
}

impl ShaderParameters {
    /// What the material holds until the first frame fills it in.
    const PLACEHOLDER: Self = Self {
        board_size: Vec2::ONE,
        cell_size: 1.0,
        cells_per_texel: Some(1),
        search: Vec4::ONE,
        floor: Vec4::ONE,
        via: Vec4::ONE,
        gap: Vec4::ONE,
        wall: Vec4::ONE,
    };

    /// One row of texels, in the order in which the shader reads them.
    fn image(&self) -> Image {
        let cells_per_texel = self.cells_per_texel.unwrap_or(0) as f32;
        let shape = self.board_size.extend(self.cell_size).extend(cells_per_texel);
        let texels = [shape, self.search, self.floor, self.via, self.gap, self.wall];
        let bytes = texels.iter().flat_map(Vec4::to_array).flat_map(f32::to_le_bytes).collect();
        cell_image(&Board::open(1, 6), bytes, TextureFormat::Rgba32Float)
    }
}

fn spawn_board(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<BoardMaterial>>,
    mut images: ResMut<Assets<Image>>,
    sprite_images: Res<SpriteImages>,
) {
    let blank = images.add(cell_image(&Board::open(1, 1), vec![0], TextureFormat::R8Uint));
    let material = BoardMaterial {
        parameter_image: images.add(ShaderParameters::PLACEHOLDER.image()),
        coverage: images.add(coverage_image(&Board::open(1, 1), 1)),
        parameters: ShaderParameters::PLACEHOLDER,
        cells: blank.clone(),
        distances: blank,
        crazy: sprite_images.get(Art::Angry),
        features: ShaderFeatures::default(),
    };
    commands.spawn((
        Name::new("Board"),
        Mesh2d(meshes.add(Rectangle::default())),
        MeshMaterial2d(materials.add(material)),
    ));
}

/// Tells the shader where the walls are, and the pieces too if they are too many for sprites.
fn upload_cells(
    terrain: Res<Terrain>,
    status: Res<GameStatus>,
    actors: Actors,
    mut had_crowd: Local<bool>,
    quad: Single<&MeshMaterial2d<BoardMaterial>>,
    mut materials: ResMut<Assets<BoardMaterial>>,
    mut images: ResMut<Assets<Image>>,
) {
    let has_crowd = is_crowded(&actors);
    if !(terrain.is_changed() || (status.is_changed() && (has_crowd || *had_crowd))) {
        return;
    }
    *had_crowd = has_crowd;
    let mut texels = terrain.to_bytes(0, WALL, &[]);
    if has_crowd {
        for piece in actors.pieces() {
            texels[terrain.index(piece.cell)] = piece_look(piece.kind).texel;
        }
    }
    if let Some(mut material) = materials.get_mut(&quad.0) {
        material.cells = images.add(cell_image(&terrain, texels, TextureFormat::R8Uint));
        material.features.walls = terrain.has_walls();
        material.features.crowd = has_crowd;
    }
}

/// Fits the quad to the board, and gives the shader the sizes and colours of this frame.
fn update_parameters(
    terrain: Res<Terrain>,
    viewport: Res<BoardViewport>,
    view_options: Res<ViewOptions>,
    theme: Res<Theme>,
    status: Res<GameStatus>,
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

    let cell_size = viewport.cell_size() * window.scale_factor();
    let cells_per_texel = if terrain.has_walls() { cells_per_texel(cell_size) } else { None };
    let Palette { floor, via, .. } = theme.palette;
    let [floor, via, gap, wall] = match settings.high_contrast {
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
    let is_lesson = view_options.lesson.is_some();
    let search =
        view_options.search.map_or(Vec4::ZERO, |search| search.shader_parameters(is_lesson));
    let parameters = ShaderParameters {
        board_size: size,
        cell_size,
        cells_per_texel,
        search,
        floor,
        via,
        gap,
        wall,
    };
    if let Some(mut material) = materials.get_mut(&handle.0)
        && material.parameters != parameters
    {
        material.parameter_image = images.add(parameters.image());
        material.parameters = parameters;
        material.features.search = view_options.search.is_some();
        material.features.far = cells_per_texel.is_some();
    }
}

/// The coverage texture that was last asked for.
#[derive(Default)]
struct CoverageUpload {
    cells_per_texel: Option<usize>,
    /// Makes the image, which is taken out of the mutex once it is ready.
    task: Option<Task<Mutex<Option<Image>>>>,
}

/// Makes the coverage texture on another thread, because a large board takes longer than a frame.
fn upload_coverage(
    terrain: Res<Terrain>,
    sender: Res<EventSender>,
    mut upload: Local<CoverageUpload>,
    quad: Single<&MeshMaterial2d<BoardMaterial>>,
    mut materials: ResMut<Assets<BoardMaterial>>,
    mut images: ResMut<Assets<Image>>,
) {
    let cells_per_texel =
        materials.get(&quad.0).and_then(|material| material.parameters.cells_per_texel);
    if cells_per_texel != upload.cells_per_texel || terrain.is_changed() {
        let board = Board::clone(&terrain);
        let sender = sender.clone();
        let task = cells_per_texel.map(|step| {
            Task::spawn(
                move |_| Some(Mutex::new(Some(coverage_image(&board, step)))),
                move || sender.wake(),
            )
        });
        *upload = CoverageUpload { cells_per_texel, task };
    }
    if let Some(image) = upload.task.as_ref().and_then(|task| task.result()?.lock().ok()?.take())
        && let Some(mut material) = materials.get_mut(&quad.0)
    {
        material.coverage = images.add(image);
    }
}
