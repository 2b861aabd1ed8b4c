//! Sound effects, played now or after a short delay.

use bevy::prelude::*;

use super::output::AudioOutput;
use crate::game::art::embedded;
use crate::game::frame::{GameSystems, Redraw};
use crate::storage::Settings;

/// The most seconds that one frame takes off a delay. Otherwise the frame after a long sleep would
/// play every queued sound at once.
const MAX_FRAME_SECONDS: f32 = 0.04;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SoundQueue>()
        .allow_ambiguous_resource::<SoundQueue>()
        .add_observer(play_sound.run_if(resource_exists::<AudioOutput>));
    app.add_systems(Update, trigger_due_sounds.in_set(GameSystems::Present));
}

embedded! {
    /// A sound effect.
    Sound in "sounds" {
        Drive = "drive.wav", Explode = "explode.wav", Lose = "lose.wav", Ram = "ram.wav",
        Refuse = "refuse.wav", Select = "select.wav", Shield = "shield.wav", Step = "step.wav",
        Teleport = "teleport.wav", Turn = "turn.wav", Undo = "undo.wav", Win = "win.wav",
        Gate = "gate.wav", Click = "click.wav", Scrape = "scrape.wav", Crush = "crush.wav",
        Dash = "dash.wav", Snore = "snore.wav", Wake = "wake.wav", Reroute = "reroute.wav",
        Call = "call.wav", Recall = "recall.wav", Finish = "finish.wav",
        PowerUp = "power-up.wav", Boot = "boot.wav",
    }
}

/// The sounds that wait to be played.
#[derive(Resource, Default)]
pub(crate) struct SoundQueue(Vec<QueuedSound>);

/// A sound, and the time until it is played.
struct QueuedSound {
    sound: Sound,
    seconds_left: f32,
}

impl SoundQueue {
    pub(crate) fn play(&mut self, sound: Sound) {
        self.play_in(sound, 0.0);
    }

    /// Queues a sound unless it is queued already, so that ten explosions in a turn are heard once.
    pub(crate) fn play_in(&mut self, sound: Sound, seconds: f32) {
        if self.0.iter().all(|queued| queued.sound != sound) {
            self.0.push(QueuedSound { sound, seconds_left: seconds });
        }
    }
}

/// The delay of a queued sound has run out.
#[derive(Event)]
pub(crate) struct SoundDue(pub(crate) Sound);

fn trigger_due_sounds(
    mut sounds: ResMut<SoundQueue>,
    time: Res<Time<Real>>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    for due in sounds.0.extract_if(.., |queued| queued.seconds_left <= 0.0) {
        commands.trigger(SoundDue(due.sound));
    }
    for queued in &mut sounds.0 {
        queued.seconds_left -= time.delta_secs().min(MAX_FRAME_SECONDS);
        redraw.request();
    }
}

fn play_sound(due: On<SoundDue>, output: Res<AudioOutput>, settings: Res<Settings>) {
    if !settings.muted && settings.volume > 0 {
        output.play(due.0.bytes(), loudness(settings.volume));
    }
}

/// Turns a volume setting into a factor from 0 to 1. Squaring it makes the steps sound even.
pub(super) fn loudness(setting: u8) -> f32 {
    (f32::from(setting) / f32::from(Settings::MAX_VOLUME)).powi(2)
}
