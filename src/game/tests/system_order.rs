//! No two of the window's systems that touch the same data run in an unspecified order.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

use super::harness::Game;
use crate::game::navigation::OpenTitle;
use crate::game::view::BoardViewport;

/// The pairs of the game's systems whose order is unspecified although it could matter.
fn ambiguous_pairs(game: &mut Game) -> Vec<String> {
    let labels = [
        PreUpdate.intern(),
        FixedPreUpdate.intern(),
        FixedUpdate.intern(),
        FixedPostUpdate.intern(),
        Update.intern(),
        PostUpdate.intern(),
        Last.intern(),
    ];
    let world = game.world();
    let mut pairs = Vec::new();
    for label in labels {
        let schedule = world.resource::<Schedules>().get(label).unwrap();
        let name = |key| {
            let (_, system) = schedule.systems().unwrap().find(|(other, _)| *other == key).unwrap();
            system.name().to_string()
        };
        for (first, second, data) in schedule.graph().conflicting_systems().iter() {
            let names = [name(*first), name(*second)];
            if names.iter().all(|name| name.contains("crazy_arduino") && !name.starts_with("bevy"))
            {
                let data: Vec<_> = data
                    .iter()
                    .map(|&id| world.components().get_name(id).unwrap().shortname().to_string())
                    .collect();
                pairs.push(format!("{label:?}: {} and {} share {data:?}", names[0], names[1]));
            }
        }
    }
    pairs
}

#[test]
fn no_two_systems_of_the_window_are_in_an_ambiguous_order() {
    let mut game = Game::open(OpenTitle);
    let pairs = ambiguous_pairs(&mut game);
    assert!(pairs.is_empty(), "{}", pairs.join("\n"));

    game.app.add_systems(Update, |_: Res<BoardViewport>| {});
    assert!(!ambiguous_pairs(game.frames(1)).is_empty(), "the check must be able to fail");
}
