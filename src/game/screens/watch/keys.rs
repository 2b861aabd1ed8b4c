//! The keypad as a remote control.

use bevy::prelude::*;

use crate::game::base::Screen;
use crate::game::controls::{Control, ControlUsed};
use crate::game::screens::playback::Playback;
use crate::rules::Keypad;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey_keys.run_if(in_state(Screen::Watch)));
}

/// What each key of the keypad does here.
pub(super) fn word(key: Keypad, playback: &Playback) -> &'static str {
    match key {
        Keypad::UpLeft => "Start",
        Keypad::Up => "Faster",
        Keypad::UpRight if playback.at < playback.waves => "Skip",
        Keypad::UpRight => "End",
        Keypad::Left => "Back",
        Keypad::Stay if playback.is_running() => "Pause",
        Keypad::Stay => "Play",
        Keypad::Right => "Step",
        Keypad::DownLeft => "−10",
        Keypad::Down => "Slower",
        Keypad::DownRight => "+10",
    }
}

fn obey_keys(used: On<ControlUsed>, mut playback: ResMut<Playback>) {
    use Control::*;
    let (at, waves, end) = (playback.at, playback.waves, playback.end());
    match used.control {
        Move(Keypad::Left) | Undo => playback.pause_at(at.saturating_sub(1)),
        Move(Keypad::Right) | Redo => playback.pause_at(at + 1),
        Move(Keypad::DownLeft) => playback.pause_at(at.saturating_sub(10)),
        Move(Keypad::DownRight) => playback.pause_at(at + 10),
        Move(Keypad::Up) => playback.change_speed(1),
        Move(Keypad::Down) => playback.change_speed(-1),
        _ if used.held => {}
        Move(Keypad::UpLeft) | Restart => playback.at = 0,
        Move(Keypad::UpRight) => playback.at = if at < waves { waves } else { end },
        Move(Keypad::Stay) | Autoplay if playback.is_running() => playback.playing = false,
        Move(Keypad::Stay) | Autoplay => {
            let is_over = at == end && playback.turns > 0 && !playback.has_sequel();
            (playback.playing, playback.at) = (true, if is_over { 0 } else { at });
        }
        _ => {}
    }
}
