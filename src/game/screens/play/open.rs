//! Starts a level, where it was left if it was.

use bevy::prelude::*;

use super::session::{Attempt, Session};
use crate::formats;
use crate::game::base::{Campaign, Enter, PerScreen, Screen};
use crate::game::flow::Opening;
use crate::rules::Keypad;
use crate::storage::{Games, Progress};

pub(super) fn plugin(app: &mut App) {
    app.remove_on_exit::<Session>(Screen::Play).add_observer(open);
}

fn open(
    opening: On<Opening>,
    (campaign, progress, games): (Res<Campaign>, Res<Progress>, Res<Games>),
    mut commands: Commands,
) {
    let stage = |index: usize| (campaign[index].level.clone(), Some(campaign[index].key.clone()));
    let (level, key) = match &*opening {
        Opening::Campaign => stage(campaign.first_unwon(&progress)),
        Opening::Stage(index) => stage(*index),
        Opening::Play { level, key } | Opening::PlayAfresh { level, key } => {
            (level.clone(), Some(key.clone()))
        }
        Opening::Trial(level) => (level.clone(), None),
        Opening::ResumeLevel(saved) => {
            // The file was checked when it was loaded.
            let Ok(document) = formats::read_text("saved game", &saved.file) else { return };
            (document.level.into(), Some(saved.key.clone()))
        }
        _ => return,
    };
    let mut session = Session::new(level, key);
    let resumes = !matches!(*opening, Opening::PlayAfresh { .. });
    let saved = session.key.as_deref().filter(|_| resumes).and_then(|key| games.levels.find(key));
    let attempt = saved.map_or_else(Attempt::default, |saved| {
        let keys = saved.moves.chars().filter_map(Keypad::from_digit);
        let orders = keys.filter_map(|key| session.order(key)).collect();
        Attempt { orders, turn: saved.turn, aided: saved.aided }
    });
    commands.queue(Enter(Screen::Play));
    session.take_up(attempt, &mut commands);
    commands.insert_resource(session);
}
