//! Starts a level, or takes up a saved one.

use bevy::prelude::*;

use super::session::Session;
use crate::formats;
use crate::game::base::{Campaign, Enter, PerScreen, Screen};
use crate::game::flow::Opening;
use crate::rules::Keypad;
use crate::sim::{Load, Seek};
use crate::storage::Progress;

pub(super) fn plugin(app: &mut App) {
    app.remove_on_exit::<Session>(Screen::Play).add_observer(open);
}

fn open(
    opening: On<Opening>,
    (campaign, progress): (Res<Campaign>, Res<Progress>),
    mut commands: Commands,
) {
    let stage = |index: usize| (campaign[index].level.clone(), Some(campaign[index].key.clone()));
    let ((level, key), saved) = match &*opening {
        Opening::Campaign => (stage(campaign.first_unwon(&progress)), None),
        Opening::Stage(index) => (stage(*index), None),
        Opening::Play { level, key } => ((level.clone(), Some(key.clone())), None),
        Opening::Trial(level) => ((level.clone(), None), None),
        Opening::ResumeLevel(saved) => {
            // The file was checked when it was loaded.
            let Ok(document) = formats::read_text("saved game", &saved.file) else { return };
            ((document.level.into(), Some(saved.key.clone())), Some(saved))
        }
        _ => return,
    };
    let mut session = Session::new(level, key);
    let (moves, turn) = saved.map_or(("", 0), |saved| (&saved.moves, saved.turn));
    (session.aided, session.homing) = (saved.is_some_and(|saved| saved.aided), turn == moves.len());
    let keys = moves.chars().filter_map(Keypad::from_digit);
    let orders = keys.filter_map(|key| session.order(key)).collect();

    commands.queue(Enter(Screen::Play));
    commands.queue(Load(session.level.clone(), orders));
    commands.queue(Seek(turn));
    commands.insert_resource(session);
}
