//! Decides what one key press means, from the most special meaning to the most general.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use super::repeat::{self, Source};
use super::{Bindings, Control, press};
use crate::game::menus::{self, Menu, Menus};
use crate::game::screens::editor;
use crate::game::{files, platform, ui};
use crate::rules::Keypad;

/// The modifier keys that are down, as of the press being routed and not of the frame's end.
#[derive(Resource, Default)]
pub(super) struct Modifiers(Vec<KeyCode>);

impl Modifiers {
    fn any(&self, keys: &[KeyCode]) -> bool {
        keys.iter().any(|key| self.0.contains(key))
    }
}

const COMMAND: [KeyCode; 4] =
    [KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight];
const SHIFT: [KeyCode; 2] = [KeyCode::ShiftLeft, KeyCode::ShiftRight];
const ALT: [KeyCode; 2] = [KeyCode::AltLeft, KeyCode::AltRight];
const LOCKS: [KeyCode; 2] = [KeyCode::CapsLock, KeyCode::NumLock];

pub(super) fn route(world: &mut World, input: &KeyboardInput) {
    let key: KeyCode = input.key_code;
    let mut modifiers = world.resource_mut::<Modifiers>();
    if [&COMMAND[..], &SHIFT, &ALT, &LOCKS].concat().contains(&key) {
        modifiers.0.retain(|&down| down != key);
        modifiers.0.extend(input.state.is_pressed().then_some(key));
        return;
    }
    let (command, shift, alt) =
        (modifiers.any(&COMMAND), modifiers.any(&SHIFT), modifiers.any(&ALT));
    if !input.state.is_pressed() {
        return repeat::release(world, Source::Key(key));
    }
    let typed: Option<char> = match &input.logical_key {
        Key::Character(text) => text.chars().next(),
        _ => None,
    };
    let control: Option<Control> = world.resource::<Bindings>().control(key);
    let menu: Option<Menu> = world.resource::<Menus>().top().cloned();

    match menu {
        // Windows reports AltGr as Ctrl and Alt, and that types text.
        _ if command && !alt => shortcut(world, input, typed, shift),
        Some(Menu::Entry(_)) => menus::edit_text(world, input),
        _ if alt => {}
        Some(Menu::Capture(_)) if input.repeat => {}
        Some(Menu::Capture(_)) if control != Some(Control::Menu) => menus::capture_key(world, key),
        Some(menu) => in_menu(world, &menu, input, control, shift),
        // The system's own repeat differs from machine to machine, so `repeat` makes another.
        None if input.repeat => {}
        None => {
            if let Some(typed) = typed.filter(|_| !shift) {
                world.resource_mut::<Bindings>().learn_legend(key, typed);
            }
            if let Some(control) = control {
                repeat::press_and_hold(world, Source::Key(key), control);
            }
        }
    }
}

/// Shortcuts go by the letter on the key, as in other programs, or by its place if it has no Latin one.
fn shortcut(world: &mut World, input: &KeyboardInput, typed: Option<char>, shift: bool) {
    let by_place: Option<char> =
        format!("{:?}", input.key_code).strip_prefix("Key").and_then(|name| name.chars().next());
    match typed.filter(char::is_ascii).or(by_place).map(|letter| letter.to_ascii_lowercase()) {
        Some('z') => press(world, if shift { Control::Redo } else { Control::Undo }),
        Some('y') => press(world, Control::Redo),
        _ if input.repeat => {}
        Some('v') if matches!(world.resource::<Menus>().top(), Some(Menu::Entry(_))) => {
            let text: String = files::clipboard_text(world).unwrap_or_default();
            menus::type_text(world, text.trim());
        }
        Some('v') => files::paste(world),
        Some('c') => files::copy_game(world),
        Some('o') => files::choose_and_open(world),
        Some('s') => editor::save_if_editing(world),
        Some('q') => platform::quit(world),
        _ => {}
    }
}

/// Arrows, the keypad and Enter work in menus whatever is rebound, so nobody can be locked out.
fn in_menu(
    world: &mut World,
    menu: &Menu,
    input: &KeyboardInput,
    control: Option<Control>,
    shift: bool,
) {
    use KeyCode::*;
    // The keys that ended a game may still be coming. They must not answer its result.
    let is_result: bool = matches!(menu, Menu::Result(_));
    let control: Option<Control> = match input.key_code {
        ArrowUp | Numpad8 => Some(Control::Move(Keypad::Up)),
        ArrowDown | Numpad2 => Some(Control::Move(Keypad::Down)),
        ArrowLeft | Numpad4 => Some(Control::Move(Keypad::Left)),
        ArrowRight | Numpad6 => Some(Control::Move(Keypad::Right)),
        Numpad0 if !is_result => Some(Control::Menu),
        _ => control,
    };
    match (input.key_code, control) {
        _ if is_result && input.repeat => {}
        (_, Some(Control::Move(key))) if key != Keypad::Stay => ui::move_focus(world, key),
        (Tab, _) => ui::cycle_focus(world, shift),
        _ if input.repeat => {}
        (Enter | NumpadEnter, _) => ui::press_focused(world),
        (_, Some(Control::Move(_))) if !is_result => ui::press_focused(world),
        (_, Some(control)) if !matches!(control, Control::Move(_)) => {
            repeat::press_and_hold(world, Source::Key(input.key_code), control)
        }
        _ => {}
    }
}
