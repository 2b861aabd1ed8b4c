//! A small picture of the whole board, for a view that shows only a part of it.

use bevy::prelude::*;

use super::options::ViewOptions;
use super::overlays::{Depth, Overlay, Overlays};
use super::viewport::BoardViewport;
use crate::game::art::palette::{COPPER, CORAL, GREY, NAVY, PINK, SKY};
use crate::game::frame::GameSystems;
use crate::game::ui::Insets;
use crate::rules::Kind;
use crate::sim::{PieceKind, Player, Terrain};

/// The side of one of its cells, and its distance from the window's edges, in UI units.
const CELL_SIZE: f32 = 4.0;
const MARGIN: f32 = 14.0;

pub(super) fn plugin(app: &mut App) {
    let is_wanted =
        |options: Res<ViewOptions>, insets: Res<Insets>| options.has_minimap && insets.covers_board;
    app.add_systems(Update, draw_minimap.run_if(is_wanted).in_set(GameSystems::Describe));
}

fn draw_minimap(
    terrain: Res<Terrain>,
    player: Single<&Transform, With<Player>>,
    pieces: Query<(&PieceKind, &Transform)>,
    viewport: Res<BoardViewport>,
    scale: Res<UiScale>,
    mut overlays: ResMut<Overlays>,
) {
    let player = player.translation.xy();
    let board = Rect::new(0.0, 0.0, terrain.cols().into(), -f32::from(terrain.rows()));
    let view = viewport.visible().inflate(-1.0);
    let cells_per_unit = scale.0 / viewport.cell_size();
    let side = CELL_SIZE * cells_per_unit;
    // It lies at the lower right, unless the player comes near. Only at the board's edge can that be.
    let room = view.inflate(-MARGIN * cells_per_unit);
    let at_right = Vec2::new(room.max.x - board.width() * side, room.min.y);
    let is_in_the_way =
        player.x > at_right.x - 3.0 && player.y < at_right.y + board.height() * side + 3.0;
    let corner = if is_in_the_way { room.min } else { at_right };
    let shrunk = |point: Vec2| corner + (point - board.min) * side;

    let area =
        |rect: Rect, rim: f32, depth| Overlay::line(shrunk(rect.min), shrunk(rect.max), rim, depth);
    overlays.push(area(board, 2.0 * side, Depth::MinimapRim).tinted(COPPER));
    overlays.push(area(board, side, Depth::MinimapPlate).tinted(NAVY));
    overlays
        .push(area(view.intersect(board), 0.0, Depth::MinimapView).tinted(SKY.with_alpha(0.05)));
    let dot = |at: Vec2, size: f32| {
        Overlay::line(shrunk(at), shrunk(at), size * side, Depth::MinimapPieces)
    };
    overlays.extend(pieces.iter().map(|(kind, transform)| {
        let colour = match **kind {
            Kind::Crazy | Kind::Sleeper => CORAL,
            Kind::Fast => PINK,
            Kind::Crate | Kind::Wreck => GREY,
        };
        dot(transform.translation.xy(), transform.scale.x).tinted(colour)
    }));
    overlays.push(dot(player, 1.5).tinted(SKY));
}
