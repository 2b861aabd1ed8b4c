//! The keys and the gamepad's buttons that each control has until the player changes them.

use bevy::prelude::*;

use super::control::{Control, TimelineControl};
use super::screens::controls_of;
use crate::game::frame::Screen;
use crate::rules::Keypad;

/// A set of default keys.
#[derive(Clone, Copy, Debug)]
pub(crate) enum KeyPreset {
    Standard,
    /// H J K L and Y U B N, as in BSD robots.
    Vi,
}

/// The keys of a control in a preset. The first is the one that the screen shows.
pub(super) fn default_keys(control: Control, preset: KeyPreset) -> Vec<KeyCode> {
    use KeyCode::*;
    let by_preset = |standard, vi| match preset {
        KeyPreset::Standard => standard,
        KeyPreset::Vi => vi,
    };
    let keypad = |key: Keypad| {
        [
            [by_preset(KeyZ, KeyB), Numpad1, Digit1, End],
            [by_preset(KeyX, KeyJ), Numpad2, Digit2, ArrowDown],
            [by_preset(KeyC, KeyN), Numpad3, Digit3, PageDown],
            [by_preset(KeyA, KeyH), Numpad4, Digit4, ArrowLeft],
            [by_preset(KeyS, Period), Numpad5, Digit5, Space],
            [by_preset(KeyD, KeyL), Numpad6, Digit6, ArrowRight],
            [by_preset(KeyQ, KeyY), Numpad7, Digit7, Home],
            [by_preset(KeyW, KeyK), Numpad8, Digit8, ArrowUp],
            [by_preset(KeyE, KeyU), Numpad9, Digit9, PageUp],
        ][key as usize - 1]
            .to_vec()
    };
    match control {
        Control::Move(key) => keypad(key),
        Control::UseTool => keypad(Keypad::Stay),
        Control::Timeline(TimelineControl::PlayOrPause) => {
            [keypad(Keypad::Stay), vec![KeyP]].concat()
        }
        Control::Timeline(TimelineControl::Start) => [keypad(Keypad::UpLeft), vec![KeyR]].concat(),
        Control::Timeline(control) => {
            // A presenter's clicker sends these two keys, so on a timeline they take one step.
            let mut keys = keypad(control.place());
            keys.retain(|key| ![PageUp, PageDown].contains(key));
            keys.extend((control == TimelineControl::Back).then_some(PageUp));
            keys.extend((control == TimelineControl::Step).then_some(PageDown));
            keys
        }
        Control::Undo => vec![by_preset(KeyU, KeyZ), NumpadSubtract, Backspace],
        Control::Redo => vec![by_preset(KeyY, KeyX), NumpadAdd],
        Control::Hint | Control::HidePanel | Control::NextTool => {
            vec![by_preset(KeyH, KeyI), NumpadMultiply]
        }
        Control::Ask | Control::Proof => vec![by_preset(KeyI, KeyO)],
        Control::RiskyTeleport | Control::FlipSelection => vec![KeyG],
        Control::Autoplay | Control::TryLevel => vec![KeyP],
        Control::Restart | Control::TurnSelection => vec![KeyR],
        Control::MirrorSelection => vec![KeyT],
        Control::Rewind => vec![by_preset(KeyB, KeyE), NumpadDecimal],
        Control::Teleport => vec![KeyT, Numpad0, Digit0],
        Control::LastStand => vec![by_preset(KeyL, KeyW), NumpadEnter],
        Control::Look => vec![by_preset(KeyK, Semicolon)],
        Control::NextPiece => vec![by_preset(KeyN, KeyA)],
        Control::NextStop => vec![by_preset(KeyJ, KeyS)],
        Control::Describe => vec![by_preset(KeyO, KeyD)],
        Control::ZoomIn => vec![Equal],
        Control::ZoomOut => vec![Minus],
        Control::Fit => vec![KeyF],
        Control::Mute => vec![KeyM],
        Control::FullScreen => vec![F11],
        Control::Preview => vec![KeyV, Tab, KeyT, Numpad0, Digit0],
        Control::ArcadePreview => vec![KeyV, Tab],
        Control::Menu => vec![Escape, NumpadDivide],
    }
}

/// The gamepad's buttons for a control. The bottom button is not among them: it uses the place on
/// the keypad that the stick aims at. A control without a button is in the pause menu.
fn gamepad_buttons(control: Control) -> &'static [GamepadButton] {
    use GamepadButton::*;
    match control {
        Control::Undo => &[West],
        Control::Redo => &[RightTrigger],
        Control::Hint | Control::HidePanel | Control::NextTool => &[North],
        Control::Preview => &[East, LeftThumb],
        Control::ArcadePreview | Control::FlipSelection => &[LeftThumb],
        Control::Teleport | Control::TurnSelection => &[East],
        Control::Rewind | Control::LastStand | Control::MirrorSelection => &[LeftTrigger],
        Control::Ask | Control::RiskyTeleport | Control::Proof => &[Select],
        Control::ZoomIn => &[RightTrigger2],
        Control::ZoomOut => &[LeftTrigger2],
        Control::Look => &[RightThumb],
        Control::Menu => &[Start],
        _ => &[],
    }
}

/// The control that a gamepad's button has on a screen.
pub(crate) fn gamepad_control(screen: Screen, button: GamepadButton) -> Option<Control> {
    controls_of(screen).find(|&control| gamepad_buttons(control).contains(&button))
}

/// How to reach a control with a gamepad, in the names of an Xbox pad or a Steam Deck.
pub(super) fn gamepad_prompt(control: Control) -> &'static str {
    use GamepadButton::*;
    let aimed = |key: Keypad| {
        ["↙ A", "↓ A", "↘ A", "← A", "A", "→ A", "↖ A", "↑ A", "↗ A"][key as usize - 1]
    };
    match (control, gamepad_buttons(control).first()) {
        (Control::Move(key), _) => aimed(key),
        (Control::Timeline(control), _) => aimed(control.place()),
        (Control::UseTool, _) => aimed(Keypad::Stay),
        // These work in the look mode, with the buttons that it borrows.
        (Control::NextPiece, _) => gamepad_prompt(Control::Redo),
        (Control::NextStop, _) => gamepad_prompt(Control::Hint),
        (Control::Describe, _) => "RS A",
        (_, Some(RightThumb)) => "RS",
        (_, Some(West)) => "X",
        (_, Some(North)) => "Y",
        (_, Some(East)) => "B",
        (_, Some(LeftTrigger)) => "LB",
        (_, Some(RightTrigger)) => "RB",
        (_, Some(LeftTrigger2)) => "LT",
        (_, Some(RightTrigger2)) => "RT",
        (_, Some(LeftThumb)) => "LS",
        (_, Some(Select)) => "Select",
        _ => "Start",
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn no_key_and_no_button_has_two_controls_on_one_screen() {
        for screen in Screen::ALL {
            for preset in [KeyPreset::Standard, KeyPreset::Vi] {
                let mut seen = HashSet::new();
                for key in controls_of(screen).flat_map(|control| default_keys(control, preset)) {
                    assert!(seen.insert(key), "{key:?} on {screen:?} in {preset:?}");
                }
            }
            let mut seen = HashSet::new();
            assert!(
                controls_of(screen).flat_map(gamepad_buttons).all(|button| seen.insert(button))
            );
        }
    }
}
