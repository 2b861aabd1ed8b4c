//! Which key does what. Keys are physical places, so NumLock, Caps Lock and the layout change nothing.

use std::collections::{BTreeMap, HashMap};

use bevy::prelude::*;

use super::Control;
use crate::storage::Settings;

pub(super) fn plugin(app: &mut App) {
    let mut bindings =
        Bindings { keys: Preset::Standard.keys(), legends: HashMap::new(), is_on_gamepad: false };
    let stored = &app.world().resource::<Settings>().keys;
    for (control, keys) in &mut bindings.keys {
        if let Some(chosen) =
            stored.get(control.stored_name()).filter(|_| *control != Control::Menu)
        {
            keys.clone_from(chosen);
        } else if *control != Control::Menu {
            // A control that is newer than the settings must not claim a key that was chosen.
            keys.retain(|key| !stored.values().flatten().any(|chosen| chosen == key));
        }
    }
    app.insert_resource(bindings);
    app.add_systems(Update, store_bindings.run_if(resource_changed::<Bindings>));
}

#[derive(Clone, Copy, Debug)]
pub(in crate::game) enum Preset {
    Standard,
    /// H J K L and Y U B N, as in BSD robots.
    Vi,
}

impl Preset {
    fn keys(self) -> BTreeMap<Control, Vec<KeyCode>> {
        Control::all().map(|control| (control, self.keys_of(control))).collect()
    }

    fn keys_of(self, control: Control) -> Vec<KeyCode> {
        use KeyCode::*;
        let either = |standard: KeyCode, vi: KeyCode| match self {
            Self::Standard => standard,
            Self::Vi => vi,
        };
        match control {
            Control::Move(key) => [
                [either(KeyZ, KeyB), Numpad1, Digit1, End],
                [either(KeyX, KeyJ), Numpad2, Digit2, ArrowDown],
                [either(KeyC, KeyN), Numpad3, Digit3, PageDown],
                [either(KeyA, KeyH), Numpad4, Digit4, ArrowLeft],
                [either(KeyS, Period), Numpad5, Digit5, Space],
                [either(KeyD, KeyL), Numpad6, Digit6, ArrowRight],
                [either(KeyQ, KeyY), Numpad7, Digit7, Home],
                [either(KeyW, KeyK), Numpad8, Digit8, ArrowUp],
                [either(KeyE, KeyU), Numpad9, Digit9, PageUp],
            ][key as usize - 1]
                .into(),
            Control::Undo => vec![either(KeyU, KeyZ), NumpadSubtract, Backspace],
            Control::Redo => vec![either(KeyY, KeyX), NumpadAdd],
            Control::Hint => vec![either(KeyH, KeyI), NumpadMultiply],
            Control::Ask => vec![either(KeyI, KeyO)],
            Control::RandomTeleport => vec![KeyG],
            Control::Autoplay => vec![KeyP],
            Control::Restart => vec![KeyR],
            Control::Rewind => vec![either(KeyB, KeyE), NumpadDecimal],
            Control::Teleport => vec![KeyT, Numpad0, Digit0],
            Control::LastStand => vec![either(KeyL, KeyW), NumpadEnter],
            Control::ZoomIn => vec![Equal],
            Control::ZoomOut => vec![Minus],
            Control::Fit => vec![KeyF],
            Control::Mute => vec![KeyM],
            Control::FullScreen => vec![F11],
            Control::Preview => vec![KeyV, Tab],
            Control::Menu => vec![Escape, NumpadDivide],
        }
    }
}

/// The live bindings. Every label and help text asks here.
#[derive(Resource)]
pub(in crate::game) struct Bindings {
    keys: BTreeMap<Control, Vec<KeyCode>>,
    /// The letters that keys turned out to carry on this keyboard.
    legends: HashMap<KeyCode, char>,
    /// Whether a gamepad was used since the keyboard or the mouse, so that prompts name its buttons.
    pub(in crate::game) is_on_gamepad: bool,
}

impl Bindings {
    pub(in crate::game) fn control(&self, key: KeyCode) -> Option<Control> {
        self.keys.iter().find(|(_, keys)| keys.contains(&key)).map(|(&control, _)| control)
    }

    /// Makes `key` the first key of `control`, and takes it from any other.
    pub(in crate::game) fn bind(&mut self, control: Control, key: KeyCode) {
        self.unbind(key);
        self.keys.entry(control).or_default().insert(0, key);
    }

    pub(in crate::game) fn unbind(&mut self, key: KeyCode) {
        self.keys.values_mut().for_each(|keys| keys.retain(|&bound| bound != key));
    }

    pub(in crate::game) fn reset(&mut self, preset: Preset) {
        self.keys = preset.keys();
    }

    /// The name of a control's first key.
    pub(in crate::game) fn label(&self, control: Control) -> String {
        if self.is_on_gamepad {
            return control.gamepad_button().into();
        }
        self.keys[&control].first().map_or("–".into(), |&key| self.key_name(key))
    }

    /// The names of all its keys.
    pub(in crate::game) fn labels(&self, control: Control) -> String {
        let names: Vec<String> =
            self.keys[&control].iter().map(|&key| self.key_name(key)).collect();
        if names.is_empty() { "–".into() } else { names.join(", ") }
    }

    pub(in crate::game) fn key_name(&self, key: KeyCode) -> String {
        if let Some(legend) = self.legends.get(&key) {
            return legend.to_string();
        }
        const SHORTER: [(&str, &str); 21] = [
            ("Key", ""),
            ("Digit", ""),
            ("Numpad", "Pad "),
            ("ArrowUp", "↑"),
            ("ArrowDown", "↓"),
            ("ArrowLeft", "←"),
            ("ArrowRight", "→"),
            ("Escape", "Esc"),
            ("PageUp", "PgUp"),
            ("PageDown", "PgDn"),
            ("Subtract", "−"),
            ("Add", "+"),
            ("Multiply", "*"),
            ("Divide", "/"),
            ("Decimal", "."),
            ("Period", "."),
            ("Comma", ","),
            ("Equal", "="),
            ("Minus", "−"),
            ("Semicolon", ";"),
            ("Backspace", "Bksp"),
        ];
        SHORTER.iter().fold(format!("{key:?}"), |name, (long, short)| name.replace(long, short))
    }

    /// Each key shows its QWERTY letter until the system or a press has told its own.
    pub(in crate::game) fn learn_legend(&mut self, key: KeyCode, typed: char) {
        let is_letter_key: bool =
            format!("{key:?}").starts_with("Key") || typed.is_ascii_alphabetic();
        if is_letter_key && typed.is_ascii_graphic() {
            self.legends.insert(key, typed.to_ascii_uppercase());
        }
    }
}

fn store_bindings(bindings: Res<Bindings>, mut settings: ResMut<Settings>) {
    let changed =
        bindings.keys.iter().filter(|&(&control, keys)| *keys != Preset::Standard.keys_of(control));
    settings.keys =
        changed.map(|(control, keys)| (control.stored_name().into(), keys.clone())).collect();
}
