//! Who is on the board. These components are the game's state.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::rules::{Cell, Facing, Pose, Position};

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
pub(crate) struct Crazy;

#[derive(Component)]
pub(crate) struct Robot;

#[derive(Component)]
pub(crate) struct Dock;

#[derive(Component)]
pub(crate) struct Wreck;

/// Reads where everyone stands.
#[derive(SystemParam)]
pub(crate) struct Cast<'w, 's> {
    player: Query<'w, 's, &'static GridPosition, With<Player>>,
    robot: Query<'w, 's, (&'static GridPosition, &'static Heading), With<Robot>>,
    dock: Query<'w, 's, (&'static GridPosition, &'static Heading), With<Dock>>,
    crazies: Query<'w, 's, &'static GridPosition, With<Crazy>>,
    wrecks: Query<'w, 's, &'static GridPosition, With<Wreck>>,
}

impl Cast<'_, '_> {
    pub(crate) fn player(&self) -> Option<Cell> {
        self.player.single().ok().map(|position| position.0)
    }

    pub(crate) fn robot(&self) -> Option<Pose> {
        self.robot.single().ok().map(|(position, heading)| Pose::new(position.0, heading.0))
    }

    pub(crate) fn dock(&self) -> Option<Pose> {
        self.dock.single().ok().map(|(position, heading)| Pose::new(position.0, heading.0))
    }

    /// In no particular order.
    pub(crate) fn crazies(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.crazies.iter().map(|position| position.0)
    }

    /// In no particular order.
    pub(crate) fn wrecks(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.wrecks.iter().map(|position| position.0)
    }

    /// A copy of it all, sorted so that the order of a query never shows.
    pub(crate) fn position(&self) -> Position {
        self.position_of(|_| true)
    }

    /// Like [`Cast::position`], with only the crazy Arduinos and wrecks on the cells that matter.
    pub(crate) fn position_of(&self, matters: impl Fn(Cell) -> bool) -> Position {
        let mut position = Position {
            player: self.player(),
            robot: self.robot(),
            crazies: self.crazies().filter(|&cell| matters(cell)).collect(),
            wrecks: self.wrecks().filter(|&cell| matters(cell)).collect(),
        };
        position.crazies.sort_unstable();
        position.wrecks.sort_unstable();
        position
    }
}
