//! The components of everything that stands on the board, and two ways to read them.
//!
//! [`GridPosition`], [`Heading`] and [`PieceKind`] are the whole state of a game.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::rules::{Cell, Facing, Fixture, Kind, Piece, Pieces, Pose, Position, Wire};

/// The cell that an entity is on.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Deref)]
pub(crate) struct GridPosition(pub(super) Cell);

/// The way that the robot, its dock or its siding faces.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Deref)]
pub(crate) struct Heading(pub(super) Facing);

/// The Arduino that the player steers. A level has at most one.
#[derive(Component)]
#[require(Name::new("Player"))]
pub(crate) struct Player;

/// The robot that drives to its dock. A level has at most one.
#[derive(Component)]
#[require(Name::new("Robot"))]
pub(crate) struct Robot;

/// The robot's goal. It blocks nobody.
#[derive(Component)]
#[require(Name::new("Dock"))]
pub(crate) struct Dock;

/// The robot's second goal, which it aims at while a button of this wire is held. It blocks nobody.
#[derive(Component, Clone, Copy, Debug)]
#[require(Name::new("Siding"))]
pub(crate) struct SidingMarker {
    pub(crate) wire: Wire,
}

/// The kind of a piece: some crazy Arduino, a crate or a wreck.
///
/// Pieces have no `Name`, because a level can have a million of them.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Deref)]
pub(crate) struct PieceKind(pub(super) Kind);

/// Marks every piece of a crazy kind, so that a query can take those apart from the obstacles.
#[derive(Component)]
pub(super) struct Crazy;

/// Keeps the crazy Arduinos that were spawned with so many steps a turn in a table apart from the
/// plain ones, which have no such component.
///
/// Nothing reads it. With mixed kinds in one table the CPU cannot predict which of them move, and a
/// crowd's turn takes noticeably longer.
#[derive(Component)]
pub(super) struct SpeedGroup<const STEPS: u8>;

/// The kind of a button or a gate, with the wire that joins it to the others.
#[derive(Component, Clone, Copy, Debug, Deref)]
pub(crate) struct FixtureKind(pub(super) Fixture);

/// Whether a fixture is engaged: a button is held down, or a gate is shut.
///
/// This is for the window to read. It follows from where everyone stands.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Deref)]
pub(crate) struct Engaged(pub(super) bool);

/// Selects the player. Saying that it is no piece lets the same system change the pieces.
pub(super) type IsPlayer = (With<Player>, Without<PieceKind>);

/// Selects the robot, in the same way.
pub(super) type IsRobot = (With<Robot>, Without<Player>, Without<PieceKind>);

/// Reads where the player and the robot stand.
#[derive(SystemParam)]
pub(crate) struct PlayerAndRobot<'w, 's> {
    player: Query<'w, 's, &'static GridPosition, IsPlayer>,
    robot: Query<'w, 's, (&'static GridPosition, &'static Heading), IsRobot>,
}

impl PlayerAndRobot<'_, '_> {
    pub(crate) fn player(&self) -> Option<Cell> {
        self.player.iter().next().map(|position| position.0)
    }

    pub(crate) fn robot(&self) -> Option<Pose> {
        self.robot.iter().next().map(|(position, heading)| Pose::new(position.0, heading.0))
    }
}

/// Reads where everyone stands: the player, the robot, its dock and the pieces.
#[derive(SystemParam, Deref)]
pub(crate) struct Actors<'w, 's> {
    #[deref]
    player_and_robot: PlayerAndRobot<'w, 's>,
    dock: Query<'w, 's, (&'static GridPosition, &'static Heading), With<Dock>>,
    crazies: Query<'w, 's, (), With<Crazy>>,
    pieces: Query<'w, 's, (&'static PieceKind, &'static GridPosition)>,
}

impl Actors<'_, '_> {
    pub(crate) fn dock(&self) -> Option<Pose> {
        self.dock.iter().next().map(|(position, heading)| Pose::new(position.0, heading.0))
    }

    /// How many crazy Arduinos of all kinds there are.
    pub(crate) fn crazies_left(&self) -> usize {
        self.crazies.iter().len()
    }

    /// Every piece, in no particular order.
    pub(crate) fn pieces(&self) -> impl ExactSizeIterator<Item = Piece> {
        self.pieces.iter().map(|(kind, position)| Piece::new(kind.0, position.0))
    }

    /// A copy of the game's state. Its pieces are sorted, so the order of a query never shows.
    pub(crate) fn position(&self) -> Position {
        self.position_of(|_| true)
    }

    /// Like [`Actors::position`], without the sorting, which for a crowd takes longer than a frame.
    pub(super) fn unsorted_position(&self) -> Position {
        Position { player: self.player(), robot: self.robot(), pieces: self.pieces().collect() }
    }

    /// Like [`Actors::position`], with only the pieces for which `keep` is true.
    pub(crate) fn position_of(&self, keep: impl Fn(&Piece) -> bool) -> Position {
        let mut pieces: Pieces = self.pieces().filter(keep).collect();
        pieces.sort();
        Position { player: self.player(), robot: self.robot(), pieces }
    }
}
