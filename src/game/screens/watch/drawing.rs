//! The viewer's meddling with the autopilot: walls, and the places of the robot and its dock.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::base::{GameSystems, PerScreen, Screen};
use crate::game::controls::BoardTouched;
use crate::game::screens::playback::{Playback, Programme};
use crate::game::screens::tools::{self, Stroke, Tool};
use crate::search::fresh_seed;
use crate::sim::Actors;
use crate::storage::{Drafts, SavedDraft};

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<Drawing>().add_observer(draw.run_if(in_state(Screen::Watch)));
    app.add_systems(Update, keep_maze.in_set(GameSystems::React).run_if(in_state(Screen::Watch)));
}

#[derive(Resource, Default)]
struct Drawing(Option<Stroke>);

/// However many cells a frame changes, the robot plans once, from where it stands.
fn draw(
    touch: On<BoardTouched>,
    actors: Actors,
    mut drawing: ResMut<Drawing>,
    mut playback: ResMut<Playback>,
) {
    if matches!(playback.programme, Programme::Replay { .. }) {
        return;
    }
    let robot = if playback.is_ready() { actors.robot() } else { playback.level.start.robot };
    let level = Arc::make_mut(&mut playback.level);
    let start = std::mem::replace(&mut level.start.robot, robot);
    if tools::apply(level, &mut drawing.0, Tool::Wall, *touch) {
        (level.name, level.tip, level.par) = (Some("Your maze".into()), None, None);
        playback.draft_key.get_or_insert_with(fresh_seed);
        playback.replan();
    } else {
        level.start.robot = start;
    }
    playback.held = matches!(drawing.0, Some(Stroke::Hold { thing: Tool::Robot, .. }));
}

/// A maze that was drawn on is a draft, and is kept like the editor's.
fn keep_maze(playback: Res<Playback>, mut drafts: ResMut<Drafts>) {
    let Some(key) = playback.draft_key.clone() else { return };
    if drafts.drafts.find(&key).is_none_or(|kept| kept.level != playback.level) {
        drafts.drafts.put(SavedDraft {
            key,
            path: None,
            offered: false,
            level: playback.level.clone(),
        });
    }
}
