//! Who is on the board. These components are the game's state.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::rules::{Cell, Facing, Fixture, Kind, Piece, Pieces, Pose, Position};

/// Why a query of actors can always be read as slices.
pub(super) const IN_TABLES: &str = "no component of an actor is stored sparsely";

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Deref)]
pub(crate) struct GridPosition(pub(super) Cell);

/// The way that the robot or its dock faces.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Deref)]
pub(crate) struct Heading(pub(super) Facing);

#[derive(Component)]
pub(crate) struct Player;

#[derive(Component)]
pub(crate) struct Robot;

#[derive(Component)]
pub(crate) struct Dock;

/// Makes an entity a piece.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Deref)]
pub(crate) struct PieceKind(pub(super) Kind);

/// On every piece of a crazy kind, so that those lie in tables of their own.
#[derive(Component)]
pub(super) struct Crazy;

/// On a piece that chases twice in a turn.
#[derive(Component)]
pub(super) struct Fast;

/// On a piece that does not chase until it wakes.
#[derive(Component)]
pub(super) struct Asleep;

/// On a piece that is a wall to all but the player.
#[derive(Component)]
pub(super) struct Blocking;

/// Makes an entity a button or a gate.
#[derive(Component, Clone, Copy, Debug, Deref)]
pub(crate) struct Wiring(pub(super) Fixture);

/// Whether a button is held, or a gate shut.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Deref)]
pub(crate) struct Closed(pub(super) bool);

/// The cells that are walls for now.
#[derive(SystemParam)]
pub(super) struct Blocks<'w, 's> {
    fixtures: Query<'w, 's, (&'static Wiring, &'static GridPosition, &'static Closed)>,
    crates: Query<'w, 's, &'static GridPosition, With<Blocking>>,
}

impl Blocks<'_, '_> {
    pub(super) fn shut_gates(&self) -> impl Iterator<Item = Cell> {
        let shut = self.fixtures.iter().filter(|(wiring, _, closed)| closed.0 && wiring.is_gate());
        shut.map(|(_, at, _)| at.0)
    }

    pub(super) fn sorted(&self) -> Vec<Cell> {
        let mut cells: Vec<_> =
            self.shut_gates().chain(self.crates.iter().map(|at| at.0)).collect();
        cells.sort_unstable();
        cells
    }
}

/// Reads where the player, the robot and its dock stand.
#[derive(SystemParam)]
pub(crate) struct Leads<'w, 's> {
    player: Query<'w, 's, &'static GridPosition, With<Player>>,
    robot: Query<'w, 's, (&'static GridPosition, &'static Heading), With<Robot>>,
    dock: Query<'w, 's, (&'static GridPosition, &'static Heading), With<Dock>>,
}

impl Leads<'_, '_> {
    pub(crate) fn player(&self) -> Option<Cell> {
        self.player.single().ok().map(|position| position.0)
    }

    pub(crate) fn robot(&self) -> Option<Pose> {
        self.robot.single().ok().map(|(position, heading)| Pose::new(position.0, heading.0))
    }

    pub(crate) fn dock(&self) -> Option<Pose> {
        self.dock.single().ok().map(|(position, heading)| Pose::new(position.0, heading.0))
    }
}

/// Reads where everyone stands.
#[derive(SystemParam, Deref)]
pub(crate) struct Actors<'w, 's> {
    #[deref]
    leads: Leads<'w, 's>,
    crazies: Query<'w, 's, (), With<Crazy>>,
    pieces: Query<'w, 's, (&'static PieceKind, &'static GridPosition)>,
}

impl Actors<'_, '_> {
    /// How many crazy Arduinos of all kinds there are.
    pub(crate) fn crazies_left(&self) -> usize {
        self.crazies.iter().len()
    }

    /// In no particular order.
    pub(crate) fn pieces(&self) -> impl ExactSizeIterator<Item = Piece> {
        self.pieces.iter().map(|(kind, position)| Piece::new(kind.0, position.0))
    }

    /// A copy of it all, sorted so that the order of a query never shows.
    pub(crate) fn position(&self) -> Position {
        self.position_of(|_| true)
    }

    /// Sorting a crowd takes longer than a frame.
    pub(super) fn unsorted(&self) -> Position {
        Position { player: self.player(), robot: self.robot(), pieces: self.pieces().collect() }
    }

    /// Like [`Actors::position`], with only the pieces that matter.
    pub(crate) fn position_of(&self, matters: impl Fn(&Piece) -> bool) -> Position {
        let mut pieces: Pieces = self.pieces().filter(matters).collect();
        pieces.sort();
        Position { player: self.player(), robot: self.robot(), pieces }
    }
}
