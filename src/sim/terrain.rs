//! The level on the board, apart from its actors.

use bevy::prelude::*;

use crate::rules::{Board, CellSet, Crowd};

pub(super) fn plugin(app: &mut App) {
    let board = Board::open(1, 1);
    app.insert_resource(Occupancy(Crowd::new(&board)));
    app.insert_resource(WreckMap(CellSet::new(1, 1)));
    app.insert_resource(Terrain(board));
    app.init_resource::<WreckRule>();
}

/// The walls of the level on the board.
#[derive(Resource, PartialEq, Deref)]
pub(crate) struct Terrain(pub(super) Board);

/// Whether collisions leave wrecks.
#[derive(Resource, Default, Deref)]
pub(crate) struct WreckRule(pub(super) bool);

/// An index of the wrecks by cell.
#[derive(Resource, Deref, DerefMut)]
pub(super) struct WreckMap(pub(super) CellSet);

/// Filled and emptied again while collisions are worked out.
#[derive(Resource)]
pub(super) struct Occupancy(pub(super) Crowd);
