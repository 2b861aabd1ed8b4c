//! Once the board is clear the robot drives home by itself, if staying is the way to win.

use bevy::prelude::*;

use super::background_solver::BackgroundSolver;
use crate::game::frame::{GameSystems, OnScreen, PerScreen, Screen};
use crate::game::screens::steering::LevelRules;
use crate::rules::{RobotCommand, StayingOutcome};
use crate::search::Advice;
use crate::sim::{Actors, GameStatus, Pathfinder, is_settled};

/// How many turns of the drive are played ahead. The rest of a longer drive is checked as the robot
/// gets further.
const MAX_LOOKAHEAD_TURNS: u32 = 2000;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<DriveHome>().add_systems(
        Update,
        predict_drive
            .in_set(GameSystems::Observe)
            .in_set(OnScreen(Screen::Play))
            .run_if(is_settled),
    );
}

/// What would happen if the player stood still while the robot drives to its dock.
#[derive(Resource, Default)]
pub(super) struct DriveHome {
    /// How the game ends if the player only stays. It is `None` while a crazy Arduino is left.
    pub(super) outcome_of_staying: Option<StayingOutcome>,
    /// Whether the player stands on the robot's route.
    pub(super) is_in_the_way: bool,
    /// Whether the level has a gate, a crate or a siding, with which the player might shorten the
    /// route.
    can_be_shortened: bool,
}

impl DriveHome {
    /// Whether the game should play "stay" for the player. That must not cost them a shorter win,
    /// so in such a level it waits for the solver's advice.
    pub(super) fn should_drive(&self, solver: &BackgroundSolver) -> bool {
        match (self.outcome_of_staying, solver.advice()) {
            (None | Some(StayingOutcome::Fails), _) => false,
            _ if !self.can_be_shortened => true,
            (Some(StayingOutcome::Wins(turns)), Some(Advice::Win(keys))) => {
                keys.len() == turns as usize
            }
            (_, advice) => advice.is_some(),
        }
    }
}

fn predict_drive(
    mut drive_home: ResMut<DriveHome>,
    status: Res<GameStatus>,
    pathfinder: Res<Pathfinder>,
    actors: Actors,
    rules: LevelRules,
) {
    if !status.is_changed() {
        return;
    }
    *drive_home = DriveHome::default();
    let (Some(player), Some(robot), 0) = (actors.player(), actors.robot(), actors.crazies_left())
    else {
        return;
    };
    let mut lookahead = rules.lookahead();
    let mut from = robot;
    let crosses = |(command, to): (RobotCommand, _)| {
        command.crosses(std::mem::replace(&mut from, to), player)
    };
    *drive_home = DriveHome {
        outcome_of_staying: Some(lookahead.stay(&actors.position(), MAX_LOOKAHEAD_TURNS)),
        is_in_the_way: pathfinder.distances().is_some_and(|search| {
            search.route(robot).take(MAX_LOOKAHEAD_TURNS as usize).any(crosses)
        }),
        can_be_shortened: lookahead.level().can_reroute(),
    };
}
