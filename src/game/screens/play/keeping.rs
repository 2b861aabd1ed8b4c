//! Keeps the game in hand, the records and the file of `--record` up to date.

use bevy::prelude::*;

use super::session::{Session, keys_of};
use crate::formats::write_level;
use crate::game::base::{GameSystems, Screen};
use crate::game::flow::Disk;
use crate::rules::{Keypad, Outcome};
use crate::sim::{History, Status};
use crate::storage::{Games, Progress, SavedLevel};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedPostUpdate,
        enter_win.run_if(in_state(Screen::Play).and_then(resource_changed::<Status>)),
    );
    app.add_systems(
        Update,
        (keep_game, write_record).in_set(GameSystems::React).run_if(in_state(Screen::Play)),
    );
}

fn enter_win(session: Res<Session>, status: Res<Status>, mut progress: ResMut<Progress>) {
    if let (Outcome::Won, Some(key)) = (status.outcome, &session.key) {
        progress.enter_win(key, status.turn as u32, session.aided);
    }
}

fn keep_game(
    session: Res<Session>,
    history: Res<History>,
    status: Res<Status>,
    mut games: ResMut<Games>,
) {
    let help_is_new: bool = games.level.as_ref().is_some_and(|saved| saved.aided != session.aided);
    let Some(key) = session.key.as_ref().filter(|_| status.is_changed() || help_is_new) else {
        return;
    };
    games.run_is_latest = false;
    games.level = (status.outcome != Outcome::Won).then(|| SavedLevel {
        key: key.clone(),
        moves: Keypad::digits(&keys_of(history.orders())),
        turn: status.turn,
        aided: session.aided,
        file: session.file.clone(),
    });
}

/// Only the level that `play` was started with is recorded, so that going on to the next does not
/// overwrite a win.
fn write_record(
    session: Res<Session>,
    history: Res<History>,
    status: Res<Status>,
    disk: Res<Disk>,
    mut recorded: Local<Option<Option<String>>>,
) {
    let Some(path) = disk.record.clone().filter(|_| status.is_changed()) else { return };
    if *recorded.get_or_insert_with(|| session.key.clone()) == session.key {
        let (level, moves) = (session.level.clone(), session.moves_so_far(&history, &status));
        disk.write(path, move || write_level(&level, moves.as_deref()));
    }
}
