//! The sprites, the pictures, the fonts and the colours of the game.

mod decoding;
mod device;
mod embedded;
mod fonts;
pub(crate) mod palette;
mod pictures;
mod sprites;

use bevy::prelude::*;

pub(crate) use decoding::SpriteQuality;
pub(crate) use device::Device;
pub(crate) use embedded::embedded;
pub(crate) use pictures::{EarlyPictures, Picture, Pictures, share_shown_in};
pub(crate) use sprites::{Art, SpriteImages};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((fonts::plugin, sprites::plugin, pictures::plugin));
}
