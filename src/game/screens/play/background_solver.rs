//! Keeps the solver's advice for the position on the board: for hints, autoplay and dead ends.

use bevy::prelude::*;

use super::session::{PlaySession, keys_of};
use crate::game::events::EventSender;
use crate::game::frame::{GameSystems, OnScreen, PerScreen, Screen};
use crate::game::screens::advice::spawn_advice_task;
use crate::rules::Keypad;
use crate::search::Advice;
use crate::sim::{Actors, GameStatus, History, Pathfinder, is_settled};
use crate::task::Task;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<BackgroundSolver>();

    // This also runs after each tick, so that a control queued right behind a move never gets the
    // advice for the position before it.
    app.add_systems(FixedPostUpdate, ask_solver.in_set(OnScreen(Screen::Play)).run_if(is_settled));
    app.add_systems(
        Update,
        (ask_solver, learn_par)
            .chain()
            .in_set(OnScreen(Screen::Play))
            .run_if(is_settled)
            .in_set(GameSystems::Observe),
    );
}

/// The solver's work on the position that is on the board.
#[derive(Resource, Default)]
pub(crate) struct BackgroundSolver {
    /// The keys that led to the position that the advice is about.
    played: Option<Vec<Keypad>>,
    advice_task: Option<Task<Advice>>,
    /// The number of crazy Arduinos in the last position that was searched.
    crazies: usize,
    /// Whether this position was assumed to be too large, and was not searched.
    is_skipped: bool,
}

impl BackgroundSolver {
    /// The advice for the position, or `None` while the solver is still searching.
    pub(crate) fn advice(&self) -> Option<&Advice> {
        self.advice_task.as_ref()?.result()
    }

    /// The number of positions searched so far.
    pub(super) fn progress(&self) -> usize {
        self.advice_task.as_ref().map_or(0, Task::progress)
    }

    /// Derives the advice for the position after `played` from the last advice, without a search.
    /// That works if the player has followed the winning keys, or has played on in a dead end.
    fn deduce(&self, played: &[Keypad]) -> Option<Advice> {
        let since = played.strip_prefix(self.played.as_deref()?)?;
        match self.advice()? {
            Advice::Win(keys) => Some(Advice::Win(keys.strip_prefix(since)?.to_vec())),
            dead_end @ Advice::DeadEnd { .. } => Some(dead_end.clone()),
            Advice::Unknown => None,
        }
    }

    /// A search that failed is not worth repeating until a quarter of the crazy Arduinos are gone.
    fn is_still_too_large(&self, crazies: usize) -> bool {
        self.advice() == Some(&Advice::Unknown) && crazies * 4 > self.crazies * 3
    }
}

/// Replaces the advice when the position changes. A position that was skipped as too large is
/// searched after all once the player asks for help.
pub(super) fn ask_solver(
    mut solver: ResMut<BackgroundSolver>,
    mut session: ResMut<PlaySession>,
    history: Res<History>,
    status: Res<GameStatus>,
    pathfinder: Res<Pathfinder>,
    actors: Actors,
    sender: Res<EventSender>,
) {
    let must_search = solver.is_skipped && (session.help_request.is_some() || session.autoplay);
    if !status.is_changed() && !must_search {
        return;
    }
    let played = keys_of(&history.orders()[..status.turn]);
    let is_new_position = solver.played.as_ref() != Some(&played);
    if !is_new_position && !must_search {
        return;
    }
    if is_new_position {
        session.help_request = None;
    }
    solver.is_skipped = is_new_position && solver.is_still_too_large(actors.crazies_left());
    let advice_task = if session.is_race()
        && let Some(robot) = actors.robot()
    {
        // In a race, the robot's own search already knows the best command.
        let next = pathfinder.command(robot, None).key();
        Task::done(match pathfinder.commands_left(robot) {
            Some(_) => Advice::Win(next.into_iter().collect()),
            None => Advice::DeadEnd { rewind_to: None },
        })
    } else if solver.is_skipped {
        Task::done(Advice::Unknown)
    } else if let Some(advice) = solver.deduce(&played) {
        Task::done(advice)
    } else {
        solver.crazies = actors.crazies_left();
        let distances = pathfinder.open_distances().cloned();
        spawn_advice_task(session.level.clone(), distances, played.clone(), sender.clone())
    };
    solver.played = Some(played);
    solver.advice_task = Some(advice_task);
}

/// Replaces the par that the level's file claims by the one that a search has proved.
fn learn_par(
    solver: Res<BackgroundSolver>,
    status: Res<GameStatus>,
    pathfinder: Res<Pathfinder>,
    mut session: ResMut<PlaySession>,
) {
    if session.is_race() {
        session.par = session.level.start.robot.and_then(|robot| pathfinder.commands_left(robot));
    } else if let (Some(Advice::Win(keys)), 0) = (solver.advice(), status.turn) {
        session.par = Some(keys.len() as u32);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_that_failed_waits_for_a_much_smaller_position() {
        let after = |advice| BackgroundSolver {
            advice_task: Some(Task::done(advice)),
            crazies: 3000,
            ..default()
        };
        assert!(after(Advice::Unknown).is_still_too_large(2900));
        assert!(!after(Advice::Unknown).is_still_too_large(2200));
        assert!(!after(Advice::Win(Vec::new())).is_still_too_large(3000));
    }
}
