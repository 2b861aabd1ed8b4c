//! Opens a level, at the turn where the player left it.

use bevy::prelude::*;

use super::session::{Attempt, PlaySession};
use crate::game::frame::{ChangeScreen, PerScreen, Screen};
use crate::game::levels::Packs;
use crate::game::navigation::OpenLevel;
use crate::game::saving::{SaveWriter, Saves};
use crate::rules::Keypad;
use crate::storage::Unfinished;

pub(super) fn plugin(app: &mut App) {
    app.remove_on_exit::<PlaySession>(Screen::Play).add_observer(open);
}

fn open(
    event: On<OpenLevel>,
    packs: Res<Packs>,
    mut unfinished: ResMut<Unfinished>,
    saves: Res<Saves>,
    writer: Res<SaveWriter>,
    mut commands: Commands,
) {
    let mut session = PlaySession::new(&event.level, &packs);
    let mut attempt = Attempt::default();
    if let Some(key) = &session.record_key {
        writer.write_played_level(&saves, key.clone(), session.level.clone());
        // Another running copy of the game may have played this level meanwhile.
        saves.unfinished_files.reload(key, &mut unfinished);
        match unfinished.attempt(key) {
            Some(_) if event.from_start => session.replaces_saved_attempt = true,
            Some(saved) => {
                let keys = saved.moves.chars().filter_map(Keypad::from_digit);
                let orders = keys.filter_map(|key| session.order(key)).collect();
                attempt = Attempt { orders, turn: saved.turn, aided: saved.aided };
            }
            None => {}
        }
    }
    commands.queue(ChangeScreen(Screen::Play));
    commands.insert_resource(packs.theme(&session.origin));
    session.load_attempt(attempt, &mut commands);
    commands.insert_resource(session);
}
