//! Decides what one key press means, from the most special meaning to the most general.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::chord::Chord;
use super::queue::Input;
use super::repeat::{Presses, Source};
use crate::game::base::Signal;
use crate::game::controls::{Bindings, Control, UseControl};
use crate::game::flow::{ChooseFile, CopyGame, Paste, QuitRequested, SaveRequested};
use crate::game::menus::KeyCaptured;
use crate::game::ui::{Focus, GoBack, Menus, Mode, TextEdit};
use crate::rules::Keypad;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Modifiers>().add_observer(route);
}

/// The modifier keys that are down, as of the press being routed and not of the frame's end.
#[derive(Resource, Default)]
struct Modifiers(Vec<(KeyCode, Modifier)>);

#[derive(Clone, Copy, PartialEq)]
enum Modifier {
    Command,
    Shift,
    Alt,
    Lock,
}

impl Modifier {
    /// People move these about, so what a key means counts before where it is.
    fn of(input: &KeyboardInput) -> Option<Self> {
        use KeyCode::*;
        match (&input.logical_key, input.key_code) {
            (Key::Control | Key::Super, _) => Some(Self::Command),
            (Key::Shift, _) => Some(Self::Shift),
            (Key::Alt | Key::AltGraph, _) => Some(Self::Alt),
            (Key::CapsLock | Key::NumLock, _) => Some(Self::Lock),
            (Key::Escape, _) => None,
            (_, ControlLeft | ControlRight | SuperLeft | SuperRight) => Some(Self::Command),
            (_, ShiftLeft | ShiftRight) => Some(Self::Shift),
            (_, AltLeft | AltRight) => Some(Self::Alt),
            (_, CapsLock | NumLock) => Some(Self::Lock),
            _ => None,
        }
    }
}

/// What a press comes to.
enum Meaning {
    Nothing,
    Event(Signal),
    /// This one repeats while the key is held.
    Control(Control),
}

fn event(event: impl Into<Signal>) -> Meaning {
    Meaning::Event(event.into())
}

fn route(
    input: On<Input>,
    mut modifiers: ResMut<Modifiers>,
    mut bindings: ResMut<Bindings>,
    menus: Res<Menus>,
    mut chord: ResMut<Chord>,
    mut presses: Presses,
) {
    let input = match &*input {
        Input::Window(WindowEvent::KeyboardInput(input)) => input,
        Input::Window(WindowEvent::Ime(Ime::Commit { value, .. })) => {
            return presses.trigger(&TextEdit::Insert(value.clone()).into());
        }
        Input::Window(WindowEvent::Ime(Ime::Preedit { value, .. })) => {
            return presses.trigger(&TextEdit::Compose(value.clone()).into());
        }
        Input::FocusLost => {
            *chord = Chord::default();
            return modifiers.0.clear();
        }
        _ => return,
    };
    // Caps Lock is often made Escape, too.
    let key = if input.logical_key == Key::Escape { KeyCode::Escape } else { input.key_code };
    modifiers.0.retain(|&(down, _)| down != input.key_code);
    if !input.state.is_pressed() {
        if chord.waits_with(key) {
            chord.flush(&mut presses);
        }
        return presses.release(Source::Key(key));
    }
    if let Some(modifier) = Modifier::of(input) {
        return modifiers.0.push((input.key_code, modifier));
    }
    let [command, shift, alt] = [Modifier::Command, Modifier::Shift, Modifier::Alt]
        .map(|wanted| modifiers.0.iter().any(|&(_, down)| down == wanted));
    let control = bindings.control(key);
    let meaning = match menus.mode() {
        // Windows reports AltGr as Ctrl and Alt, and that types text.
        _ if command && !alt => shortcut(input, shift),
        _ if alt && matches!(key, KeyCode::Enter | KeyCode::NumpadEnter) && !input.repeat => {
            event(UseControl(Control::FullScreen))
        }
        Some(Mode::Typing) => in_entry(input),
        _ if alt => Meaning::Nothing,
        Some(Mode::Capture) if input.repeat => Meaning::Nothing,
        Some(Mode::Capture) if control != Some(Control::Menu) => event(KeyCaptured(key)),
        Some(mode) => in_menu(mode, input, control, shift),
        // The system's own repeat differs from machine to machine, so `repeat` makes another.
        None if input.repeat => Meaning::Nothing,
        None => {
            if let Some(typed) = typed(input).filter(|_| !shift) {
                bindings.learn_legend(key, typed);
            }
            control.map_or(Meaning::Nothing, Meaning::Control)
        }
    };
    match meaning {
        Meaning::Nothing => {}
        Meaning::Event(signal) => {
            chord.flush(&mut presses);
            presses.trigger(&signal);
        }
        Meaning::Control(control) => chord.press(key, control, &mut presses),
    }
}

fn typed(input: &KeyboardInput) -> Option<char> {
    match &input.logical_key {
        Key::Character(text) => text.chars().next(),
        _ => None,
    }
}

/// Shortcuts go by the letter on the key, as in other programs, or by its place if it has no Latin one.
fn shortcut(input: &KeyboardInput, shift: bool) -> Meaning {
    let place = format!("{:?}", input.key_code);
    let by_place = place.strip_prefix("Key").and_then(|name| name.chars().next());
    match typed(input).filter(char::is_ascii).or(by_place).map(|c| c.to_ascii_lowercase()) {
        Some('z') => event(UseControl(if shift { Control::Redo } else { Control::Undo })),
        Some('y') => event(UseControl(Control::Redo)),
        _ if input.repeat => Meaning::Nothing,
        Some('a') => event(TextEdit::SelectAll),
        Some('v') => event(Paste),
        Some('c') => event(CopyGame),
        Some('o') => event(ChooseFile::to_open()),
        Some('s') => event(SaveRequested),
        Some('q') => event(QuitRequested),
        _ => Meaning::Nothing,
    }
}

fn in_entry(input: &KeyboardInput) -> Meaning {
    match input.logical_key {
        Key::Enter if !input.repeat => event(TextEdit::Finish),
        Key::Escape => event(GoBack),
        Key::Backspace => event(TextEdit::Backspace),
        _ => event(TextEdit::Insert(input.text.as_deref().unwrap_or_default().into())),
    }
}

/// Arrows, the keypad and Enter work in menus whatever is rebound, so nobody can be locked out.
fn in_menu(mode: Mode, input: &KeyboardInput, control: Option<Control>, shift: bool) -> Meaning {
    use KeyCode::*;
    // The keys that ended a game may still be coming. They must not answer its result.
    let is_result = mode == Mode::Result;
    let control = match input.key_code {
        ArrowUp | Numpad8 => Some(Control::Move(Keypad::Up)),
        ArrowDown | Numpad2 => Some(Control::Move(Keypad::Down)),
        ArrowLeft | Numpad4 => Some(Control::Move(Keypad::Left)),
        ArrowRight | Numpad6 => Some(Control::Move(Keypad::Right)),
        Numpad0 if !is_result => Some(Control::Menu),
        _ => control,
    };
    match (input.key_code, control) {
        _ if is_result && input.repeat => Meaning::Nothing,
        (_, Some(Control::Move(key))) if key != Keypad::Stay => event(Focus::Move(key)),
        (Tab, _) => event(Focus::Cycle { backwards: shift }),
        _ if input.repeat => Meaning::Nothing,
        (Enter | NumpadEnter, _) => event(Focus::Press),
        (_, Some(Control::Move(_))) if !is_result => event(Focus::Press),
        (_, Some(Control::Move(_)) | None) => Meaning::Nothing,
        (_, Some(control)) => Meaning::Control(control),
    }
}
