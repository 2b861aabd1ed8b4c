//! The order of the systems, and when the robot's search runs.

use std::sync::Arc;

use bevy::ecs::schedule::{LogLevel, ScheduleBuildSettings};
use bevy::prelude::*;

use crate::rules::{Cell, Keypad};
use crate::sim::schedule::TurnSystems;
use crate::sim::{self, Actors, History, Order, Simulation, loading, seeking};
use crate::testing::{level, trip};

/// An app in which two systems of `FixedUpdate` in an ambiguous order are an error.
fn strict_app() -> App {
    let mut app = App::new();
    app.init_resource::<History>().add_plugins(sim::plugin);
    app.edit_schedule(FixedUpdate, |schedule| {
        schedule.set_build_settings(ScheduleBuildSettings {
            ambiguity_detection: LogLevel::Error,
            ..default()
        });
    });
    app
}

fn builds(mut app: App) -> bool {
    app.world_mut()
        .schedule_scope(FixedUpdate, |world, schedule| schedule.initialize(world).is_ok())
}

#[test]
fn no_two_systems_are_in_an_ambiguous_order() {
    assert!(builds(strict_app()));
    let mut unordered = strict_app();
    unordered.add_systems(FixedUpdate, |_: Actors| {});
    assert!(!builds(unordered), "the check must be able to fail");
}

#[test]
fn a_turn_is_move_then_chase_then_collide() {
    #[derive(Resource, Default)]
    struct Seen(Vec<(i16, Vec<i16>)>);
    let look = |actors: Actors, mut seen: ResMut<Seen>| {
        seen.0.push((
            actors.player().unwrap().col,
            actors.pieces().map(|piece| piece.cell.col).collect(),
        ));
    };
    let mut app = strict_app();
    loading::load_level(app.world_mut(), level(&["R....", "...I.", "R...."], "").into());
    app.init_resource::<Seen>().add_systems(
        FixedUpdate,
        (
            look.after(TurnSystems::Move).before(TurnSystems::Chase),
            look.after(TurnSystems::Chase).before(TurnSystems::Collide),
            look.after(TurnSystems::Collide).before(TurnSystems::ChaseAgain),
        ),
    );
    seeking::play_now(app.world_mut(), Order::Step(Keypad::Right)).unwrap();
    assert_eq!(app.world().resource::<Seen>().0, [(4, vec![0, 0]), (4, vec![1, 1]), (4, vec![])]);
}

#[test]
fn without_parts_the_pathfinder_searches_again_only_when_the_walls_or_the_dock_change() {
    let mut level = level(&["........", "I......."], &trip((1, 1, "east"), (1, 8, "east")));
    let mut game = Simulation::with_history(&level);
    let mut known = game.pathfinder().distances().unwrap().clone();
    let mut searched = |game: &Simulation| {
        let now = game.pathfinder().distances().unwrap().clone();
        !Arc::ptr_eq(&std::mem::replace(&mut known, now.clone()), &now)
    };
    game.play(Order::Step(Keypad::Right)).unwrap();
    game.seek(0);
    game.load(&level);
    assert!(!searched(&game));

    level.board.set_wall(Cell::new(0, 4), true);
    game.load(&level);
    assert!(searched(&game));

    level.dock.as_mut().unwrap().cell.row = 1;
    game.load(&level);
    assert!(searched(&game));
}
