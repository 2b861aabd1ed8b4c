//! Sounds, played now or a moment from now.

use bevy::audio::Volume;
use bevy::prelude::*;

use super::art::embedded;
use super::awake::Awake;
use super::frame::GameSystems;
use crate::storage::Settings;

/// Longer than any sound. Without a sound device nothing else would ever remove a player.
const LIFETIME: f64 = 2.0;

pub(in crate::game) fn plugin(app: &mut App) {
    app.init_resource::<Cues>();
    if let Some(mut sources) = app.world_mut().get_resource_mut::<Assets<AudioSource>>() {
        let handles = Sound::ALL
            .iter()
            .map(|sound| sources.add(AudioSource { bytes: sound.bytes().into() }))
            .collect();
        app.insert_resource(Recordings(handles)).add_observer(play);
    }
    app.add_systems(Update, (run_cues, remove_finished).in_set(GameSystems::Present));
}

embedded! {
    Sound in "sounds" {
        Drive = "drive.wav", Explode = "explode.wav", Lose = "lose.wav", Ram = "ram.wav",
        Refuse = "refuse.wav", Select = "select.wav", Shield = "shield.wav", Step = "step.wav",
        Teleport = "teleport.wav", Turn = "turn.wav", Undo = "undo.wav", Win = "win.wav",
    }
}

#[derive(Resource)]
struct Recordings(Vec<Handle<AudioSource>>);

/// The sounds to come, each with the seconds until it is due.
#[derive(Resource, Default)]
pub(in crate::game) struct Cues(Vec<(Sound, f32)>);

impl Cues {
    pub(in crate::game) fn play(&mut self, sound: Sound) {
        self.play_in(sound, 0.0);
    }

    /// Ten explosions in one turn are one sound.
    pub(in crate::game) fn play_in(&mut self, sound: Sound, seconds: f32) {
        if self.0.iter().all(|&(cued, _)| cued != sound) {
            self.0.push((sound, seconds));
        }
    }
}

#[derive(Component)]
struct PlayingSince(f64);

/// A cued sound's moment has come.
#[derive(Event)]
pub(in crate::game) struct SoundDue(pub(in crate::game) Sound);

fn run_cues(
    mut cues: ResMut<Cues>,
    time: Res<Time<Real>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for (sound, _) in cues.0.extract_if(.., |&mut (_, wait)| wait <= 0.0) {
        commands.trigger(SoundDue(sound));
    }
    for (_, wait) in &mut cues.0 {
        // The frame after a long sleep must not bring a cue forward.
        *wait -= time.delta_secs().min(0.04);
        awake.stay();
    }
}

fn play(
    due: On<SoundDue>,
    recordings: Res<Recordings>,
    (settings, time): (Res<Settings>, Res<Time<Real>>),
    mut commands: Commands,
) {
    // The ear hears the square of the setting as an even scale.
    let loudness = if settings.muted { 0.0 } else { (f32::from(settings.volume) / 10.0).powi(2) };
    if loudness > 0.0 {
        commands.spawn((
            AudioPlayer(recordings.0[due.0 as usize].clone()),
            PlaybackSettings::ONCE.with_volume(Volume::Linear(loudness)),
            PlayingSince(time.elapsed_secs_f64()),
        ));
    }
}

fn remove_finished(
    players: Query<(Entity, &PlayingSince)>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    for (entity, since) in &players {
        if time.elapsed_secs_f64() - since.0 > LIFETIME {
            commands.entity(entity).despawn();
        }
    }
}
