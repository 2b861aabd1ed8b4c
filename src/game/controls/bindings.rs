//! Which key does what. A key is a physical place on the keyboard, so Num Lock, Caps Lock and the
//! layout change nothing.

use std::collections::{BTreeMap, HashMap};

use bevy::prelude::*;

use super::control::Control;
use super::defaults::{KeyPreset, default_keys, gamepad_prompt};
use super::screens::{controls_of, share_a_screen};
use crate::game::frame::{FrameStart, Screen};
use crate::storage::{Settings, StoredKeys};

pub(super) fn plugin(app: &mut App) {
    let settings = app.world().resource::<Settings>();
    app.insert_resource(KeyBindings {
        keys: from_stored(&settings.keys),
        before_reset: settings.keys_before_preset.as_ref().map(from_stored),
        key_letters: HashMap::new(),
        is_on_gamepad: false,
    });
    app.add_systems(
        PreUpdate,
        store_bindings.run_if(resource_changed::<KeyBindings>).after(FrameStart::Input),
    );
}

/// The keys of every control.
type KeyMap = BTreeMap<Control, Vec<KeyCode>>;

fn keys_of_preset(preset: KeyPreset) -> KeyMap {
    let controls = Screen::ALL.into_iter().flat_map(controls_of);
    controls.map(|control| (control, default_keys(control, preset))).collect()
}

fn from_stored(stored: &StoredKeys) -> KeyMap {
    let mut keys = keys_of_preset(KeyPreset::Standard);
    // The menu's keys cannot be changed, so that nobody can be locked out of the settings.
    let changeable = keys.keys().filter(|&&control| control != Control::Menu);
    let chosen: KeyMap = changeable
        .filter_map(|&control| Some((control, stored.get(control.stored_name())?.clone())))
        .collect();
    // A control that is newer than the settings must not claim a key that the player has chosen.
    for (&control, chosen_keys) in &chosen {
        for &key in chosen_keys {
            take_key_from_rivals(&mut keys, control, key);
        }
    }
    keys.extend(chosen);
    keys
}

/// Takes `key` from `control` and from every control that shares a screen with it.
fn take_key_from_rivals(keys: &mut KeyMap, control: Control, key: KeyCode) {
    for (&other, bound) in keys {
        if other != Control::Menu && share_a_screen(control, other) {
            bound.retain(|&bound_key| bound_key != key);
        }
    }
}

/// The keys of every control. Labels and help texts take the names of keys from here.
#[derive(Resource)]
pub(crate) struct KeyBindings {
    keys: KeyMap,
    /// The player's own keys, after a preset has replaced them.
    before_reset: Option<KeyMap>,
    /// The letters that the keys have on this keyboard, as far as they are known.
    key_letters: HashMap<KeyCode, char>,
    /// Whether a gamepad was used after the keyboard and the mouse. Prompts then name its buttons.
    pub(crate) is_on_gamepad: bool,
}

impl KeyBindings {
    /// The control that a key has on a screen.
    pub(crate) fn control(&self, screen: Screen, key: KeyCode) -> Option<Control> {
        controls_of(screen).find(|control| self.keys[control].contains(&key))
    }

    /// The control that would lose `key` if it were bound to `control`. That is `control` itself
    /// if it has the key already.
    pub(crate) fn owner(&self, key: KeyCode, control: Control) -> Option<Control> {
        let rivals = self.keys.keys().copied().filter(|&other| share_a_screen(control, other));
        [control].into_iter().chain(rivals).find(|other| self.keys[other].contains(&key))
    }

    /// Makes `key` the first key of `control`, and takes it from any control on the same screens.
    pub(crate) fn bind(&mut self, control: Control, key: KeyCode) {
        take_key_from_rivals(&mut self.keys, control, key);
        self.keys.entry(control).or_default().insert(0, key);
    }

    pub(crate) fn unbind(&mut self, control: Control, key: KeyCode) {
        self.keys.entry(control).or_default().retain(|&bound| bound != key);
    }

    /// Replaces all keys by a preset's. Keys that the player had chosen can be brought back.
    pub(crate) fn reset(&mut self, preset: KeyPreset) {
        let old = std::mem::replace(&mut self.keys, keys_of_preset(preset));
        if [KeyPreset::Standard, KeyPreset::Vi]
            .into_iter()
            .all(|preset| old != keys_of_preset(preset))
        {
            self.before_reset = Some(old);
        }
    }

    pub(crate) fn can_undo_reset(&self) -> bool {
        self.before_reset.is_some()
    }

    pub(crate) fn undo_reset(&mut self) {
        if let Some(keys) = self.before_reset.take() {
            self.keys = keys;
        }
    }

    /// The name of a control's first key.
    pub(crate) fn label(&self, control: Control) -> String {
        if self.is_on_gamepad {
            return gamepad_prompt(control).into();
        }
        self.keys[&control].first().map_or("–".into(), |&key| self.key_name(key))
    }

    /// The names of all its keys.
    pub(crate) fn labels(&self, control: Control) -> String {
        let names: Vec<_> = self.keys[&control].iter().map(|&key| self.key_name(key)).collect();
        if names.is_empty() { "–".into() } else { names.join(", ") }
    }

    /// A key's short name: the letter on it if that is known, or else its abbreviated `KeyCode`.
    pub(crate) fn key_name(&self, key: KeyCode) -> String {
        if let Some(letter) = self.key_letters.get(&key) {
            return letter.to_string();
        }
        const ABBREVIATIONS: [(&str, &str); 21] = [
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
        ABBREVIATIONS
            .iter()
            .fold(format!("{key:?}"), |name, (long, short)| name.replace(long, short))
    }

    /// Notes which character a key types on this keyboard. Until then it shows its QWERTY name.
    pub(crate) fn learn_key_letter(&mut self, key: KeyCode, typed: char) {
        let is_letter_key = format!("{key:?}").starts_with("Key") || typed.is_ascii_alphabetic();
        if is_letter_key && typed.is_ascii_graphic() {
            self.key_letters.insert(key, typed.to_ascii_uppercase());
        }
    }
}

/// The settings hold only the controls whose keys differ from the standard ones.
fn to_stored(keys: &KeyMap) -> StoredKeys {
    let changed =
        keys.iter().filter(|&(&control, keys)| *keys != default_keys(control, KeyPreset::Standard));
    changed.map(|(control, keys)| (control.stored_name().into(), keys.clone())).collect()
}

fn store_bindings(bindings: Res<KeyBindings>, mut settings: ResMut<Settings>) {
    settings.keys = to_stored(&bindings.keys);
    settings.keys_before_preset = bindings.before_reset.as_ref().map(to_stored);
}
