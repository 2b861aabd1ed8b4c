//! A level's start, small.

use bevy::prelude::*;

use crate::game::art::Art;
use crate::game::levels::Palette;
use crate::game::ui::theme::BACKGROUND;
use crate::game::ui::{Widget, image, row};
use crate::game::view::{look_of, wire_look};
use crate::rules::{Cell, Fixture, Level};

/// It fills `room`, with the board in the middle. `strength` below 1 fades it.
pub(super) fn thumbnail(level: &Level, palette: Palette, room: Vec2, strength: f32) -> Widget {
    let board = &level.board;
    let cells = Vec2::new(board.cols().into(), board.rows().into());
    let side = ((room - 4.0) / cells).min_element().min(16.0);
    let place = |cell: Cell| Vec2::new(cell.col.into(), cell.row.into()) * side;
    let all: Vec<_> = board.cells().collect();
    // Walls are a little too high, so that rounding leaves no gap between their rows.
    let runs = all.chunk_by(|&a, &b| a.row == b.row && board.is_floor(a) == board.is_floor(b));
    let walls = runs.filter(|run| !board.is_floor(run[0])).map(|run| {
        let seam = if run[0].row + 1 < board.rows() { 0.5 } else { 0.0 };
        row(0.0).size(side * run.len() as f32, side + seam).fill(BACKGROUND, 0.0).at(place(run[0]))
    });
    let fixtures = level.circuit.fixtures().iter().map(|&(cell, fixture)| {
        let art = match fixture {
            Fixture::Button(_) => Art::Button,
            Fixture::Gate(_) => Art::Gate,
            Fixture::Trap(_) => Art::Gateway,
        };
        (cell, art, wire_look(fixture.wire()).0)
    });
    let leads = [
        (level.dock.map(|dock| dock.cell), Art::Dock),
        (level.start.robot.map(|robot| robot.cell), Art::Robot),
        (level.start.player, Art::Player),
    ];
    let pieces =
        level.start.pieces.iter().map(|piece| (Some(piece.cell), look_of(piece.kind).portrait));
    let actors =
        leads.into_iter().chain(pieces).filter_map(|(cell, art)| Some((cell?, art, Color::WHITE)));
    let sprites = fixtures
        .chain(actors)
        .map(|(cell, art, tint)| image(art, side).ink(tint.with_alpha(strength)).at(place(cell)));
    let floor = row(0.0)
        .size(cells.x * side, cells.y * side)
        .fill(palette.via.mix(&palette.floor, 0.4).with_alpha(strength), 0.0);
    row(0.0)
        .centred()
        .size(room.x, room.y)
        .child(floor.outline(palette.via.with_alpha(strength)).children(walls).children(sprites))
}
