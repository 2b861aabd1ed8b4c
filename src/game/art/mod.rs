//! The sprites, the fonts and the colours of the game.

mod embedded;
mod fonts;
pub(crate) mod palette;
mod sprites;

use bevy::prelude::*;

pub(crate) use embedded::embedded;
pub(crate) use sprites::{Art, SpriteImages, SpriteQuality};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((fonts::plugin, sprites::plugin));
}
