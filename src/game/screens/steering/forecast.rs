//! What each of the nine keys would do.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::base::GameSystems;
use crate::rules::{Keypad, Lookahead, Outcome, Piece, Position};
use crate::sim::{Actors, Pathfinder, Status, Terrain, WreckRule};

/// From farther than this no crazy Arduino reaches the player, or a robot that goes 3, in one turn.
const REACH: i16 = 4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Forecast>();
    // The next tick may need it, and so may this frame if a level was loaded since the last tick.
    app.add_systems(FixedPostUpdate, update.run_if(is_stale));
    app.add_systems(Update, update.in_set(GameSystems::Observe).run_if(is_stale));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::game::screens) enum Prospect {
    #[default]
    Refused,
    Loses,
    Safe,
}

/// Every key is refused when there is no player or the game is over.
#[derive(Resource, Default)]
pub(in crate::game::screens) struct Forecast([Prospect; 9]);

impl Forecast {
    pub(in crate::game::screens) fn of(&self, key: Keypad) -> Prospect {
        self.0[key as usize - 1]
    }

    pub(in crate::game::screens) fn every_move_loses(&self) -> bool {
        self.0.contains(&Prospect::Loses) && !self.0.contains(&Prospect::Safe)
    }
}

/// The rules of the level on the board, for looking ahead.
#[derive(SystemParam)]
pub(super) struct Rules<'w> {
    terrain: Res<'w, Terrain>,
    pathfinder: Res<'w, Pathfinder>,
    wreck_rule: Res<'w, WreckRule>,
}

impl Rules<'_> {
    pub(super) fn lookahead(&self) -> Lookahead<'_> {
        Lookahead::new(
            &self.terrain,
            self.pathfinder.distances().map(|distances| &**distances),
            **self.wreck_rule,
        )
    }
}

fn is_stale(status: Res<Status>, pathfinder: Res<Pathfinder>) -> bool {
    status.is_changed() || pathfinder.is_changed()
}

fn update(mut forecast: ResMut<Forecast>, actors: Actors, rules: Rules, status: Res<Status>) {
    *forecast = Forecast::default();
    let Some(player) = actors.player().filter(|_| status.outcome == Outcome::Playing) else {
        return;
    };
    let robot = actors.robot();
    let near = actors.position_of(|&Piece { cell, .. }| {
        cell.steps_to(player) <= REACH
            || robot.is_some_and(|robot| cell.steps_to(robot.cell) <= REACH)
    });
    let (mut lookahead, mut next) = (rules.lookahead(), Position::default());
    forecast.0 = Keypad::ALL.map(|key| match lookahead.play(&near, key, &mut next) {
        Err(_) => Prospect::Refused,
        Ok(outcome) if outcome.is_lost() => Prospect::Loses,
        Ok(_) => Prospect::Safe,
    });
}
