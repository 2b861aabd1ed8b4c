//! What each of the nine keys would do.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::frame::GameSystems;
use crate::game::view::MOST_SPRITES;
use crate::rules::{Cell, Keypad, Lookahead, Outcome, Position};
use crate::sim::{Actors, LoadedLevel, Pathfinder, Status};

/// From farther than this nothing decides whether a fast one reaches the player, or a robot that goes
/// 3, in one turn.
const REACH: i16 = 5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MoveForecast>();
    // The next tick may need it, and so may this frame if a level was loaded since the last tick.
    app.add_systems(FixedPostUpdate, update.run_if(is_stale));
    app.add_systems(Update, update.in_set(GameSystems::Observe).run_if(is_stale));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum MoveOutcome {
    #[default]
    Refused,
    Loses(Outcome),
    Safe,
}

/// Every key is refused when there is no player or the game is over.
#[derive(Resource, Default)]
pub(crate) struct MoveForecast {
    prospects: [MoveOutcome; 9],
    pushes: [bool; 9],
}

impl MoveForecast {
    pub(crate) fn of(&self, key: Keypad) -> MoveOutcome {
        self.prospects[key as usize - 1]
    }

    /// Whether a crate or a wreck is on the cell that `key` leads to.
    pub(super) fn pushes(&self, key: Keypad) -> bool {
        self.pushes[key as usize - 1]
    }

    pub(crate) fn every_move_loses(&self) -> bool {
        self.prospects != [MoveOutcome::Refused; 9] && !self.prospects.contains(&MoveOutcome::Safe)
    }
}

/// The rules of the level on the board, for looking ahead.
#[derive(SystemParam)]
pub(crate) struct LevelRules<'w> {
    level: Res<'w, LoadedLevel>,
    pathfinder: Res<'w, Pathfinder>,
}

impl LevelRules<'_> {
    pub(crate) fn lookahead(&self) -> Lookahead<'_> {
        Lookahead::of(&self.level, self.pathfinder.open().map(|distances| &**distances))
    }

    /// The position. Of a crowd it has only those that are near, and what acts from afar: crates, and
    /// whatever is on a button or in a gate.
    pub(super) fn position_near(
        &self,
        actors: &Actors,
        is_near: impl Fn(Cell) -> bool,
    ) -> Position {
        let is_crowd = actors.pieces().len() > MOST_SPRITES;
        actors.position_of(|piece| {
            !is_crowd
                || is_near(piece.cell)
                || piece.kind.traits().blocks
                || self.level.circuit.on(piece.cell).is_some()
        })
    }
}

fn is_stale(status: Res<Status>, pathfinder: Res<Pathfinder>) -> bool {
    status.is_changed() || pathfinder.is_changed()
}

fn update(
    mut forecast: ResMut<MoveForecast>,
    actors: Actors,
    rules: LevelRules,
    status: Res<Status>,
) {
    *forecast = MoveForecast::default();
    let Some(player) = actors.player().filter(|_| status.outcome == Outcome::Playing) else {
        return;
    };
    let robot = actors.robot().map_or(player, |robot| robot.cell);
    let near = rules
        .position_near(&actors, |cell| cell.steps_to(player).min(cell.steps_to(robot)) <= REACH);
    let (mut lookahead, mut next) = (rules.lookahead(), Position::default());
    forecast.pushes = Keypad::ALL.map(|key| near.pieces.obstacle_on(key.from(player)).is_some());
    forecast.prospects = Keypad::ALL.map(|key| match lookahead.play(&near, key, &mut next) {
        Err(_) => MoveOutcome::Refused,
        Ok(outcome) if outcome.is_lost() => MoveOutcome::Loses(outcome),
        Ok(_) => MoveOutcome::Safe,
    });
}
