//! Keeps the saved attempt, the level's record and the file of `--record` up to date.

use bevy::prelude::*;

use super::session::{PlaySession, keys_of, moves_so_far};
use crate::formats::write_replay;
use crate::game::frame::{GameSystems, OnScreen, Screen};
use crate::game::saving::{Recording, SaveWriter};
use crate::rules::{Keypad, Outcome};
use crate::sim::{GameStatus, History, PendingSeek};
use crate::storage::{LastPlayed, Progress, SavedAttempt, Unfinished, Work};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedPostUpdate,
        record_win
            .after(super::background_solver::ask_solver)
            .in_set(OnScreen(Screen::Play))
            .run_if(resource_changed::<GameStatus>),
    );
    app.add_systems(
        Update,
        (
            update_last_played,
            save_attempt,
            record_help,
            write_recording.run_if(resource_exists::<Recording>),
        )
            .chain()
            .in_set(GameSystems::Record)
            .in_set(OnScreen(Screen::Play))
            .run_if(|seeking: Res<PendingSeek>| seeking.is_none()),
    );
}

fn record_win(
    mut session: ResMut<PlaySession>,
    status: Res<GameStatus>,
    history: Res<History>,
    mut progress: ResMut<Progress>,
) {
    if let (Outcome::Won, Some(key)) = (status.outcome, session.record_key.clone()) {
        session.previous_best = progress.record(&key).best;
        progress.record_win(&key, &moves_so_far(&history, &status), session.aided);
    }
}

/// A restart makes the attempt unaided again, but the record remembers that the level had help.
fn record_help(session: Res<PlaySession>, mut progress: ResMut<Progress>) {
    if let Some(key) =
        session.record_key.as_ref().filter(|key| session.aided && !progress.record(key).helped)
    {
        progress.record_help(key);
    }
}

fn update_last_played(
    session: Res<PlaySession>,
    status: Res<GameStatus>,
    mut last_played: ResMut<LastPlayed>,
) {
    if let Some(key) = &session.record_key
        && status.is_changed()
    {
        last_played.set_if_neq(LastPlayed {
            key: key.clone(),
            name: session.level.name.clone(),
            is_unfinished_level: status.outcome != Outcome::Won,
        });
    }
}

/// Puts the attempt among the unfinished work, or takes it out once it is won.
fn save_attempt(
    mut session: ResMut<PlaySession>,
    history: Res<History>,
    status: Res<GameStatus>,
    mut unfinished: ResMut<Unfinished>,
) {
    let Some(key) = session.record_key.clone() else { return };
    let help_is_new = unfinished.attempt(&key).is_some_and(|saved| saved.aided != session.aided);
    // Opening a level, or a clean restart, leaves the saved attempt alone until a move is made.
    if history.orders().is_empty() || !(status.is_changed() || help_is_new) {
        return;
    }
    if session.replaces_saved_attempt {
        session.replaces_saved_attempt = false;
        unfinished.discard(&key);
    }
    if status.outcome == Outcome::Won {
        unfinished.finish(&key);
        return;
    }
    let moves = Keypad::digits(&keys_of(history.orders()));
    let is_saved = unfinished
        .attempt(&key)
        .is_some_and(|saved| saved.moves == moves && saved.turn == status.turn);
    if !is_saved || help_is_new {
        let attempt = SavedAttempt {
            name: session.level.name.clone(),
            moves,
            turn: status.turn,
            aided: session.aided,
            level: Some(session.level.clone()),
        };
        unfinished.put(&key, Work::Attempt(attempt));
    }
}

/// Writes the moves to the file of `--record`, if this is the level that is being recorded.
fn write_recording(
    session: Res<PlaySession>,
    history: Res<History>,
    status: Res<GameStatus>,
    recording: Res<Recording>,
    writer: Res<SaveWriter>,
) {
    if status.is_changed() && session.origin == recording.origin {
        let level = session.level.clone();
        let moves = moves_so_far(&history, &status);
        writer.write_text(recording.path.clone(), move || write_replay(&level, &moves));
    }
}
