//! Keeps the solver's advice for the position on the board: for hints, autoplay and dead ends.

use bevy::prelude::*;

use super::session::{PlaySession, keys_of};
use crate::game::events::EventSender;
use crate::game::frame::{GameSystems, OnScreen, PerScreen, Screen};
use crate::game::screens::advice::inquire;
use crate::rules::Keypad;
use crate::search::Advice;
use crate::sim::{Actors, History, Pathfinder, Status, is_settled};
use crate::task::Task;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<BackgroundSolver>();

    // After each tick too, so that an intent right behind a move never meets the old advice.
    app.add_systems(FixedPostUpdate, ask.in_set(OnScreen(Screen::Play)).run_if(is_settled));
    app.add_systems(
        Update,
        (ask, learn_par)
            .chain()
            .in_set(OnScreen(Screen::Play))
            .run_if(is_settled)
            .in_set(GameSystems::Observe),
    );
}

#[derive(Resource, Default)]
pub(crate) struct BackgroundSolver {
    /// The keys that led to the position in question.
    played: Option<Vec<Keypad>>,
    inquiry: Option<Task<Advice>>,
    /// The crazy Arduinos in the last position that was searched.
    crazies: usize,
    /// Whether this position was taken to be too large, without a search.
    is_skipped: bool,
}

impl BackgroundSolver {
    pub(crate) fn advice(&self) -> Option<&Advice> {
        self.inquiry.as_ref()?.result()
    }

    /// The positions searched so far.
    pub(super) fn progress(&self) -> usize {
        self.inquiry.as_ref().map_or(0, Task::progress)
    }

    /// What the last advice already tells of a position further down the same line.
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

pub(super) fn ask(
    mut solver: ResMut<BackgroundSolver>,
    mut session: ResMut<PlaySession>,
    history: Res<History>,
    status: Res<Status>,
    pathfinder: Res<Pathfinder>,
    actors: Actors,
    sender: Res<EventSender>,
) {
    let insists = solver.is_skipped && (session.help_request.is_some() || session.autoplay);
    if !status.is_changed() && !insists {
        return;
    }
    let played = keys_of(&history.orders()[..status.turn]);
    let is_new = solver.played.as_ref() != Some(&played);
    if !is_new && !insists {
        return;
    }
    session.help_request.take_if(|_| is_new);
    solver.is_skipped = is_new && solver.is_still_too_large(actors.crazies_left());
    let inquiry = if let Some(robot) = actors.robot().filter(|_| session.is_race()) {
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
        let distances = pathfinder.open().cloned();
        inquire(session.level.clone(), distances, played.clone(), sender.clone())
    };
    (solver.played, solver.inquiry) = (Some(played), Some(inquiry));
}

fn learn_par(
    solver: Res<BackgroundSolver>,
    status: Res<Status>,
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
            inquiry: Some(Task::done(advice)),
            crazies: 3000,
            ..default()
        };
        assert!(after(Advice::Unknown).is_still_too_large(2900));
        assert!(!after(Advice::Unknown).is_still_too_large(2200));
        assert!(!after(Advice::Win(Vec::new())).is_still_too_large(3000));
    }
}
