//! Lets the rules read and change the entities of the pieces.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use rustc_hash::FxHashMap;

use super::actors::{Crazy, GridPosition, PieceKind};
use crate::rules::{Board, Cell, CellSet, Kind, Level, Piece, PieceStore};

/// Why the components of the pieces can always be read as slices.
const IN_TABLES: &str = "no component of a piece is stored sparsely";

/// How many positions are tested together. Each gets one bit of a `u32`.
const CHUNK: usize = 32;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ObstacleIndex::new(Level::empty(Board::open(1, 1)).into()));
}

/// The pieces on the board, as a [`PieceStore`] for the functions of `rules::turn`.
///
/// Entities are spawned and despawned by commands, so those changes show in the next system.
#[derive(SystemParam)]
pub(super) struct PieceEntities<'w, 's> {
    crazies:
        Query<'w, 's, (Entity, &'static mut PieceKind, &'static mut GridPosition), With<Crazy>>,
    obstacles: Query<'w, 's, (&'static PieceKind, &'static mut GridPosition), Without<Crazy>>,
    index: ResMut<'w, ObstacleIndex>,
    selected: Local<'s, Vec<(Entity, Piece)>>,
    commands: Commands<'w, 's>,
}

impl PieceStore for PieceEntities<'_, '_> {
    fn each_crazy(&self) -> impl Iterator<Item = Piece> {
        self.crazies.iter().map(|(_, kind, position)| Piece::new(kind.0, position.0))
    }

    fn each_obstacle(&self) -> impl Iterator<Item = Piece> {
        self.obstacles.iter().map(|(kind, position)| Piece::new(kind.0, position.0))
    }

    fn obstacle_on(&self, cell: Cell) -> Option<Kind> {
        self.index.kind_on(cell)
    }

    fn add_obstacle(&mut self, piece: Piece) {
        let entity = self.commands.spawn((PieceKind(piece.kind), GridPosition(piece.cell))).id();
        self.index.insert(entity, piece);
    }

    fn move_obstacle(&mut self, piece: Piece, to: Cell) {
        let entity = self.index.remove_pushable(piece.cell).expect("the piece can be pushed");
        self.index.insert(entity, Piece::new(piece.kind, to));
        let (_, mut position) = self.obstacles.get_mut(entity).expect("the index is up to date");
        position.0 = to;
    }

    #[inline(always)]
    fn move_crazies(&mut self, mut destination: impl FnMut(Piece) -> Cell) {
        // With 100,000 crazy Arduinos, a loop over plain slices is several times faster.
        for (_, kinds, positions) in self.crazies.contiguous_iter_mut().expect(IN_TABLES) {
            for (kind, position) in kinds.iter().zip(positions) {
                position.0 = destination(Piece::new(kind.0, position.0));
            }
        }
    }

    fn change_crazy_kinds(&mut self, mut new_kind: impl FnMut(Piece) -> Option<Kind>) {
        self.crazies.iter_mut().for_each(|(_, mut kind, position)| {
            if let Some(new) = new_kind(Piece::new(kind.0, position.0)) {
                kind.0 = new;
            }
        });
    }

    #[inline(always)]
    fn select_crazies(&mut self, matters: impl Fn(Cell) -> bool) {
        let selected = &mut *self.selected;
        selected.clear();
        // A chunk has a fixed length and its test has no branch, so the compiler vectorises it.
        let bits_of = |chunk: &[GridPosition]| {
            let tests =
                (0..).zip(chunk).map(|(bit, position)| u32::from(matters(position.0)) << bit);
            tests.fold(0, |bits, bit| bits | bit)
        };
        for (entities, kinds, positions) in self.crazies.contiguous_iter().expect(IN_TABLES) {
            let (chunks, rest) = positions.as_chunks::<CHUNK>();
            let all_bits = chunks.iter().map(|chunk| bits_of(chunk)).chain([bits_of(rest)]);
            let entry = |row: usize| (entities[row], Piece::new(kinds[row].0, positions[row].0));
            for (chunk, mut bits) in all_bits.enumerate() {
                let first = chunk * CHUNK;
                if bits == u32::MAX {
                    selected.extend((first..first + CHUNK).map(entry));
                    continue;
                }
                while bits != 0 {
                    selected.push(entry(first + bits.trailing_zeros() as usize));
                    bits &= bits - 1;
                }
            }
        }
    }

    #[inline(always)]
    fn selected_cells(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.selected.iter().map(|(_, piece)| piece.cell)
    }

    #[inline(always)]
    fn remove_selected(&mut self, mut is_destroyed: impl FnMut(Piece, bool) -> bool) {
        let index = &*self.index;
        let has_obstacles = index.len > 0;
        for &(entity, piece) in self.selected.iter() {
            if is_destroyed(piece, has_obstacles && index.cells.contains(piece.cell)) {
                self.commands.entity(entity).despawn();
            }
        }
    }
}

/// Finds the crate or the wreck on a cell without a look at every entity.
#[derive(Resource)]
pub(super) struct ObstacleIndex {
    /// The level, which says what can be pushed.
    level: Arc<Level>,
    /// The cells of all obstacles.
    cells: CellSet,
    /// How many obstacles there are.
    len: usize,
    /// The obstacles that the player can push. The others are wrecks, which never move and of which
    /// there may be millions, so they get only their bit in `cells`.
    pushable: FxHashMap<Cell, (Entity, Kind)>,
}

impl ObstacleIndex {
    /// An empty index for the board of `level`.
    pub(super) fn new(level: Arc<Level>) -> Self {
        let cells = CellSet::new(level.board.rows(), level.board.cols());
        Self { level, cells, len: 0, pushable: default() }
    }

    pub(super) fn insert(&mut self, entity: Entity, piece: Piece) {
        self.cells.insert(piece.cell);
        self.len += 1;
        if self.level.can_push(piece.kind) {
            self.pushable.insert(piece.cell, (entity, piece.kind));
        }
    }

    fn remove_pushable(&mut self, cell: Cell) -> Option<Entity> {
        let (entity, _) = self.pushable.remove(&cell)?;
        self.cells.remove(cell);
        self.len -= 1;
        Some(entity)
    }

    pub(super) fn kind_on(&self, cell: Cell) -> Option<Kind> {
        if !self.cells.contains(cell) {
            return None;
        }
        Some(self.pushable.get(&cell).map_or(Kind::Wreck, |&(_, kind)| kind))
    }
}
