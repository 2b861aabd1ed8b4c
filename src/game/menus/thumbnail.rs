//! A small picture of a level as it starts.

use bevy::prelude::*;

use crate::game::art::Art;
use crate::game::levels::Palette;
use crate::game::ui::theme::BACKGROUND;
use crate::game::ui::{Widget, image, row};
use crate::game::view::{piece_look, wire_look};
use crate::rules::{Cell, Fixture, Level};

/// A larger board is drawn without its walls and pieces, which would be thousands of widgets.
const MAX_DETAILED_CELLS: usize = 40 * 40;

/// A widget of the size `room`, with the board in its middle.
pub(super) fn thumbnail(level: &Level, palette: Palette, room: Vec2, opacity: f32) -> Widget {
    let board = &level.board;
    let board_size = Vec2::new(board.cols().into(), board.rows().into());
    let side = ((room - 4.0) / board_size).min_element().min(16.0);
    let place = |cell: Cell| Vec2::new(cell.col.into(), cell.row.into()) * side;
    let is_detailed = board.cells().nth(MAX_DETAILED_CELLS).is_none();
    let cells: Vec<_> = board.cells().take_while(|_| is_detailed).collect();
    // Each run of walls in a row is one widget. It is slightly too tall, so that rounding leaves no
    // gap between rows.
    let runs = cells.chunk_by(|&a, &b| a.row == b.row && board.is_floor(a) == board.is_floor(b));
    let walls = runs.filter(|run| !board.is_floor(run[0])).map(|run| {
        let seam = if run[0].row + 1 < board.rows() { 0.5 } else { 0.0 };
        row(0.0).size(side * run.len() as f32, side + seam).fill(BACKGROUND, 0.0).at(place(run[0]))
    });
    let fixtures = level.circuit.fixtures().iter().map(|&(cell, fixture)| {
        let art = match fixture {
            Fixture::Button(_) => Art::Button,
            Fixture::Gate(_) => Art::Gate,
            Fixture::InvertedGate(_) => Art::Gateway,
        };
        (cell, art, wire_look(fixture.wire()).0)
    });
    let siding =
        level.siding.map(|siding| (siding.pose.cell, Art::Siding, wire_look(siding.wire).0));
    let main_actors = [
        (level.dock.map(|dock| dock.cell), Art::Dock),
        (level.start.robot.map(|robot| robot.cell), Art::Robot),
        (level.start.player, Art::Player),
    ];
    let pieces =
        level.start.pieces.iter().map(|piece| (Some(piece.cell), piece_look(piece.kind).portrait));
    let actors = main_actors
        .into_iter()
        .chain(pieces)
        .filter_map(|(cell, art)| Some((cell?, art, Color::WHITE)));
    let sprites =
        siding.into_iter().chain(fixtures).chain(actors).map(|(cell, art, tint)| {
            image(art, side).colour(tint.with_alpha(opacity)).at(place(cell))
        });
    let floor = row(0.0)
        .size(board_size.x * side, board_size.y * side)
        .fill(palette.via.mix(&palette.floor, 0.4).with_alpha(opacity), 0.0);
    row(0.0).centred().size(room.x, room.y).child(
        floor
            .outline(palette.via.with_alpha(opacity))
            .children(walls)
            .children(sprites.take_while(|_| is_detailed)),
    )
}
