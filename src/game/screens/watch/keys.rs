//! The keypad as a remote control.

use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::drawing::Drawing;
use crate::game::base::{GameSystems, PerScreen, Screen};
use crate::game::controls::{Control, ControlUsed};
use crate::game::screens::playback::{Playback, Programme};
use crate::rules::Keypad;
use crate::words::{Phrase, say};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey_keys.run_if(in_state(Screen::Watch)));
    app.init_per_screen::<EndsOnKey>()
        .add_systems(Update, end_tour.in_set(GameSystems::React).run_if(in_state(Screen::Watch)));
}

/// Whether any key ends the tour, as it does one that the command line began.
#[derive(Resource, Default)]
pub(super) struct EndsOnKey(pub(super) bool);

fn end_tour(
    mut events: MessageReader<WindowEvent>,
    mut ends: ResMut<EndsOnKey>,
    mut playback: ResMut<Playback>,
) {
    let presses = events
        .read()
        .filter(|event| matches!(event, WindowEvent::KeyboardInput(key) if key.state.is_pressed()));
    if presses.count() > 0
        && std::mem::take(&mut ends.0)
        && let Programme::Autopilot { tour, .. } = &mut playback.programme
    {
        *tour = false;
    }
}

/// What each key of the keypad does here.
pub(super) fn word(key: Keypad, playback: &Playback) -> Phrase {
    match key {
        Keypad::UpLeft => say!("watch-start"),
        Keypad::Up => say!("watch-faster"),
        Keypad::UpRight if playback.at < playback.waves => say!("watch-skip"),
        Keypad::UpRight => say!("watch-end"),
        Keypad::Left => say!("watch-back"),
        Keypad::Stay if playback.is_running() => say!("watch-pause"),
        Keypad::Stay => say!("watch-play"),
        Keypad::Right => say!("watch-step"),
        Keypad::DownLeft => say!("watch-10"),
        Keypad::Down => say!("watch-slower"),
        Keypad::DownRight => say!("watch-10-too"),
    }
}

fn obey_keys(used: On<ControlUsed>, mut playback: ResMut<Playback>, mut drawing: ResMut<Drawing>) {
    use Control::*;
    let (at, waves, end) = (playback.at, playback.waves, playback.end());
    match used.control {
        Undo if drawing.undo(&mut playback) => {}
        Redo if drawing.redo(&mut playback) => {}
        Move(Keypad::Left) | Undo => playback.pause_at(at.saturating_sub(1)),
        Move(Keypad::Right) | Redo => playback.pause_at(at + 1),
        Move(Keypad::DownLeft) => playback.pause_at(at.saturating_sub(10)),
        Move(Keypad::DownRight) => playback.pause_at(at + 10),
        Move(Keypad::Up) => playback.change_speed(1),
        Move(Keypad::Down) => playback.change_speed(-1),
        _ if used.held => {}
        Move(Keypad::UpLeft) | Restart => {
            playback.rewind();
            playback.playing = false;
        }
        Hint => playback.teaching.hides_panel ^= true,
        Move(Keypad::UpRight) => playback.at = if at < waves { waves } else { end },
        Move(Keypad::Stay) | Autoplay if playback.is_running() => playback.playing = false,
        Move(Keypad::Stay) | Autoplay => {
            let is_over = at == end && playback.turns > 0 && !playback.has_sequel();
            if is_over {
                playback.rewind();
            }
            playback.playing = true;
        }
        _ => {}
    }
}
