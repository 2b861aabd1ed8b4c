//! Watching the autopilot or a replay.

mod actions;
mod drawing;
mod keys;
mod panel;

use bevy::prelude::*;

use super::playback::Playback;
use crate::arcade::Run;
use crate::formats::ReadError;
use crate::game::base::{Enter, Screen};
use crate::game::flow::{Opening, Reel};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open);
    app.add_plugins((actions::plugin, keys::plugin, drawing::plugin, panel::plugin));
}

fn open(opening: On<Opening>, mut commands: Commands) {
    let playback = match &*opening {
        Opening::BuiltInMaze => Playback::built_in_maze(),
        Opening::Autopilot(level) => Playback::autopilot(level.clone()),
        Opening::Replay(reels) => Playback::replay(reels.clone()),
        Opening::WatchRun(run) => {
            let (_, waves) = Run::replay(&run.seed, &run.actions);
            let explain = |_, why| ReadError::whole("The run", format!("a move {why}"));
            let reels = waves
                .into_iter()
                .map(|(level, orders)| Reel::new(level.into(), orders.into(), explain));
            Playback::replay(reels.collect())
        }
        _ => return,
    };
    commands.queue(Enter(Screen::Watch));
    commands.insert_resource(playback);
}
