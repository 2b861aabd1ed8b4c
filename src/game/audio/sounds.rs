//! Sounds, played now or a moment from now.

use bevy::prelude::*;

use super::output::AudioOutput;
use crate::game::art::embedded;
use crate::game::frame::{GameSystems, Redraw};
use crate::storage::Settings;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SoundQueue>()
        .allow_ambiguous_resource::<SoundQueue>()
        .add_observer(play.run_if(resource_exists::<AudioOutput>));
    app.add_systems(Update, run_cues.in_set(GameSystems::Present));
}

embedded! {
    Sound in "sounds" {
        Drive = "drive.wav", Explode = "explode.wav", Lose = "lose.wav", Ram = "ram.wav",
        Refuse = "refuse.wav", Select = "select.wav", Shield = "shield.wav", Step = "step.wav",
        Teleport = "teleport.wav", Turn = "turn.wav", Undo = "undo.wav", Win = "win.wav",
        Gate = "gate.wav", Click = "click.wav", Scrape = "scrape.wav", Crush = "crush.wav",
        Dash = "dash.wav", Snore = "snore.wav", Wake = "wake.wav", Reroute = "reroute.wav",
    }
}

/// The sounds to come, each with the seconds until it is due.
#[derive(Resource, Default)]
pub(crate) struct SoundQueue(Vec<(Sound, f32)>);

impl SoundQueue {
    pub(crate) fn play(&mut self, sound: Sound) {
        self.play_in(sound, 0.0);
    }

    /// Ten explosions in one turn are one sound.
    pub(crate) fn play_in(&mut self, sound: Sound, seconds: f32) {
        if self.0.iter().all(|&(cued, _)| cued != sound) {
            self.0.push((sound, seconds));
        }
    }
}

/// A cued sound's moment has come.
#[derive(Event)]
pub(crate) struct SoundDue(pub(crate) Sound);

fn run_cues(
    mut sounds: ResMut<SoundQueue>,
    time: Res<Time<Real>>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    for (sound, _) in sounds.0.extract_if(.., |&mut (_, wait)| wait <= 0.0) {
        commands.trigger(SoundDue(sound));
    }
    for (_, wait) in &mut sounds.0 {
        // The frame after a long sleep must not bring a cue forward.
        *wait -= time.delta_secs().min(0.04);
        redraw.request();
    }
}

fn play(due: On<SoundDue>, output: Res<AudioOutput>, settings: Res<Settings>) {
    if !settings.muted && settings.volume > 0 {
        output.play(due.0.bytes(), loudness(settings.volume));
    }
}

/// The ear hears the square of a setting as an even scale.
pub(super) fn loudness(setting: u8) -> f32 {
    (f32::from(setting) / 10.0).powi(2)
}
