//! Draws the scenery, the floor and the walls with one quad and one shader, so
//! that a frame costs the same on any board.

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
use super::turn_animation::TurnPlayback;
use super::viewport::BoardViewport;
use crate::game::art::{Art, Picture, Pictures, SpriteImages, share_shown_in};
use crate::game::events::EventSender;
use crate::game::frame::GameSystems;
use crate::game::levels::Theme;
use crate::game::ui::{MenuStack, UpdateWidgetEntities};
use crate::rules::{Board, Outcome};
use crate::sim::{Actors, GameStatus, LoadedLevel, Terrain};
use crate::storage::Settings;
use crate::task::Task;

const SHADER: Handle<Shader> = uuid_handle!("3f0c6d0e-8972-4726-9a1b-5b6a1c0de001");

/// A wall's texel in [`BoardMaterial::cells`]. The shader has the same number.
const WALL: u8 = 1;

/// How much brighter the scenery is while the level is won.
const WON_BRIGHTNESS: f32 = 1.35;

pub(super) fn plugin(app: &mut App) {
    add_shader(app, &SHADER, "board.wgsl", include_str!("../../../assets/shaders/board.wgsl"));
    app.add_plugins(Material2dPlugin::<BoardMaterial>::default());
    app.add_systems(Startup, spawn_board);
    app.add_systems(
        Update,
        (upload_cells, choose_pictures, update_parameters, upload_coverage)
            .chain()
            .in_set(BoardSystems)
            .after(UpdateWidgetEntities)
            .in_set(GameSystems::Present),
    );
}

/// Adds a shader from its source. Unlike one that the asset server loads, it is there for the first frame.
pub(super) fn add_shader(app: &mut App, handle: &Handle<Shader>, name: &str, source: &'static str) {
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    shaders
        .insert(handle, Shader::from_wgsl(source, name))
        .expect("a handle by UUID is always valid");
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
    /// Whether the scenery shows through the floor.
    glass: bool,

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
    pub(super) cells: Handle<Image>,

    /// The sprite that the crazy Arduinos of a crowd are drawn with.
    #[texture(4)]
    #[sampler(5)]
    crazy: Handle<Image>,
    /// How much of each part of the board is wall, for a view from far out.
    #[texture(6)]
    #[sampler(7)]
    pub(super) coverage: Handle<Image>,
    /// The floor, the walls and the rim of the world's device.
    #[texture(8)]
    #[sampler(9)]
    tiles: Handle<Image>,
    #[texture(10)]
    #[sampler(11)]
    scenery: Handle<Image>,
    features: ShaderFeatures,
}

impl BoardMaterial {
    /// The images that describe the board. Every change to the board replaces one of them, so
    /// comparing these IDs tells whether it looks different.
    pub(crate) fn images(&self) -> [AssetId<Image>; 5] {
        [&self.parameter_image, &self.cells, &self.coverage, &self.tiles, &self.scenery]
            .map(Handle::id)
    }

    /// The first texel of the parameters: the columns, the rows, a cell's size in physical pixels,
    /// and the cells along a texel of the coverage texture, or 0 if that is not in use.
    pub(super) fn sizes(&self) -> Vec4 {
        self.parameters.sizes()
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
        let ShaderFeatures { walls, crowd, glass, far } = key.bind_group_data;
        if let Some(fragment) = &mut descriptor.fragment {
            for (name, is_needed) in
                [("WALLS", walls && !far), ("FAR", far), ("CROWD", crowd), ("GLASS", glass)]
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

/// One row of texels, in the order in which a shader reads them.
pub(super) fn parameter_image(texels: &[Vec4]) -> Image {
    let bytes = texels.iter().flat_map(Vec4::to_array).flat_map(f32::to_le_bytes).collect();
    cell_image(&Board::open(1, texels.len() as i16), bytes, TextureFormat::Rgba32Float)
}

/// The numbers that the shader needs. Colours are sRGB.
#[derive(Clone, Copy, Default, PartialEq)]
struct ShaderParameters {
    /// Columns and rows.
    board_size: Vec2,
    /// In physical pixels.
    cell_size: f32,
    /// The cells along the side of a texel of the coverage texture, if that is in use.
    cells_per_texel: Option<usize>,

    /// The colour of a cell that is too small for a tile.
    floor: Vec3,
    leaves_wrecks: bool,
    /// The share of the scenery's width and height that the quad shows.
    scenery_share: Vec2,
    scenery_brightness: f32,
    has_light_walls: bool,
    /// This one reaches the shader as a feature.
    has_glass_floor: bool,
}

impl ShaderParameters {
    fn sizes(&self) -> Vec4 {
        self.board_size.extend(self.cell_size).extend(self.cells_per_texel.unwrap_or(0) as f32)
    }

    fn image(&self) -> Image {
        let ground = self.floor.extend(self.leaves_wrecks.into());
        let look =
            self.scenery_share.extend(self.scenery_brightness).extend(self.has_light_walls.into());
        parameter_image(&[self.sizes(), ground, look])
    }
}

pub(super) fn spawn_board(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<BoardMaterial>>,
    mut images: ResMut<Assets<Image>>,
    sprite_images: Res<SpriteImages>,
) {
    let blank = images.add(cell_image(&Board::open(1, 1), vec![0], TextureFormat::R8Uint));
    let material = BoardMaterial {
        parameter_image: images.add(ShaderParameters::default().image()),
        coverage: images.add(coverage_image(&Board::open(1, 1), 1)),
        parameters: ShaderParameters::default(),
        cells: blank,
        crazy: sprite_images.get(Art::Angry),
        tiles: Handle::default(),
        scenery: Handle::default(),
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

/// Gives the shader the pictures of the world's device. Under a page that fills the window it has
/// none, which frees their memory for that page's own.
fn choose_pictures(
    theme: Res<Theme>,
    settings: Res<Settings>,
    menus: Res<MenuStack>,
    mut shown: Local<Option<[Picture; 2]>>,
    quad: Single<&MeshMaterial2d<BoardMaterial>>,
    mut materials: ResMut<Assets<BoardMaterial>>,
    mut pictures: Pictures,
) {
    let tiles = Picture::tiles(theme.device, settings.high_contrast);
    let wanted = (!menus.top_fills_window()).then_some([tiles, Picture::Scenery(theme.device)]);
    if (std::mem::replace(&mut *shown, wanted) != wanted || pictures.quality.is_changed())
        && let Some(mut material) = materials.get_mut(&quad.0)
    {
        [material.tiles, material.scenery] =
            wanted.map(|both| both.map(|picture| pictures.get(picture))).unwrap_or_default();
    }
}

/// Stretches the quad over the window, and gives the shader the sizes and colours of this frame.
fn update_parameters(
    terrain: Res<Terrain>,
    level: Res<LoadedLevel>,
    viewport: Res<BoardViewport>,
    view_options: Res<ViewOptions>,
    theme: Res<Theme>,
    status: Res<GameStatus>,
    playback: TurnPlayback,
    settings: Res<Settings>,
    window: Single<&Window>,
    quad: Single<(&MeshMaterial2d<BoardMaterial>, &mut Transform), Without<Sprite>>,
    mut materials: ResMut<Assets<BoardMaterial>>,
    mut images: ResMut<Assets<Image>>,
) {
    let (handle, mut transform) = quad.into_inner();
    // The side panel is opaque, so nothing is drawn under it.
    let width = if view_options.is_full_width { window.width() } else { viewport.area().max.x };
    let covered = Rect::from_corners(
        viewport.to_world(Vec2::ZERO),
        viewport.to_world(Vec2::new(width, window.height()).max(Vec2::ONE)),
    );
    transform.set_if_neq(
        Transform::from_translation(covered.center().extend(0.0))
            .with_scale(covered.size().extend(1.0)),
    );

    let cell_size = viewport.cell_size() * window.scale_factor();
    let cells_per_texel = if terrain.has_walls() { cells_per_texel(cell_size) } else { None };
    let is_won = status.outcome == Outcome::Won && status.turn > 0 && playback.is_over();
    let (floor, scenery_brightness) = match settings.high_contrast {
        true => (Color::BLACK, 0.0),
        false => (theme.palette.floor, if is_won { WON_BRIGHTNESS } else { 1.0 }),
    };

    let parameters = ShaderParameters {
        board_size: Vec2::new(terrain.cols().into(), terrain.rows().into()),
        cell_size,
        cells_per_texel,
        floor: floor.to_srgba().to_vec3(),
        leaves_wrecks: level.wreck_rule,
        scenery_share: share_shown_in(Vec2::new(width, window.height()).max(Vec2::ONE)),
        scenery_brightness,
        has_light_walls: settings.high_contrast,
        has_glass_floor: view_options.has_glass_floor && !settings.high_contrast,
    };
    if let Some(mut material) = materials.get_mut(&handle.0)
        && material.parameters != parameters
    {
        material.parameter_image = images.add(parameters.image());
        material.parameters = parameters;

        material.features.far = cells_per_texel.is_some();
        material.features.glass = parameters.has_glass_floor;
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
