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
            match incident {
                Incident::Stepped { .. } => sounds.play(Sound::Step),
                Incident::Teleported { .. } => sounds.play(Sound::Teleport),
                Incident::Drove { command: RobotCommand::Wait, .. } => {}
                Incident::Drove { command: RobotCommand::Left | RobotCommand::Right, .. } => {
                    sounds.play(Sound::Turn);
                }
                Incident::Drove { .. } => sounds.play(Sound::Drive),
                Incident::Destroyed { destroyed_by, .. } => {
                    sounds.play_in(destruction_sound(destroyed_by), animation.seconds_to(phase));
                }
                Incident::Lost(_) => sounds.play_in(Sound::Lose, animation.seconds),
                Incident::Moved { .. } if phase == Phase::Step => sounds.play(Sound::Scrape),
                Incident::Moved { piece, to } if phase == Phase::ChaseAgain && piece.cell != to => {
                    sounds.play_in(Sound::Dash, animation.seconds_to(Phase::Collide));
                }
                Incident::Woke(_) => sounds.play_in(Sound::Wake, animation.seconds_to(phase)),
                Incident::Switched { fixture, .. } => {
                    let sound = if fixture.is_gate() { Sound::Gate } else { Sound::Click };
                    sounds.play_in(sound, animation.seconds_to(Phase::CollideAgain));
                }
                Incident::GoalChanged(goal) => {
                    let sound = if goal == Goal::Siding { Sound::Call } else { Sound::Recall };
                    sounds.play_in(sound, animation.seconds);
                }
                Incident::Moved { .. } | Incident::WreckLeft(_) => {}
            }
        }
        if turn.outcome == Outcome::Won {
            sounds.play_in(Sound::Win, animation.seconds);
        }
    }
}
