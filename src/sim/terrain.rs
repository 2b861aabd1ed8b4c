//! The level on the board, apart from its actors.

use std::sync::Arc;

use bevy::prelude::*;
use rustc_hash::FxHashMap;

use crate::rules::{self, Board, Cell, CellSet, Crowd, Kind, Level};

pub(super) fn plugin(app: &mut App) {
    let board = Board::open(1, 1);
    app.insert_resource(Occupancy(Crowd::new(&board)));
    app.insert_resource(Obstacles::new(&board));
    app.insert_resource(Passable(rules::Passable::new(board.clone())));
    app.insert_resource(LoadedLevel { level: Level::on(board.clone()).into(), has_parts: false });
    app.insert_resource(Terrain(board));
}

/// The level as it was loaded, for its rules and its circuit. Where everyone stands now is not here.
#[derive(Resource, Deref)]
pub(crate) struct LoadedLevel {
    #[deref]
    pub(super) level: Arc<Level>,
    /// [`Level::has_parts`], which looks at every piece.
    pub(super) has_parts: bool,
}

/// Its walls. This changes only when they do.
#[derive(Resource, PartialEq, Deref)]
pub(crate) struct Terrain(pub(super) Board);

/// The walls, with the shut gates and the crates among them.
#[derive(Resource, Deref, DerefMut)]
pub(super) struct Passable(pub(super) rules::Passable);

/// An index of the crates and wrecks by cell.
#[derive(Resource)]
pub(super) struct Obstacles {
    pub(super) cells: CellSet,
    /// Those that the player can push. The others are wrecks.
    pub(super) loose: FxHashMap<Cell, (Entity, Kind)>,
    /// Whether a piece has been pushed or a gate has moved since [`Passable`] was made.
    pub(super) have_moved: bool,
}

impl Obstacles {
    pub(super) fn new(board: &Board) -> Self {
        let cells = CellSet::new(board.rows(), board.cols());
        Self { cells, loose: default(), have_moved: true }
    }

    pub(super) fn add(&mut self, level: &Level, entity: Entity, kind: Kind, cell: Cell) {
        self.cells.insert(cell);
        self.loose.extend(level.can_push(kind).then_some((cell, (entity, kind))));
    }

    pub(super) fn kind_on(&self, cell: Cell) -> Option<Kind> {
        self.cells
            .contains(cell)
            .then(|| self.loose.get(&cell).map_or(Kind::Wreck, |found| found.1))
    }
}

/// Filled and emptied again while collisions are worked out.
#[derive(Resource)]
pub(super) struct Occupancy(pub(super) Crowd);
