//! What each of the nine keys would do.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::frame::GameSystems;
use crate::game::view::MAX_SPRITES;
use crate::rules::{Cell, Incident, Keypad, Lookahead, Outcome, Position};
use crate::sim::{Actors, GameStatus, LoadedLevel, Pathfinder};

/// Only pieces within this many steps of the player or the robot can decide the next turn. It
/// allows for a fast crazy Arduino's two steps and the robot's longest move of three cells.
const REACH: i16 = 5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MoveForecast>();
    // The next tick needs the forecast, and so does this frame if a level was loaded after the last
    // tick.
    app.add_systems(FixedPostUpdate, update_forecast.run_if(is_stale));
    app.add_systems(Update, update_forecast.in_set(GameSystems::Observe).run_if(is_stale));
}

/// What pressing a key would lead to in this turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum MoveOutcome {
    /// The rules do not allow the move.
    #[default]
    Refused,
    Loses(Outcome),
    Safe,
}

/// What each key would do. Every key is refused when there is no player or the game is over.
#[derive(Resource, Default)]
pub(crate) struct MoveForecast {
    /// The arrays are in the order of [`Keypad::ALL`].
    outcomes: [MoveOutcome; 9],
    pushes: [bool; 9],
    wakes: [bool; 9],
}

impl MoveForecast {
    pub(crate) fn of(&self, key: Keypad) -> MoveOutcome {
        self.outcomes[key as usize - 1]
    }

    /// Whether a crate or a wreck is on the cell that `key` leads to.
    pub(super) fn pushes(&self, key: Keypad) -> bool {
        self.pushes[key as usize - 1]
    }

    /// Whether `key` would wake a sleeper.
    pub(crate) fn wakes(&self, key: Keypad) -> bool {
        self.wakes[key as usize - 1]
    }

    /// Whether the player can move, but has no safe move.
    pub(crate) fn every_move_loses(&self) -> bool {
        self.outcomes != [MoveOutcome::Refused; 9] && !self.outcomes.contains(&MoveOutcome::Safe)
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
        Lookahead::new(&self.level, self.pathfinder.open_distances().map(|distances| &**distances))
    }

    /// The position on the board. To keep looking ahead fast, a large crowd is cut down to the
    /// pieces that are near and those that act from afar: crates, and whatever is on a button or in
    /// a gate.
    pub(crate) fn position_near(
        &self,
        actors: &Actors,
        is_near: impl Fn(Cell) -> bool,
    ) -> Position {
        let is_crowd = actors.pieces().len() > MAX_SPRITES;
        actors.position_of(|piece| {
            !is_crowd
                || is_near(piece.cell)
                || piece.kind.properties().blocks
                || self.level.circuit.fixture_on(piece.cell).is_some()
        })
    }
}

fn is_stale(status: Res<GameStatus>, pathfinder: Res<Pathfinder>) -> bool {
    status.is_changed() || pathfinder.is_changed()
}

fn update_forecast(
    mut forecast: ResMut<MoveForecast>,
    actors: Actors,
    rules: LevelRules,
    status: Res<GameStatus>,
) {
    *forecast = MoveForecast::default();
    if status.outcome != Outcome::Playing {
        return;
    }
    let Some(player) = actors.player() else { return };
    let robot = actors.robot().map_or(player, |robot| robot.cell);
    let near = rules
        .position_near(&actors, |cell| cell.steps_to(player).min(cell.steps_to(robot)) <= REACH);
    let mut lookahead = rules.lookahead();

    forecast.pushes =
        Keypad::ALL.map(|key| near.pieces.obstacle_on(key.step_from(player)).is_some());
    for (index, key) in Keypad::ALL.into_iter().enumerate() {
        let Ok((_, report)) = lookahead.report(&near, key) else { continue };
        forecast.outcomes[index] = if report.outcome.is_lost() {
            MoveOutcome::Loses(report.outcome)
        } else {
            MoveOutcome::Safe
        };
        forecast.wakes[index] =
            report.other_incidents().any(|(_, incident)| matches!(incident, Incident::Woke(_)));
    }
}
