//! The pages on which the player changes the keys.

use bevy::prelude::*;

use crate::game::controls::{Control, KeyBindings, KeyPreset, controls_of};
use crate::game::frame::Screen;
use crate::game::ui::theme::{ACCENT, CONTROL, DANGER};
use crate::game::ui::{
    AddPage, GoBack, MenuStack, OpenPage, Page, PageKind, ReplacePage, Widget, WidgetState,
    back_button, button, chooser, column, cycle, grid, label, row, shorten, spacer, text,
    titled_card,
};
use crate::localization::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe_keys)
        .add_page(describe_capture)
        .add_observer(reset_keys)
        .add_observer(undo_reset)
        .add_observer(bind_captured_key);
}

/// The keys of one screen.
#[derive(Clone)]
pub(super) struct KeysPage(pub(super) Screen);

impl Page for KeysPage {}

/// The page that waits for a control's new key.
#[derive(Clone, Copy)]
struct CapturePage {
    control: Control,
    /// A key that was pressed but belongs to another control.
    conflict: Option<KeyConflict>,
}

/// A key that is wanted for one control, and the other control that has it.
#[derive(Clone, Copy, PartialEq)]
struct KeyConflict {
    key: KeyCode,
    owner: Control,
}

impl Page for CapturePage {
    fn kind(&self) -> PageKind {
        PageKind::Capture
    }
}

/// A key was pressed while a control waits for one.
#[derive(Event, Clone)]
pub(crate) struct KeyCaptured(pub(crate) KeyCode);

/// Replaces all keys by those of a preset.
#[derive(Event, Clone)]
struct ResetKeys(KeyPreset);

fn reset_keys(preset: On<ResetKeys>, mut bindings: ResMut<KeyBindings>) {
    bindings.reset(preset.0);
}

/// Brings back the keys that a preset replaced.
#[derive(Event, Clone)]
struct UndoReset;

fn undo_reset(_: On<UndoReset>, mut bindings: ResMut<KeyBindings>) {
    bindings.undo_reset();
}

/// Adds the key to the control, or removes it if the control has it already. A key that belongs to
/// another control has to be pressed a second time before it is taken from that one.
fn bind_captured_key(
    captured: On<KeyCaptured>,
    menus: Res<MenuStack>,
    mut bindings: ResMut<KeyBindings>,
    mut commands: Commands,
) {
    let Some(&CapturePage { control, conflict }) = menus.top() else { return };
    let key = captured.0;
    match bindings.owner(key, control) {
        _ if matches!(key, KeyCode::Unidentified(_)) => return,
        Some(owner) if owner == control => bindings.unbind(control, key),
        Some(owner) if conflict != Some(KeyConflict { key, owner }) => {
            let conflict = Some(KeyConflict { key, owner });
            commands.trigger(ReplacePage::new(CapturePage { control, conflict }));
            return;
        }
        _ => bindings.bind(control, key),
    }
    commands.trigger(GoBack);
}

fn describe_keys(In(KeysPage(screen)): In<KeysPage>, bindings: Res<KeyBindings>) -> Widget {
    let entry = |control: Control| {
        let keys = label(shorten(&bindings.labels(control), 32), 13.0).colour(ACCENT);
        row(8.0)
            .height(27.0)
            .pad(12.0, 0.0)
            .fill(CONTROL, 8.0)
            .children([label(control.label(), 14.0).bold(), spacer(), keys])
            .state(WidgetState::Value(bindings.labels(control).into()))
            .pressable(control.label(), OpenPage::new(CapturePage { control, conflict: None }))
    };
    let mut buttons = vec![
        button(tr!("keys-preset-standard"), ResetKeys(KeyPreset::Standard)),
        button(tr!("keys-preset-vi"), ResetKeys(KeyPreset::Vi)),
    ];
    if bindings.can_undo_reset() {
        buttons.push(button(tr!("keys-undo-preset"), UndoReset));
    }
    buttons.push(back_button());
    let screen_name = match screen {
        Screen::Title | Screen::Play => tr!("keys-screen-level"),
        Screen::Arcade => tr!("common-arcade"),
        Screen::Watch => tr!("keys-screen-watch"),
        Screen::Editor => tr!("common-editor"),
    };
    let screens = [Screen::Play, Screen::Arcade, Screen::Watch, Screen::Editor];
    let change_screen = move |step| ReplacePage::new(KeysPage(cycle(&screens, screen, step)));
    // The menu's key is left out, so that nobody can be locked out of this page.
    let entries = controls_of(screen).filter(|&control| control != Control::Menu).map(entry);
    titled_card(tr!("common-keys"), 820.0)
        .child(chooser(tr!("keys-screen"), screen_name, change_screen))
        // The height is that of the longest list, so that the chooser stays under the pointer.
        .child(column(0.0).height(450.0).child(grid(2, 5.0, entries)))
        .child(grid(buttons.len() as u16, 6.0, buttons).pad(0.0, 6.0))
}

fn describe_capture(In(capture): In<CapturePage>, bindings: Res<KeyBindings>) -> Widget {
    let prompt = match capture.conflict {
        Some(KeyConflict { key, owner }) => {
            let key = bindings.key_name(key);
            let owner = owner.label();
            let words = tr!("keys-conflict", key, owner);
            text(words, 15.0).colour(DANGER)
        }
        None => text(tr!("keys-prompt"), 15.0),
    };
    titled_card(capture.control.label(), 480.0)
        .child(
            text(tr!("keys-current", keys = bindings.labels(capture.control)), 15.0).colour(ACCENT),
        )
        .child(prompt)
        .child(button(tr!("keys-cancel", keys = bindings.labels(Control::Menu)), GoBack))
}
