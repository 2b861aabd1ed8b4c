//! Sound effects and music.

mod device;
mod music;
mod output;
mod sounds;

use bevy::prelude::*;

#[cfg(test)]
pub(crate) use music::Music;
pub(crate) use output::AudioOutput;
#[cfg(test)]
pub(crate) use sounds::SoundDue;
pub(crate) use sounds::{Sound, SoundQueue};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((sounds::plugin, music::plugin));
}
