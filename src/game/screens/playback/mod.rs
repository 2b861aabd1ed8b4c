//! The timeline that the autopilot and replays run on, and the playing of replays. The watch
//! screen uses both, and the title screen plays a replay behind its menu.

mod ending;
mod replay_player;
mod timeline;

use bevy::prelude::*;

pub(crate) use replay_player::{ReplayPlayer, ReplaySystems};
pub(crate) use timeline::{FillTimeline, Timeline, TimelineFinished};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((timeline::plugin, replay_player::plugin));
}
