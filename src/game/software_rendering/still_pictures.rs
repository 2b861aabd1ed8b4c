//! Caches the pixels of the board and of the side panel while they do not change.
//!
//! Without a graphics card these two take most of a frame's time. So once either stands still, its
//! pixels are copied to a texture, its entity is hidden, and later frames copy the pixels back.
//!
//! The board is the only opaque mesh, so it is copied between the opaque pass and the transparent
//! one. The panel lies over everything, so it is copied last.

use bevy::camera::CameraMainTextureUsages;
use bevy::core_pipeline::Core2d;
use bevy::core_pipeline::core_2d::{main_opaque_pass_2d, main_transparent_pass_2d};
use bevy::core_pipeline::upscaling::upscaling;
use bevy::image::ToExtents;
use bevy::prelude::*;
use bevy::render::render_resource::{Texture, TextureDescriptor, TextureUsages};
use bevy::render::renderer::{RenderAdapterInfo, RenderContext, ViewQuery};
use bevy::render::view::ViewTarget;
use bevy::render::{ExtractSchedule, MainWorld, RenderApp};
use bevy::ui_render::ui_pass;

use crate::game::frame::GameSystems;
use crate::game::ui::{Layer, MenuStack, UpdateWidgetEntities};
use crate::game::view::{BoardMaterial, BoardSystems, SearchLayerSystems};

/// The index of the board in [`PixelCaches`].
const BOARD: usize = 0;
/// The index of the panel in [`PixelCaches`].
const PANEL: usize = 1;

/// How long the board must be still before it is cached. New images and pipelines take a few
/// frames to arrive.
const BOARD_SETTLING_FRAMES: u32 = 4;

pub(super) fn plugin(app: &mut App) {
    let is_in_software = |adapter: Option<Res<RenderAdapterInfo>>| {
        adapter.is_some_and(|adapter| adapter.device_type == wgpu::DeviceType::Cpu)
    };
    app.init_resource::<PixelCaches>().init_resource::<StillPanel>().add_systems(
        Update,
        (track_panel_changes, (cache_board, cache_panel).chain().run_if(is_in_software))
            .chain()
            .after(BoardSystems)
            .after(SearchLayerSystems)
            .after(UpdateWidgetEntities)
            .in_set(GameSystems::Present),
    );
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        render
            .init_resource::<PixelCaches>()
            .add_systems(ExtractSchedule, sync_with_render_world)
            .add_systems(
                Core2d,
                (
                    copy_pixels::<BOARD>
                        .after(main_opaque_pass_2d)
                        .before(main_transparent_pass_2d),
                    copy_pixels::<PANEL>.after(ui_pass).before(upscaling),
                ),
            );
    }
}

/// How a cached part of the window is drawn in this frame.
#[derive(Clone, Copy, Default, PartialEq)]
enum CacheStep {
    /// It is drawn as usual.
    #[default]
    Draw,
    /// It is drawn as usual, and its pixels are then copied to the cache.
    DrawAndKeep,
    /// The render world has made that copy. The main world must wait for this answer, because a
    /// hidden window draws nothing.
    Kept,
    /// It is hidden, and its pixels are copied from the cache.
    Reuse,
}

/// The state of the cache for one part of the window.
#[derive(Clone, Copy, Default)]
struct PixelCache {
    step: CacheStep,
    /// The part reaches from this column of pixels to the window's right edge.
    left: u32,
    /// For how many frames in a row the part has not changed.
    still_frames: u32,
}

/// The caches of the board and the panel. The main world and the render world each have a copy.
#[derive(Resource, Default)]
struct PixelCaches([PixelCache; 2]);

impl PixelCache {
    /// Moves on by a frame, and returns the visibility that the part's entity should have. The part
    /// is cached once it has been still for `settling_frames`.
    fn advance(&mut self, is_still: bool, settling_frames: u32) -> Visibility {
        self.still_frames = if is_still { self.still_frames.saturating_add(1) } else { 0 };
        self.step = match self.step {
            _ if self.still_frames < settling_frames => CacheStep::Draw,
            CacheStep::Draw | CacheStep::DrawAndKeep => CacheStep::DrawAndKeep,
            CacheStep::Kept | CacheStep::Reuse => CacheStep::Reuse,
        };
        if self.step == CacheStep::Reuse { Visibility::Hidden } else { Visibility::Inherited }
    }
}

/// Everything that decides the board's pixels.
#[derive(Clone, Copy, PartialEq)]
struct BoardAppearance {
    images: [AssetId<Image>; 5],
    camera_transform: Transform,
    window_size: UVec2,
}

fn cache_board(
    mut caches: ResMut<PixelCaches>,
    mut last_appearance: Local<Option<BoardAppearance>>,
    camera: Single<(&mut Camera, &mut CameraMainTextureUsages, &Transform), Without<Sprite>>,
    board: Single<(&MeshMaterial2d<BoardMaterial>, &mut Visibility)>,
    materials: Res<Assets<BoardMaterial>>,
    menus: Res<MenuStack>,
    window: Single<&Window>,
) {
    let (mut camera, mut usages, &camera_transform) = camera.into_inner();
    let (material, mut visibility) = board.into_inner();
    usages.0 |= TextureUsages::COPY_DST;
    let appearance = materials.get(material).map(|board| BoardAppearance {
        images: board.images(),
        camera_transform,
        window_size: window.physical_size(),
    });
    // Under a page that fills the window the board is neither drawn nor cached.
    let is_covered = menus.top_fills_window();
    let is_still =
        std::mem::replace(&mut *last_appearance, appearance) == appearance && !is_covered;
    let wanted = caches.0[BOARD].advance(is_still, BOARD_SETTLING_FRAMES);
    if visibility.set_if_neq(if is_covered { Visibility::Hidden } else { wanted }) {
        // The cached pixels, or that page, cover the whole window, so it need not be cleared.
        camera.clear_color = match *visibility {
            Visibility::Hidden => ClearColorConfig::None,
            _ => ClearColorConfig::Default,
        };
    }
}

/// The panel beside the board, and how long it has looked the same.
#[derive(Resource, Default)]
struct StillPanel {
    /// `None` if there is no panel, or a menu lies over it.
    panel: Option<Entity>,
    still_frames: u32,
}

impl StillPanel {
    /// The panel's entity, once it has stopped changing.
    fn entity(&self) -> Option<Entity> {
        if self.still_frames >= 2 { self.panel } else { None }
    }
}

fn track_panel_changes(
    mut still: ResMut<StillPanel>,
    layers: Query<(&Layer, &Children)>,
    children: Query<&Children>,
    // Every change to a widget's appearance inserts its `Node` again.
    changed: Query<(), Or<(Changed<Node>, Changed<Children>, Changed<TextFont>, Changed<Outline>)>>,
    mut lost_outlines: RemovedComponents<Outline>,
) {
    let first_in = |wanted| layers.iter().find(|(layer, _)| **layer == wanted)?.1.first().copied();
    still.panel = if first_in(Layer::Menu).is_some() { None } else { first_in(Layer::Panel) };
    let lost_outlines: Vec<_> = lost_outlines.read().collect();
    let is_still = still.panel.is_some_and(|panel| {
        let mut widgets = children.iter_descendants(panel).chain([panel]);
        !widgets.any(|widget| changed.contains(widget) || lost_outlines.contains(&widget))
    });
    still.still_frames = if is_still { still.still_frames.saturating_add(1) } else { 0 };
}

/// Which panel is shown, and in what window. A change to this makes its cached pixels useless.
#[derive(Clone, Copy, PartialEq)]
struct PanelPlacement {
    entity: Entity,
    window_size: UVec2,
    scale_factor: f32,
}

fn cache_panel(
    mut caches: ResMut<PixelCaches>,
    mut last_placement: Local<Option<PanelPlacement>>,
    mut nodes: Query<(&ComputedNode, &mut Visibility)>,
    panel: Res<StillPanel>,
    window: Single<&Window>,
) {
    let now = panel.entity().map(|entity| PanelPlacement {
        entity,
        window_size: window.physical_size(),
        scale_factor: window.scale_factor(),
    });
    let before = std::mem::replace(&mut *last_placement, now);
    let wanted = caches.0[PANEL].advance(now.is_some() && before == now, 1);
    if let Some((node, mut visibility)) =
        before.and_then(|before| nodes.get_mut(before.entity).ok())
    {
        caches.0[PANEL].left = window.physical_width().saturating_sub(node.size.x as u32);
        visibility.set_if_neq(wanted);
    }
}

/// Tells the main world which parts have been cached, and the render world what to do next.
fn sync_with_render_world(mut main: ResMut<MainWorld>, mut caches: ResMut<PixelCaches>) {
    for (wanted, done) in main.resource_mut::<PixelCaches>().0.iter_mut().zip(&mut caches.0) {
        if (wanted.step, done.step) == (CacheStep::DrawAndKeep, CacheStep::Kept) {
            wanted.step = CacheStep::Kept;
        }
        *done = *wanted;
    }
}

/// Copies a part of the frame to its cache texture, or back, as its [`CacheStep`] says.
fn copy_pixels<const PART: usize>(
    view: ViewQuery<&ViewTarget>,
    mut caches: ResMut<PixelCaches>,
    mut picture: Local<Option<Texture>>,
    mut context: RenderContext,
) {
    let cache = &mut caches.0[PART];
    let frame = view.into_inner().main_texture();
    let mut area = frame.as_image_copy();
    area.origin.x = cache.left.min(frame.width() - 1);
    let size = UVec2::new(frame.width() - area.origin.x, frame.height()).to_extents();
    picture.take_if(|picture| picture.size() != size || cache.step == CacheStep::Draw);
    let (from, to) = match (cache.step, &mut *picture) {
        (CacheStep::Reuse, Some(picture)) => (picture.as_image_copy(), area),
        (CacheStep::DrawAndKeep, picture) => {
            cache.step = CacheStep::Kept;
            let blank = || {
                context.render_device().create_texture(&TextureDescriptor {
                    label: Some("pixel cache"),
                    size,
                    mip_level_count: 1,
                    sample_count: 1,
                    dimension: frame.dimension(),
                    format: frame.format(),
                    usage: TextureUsages::COPY_SRC | TextureUsages::COPY_DST,
                    view_formats: &[],
                })
            };
            (area, picture.get_or_insert_with(blank).as_image_copy())
        }
        _ => return,
    };
    context.command_encoder().copy_texture_to_texture(from, to, size);
}
