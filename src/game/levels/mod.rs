//! The packs of levels, where a level came from, and how far the player has come.

mod built_in;
mod daily;
mod origin;
mod pack;
mod progress;
mod theme;

use bevy::prelude::*;

use crate::game::frame::PerScreen;

pub(crate) use daily::{Daily, today};
pub(crate) use origin::{LevelOrigin, LevelWithOrigin, PackId};
pub(crate) use pack::{LevelTexts, Pack, PackLevel, Packs, Series};
pub(crate) use progress::PackProgress;
pub(crate) use theme::{Palette, Theme};

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<Theme>();
}
