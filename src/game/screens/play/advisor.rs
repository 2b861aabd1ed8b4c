//! Keeps the solver's advice for the position on the board: for hints, autoplay and dead ends.

use bevy::prelude::*;

use super::race;
use super::session::{Session, keys_of};
use crate::game::base::{Courier, GameSystems, PerScreen, Screen};
use crate::game::screens::advice::{Advice, Inquiry};
use crate::game::screens::steering::Hint;
use crate::rules::Keypad;
use crate::sim::{Actors, History, Pathfinder, Status};

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<Advisor>();
    // After each tick too, so that an intent right behind a move never meets the old advice.
    app.add_systems(FixedPostUpdate, ask.run_if(in_state(Screen::Play)));
    app.add_systems(
        Update,
        (ask, mark_hint, learn_par)
            .chain()
            .run_if(in_state(Screen::Play))
            .in_set(GameSystems::Observe),
    );
}

#[derive(Resource, Default)]
pub(super) struct Advisor {
    /// The keys that led to the position in question.
    played: Option<Vec<Keypad>>,
    pub(super) inquiry: Inquiry,
}

impl Advisor {
    pub(super) fn advice(&self) -> Option<&Advice> {
        self.inquiry.advice()
    }

    /// What the last advice already tells of a position further down the same line.
    fn deduce(&self, played: &[Keypad]) -> Option<Advice> {
        let since: &[Keypad] = played.strip_prefix(self.played.as_deref()?)?;
        match self.advice()? {
            Advice::Win(keys) => Some(Advice::Win(keys.strip_prefix(since)?.to_vec())),
            dead_end @ Advice::DeadEnd { .. } => Some(dead_end.clone()),
            Advice::Unknown => None,
        }
    }
}

fn ask(
    mut advisor: ResMut<Advisor>,
    mut session: ResMut<Session>,
    (history, status, pathfinder): (Res<History>, Res<Status>, Res<Pathfinder>),
    actors: Actors,
    courier: Res<Courier>,
) {
    if !status.is_changed() {
        return;
    }
    let played: Vec<Keypad> = keys_of(&history.orders()[..status.turn]);
    if advisor.played.as_ref() == Some(&played) {
        return;
    }
    session.wants_hint = false;
    let inquiry: Inquiry = if let Some(robot) = actors.robot().filter(|_| session.is_race()) {
        let next: Option<Keypad> = race::key(pathfinder.command(&session.level.board, robot, None));
        Inquiry::answered(match pathfinder.commands_left(robot) {
            Some(_) => Advice::Win(next.into_iter().collect()),
            None => Advice::DeadEnd { rewind_to: None },
        })
    } else if let Some(advice) = advisor.deduce(&played) {
        Inquiry::answered(advice)
    } else {
        Inquiry::start(
            session.level.clone(),
            pathfinder.distances().cloned(),
            played.clone(),
            courier.clone(),
        )
    };
    *advisor = Advisor { played: Some(played), inquiry };
}

fn mark_hint(advisor: Res<Advisor>, mut session: ResMut<Session>, mut hint: ResMut<Hint>) {
    hint.0 = match advisor.advice() {
        Some(Advice::Win(keys)) if session.wants_hint || session.autoplay => keys.first().copied(),
        _ => None,
    };
    session.aided |= hint.0.is_some();
}

fn learn_par(
    (advisor, status, pathfinder): (Res<Advisor>, Res<Status>, Res<Pathfinder>),
    mut session: ResMut<Session>,
) {
    if session.is_race() {
        session.par = session.level.start.robot.and_then(|robot| pathfinder.commands_left(robot));
    } else if let (Some(Advice::Win(keys)), 0) = (advisor.advice(), status.turn) {
        session.par = Some(keys.len() as u32);
    }
}
