//! Decides what a key press means: a shortcut, typing in a text field, steering a menu, or a
//! control of the screen.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::text::TextEdit;
use bevy::window::WindowEvent;

use super::chord::Chord;
use super::queue::DeviceInput;
use super::repeat::{PressSource, Presses};
use crate::game::controls::{Control, KeyBindings, UseControl};
use crate::game::events::AnyEvent;
use crate::game::files::{ChooseFile, CopyGame, CopySelection, Paste};
use crate::game::frame::Screen;
use crate::game::menus::KeyCaptured;
use crate::game::saving::{QuitRequested, SaveRequested};
use crate::game::ui::{GoBack, MenuStack, PageKind, PromptInput, WidgetInput};
use crate::rules::Keypad;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Modifiers>().add_observer(route_keyboard_input);
}

/// The modifier keys that are down. `ButtonInput` would give their state at the end of the frame,
/// and not at the moment of the press that is being routed.
#[derive(Resource, Default)]
struct Modifiers(Vec<(KeyCode, Modifier)>);

impl Modifiers {
    fn is_down(&self, modifier: Modifier) -> bool {
        self.0.iter().any(|&(_, down)| down == modifier)
    }
}

/// A kind of key that changes other keys, and does nothing by itself.
#[derive(Clone, Copy, PartialEq)]
enum Modifier {
    /// Ctrl, or the Command or Windows key.
    Command,
    Shift,
    Alt,
    /// Caps Lock or Num Lock.
    Lock,
}

impl Modifier {
    /// The modifier that a key is. People remap these keys, so a key's meaning counts before its
    /// physical place.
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

/// What a key press does.
enum KeyAction {
    Nothing,
    Event(AnyEvent),
    /// Uses a control, which may repeat while the key is held.
    Control(Control),
}

fn event(event: impl Into<AnyEvent>) -> KeyAction {
    KeyAction::Event(event.into())
}

fn route_keyboard_input(
    input: On<DeviceInput>,
    mut modifiers: ResMut<Modifiers>,
    mut bindings: ResMut<KeyBindings>,
    menus: Res<MenuStack>,
    screen: Res<State<Screen>>,
    mut chord: ResMut<Chord>,
    mut presses: Presses,
) {
    let input = match &*input {
        DeviceInput::Window(WindowEvent::KeyboardInput(input)) => input,
        DeviceInput::Window(WindowEvent::Ime(Ime::Commit { value, .. })) => {
            presses.trigger(&PromptInput::Insert(value.clone()).into());
            return;
        }
        DeviceInput::Window(WindowEvent::Ime(Ime::Preedit { value, .. })) => {
            presses.trigger(&PromptInput::Compose(value.clone()).into());
            return;
        }
        DeviceInput::FocusLost => {
            *chord = Chord::default();
            modifiers.0.clear();
            return;
        }
        _ => return,
    };
    // Many people remap Caps Lock to Escape, so Escape goes by its meaning and not its place.
    let key = if input.logical_key == Key::Escape { KeyCode::Escape } else { input.key_code };
    modifiers.0.retain(|&(down, _)| down != input.key_code);
    if !input.state.is_pressed() {
        if chord.is_waiting(key) {
            chord.flush(&mut presses);
        }
        presses.release(PressSource::Key(key));
        return;
    }
    if let Some(modifier) = Modifier::of(input) {
        modifiers.0.push((input.key_code, modifier));
        return;
    }
    match action_of_press(input, key, &modifiers, &mut bindings, &menus, **screen) {
        KeyAction::Nothing => {}
        KeyAction::Event(event) => {
            chord.flush(&mut presses);
            presses.trigger(&event);
        }
        KeyAction::Control(control) => chord.press(key, control, &mut presses),
    }
}

/// Decides what a press does, trying the most specific meaning first. `bindings` is borrowed with
/// its change detection, so that only learning a key's letter marks it as changed.
fn action_of_press(
    input: &KeyboardInput,
    key: KeyCode,
    modifiers: &Modifiers,
    bindings: &mut ResMut<KeyBindings>,
    menus: &MenuStack,
    screen: Screen,
) -> KeyAction {
    let command = modifiers.is_down(Modifier::Command);
    let shift = modifiers.is_down(Modifier::Shift);
    let alt = modifiers.is_down(Modifier::Alt);
    // A menu is steered with the keys of a level, whichever screen it lies over.
    let control = bindings.control(if menus.is_open() { Screen::Play } else { screen }, key);
    match menus.top_kind() {
        // Windows reports AltGr as Ctrl and Alt, and that types text.
        Some(PageKind::Typing) if command && !alt => shortcut_in_text_field(input, shift),
        _ if command && !alt => shortcut(input, shift),
        _ if alt && matches!(key, KeyCode::Enter | KeyCode::NumpadEnter) && !input.repeat => {
            event(UseControl(Control::FullScreen))
        }
        Some(PageKind::Typing) => in_text_field(input, shift),
        _ if alt => KeyAction::Nothing,
        Some(PageKind::Capture) if input.repeat => KeyAction::Nothing,
        Some(PageKind::Capture) if control != Some(Control::Menu) => event(KeyCaptured(key)),
        Some(kind) => in_menu(kind, input, control, shift),
        // The system's key repeat differs between machines, so `repeat.rs` makes the game's own.
        None if input.repeat => KeyAction::Nothing,
        None => {
            if !shift && let Some(letter) = typed_char(input) {
                bindings.learn_key_letter(key, letter);
            }
            control.map_or(KeyAction::Nothing, KeyAction::Control)
        }
    }
}

fn typed_char(input: &KeyboardInput) -> Option<char> {
    match &input.logical_key {
        Key::Character(text) => text.chars().next(),
        _ => None,
    }
}

/// The letter that a key has in shortcuts. As in other programs that is the letter on the key, or
/// the QWERTY letter of its place if the key has no Latin one.
fn shortcut_letter(input: &KeyboardInput) -> Option<char> {
    let place = format!("{:?}", input.key_code);
    let by_place = place.strip_prefix("Key").and_then(|name| name.chars().next());
    typed_char(input).filter(char::is_ascii).or(by_place).map(|c| c.to_ascii_lowercase())
}

/// What a key does with Ctrl held.
fn shortcut(input: &KeyboardInput, shift: bool) -> KeyAction {
    match shortcut_letter(input) {
        Some('z') => event(UseControl(if shift { Control::Redo } else { Control::Undo })),
        Some('y') => event(UseControl(Control::Redo)),
        _ if input.repeat => KeyAction::Nothing,
        Some('v') => event(Paste),
        Some('c') => event(CopyGame),
        Some('o') => event(ChooseFile::to_open()),
        Some('s') => event(SaveRequested),
        Some('q') => event(QuitRequested),
        _ => KeyAction::Nothing,
    }
}

/// What a key does in a text field with Ctrl held. The editing keys then work on whole words.
fn shortcut_in_text_field(input: &KeyboardInput, shift: bool) -> KeyAction {
    let edit = match (&input.logical_key, shortcut_letter(input)) {
        (Key::ArrowLeft, _) => TextEdit::WordLeft(shift),
        (Key::ArrowRight, _) => TextEdit::WordRight(shift),
        (Key::Home, _) => TextEdit::TextStart(shift),
        (Key::End, _) => TextEdit::TextEnd(shift),
        (Key::Backspace, _) => TextEdit::BackspaceWord,
        (Key::Delete, _) => TextEdit::DeleteWord,
        (_, Some('a')) => TextEdit::SelectAll,
        (_, Some('c')) => return event(CopySelection { cut: false }),
        (_, Some('x')) => return event(CopySelection { cut: true }),
        _ => return shortcut(input, shift),
    };
    event(PromptInput::Edit(edit))
}

/// What a key does in a text field. With Shift held, the keys that move the caret select.
fn in_text_field(input: &KeyboardInput, shift: bool) -> KeyAction {
    let edit = match input.logical_key {
        Key::Enter if !input.repeat => return event(WidgetInput::Press),
        Key::Tab => return event(WidgetInput::Tab { backwards: shift }),
        Key::Escape => return event(GoBack),
        Key::ArrowLeft => TextEdit::Left(shift),
        Key::ArrowRight => TextEdit::Right(shift),
        Key::Home | Key::ArrowUp => TextEdit::TextStart(shift),
        Key::End | Key::ArrowDown => TextEdit::TextEnd(shift),
        Key::Backspace => TextEdit::Backspace,
        Key::Delete => TextEdit::Delete,
        _ => return event(PromptInput::Insert(input.text.as_deref().unwrap_or_default().into())),
    };
    event(PromptInput::Edit(edit))
}

/// What a key does in a menu. The arrows, the keypad and Enter work however the keys are bound, so
/// that nobody can be locked out.
fn in_menu(
    kind: PageKind,
    input: &KeyboardInput,
    control: Option<Control>,
    shift: bool,
) -> KeyAction {
    use KeyCode::*;
    // The player may still be pressing move keys when a game ends. Those must not dismiss the
    // result's card.
    let is_result = kind == PageKind::Result;
    let control = match input.key_code {
        ArrowUp | Numpad8 => Some(Control::Move(Keypad::Up)),
        ArrowDown | Numpad2 => Some(Control::Move(Keypad::Down)),
        ArrowLeft | Numpad4 => Some(Control::Move(Keypad::Left)),
        ArrowRight | Numpad6 => Some(Control::Move(Keypad::Right)),
        Numpad0 if !is_result => Some(Control::Menu),
        _ => control,
    };
    match (input.key_code, control) {
        _ if is_result && input.repeat => KeyAction::Nothing,
        (_, Some(Control::Move(key))) if key != Keypad::Stay => event(WidgetInput::Navigate(key)),
        (Tab, _) => event(WidgetInput::Tab { backwards: shift }),
        _ if input.repeat => KeyAction::Nothing,
        (Enter | NumpadEnter, _) => event(WidgetInput::Press),
        (_, Some(Control::Move(_))) if !is_result => event(WidgetInput::Press),
        (_, Some(Control::Move(_)) | None) => KeyAction::Nothing,
        (_, Some(control)) => KeyAction::Control(control),
    }
}
