//! What every other part of the window stands on.

mod art;
mod audio;
mod awake;
mod campaign;
mod daily;
mod frame;
mod jobs;
mod locale;
mod music;
mod screen;
mod signal;
mod speaker;
mod standing;

use bevy::prelude::*;

pub(super) use art::{Art, Gallery};
#[cfg(test)]
pub(super) use audio::SoundDue;
pub(super) use audio::{Cues, Sound};
pub(super) use awake::Awake;
pub(super) use campaign::{Ambience, Campaign, LevelWords, Palette, Stage};
pub(super) use daily::{Daily, today};
pub(super) use frame::{FrameStart, GameSystems};
pub(super) use jobs::{Busy, Courier, Jobs};
pub(super) use locale::{Locale, SystemLanguages};
#[cfg(test)]
pub(super) use music::Music;
pub(super) use screen::{Caption, Enter, PerScreen, Screen};
pub(super) use signal::Signal;
pub(super) use speaker::Speaker;
pub(super) use standing::Standing;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Awake>().init_resource::<Campaign>();
    app.add_plugins((
        frame::plugin,
        screen::plugin,
        jobs::plugin,
        art::plugin,
        audio::plugin,
        music::plugin,
        locale::plugin,
    ));
    app.init_per_screen::<Ambience>();
}
