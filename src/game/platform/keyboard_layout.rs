//! Asks the X server which letters are on the keys. On other systems a key's letter is learnt when
//! it is pressed.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use x11rb::protocol::xproto::ConnectionExt;

use crate::game::controls::KeyBindings;

/// The three rows of letters, each with the X keycode of its first key.
const ROWS: [(u8, &[KeyCode]); 3] = [
    (24, &[KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP]),
    (38, &[KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon]),
    (52, &[KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period]),
];

pub(super) fn learn_letters(mut bindings: ResMut<KeyBindings>) {
    let Ok((server, _)) = x11rb::connect(None) else { return };
    for (first, keys) in ROWS {
        let Some(mapping) = server
            .get_keyboard_mapping(first, keys.len() as u8)
            .ok()
            .and_then(|asked| asked.reply().ok())
        else {
            return;
        };
        let symbols = mapping.keysyms.iter().step_by(mapping.keysyms_per_keycode.max(1).into());
        for (&key, &symbol) in keys.iter().zip(symbols) {
            // The first 256 keysyms are the characters of Latin-1.
            if let Ok(letter) = u8::try_from(symbol) {
                bindings.learn_key_letter(key, letter.into());
            }
        }
    }
}
