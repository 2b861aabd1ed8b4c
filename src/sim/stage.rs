//! Puts a level on the board, and reads it back.

use bevy::ecs::system::SystemState;
use bevy::prelude::*;

use super::collide::Occupancy;
use super::turn::{Status, discard_messages};
use super::{Cast, Crazy, Dock, GridPosition, Heading, History, NextOrder, Player, Robot, Wreck};
use crate::rules::{Board, CellSet, Crowd, Level, Outcome, Position, is_won};

pub(super) fn plugin(app: &mut App) {
    let board = Board::open(1, 1);
    app.insert_resource(Occupancy(Crowd::new(&board)));
    app.insert_resource(WreckMap(CellSet::new(1, 1)));
    app.insert_resource(Terrain(board));
    app.init_resource::<WreckRule>();
}

/// The walls of the level on the board.
#[derive(Resource, PartialEq, Deref)]
pub(crate) struct Terrain(Board);

/// Whether collisions leave wrecks.
#[derive(Resource, Default, Deref)]
pub(crate) struct WreckRule(bool);

/// An index of the [`Wreck`] entities by cell.
#[derive(Resource, Deref, DerefMut)]
pub(super) struct WreckMap(CellSet);

/// Replaces whatever is on the board by the start of `level`, with an empty history.
pub(crate) fn load(world: &mut World, level: &Level) {
    if world.resource_mut::<Terrain>().set_if_neq(Terrain(level.board.clone())) {
        world.insert_resource(Occupancy(Crowd::new(&level.board)));
    }
    world.insert_resource(WreckRule(level.wreck_rule));
    despawn_all::<With<Dock>>(world);
    if let Some(dock) = level.dock {
        world.spawn((Dock, GridPosition(dock.cell), Heading(dock.facing)));
    }
    let won: bool = is_won(!level.start.crazies.is_empty(), level.start.robot, level.dock);
    let status = Status {
        turn: 0,
        outcome: if won { Outcome::Won } else { Outcome::Playing },
        command: None,
    };
    place(world, &level.start, status);
    if let Some(mut history) = world.get_resource_mut::<History>() {
        *history = History::starting_at(level.start.clone(), status);
    }
    // A tick without an order plays no turn, but it does plan the robot's route.
    world.run_schedule(FixedUpdate);
}

/// Replaces the actors and wrecks by those of `position`.
pub(super) fn place(world: &mut World, position: &Position, status: Status) {
    despawn_all::<(With<GridPosition>, Without<Dock>)>(world);
    if let Some(cell) = position.player {
        world.spawn((Player, GridPosition(cell)));
    }
    if let Some(pose) = position.robot {
        world.spawn((Robot, GridPosition(pose.cell), Heading(pose.facing)));
    }
    world.spawn_batch(position.crazies.iter().map(|&cell| (Crazy, GridPosition(cell))));
    world.spawn_batch(position.wrecks.iter().map(|&cell| (Wreck, GridPosition(cell))));

    let terrain: &Terrain = world.resource();
    let mut wrecks = CellSet::new(terrain.rows(), terrain.cols());
    for &cell in &position.wrecks {
        wrecks.insert(cell);
    }
    world.insert_resource(WreckMap(wrecks));
    world.insert_resource(status);
    world.insert_resource(NextOrder(None));
    discard_messages(world);
}

fn despawn_all<F: bevy::ecs::query::QueryFilter>(world: &mut World) {
    let entities: Vec<Entity> = world.query_filtered::<Entity, F>().iter(world).collect();
    for entity in entities {
        world.despawn(entity);
    }
}

fn with_cast<T>(world: &mut World, read: impl FnOnce(&Cast) -> T) -> T {
    let mut state: SystemState<Cast> = SystemState::new(world);
    read(&state.get(world).expect("plain queries are always valid"))
}

/// Where everyone stands now.
pub(crate) fn snapshot(world: &mut World) -> Position {
    with_cast(world, |cast| cast.position())
}

/// A nameless level that starts as the board stands now.
pub(crate) fn level_now(world: &mut World) -> Level {
    let (start, dock) = with_cast(world, |cast| (cast.position(), cast.dock()));
    Level {
        start,
        dock,
        wreck_rule: world.resource::<WreckRule>().0,
        ..Level::on(world.resource::<Terrain>().0.clone())
    }
}
