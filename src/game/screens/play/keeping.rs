//! Keeps the game in hand, the records and the file of `--record` up to date.

use bevy::prelude::*;

use super::session::{Session, keys_of, moves_so_far};
use crate::formats::write_replay;
use crate::game::base::{GameSystems, Screen};
use crate::game::flow::Disk;
use crate::rules::{Keypad, Outcome};
use crate::sim::{History, Seeking, Status};
use crate::storage::{Games, Progress, SavedLevel};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedPostUpdate,
        enter_win.run_if(in_state(Screen::Play).and_then(resource_changed::<Status>)),
    );
    app.add_systems(
        Update,
        (keep_game, enter_help, write_record)
            .in_set(GameSystems::React)
            .run_if(in_state(Screen::Play).and_then(|seeking: Res<Seeking>| seeking.is_none())),
    );
}

fn enter_win(
    mut session: ResMut<Session>,
    (status, history): (Res<Status>, Res<History>),
    mut progress: ResMut<Progress>,
) {
    if let (Outcome::Won, Some(key)) = (status.outcome, session.key.clone()) {
        session.former_best = progress.record(&key).best;
        progress.enter_win(&key, &moves_so_far(&history, &status), session.aided);
    }
}

/// A restart makes an attempt clean again, but the level has had help for good.
fn enter_help(session: Res<Session>, mut progress: ResMut<Progress>) {
    if let Some(key) =
        session.key.as_ref().filter(|key| session.aided && !progress.record(key).helped)
    {
        progress.enter_help(key);
    }
}

fn keep_game(
    session: Res<Session>,
    history: Res<History>,
    status: Res<Status>,
    mut games: ResMut<Games>,
) {
    let Some(key) = &session.key else { return };
    let kept = games.levels.find(key);
    // Opening a level from its start, or a clean restart, drops nothing until a move is made.
    let keeps_old = history.orders().is_empty() && kept.is_some_and(|kept| !kept.moves.is_empty());
    let help_is_new = !keeps_old && kept.is_some_and(|kept| kept.aided != session.aided);
    if !status.is_changed() && !help_is_new {
        return;
    }
    games.latest = Some(key.clone());
    if keeps_old {
        return;
    }
    games.levels.retain(|kept| !kept.moves.is_empty() && kept.key != *key);
    if status.outcome != Outcome::Won {
        games.levels.put(SavedLevel {
            key: key.clone(),
            moves: Keypad::digits(&keys_of(history.orders())),
            turn: status.turn,
            aided: session.aided,
            file: session.file.clone(),
        });
    }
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
        let (level, moves) = (session.level.clone(), moves_so_far(&history, &status));
        disk.write(path, move || write_replay(&level, &moves));
    }
}
