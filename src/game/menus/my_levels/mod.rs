//! The pages of My levels: the list, one pack, the levels to add to it, and what was deleted.

mod adding;
mod deleted;
mod list;
mod pack;
mod rows;
mod sharing;

use bevy::prelude::*;

pub(super) use list::ListMyLevels;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((list::plugin, pack::plugin, adding::plugin, deleted::plugin, sharing::plugin));
}
