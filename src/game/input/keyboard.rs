//! Decides what one key press means, from the most special action to the most general.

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
enum KeyAction {
    Nothing,
    Event(AnyEvent),
    /// This one repeats while the key is held.
    Control(Control),
}

fn event(event: impl Into<AnyEvent>) -> KeyAction {
    KeyAction::Event(event.into())
}

fn route(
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
            return presses.trigger(&PromptInput::Insert(value.clone()).into());
        }
        DeviceInput::Window(WindowEvent::Ime(Ime::Preedit { value, .. })) => {
            return presses.trigger(&PromptInput::Compose(value.clone()).into());
        }
        DeviceInput::FocusLost => {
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
        return presses.release(PressSource::Key(key));
    }
    if let Some(modifier) = Modifier::of(input) {
        return modifiers.0.push((input.key_code, modifier));
    }
    let [command, shift, alt] = [Modifier::Command, Modifier::Shift, Modifier::Alt]
        .map(|wanted| modifiers.0.iter().any(|&(_, down)| down == wanted));
    // A menu is steered with the keys of a level, whichever screen it lies over.
    let control = bindings.control(if menus.is_open() { Screen::Play } else { **screen }, key);
    let action = match menus.top_kind() {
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
        // The system's own repeat differs from machine to machine, so `repeat` makes another.
        None if input.repeat => KeyAction::Nothing,
        None => {
            if let Some(typed) = typed(input).filter(|_| !shift) {
                bindings.learn_legend(key, typed);
            }
            control.map_or(KeyAction::Nothing, KeyAction::Control)
        }
    };
    match action {
        KeyAction::Nothing => {}
        KeyAction::Event(signal) => {
            chord.flush(&mut presses);
            presses.trigger(&signal);
        }
        KeyAction::Control(control) => chord.press(key, control, &mut presses),
    }
}

fn typed(input: &KeyboardInput) -> Option<char> {
    match &input.logical_key {
        Key::Character(text) => text.chars().next(),
        _ => None,
    }
}

/// Shortcuts go by the letter on the key, as in other programs, or by its place if it has no Latin one.
fn shortcut_letter(input: &KeyboardInput) -> Option<char> {
    let place = format!("{:?}", input.key_code);
    let by_place = place.strip_prefix("Key").and_then(|name| name.chars().next());
    typed(input).filter(char::is_ascii).or(by_place).map(|c| c.to_ascii_lowercase())
}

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

/// With Ctrl held, the keys that edit work on whole words.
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

/// With Shift held, the keys that move the caret select.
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

/// Arrows, the keypad and Enter work in menus whatever is rebound, so nobody can be locked out.
fn in_menu(
    kind: PageKind,
    input: &KeyboardInput,
    control: Option<Control>,
    shift: bool,
) -> KeyAction {
    use KeyCode::*;
    // The keys that ended a game may still be coming. They must not answer its result.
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
