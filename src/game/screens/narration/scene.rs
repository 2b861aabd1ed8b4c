//! Reads from the game what there is to tell.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::route::Trip;
use super::things::BoardThing;
use crate::rules::Cell;
use crate::sim::{Actors, Engaged, FixtureKind, GridPosition, LoadedLevel, Pathfinder};

/// The system parameter for the board as it stands.
#[derive(SystemParam)]
pub(super) struct BoardScene<'w, 's> {
    pub(super) level: Res<'w, LoadedLevel>,
    pub(super) actors: Actors<'w, 's>,
    pathfinder: Res<'w, Pathfinder>,
    fixtures: Query<'w, 's, (&'static GridPosition, &'static FixtureKind, &'static Engaged)>,
}

impl BoardScene<'_, '_> {
    /// The cell from which places are told: the player's, or in a race the robot's.
    pub(super) fn origin(&self) -> Cell {
        self.actors.player().or(self.actors.robot().map(|robot| robot.cell)).unwrap_or_default()
    }

    /// Everything on the floor, in no particular order.
    pub(super) fn things(&self) -> impl Iterator<Item = (Cell, BoardThing)> {
        let single = [
            self.actors.player().map(|cell| (cell, BoardThing::Player)),
            self.actors.robot().map(|pose| (pose.cell, BoardThing::Robot(pose.facing))),
            self.level.dock.map(|pose| (pose.cell, BoardThing::Dock(pose.facing))),
            self.level.siding.map(|siding| (siding.pose.cell, BoardThing::Siding(siding))),
        ];
        let pieces = self.actors.pieces().map(|piece| (piece.cell, BoardThing::Piece(piece.kind)));
        let fixtures = self.fixtures.iter().map(|(at, fixture, engaged)| {
            (**at, BoardThing::Fixture { fixture: **fixture, engaged: **engaged })
        });
        single.into_iter().flatten().chain(pieces).chain(fixtures)
    }

    /// The robot's way to its goal. It is `None` in a race, where finding that is the game.
    pub(super) fn trip(&self) -> Option<Trip<'_>> {
        self.actors.player()?;
        let search = self.pathfinder.distances()?;
        Some(Trip { search, robot: self.actors.robot()?, goal: self.pathfinder.goal() })
    }
}
