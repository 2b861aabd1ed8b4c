//! Starts a level, where it was left if it was.

use bevy::prelude::*;

use super::session::{Attempt, Session};
use crate::formats;
use crate::game::base::{Ambience, Enter, PerScreen, Screen, Standing};
use crate::game::flow::Opening;
use crate::rules::Keypad;
use crate::storage::Games;

pub(super) fn plugin(app: &mut App) {
    app.remove_on_exit::<Session>(Screen::Play).add_observer(open);
}

fn open(opening: On<Opening>, standing: Standing, games: Res<Games>, mut commands: Commands) {
    let campaign = &standing.campaign;
    let stage = |index: usize| (campaign[index].level.clone(), Some(campaign[index].key.clone()));
    let (level, key) = match &*opening {
        Opening::Campaign => stage(standing.next_unwon(games.latest.as_deref())),
        Opening::Stage(index) => stage(*index),
        Opening::Play { level, key } | Opening::PlayAfresh { level, key } => {
            (level.clone(), Some(key.clone()))
        }
        Opening::Trial(level) => (level.clone(), None),
        Opening::ResumeLevel(saved) if let Some(index) = campaign.index_of(&saved.key) => {
            stage(index)
        }
        Opening::ResumeLevel(saved) => {
            // The file was checked when it was loaded.
            let Ok(document) = formats::read_text(&saved.key, &saved.file) else {
                return;
            };
            (document.level.into(), Some(saved.key.clone()))
        }
        _ => return,
    };
    let mut session = Session::new(level, key);
    session.stage = session.key.as_deref().and_then(|key| campaign.index_of(key));
    let resumes = !matches!(*opening, Opening::PlayAfresh { .. });
    let saved = session.key.as_deref().filter(|_| resumes).and_then(|key| games.levels.find(key));
    let attempt = saved.map_or_else(Attempt::default, |saved| {
        let keys = saved.moves.chars().filter_map(Keypad::from_digit);
        let orders = keys.filter_map(|key| session.order(key)).collect();
        Attempt { orders, turn: saved.turn, aided: saved.aided }
    });
    commands.queue(Enter(Screen::Play));
    commands.insert_resource(Ambience(session.stage.map_or(0, |index| campaign[index].world)));
    session.take_up(attempt, &mut commands);
    commands.insert_resource(session);
}
