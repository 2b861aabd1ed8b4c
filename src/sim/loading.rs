//! Puts a level on the board, or a position of the level that is there.

use std::sync::Arc;

use bevy::ecs::query::QueryFilter;
use bevy::prelude::*;

use super::actors::{
    Crazy, Dock, Engaged, FixtureKind, GridPosition, Heading, PieceKind, Player, Robot,
    SidingMarker, SpeedGroup,
};
use super::collide::Collisions;
use super::history::History;
use super::level::{LevelParts, LoadedLevel, Terrain};
use super::pathfinder::Pathfinder;
use super::piece_entities::ObstacleIndex;
use super::turn::{GameStatus, NextOrder, Order, PendingSeek, TurnPlayed};
use crate::rules::{
    CollisionGrid, Kind, Level, PartsState, Piece, Pieces, Position, Siding, free_spare_buffers,
    turn,
};

/// A command that replaces whatever is on the board by the start of a level. The orders are not
/// played: they go into the [`History`], where they wait to be redone.
pub(crate) struct LoadLevel(pub(crate) Arc<Level>, pub(crate) Vec<Order>);

impl Command for LoadLevel {
    type Out = ();

    fn apply(self, world: &mut World) {
        let Self(level, orders) = self;
        load_level(world, level);
        world.resource_mut::<History>().extend(orders);
    }
}

/// Replaces the board, the fixtures and the actors by those of `level`, and clears the history.
pub(super) fn load_level(world: &mut World, level: Arc<Level>) {
    let leaves_large_board = world.resource::<Terrain>().is_large() && !level.board.is_large();
    if world.resource_mut::<Terrain>().set_if_neq(Terrain(level.board.clone())) {
        world.insert_resource(Collisions(CollisionGrid::new(&level.board)));
    }
    let parts = level.has_parts().then(|| PartsState::new(&level.board, &level.circuit));
    world.insert_resource(LevelParts(parts));
    world.resource_mut::<Pathfinder>().forget_parts();
    world.insert_resource(PendingSeek(None));
    world.insert_resource(LoadedLevel(level.clone()));

    despawn_all::<Or<(With<Dock>, With<SidingMarker>, With<FixtureKind>)>>(world);
    world.spawn_batch(level.circuit.fixtures().iter().map(|&(cell, fixture)| {
        let name = Name::new(if fixture.is_gate() { "Gate" } else { "Button" });
        (name, FixtureKind(fixture), GridPosition(cell), Engaged(false))
    }));
    if let Some(dock) = level.dock {
        world.spawn((Dock, GridPosition(dock.cell), Heading(dock.facing)));
    }
    if let Some(Siding { pose, wire }) = level.siding {
        world.spawn((SidingMarker { wire }, GridPosition(pose.cell), Heading(pose.facing)));
    }

    let outcome = turn::check_win(&level, level.start.robot, level.start.crazies_left());
    let status = GameStatus { outcome, ..default() };
    load_position(world, &level.start, status);
    if let Some(mut history) = world.get_resource_mut::<History>() {
        *history = History::starting_at(level.start.clone(), status);
    }
    if leaves_large_board {
        free_spare_buffers();
    }
}

/// Replaces the player, the robot and the pieces by those of `position`. The gates follow from
/// them.
pub(super) fn load_position(world: &mut World, position: &Position, status: GameStatus) {
    despawn_all::<Or<(With<Player>, With<Robot>)>>(world);
    if let Some(cell) = position.player {
        world.spawn((Player, GridPosition(cell)));
    }
    if let Some(pose) = position.robot {
        world.spawn((Robot, GridPosition(pose.cell), Heading(pose.facing)));
    }
    place_pieces(world, &position.pieces);

    let level = world.resource::<LoadedLevel>().0.clone();
    let mut index = ObstacleIndex::new(level.clone());
    let mut obstacles =
        world.query_filtered::<(Entity, &PieceKind, &GridPosition), Without<Crazy>>();
    for (entity, kind, at) in obstacles.iter(world) {
        index.insert(entity, Piece::new(kind.0, at.0));
    }
    world.insert_resource(index);

    world.resource_scope(|world, mut parts: Mut<LevelParts>| {
        let Some(parts) = &mut parts.0 else { return };
        parts.reset_to(&level.circuit, position);
        for (at, mut engaged) in world.query::<(&GridPosition, &mut Engaged)>().iter_mut(world) {
            engaged.0 = parts.is_engaged(&level.circuit, at.0);
        }
    });

    world.insert_resource(status);
    world.insert_resource(NextOrder(None));
    world.resource_mut::<Messages<TurnPlayed>>().clear();
    // A tick without an order plays no turn, but it does bring the `Pathfinder` up to date.
    world.run_schedule(FixedUpdate);
}

/// Makes the entities of the pieces match `pieces`. It moves those that exist and spawns only the
/// rest, which for a crowd is much quicker than spawning them all again.
fn place_pieces(world: &mut World, pieces: &Pieces) {
    let mut cells_by_kind = Kind::ALL.map(|_| Vec::new());
    for piece in pieces.iter() {
        cells_by_kind[piece.kind as usize].push(piece.cell);
    }
    let mut surplus = Vec::new();
    let mut existing = world.query::<(Entity, &PieceKind, &mut GridPosition)>();
    for (entity, kind, mut position) in existing.iter_mut(world) {
        match cells_by_kind[kind.0 as usize].pop() {
            Some(cell) => position.0 = cell,
            None => surplus.push(entity),
        }
    }
    // Despawning from the end of a table moves the fewest other rows.
    for entity in surplus.into_iter().rev() {
        world.despawn(entity);
    }
    for (kind, cells) in Kind::ALL.into_iter().zip(cells_by_kind) {
        let bundles = cells.into_iter().map(|cell| (PieceKind(kind), GridPosition(cell)));
        if !kind.properties().is_crazy {
            world.spawn_batch(bundles);
            continue;
        }
        match kind.properties().steps {
            0 => drop(world.spawn_batch(bundles.map(|piece| (Crazy, SpeedGroup::<0>, piece)))),
            1 => drop(world.spawn_batch(bundles.map(|piece| (Crazy, piece)))),
            _ => drop(world.spawn_batch(bundles.map(|piece| (Crazy, SpeedGroup::<2>, piece)))),
        }
    }
}

fn despawn_all<F: QueryFilter>(world: &mut World) {
    let entities: Vec<_> = world.query_filtered::<Entity, F>().iter(world).collect();
    for entity in entities {
        world.despawn(entity);
    }
}
