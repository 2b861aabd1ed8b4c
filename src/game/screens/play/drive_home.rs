//! Once the board is clear the robot drives home by itself, if staying is the way to win.

use bevy::prelude::*;

use super::background_solver::BackgroundSolver;
use crate::game::frame::{GameSystems, OnScreen, PerScreen, Screen};
use crate::game::screens::steering::LevelRules;
use crate::rules::{Command, Staying};
use crate::search::Advice;
use crate::sim::{Actors, Pathfinder, Status, is_settled};

/// A drive that is still going after so many turns is looked at again later.
const HORIZON: u32 = 2000;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<DriveHome>().add_systems(
        Update,
        look_home.in_set(GameSystems::Observe).in_set(OnScreen(Screen::Play)).run_if(is_settled),
    );
}

#[derive(Resource, Default)]
pub(super) struct DriveHome {
    /// What staying comes to, once no crazy Arduino is left.
    pub(super) staying: Option<Staying>,
    /// Whether the player stands on the route.
    pub(super) is_in_the_way: bool,
    /// Whether a gate or a crate could give the robot a shorter one.
    can_be_shortened: bool,
}

impl DriveHome {
    /// Driving must not cost the player a shorter win, so with gates or crates it waits for the solver.
    pub(super) fn drives(&self, solver: &BackgroundSolver) -> bool {
        match (self.staying, solver.advice()) {
            (None | Some(Staying::Fails), _) => false,
            _ if !self.can_be_shortened => true,
            (Some(Staying::Wins(turns)), Some(Advice::Win(keys))) => keys.len() == turns as usize,
            (_, advice) => advice.is_some(),
        }
    }
}

fn look_home(
    mut homing: ResMut<DriveHome>,
    status: Res<Status>,
    pathfinder: Res<Pathfinder>,
    actors: Actors,
    rules: LevelRules,
) {
    if !status.is_changed() {
        return;
    }
    *homing = DriveHome::default();
    let (Some(player), Some(robot), 0) = (actors.player(), actors.robot(), actors.crazies_left())
    else {
        return;
    };
    let mut lookahead = rules.lookahead();
    let mut from = robot;
    let crosses =
        |(command, to): (Command, _)| command.crosses(std::mem::replace(&mut from, to), player);
    *homing = DriveHome {
        staying: Some(lookahead.stay(&actors.position(), HORIZON)),
        is_in_the_way: pathfinder
            .distances()
            .is_some_and(|search| search.route(robot).take(HORIZON as usize).any(crosses)),
        can_be_shortened: lookahead.level().has_blocks(),
    };
}
