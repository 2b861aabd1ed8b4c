//! Plays the sounds of a turn, each at its moment in the turn's animation.

use bevy::prelude::*;

use super::looks::destruction_sound;
use super::options::{ViewOptions, ViewSystems};
use super::turn_animation::TurnAnimation;
use crate::game::audio::{Sound, SoundQueue};
use crate::rules::{Goal, Incident, Outcome, Phase, RobotCommand};
use crate::sim::TurnPlayed;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play_turn_sounds.in_set(ViewSystems::MoveSprites));
}

fn play_turn_sounds(
    mut turns: MessageReader<TurnPlayed>,
    animation: Res<TurnAnimation>,
    view_options: Res<ViewOptions>,
    mut sounds: ResMut<SoundQueue>,
) {
    if view_options.is_backdrop {
        turns.clear();
        return;
    }
    for turn in turns.read() {
        for &(phase, incident) in &turn.incidents {
            let timing = &animation.timing;
            let mut play = |sound, time| sounds.play_in(sound, animation.seconds_to(time));
            let start = timing.start_of(phase);
            match incident {
                Incident::Stepped { .. } => play(Sound::Step, start),
                Incident::Teleported { .. } => play(Sound::Teleport, start),
                Incident::Drove { command: RobotCommand::Wait, .. } => {}
                Incident::Drove { command: RobotCommand::Left | RobotCommand::Right, .. } => {
                    play(Sound::Turn, start)
                }
                Incident::Drove { .. } => play(Sound::Drive, start),
                Incident::Destroyed { piece, destroyed_by } => {
                    let pause = timing.pause_of(phase, piece.cell);
                    play(destruction_sound(destroyed_by), pause.start);
                    if timing.is_last_blow(phase, piece.cell) {
                        play(Sound::Finish, pause.end);
                    }
                }
                Incident::Lost(_) => play(Sound::Lose, timing.length),
                Incident::Moved { .. } if phase == Phase::Step => play(Sound::Scrape, start),
                Incident::Moved { piece, to } if phase == Phase::ChaseAgain && piece.cell != to => {
                    play(Sound::Dash, start)
                }
                Incident::Woke(_) => play(Sound::Wake, start),
                Incident::Switched { fixture, .. } => {
                    play(if fixture.is_gate() { Sound::Gate } else { Sound::Click }, start)
                }
                Incident::GoalChanged(Goal::Siding) => play(Sound::Call, start),
                Incident::GoalChanged(Goal::Dock) => play(Sound::Recall, start),
                Incident::Moved { .. } | Incident::WreckLeft(_) => {}
            }
        }
        if turn.outcome == Outcome::Won {
            sounds.play_in(Sound::Win, animation.seconds());
        }
    }
}
