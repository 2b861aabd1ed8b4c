//! Changes the game at once instead of a tick at a time: a new level, or another turn of the log.

use std::sync::Arc;

use bevy::ecs::query::QueryFilter;
use bevy::prelude::*;

use super::actors::{
    Asleep, Blocking, Closed, Crazy, Dock, Fast, GridPosition, Heading, PieceKind, Player, Robot,
    Wiring,
};
use super::history::History;
use super::pathfinder::Pathfinder;
use super::terrain::{LoadedLevel, Obstacles, Occupancy, Passable, Terrain};
use super::turn::{
    Journal, NextOrder, Order, Refused, Responsive, Retold, Seeking, Status, TurnPlayed, turn_cost,
};
use crate::rules::{
    self, Crowd, Kind, Level, Outcome, Pieces, Position, Refusal, Traits, free_spare_buffers,
    is_won,
};

/// Replaces whatever is on the board by the start of a level. The orders wait to be redone.
pub(crate) struct Load(pub(crate) Arc<Level>, pub(crate) Vec<Order>);

impl Command for Load {
    type Out = ();

    fn apply(self, world: &mut World) {
        load(world, self.0);
        world.resource_mut::<History>().extend(self.1);
    }
}

/// What one [`Seek`] plays in a [`Responsive`] game, in the units of [`turn_cost`].
const WORK_PER_SEEK: usize = 1_500_000;

/// Whether the board shows what was asked for: no search and no [`Seek`] is under way.
pub(crate) fn is_settled(pathfinder: Res<Pathfinder>, seeking: Res<Seeking>) -> bool {
    !pathfinder.is_searching() && seeking.is_none()
}

/// Puts the game as it stood after so many turns of the log, or at the log's end. What it leaves
/// for another frame is in [`Seeking`].
pub(crate) struct Seek(pub(crate) usize);

impl Command for Seek {
    type Out = ();

    fn apply(self, world: &mut World) {
        let (now, history) = (world.resource::<Status>().turn, world.resource::<History>());
        let turn = self.0.min(history.orders().len());
        let retells = world.contains_resource::<Retold>();
        let from = turn.saturating_sub(retells.into());
        let Some(checkpoint) = history.checkpoint_before(from).cloned() else { return };
        if from < now || checkpoint.status.turn > now {
            place(world, &checkpoint.position, checkpoint.status);
        }
        let first = world.resource::<Status>().turn;
        let mut last = match world.get_resource::<Responsive>() {
            _ if world.resource::<Pathfinder>().is_searching() => first,
            Some(_) => turn
                .min(first + WORK_PER_SEEK.div_ceil(turn_cost(checkpoint.position.pieces.len()))),
            None => turn,
        };
        for index in first..last {
            let order = world.resource::<History>().orders()[index];
            let played = if retells && index == from {
                play_retold(world, order)
            } else {
                play_unwatched(world, order)
            };
            if !played.is_ok_and(|status| status.turn > index) {
                last = turn;
                break;
            }
        }
        world.insert_resource(Seeking((last < turn).then_some(turn)));
        world.resource_mut::<Status>().set_changed();
    }
}

pub(super) fn load(world: &mut World, level: Arc<Level>) {
    let leaves_large_board = world.resource::<Terrain>().is_large() && !level.board.is_large();
    if world.resource_mut::<Terrain>().set_if_neq(Terrain(level.board.clone())) {
        world.insert_resource(Occupancy(Crowd::new(&level.board)));
    }
    world.insert_resource(Passable(rules::Passable::new(level.board.clone())));
    world.resource_mut::<Pathfinder>().unblock();
    world.insert_resource(Seeking(None));
    world.insert_resource(LoadedLevel { level: level.clone(), has_parts: level.has_parts() });
    despawn_all::<Or<(With<Dock>, With<Wiring>)>>(world);
    let fixtures = level.circuit.fixtures().iter();
    world.spawn_batch(
        fixtures.map(|&(cell, fixture)| (Wiring(fixture), GridPosition(cell), Closed(false))),
    );
    if let Some(dock) = level.dock {
        world.spawn((Dock, GridPosition(dock.cell), Heading(dock.facing)));
    }
    let won = is_won(level.start.crazies_left() > 0, level.start.robot, level.dock);
    let outcome = if won { Outcome::Won } else { Outcome::Playing };
    let status = Status { outcome, ..default() };
    place(world, &level.start, status);
    if let Some(mut history) = world.get_resource_mut::<History>() {
        *history = History::starting_at(level.start.clone(), status);
    }
    if leaves_large_board {
        free_spare_buffers();
    }
}

/// Replaces the player, the robot and the pieces by those of `position`. The gates follow from them.
fn place(world: &mut World, position: &Position, status: Status) {
    despawn_all::<Or<(With<Player>, With<Robot>)>>(world);
    if let Some(cell) = position.player {
        world.spawn((Player, GridPosition(cell)));
    }
    if let Some(pose) = position.robot {
        world.spawn((Robot, GridPosition(pose.cell), Heading(pose.facing)));
    }
    place_pieces(world, &position.pieces);

    let level = world.resource::<LoadedLevel>().level.clone();
    let mut obstacles = Obstacles::new(&level.board);
    for (entity, kind, at) in
        world.query_filtered::<(Entity, &PieceKind, &GridPosition), Without<Crazy>>().iter(world)
    {
        obstacles.add(&level, entity, kind.0, at.0);
    }
    world.insert_resource(obstacles);
    let closed = level.closed(position);
    for (at, mut state) in world.query::<(&GridPosition, &mut Closed)>().iter_mut(world) {
        state.0 = level.circuit.index_of(at.0).is_some_and(|index| closed[index]);
    }
    world.insert_resource(status);
    world.insert_resource(NextOrder(None));
    world.resource_mut::<Messages<TurnPlayed>>().clear();
    // A tick without an order plays no turn, but it does plan the robot's route.
    world.run_schedule(FixedUpdate);
}

/// Moves the entities that there are, which in a crowd is much quicker than making new ones.
fn place_pieces(world: &mut World, pieces: &Pieces) {
    let mut cells = Kind::ALL.map(|_| Vec::new());
    pieces.iter().for_each(|piece| cells[piece.kind as usize].push(piece.cell));
    let mut spare = Vec::new();
    for (entity, kind, mut position) in
        world.query::<(Entity, &PieceKind, &mut GridPosition)>().iter_mut(world)
    {
        match cells[kind.0 as usize].pop() {
            Some(cell) => position.0 = cell,
            None => spare.push(entity),
        }
    }
    for entity in spare.into_iter().rev() {
        world.despawn(entity);
    }
    for (kind, cells) in Kind::ALL.into_iter().zip(cells) {
        let pieces = cells.into_iter().map(|cell| (PieceKind(kind), GridPosition(cell)));
        match kind.traits() {
            Traits { blocks: true, .. } => {
                drop(world.spawn_batch(pieces.map(|piece| (Blocking, piece))))
            }
            Traits { is_crazy: false, .. } => drop(world.spawn_batch(pieces)),
            Traits { steps: 0, .. } => {
                drop(world.spawn_batch(pieces.map(|piece| (Crazy, Asleep, piece))))
            }
            Traits { steps: 1, .. } => drop(world.spawn_batch(pieces.map(|piece| (Crazy, piece)))),
            Traits { .. } => drop(world.spawn_batch(pieces.map(|piece| (Crazy, Fast, piece)))),
        }
    }
}

fn despawn_all<F: QueryFilter>(world: &mut World) {
    let entities: Vec<_> = world.query_filtered::<Entity, F>().iter(world).collect();
    for entity in entities {
        world.despawn(entity);
    }
}

/// Plays one order now instead of at the next tick.
pub(super) fn play(world: &mut World, order: Order) -> Result<Status, Refusal> {
    world.resource_mut::<NextOrder>().0 = Some(order);
    world.run_schedule(FixedUpdate);
    let refused = world.resource_mut::<Messages<Refused>>().drain().last();
    refused.map_or_else(|| Ok(*world.resource()), |Refused(refusal)| Err(refusal))
}

fn play_retold(world: &mut World, order: Order) -> Result<Status, Refusal> {
    let played = play(world, order);
    let report = world.resource_mut::<Messages<TurnPlayed>>().drain().last();
    world.insert_resource(Retold(report.map(|played| played.0)));
    played
}

/// Like [`play`], with no report. What was reported before is out of date, and goes too.
fn play_unwatched(world: &mut World, order: Order) -> Result<Status, Refusal> {
    let journal = world.resource_mut::<Journal>().0.take();
    let played = play(world, order);
    world.resource_mut::<Journal>().0 = journal;
    world.resource_mut::<Messages<TurnPlayed>>().clear();
    played
}
