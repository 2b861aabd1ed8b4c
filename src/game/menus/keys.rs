//! Rebinding keys.

use bevy::prelude::*;

use crate::game::controls::{Bindings, Control, Preset};
use crate::game::ui::theme::{DANGER, GOLD, KEY};
use crate::game::ui::{
    AddPage, GoBack, Menus, Mode, OpenPage, Page, ReplacePage, Widget, back_button, button, grid,
    label, row, shorten, spacer, text, titled_card,
};
use crate::words::say;

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe_keys).add_page(describe_capture).add_observer(reset).add_observer(bind);
}

#[derive(Clone)]
pub(super) struct KeysPage;

impl Page for KeysPage {}

/// A control that waits for its new key.
#[derive(Clone, Copy)]
struct Capture {
    control: Control,
    /// A key that was pressed but belongs to another control.
    conflict: Option<(KeyCode, Control)>,
}

impl Page for Capture {
    fn mode(&self) -> Mode {
        Mode::Capture
    }
}

/// A key was pressed while a control waits for one.
#[derive(Event, Clone)]
pub(in crate::game) struct KeyCaptured(pub(in crate::game) KeyCode);

#[derive(Event, Clone)]
struct ResetKeys(Preset);

fn reset(preset: On<ResetKeys>, mut bindings: ResMut<Bindings>) {
    bindings.reset(preset.0);
}

fn bind(
    captured: On<KeyCaptured>,
    menus: Res<Menus>,
    mut bindings: ResMut<Bindings>,
    mut commands: Commands,
) {
    let (Some(&Capture { control, conflict }), key) = (menus.top(), captured.0) else { return };
    match bindings.control(key) {
        _ if matches!(key, KeyCode::Unidentified(_)) => return,
        Some(owner) if owner == control => bindings.unbind(key),
        Some(owner) if conflict != Some((key, owner)) => {
            let conflict = Some((key, owner));
            return commands.trigger(ReplacePage::new(Capture { control, conflict }));
        }
        _ => bindings.bind(control, key),
    }
    commands.trigger(GoBack);
}

fn describe_keys(_: In<KeysPage>, bindings: Res<Bindings>) -> Widget {
    let entry = |control: Control| {
        let keys = label(shorten(&bindings.labels(control), 32), 13.0).ink(GOLD);
        row(8.0)
            .height(32.0)
            .pad(12.0, 0.0)
            .fill(KEY, 8.0)
            .children([label(control.label(), 14.0).bold(), spacer(), keys])
            .on_press(OpenPage::new(Capture { control, conflict: None }))
    };
    let buttons = [
        button(say!("keys-standard-keys"), ResetKeys(Preset::Standard)),
        button(say!("keys-vi-keys"), ResetKeys(Preset::Vi)),
        back_button(),
    ];
    // The menu key stays, so that nobody can be locked out of this page.
    titled_card(say!("common-keys"), 820.0)
        .child(grid(2, 6.0, Control::all().filter(|&control| control != Control::Menu).map(entry)))
        .child(grid(3, 6.0, buttons).pad(0.0, 6.0))
}

fn describe_capture(In(capture): In<Capture>, bindings: Res<Bindings>) -> Widget {
    let prompt = match capture.conflict {
        Some((key, owner)) => {
            let (key, owner) = (bindings.key_name(key), owner.label());
            let words = say!("keys-key-for-press", key, owner);
            text(words, 15.0).ink(DANGER)
        }
        None => text(say!("keys-press-key-add"), 15.0),
    };
    titled_card(capture.control.label(), 480.0)
        .child(text(say!("keys-now", keys = bindings.labels(capture.control)), 15.0).ink(GOLD))
        .child(prompt)
        .child(button(say!("keys-cancel", keys = bindings.labels(Control::Menu)), GoBack))
}
