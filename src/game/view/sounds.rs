//! What the report of a turn sounds like.

use bevy::prelude::*;

use super::beat::Beat;
use super::looks::end_of;
use super::overlays::{Overlays, ViewSystems};
use crate::game::base::{Cues, Sound};
use crate::rules::{Command, Incident, Outcome, Phase};
use crate::sim::TurnPlayed;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, cue_sounds.in_set(ViewSystems::Glide));
}

fn cue_sounds(
    mut turns: MessageReader<TurnPlayed>,
    (beat, overlays): (Res<Beat>, Res<Overlays>),
    mut cues: ResMut<Cues>,
) {
    for turn in turns.read().filter(|_| !overlays.backdrop) {
        for &(phase, incident) in &turn.incidents {
            match incident {
                Incident::Stepped { .. } => cues.play(Sound::Step),
                Incident::Teleported { .. } => cues.play(Sound::Teleport),
                Incident::Drove { command: Command::Wait, .. } => {}
                Incident::Drove { command: Command::Left | Command::Right, .. } => {
                    cues.play(Sound::Turn);
                }
                Incident::Drove { .. } => cues.play(Sound::Drive),
                Incident::Destroyed { demise, .. } => {
                    cues.play_in(end_of(demise).1, beat.seconds_to(phase));
                }
                Incident::Lost(_) => cues.play_in(Sound::Lose, beat.seconds),
                Incident::Moved { .. } if phase == Phase::Step => cues.play(Sound::Scrape),
                Incident::Moved { piece, to } if phase == Phase::ChaseAgain && piece.cell != to => {
                    cues.play_in(Sound::Dash, beat.seconds_to(Phase::Collide));
                }
                Incident::Woke(_) => cues.play_in(Sound::Wake, beat.seconds_to(phase)),
                Incident::Switched { fixture, .. } => {
                    let sound = if fixture.is_gate() { Sound::Gate } else { Sound::Click };
                    cues.play_in(sound, beat.seconds_to(Phase::CollideAgain));
                }
                Incident::Moved { .. } | Incident::WreckLeft(_) => {}
            }
        }
        if turn.outcome == Outcome::Won {
            cues.play_in(Sound::Win, beat.seconds);
        }
    }
}
