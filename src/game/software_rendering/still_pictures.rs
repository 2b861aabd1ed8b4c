//! Without a graphics card, the board's shader and the panel are most of a frame. So once either stands still,
//! its pixels are kept, and later frames get a copy of them instead.
//!
//! The board is the only opaque mesh, so it is copied between the opaque pass and the transparent one. The panel
//! lies over everything, so it is copied last.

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
use crate::game::ui::{Layer, UpdateWidgetEntities};
use crate::game::view::{BoardMaterial, BoardSystems};

const BOARD: usize = 0;
const PANEL: usize = 1;

pub(super) fn plugin(app: &mut App) {
    let is_in_software = |adapter: Option<Res<RenderAdapterInfo>>| {
        adapter.is_some_and(|adapter| adapter.device_type == wgpu::DeviceType::Cpu)
    };
    app.init_resource::<Bakes>().init_resource::<StillPanel>().add_systems(
        Update,
        (watch_panel, (bake_board, bake_panel).chain().run_if(is_in_software))
            .chain()
            .after(BoardSystems)
            .after(UpdateWidgetEntities)
            .in_set(GameSystems::Present),
    );
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        render.init_resource::<Bakes>().add_systems(ExtractSchedule, exchange_steps).add_systems(
            Core2d,
            (
                copy::<BOARD>.after(main_opaque_pass_2d).before(main_transparent_pass_2d),
                copy::<PANEL>.after(ui_pass).before(upscaling),
            ),
        );
    }
}

/// What becomes of a part of the window in this frame.
#[derive(Clone, Copy, Default, PartialEq)]
enum BakeStep {
    #[default]
    Draw,
    DrawAndKeep,
    /// The renderer's answer to `DrawAndKeep`. It has to be awaited, because a hidden window draws nothing.
    Kept,
    Reuse,
}

#[derive(Clone, Copy, Default)]
struct Bake {
    step: BakeStep,
    /// It reaches from this column of pixels to the window's right edge.
    left: u32,
    still_frames: u32,
}

#[derive(Resource, Default)]
struct Bakes([Bake; 2]);

impl Bake {
    /// Goes on by a frame, and tells whether the thing itself has to be drawn. It is kept after `settling` frames.
    fn advance(&mut self, is_still: bool, settling: u32) -> Visibility {
        self.still_frames = if is_still { self.still_frames.saturating_add(1) } else { 0 };
        self.step = match self.step {
            _ if self.still_frames < settling => BakeStep::Draw,
            BakeStep::Draw | BakeStep::DrawAndKeep => BakeStep::DrawAndKeep,
            BakeStep::Kept | BakeStep::Reuse => BakeStep::Reuse,
        };
        if self.step == BakeStep::Reuse { Visibility::Hidden } else { Visibility::Inherited }
    }
}

fn bake_board(
    mut bakes: ResMut<Bakes>,
    mut subject: Local<Option<([AssetId<Image>; 4], Transform, UVec2)>>,
    camera: Single<(&mut Camera, &mut CameraMainTextureUsages, &Transform), Without<Sprite>>,
    board: Single<(&MeshMaterial2d<BoardMaterial>, &mut Visibility)>,
    materials: Res<Assets<BoardMaterial>>,
    window: Single<&Window>,
) {
    let (mut camera, mut usages, &eye) = camera.into_inner();
    let (material, mut visibility) = board.into_inner();
    usages.0 |= TextureUsages::COPY_DST;
    let now = materials.get(material).map(|board| (board.images(), eye, window.physical_size()));
    // New images and pipelines take a few frames to arrive.
    if visibility
        .set_if_neq(bakes.0[BOARD].advance(std::mem::replace(&mut *subject, now) == now, 4))
    {
        camera.clear_color = match *visibility {
            Visibility::Hidden => ClearColorConfig::None,
            _ => ClearColorConfig::Default,
        };
    }
}

/// The panel beside the board, and how long it has looked the same.
#[derive(Resource, Default)]
pub(super) struct StillPanel {
    /// `None` if there is no panel, or a menu lies over it.
    panel: Option<Entity>,
    still_frames: u32,
}

impl StillPanel {
    /// The panel's entity, once it has stopped changing.
    pub(super) fn entity(&self) -> Option<Entity> {
        if self.still_frames >= 2 { self.panel } else { None }
    }
}

pub(super) fn watch_panel(
    mut still: ResMut<StillPanel>,
    layers: Query<(&Layer, &Children)>,
    family: Query<&Children>,
    // Every change to a widget's appearance inserts its `Node` again.
    changed: Query<(), Or<(Changed<Node>, Changed<Children>, Changed<TextFont>, Changed<Outline>)>>,
    mut lost_outlines: RemovedComponents<Outline>,
) {
    let first_in = |wanted| layers.iter().find(|(layer, _)| **layer == wanted)?.1.first().copied();
    still.panel = if first_in(Layer::Menu).is_some() { None } else { first_in(Layer::Panel) };
    let lost_outlines: Vec<_> = lost_outlines.read().collect();
    let is_still = still.panel.is_some_and(|panel| {
        let mut widgets = family.iter_descendants(panel).chain([panel]);
        !widgets.any(|widget| changed.contains(widget) || lost_outlines.contains(&widget))
    });
    still.still_frames = if is_still { still.still_frames.saturating_add(1) } else { 0 };
}

fn bake_panel(
    mut bakes: ResMut<Bakes>,
    mut subject: Local<Option<(Entity, UVec2, f32)>>,
    mut nodes: Query<(&ComputedNode, &mut Visibility)>,
    panel: Res<StillPanel>,
    window: Single<&Window>,
) {
    let now = panel.entity().map(|entity| (entity, window.physical_size(), window.scale_factor()));
    let before = std::mem::replace(&mut *subject, now);
    let wanted = bakes.0[PANEL].advance(now.is_some() && before == now, 1);
    if let Some((node, mut visibility)) = before.and_then(|(entity, ..)| nodes.get_mut(entity).ok())
    {
        bakes.0[PANEL].left = window.physical_width().saturating_sub(node.size.x as u32);
        visibility.set_if_neq(wanted);
    }
}

fn exchange_steps(mut main: ResMut<MainWorld>, mut bakes: ResMut<Bakes>) {
    for (wanted, done) in main.resource_mut::<Bakes>().0.iter_mut().zip(&mut bakes.0) {
        if (wanted.step, done.step) == (BakeStep::DrawAndKeep, BakeStep::Kept) {
            wanted.step = BakeStep::Kept;
        }
        *done = *wanted;
    }
}

fn copy<const PART: usize>(
    view: ViewQuery<&ViewTarget>,
    mut bakes: ResMut<Bakes>,
    mut picture: Local<Option<Texture>>,
    mut context: RenderContext,
) {
    let (bake, frame) = (&mut bakes.0[PART], view.into_inner().main_texture());
    let mut area = frame.as_image_copy();
    area.origin.x = bake.left.min(frame.width() - 1);
    let size = UVec2::new(frame.width() - area.origin.x, frame.height()).to_extents();
    picture.take_if(|picture| picture.size() != size);
    let (from, to) = match (bake.step, &mut *picture) {
        (BakeStep::Reuse, Some(picture)) => (picture.as_image_copy(), area),
        (BakeStep::DrawAndKeep, picture) => {
            bake.step = BakeStep::Kept;
            let blank = || {
                context.render_device().create_texture(&TextureDescriptor {
                    label: Some("baked"),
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
