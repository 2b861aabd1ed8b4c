//! Rebinding keys.

use bevy::prelude::*;

use super::{Menu, Menus, back_button, go_back, open, replace, titled_card};
use crate::game::input::{Bindings, Control, Preset};
use crate::game::ui::theme::{DANGER, GOLD, KEY};
use crate::game::ui::{Widget, button, grid, label, row, shorten, spacer, text};

/// A control that waits for its new key.
#[derive(Clone, Copy)]
pub(in crate::game) struct Capture {
    control: Control,
    /// A key that was pressed but belongs to another control.
    conflict: Option<(KeyCode, Control)>,
}

pub(super) fn keys(world: &World) -> Widget {
    let bindings: &Bindings = world.resource();
    let entry = |control: Control| {
        let parts: [Widget; 3] = [
            label(control.label(), 14.0).bold(),
            spacer(),
            label(shorten(&bindings.labels(control), 32), 13.0).ink(GOLD),
        ];
        let capture = move |world: &mut World| {
            open(world, Menu::Capture(Capture { control, conflict: None }))
        };
        row(8.0).height(36.0).pad(12.0, 0.0).fill(KEY, 8.0).children(parts).on_press(capture)
    };
    let preset = |name: &str, preset: Preset| {
        button(name, move |world| world.resource_mut::<Bindings>().reset(preset))
    };
    // The menu key stays, so that nobody can be locked out of this page.
    titled_card("Keys", 820.0)
        .child(grid(2, 6.0, Control::all().filter(|&control| control != Control::Menu).map(entry)))
        .child(
            grid(
                3,
                6.0,
                [
                    preset("Standard keys", Preset::Standard),
                    preset("vi keys", Preset::Vi),
                    back_button(),
                ],
            )
            .pad(0.0, 6.0),
        )
}

pub(super) fn capture(world: &World, capture: &Capture) -> Widget {
    let bindings: &Bindings = world.resource();
    let prompt: Widget = match capture.conflict {
        Some((key, owner)) => text(
            format!(
                "{} is the key for {}. Press it again to take it, or press another.",
                bindings.key_name(key),
                owner.label()
            ),
            15.0,
        )
        .ink(DANGER),
        None => text("Press a key to add it, or one of its keys to remove that.", 15.0),
    };
    titled_card(capture.control.label(), 480.0)
        .child(text(format!("Now: {}", bindings.labels(capture.control)), 15.0).ink(GOLD))
        .child(prompt)
        .child(button(format!("Cancel ({})", bindings.labels(Control::Menu)), go_back))
}

pub(in crate::game) fn capture_key(world: &mut World, key: KeyCode) {
    let Some(&Menu::Capture(Capture { control, conflict })) = world.resource::<Menus>().top()
    else {
        return;
    };
    let mut bindings = world.resource_mut::<Bindings>();
    match bindings.control(key) {
        _ if matches!(key, KeyCode::Unidentified(_)) => return,
        Some(owner) if owner == control => bindings.unbind(key),
        Some(owner) if conflict != Some((key, owner)) => {
            return replace(
                world,
                Menu::Capture(Capture { control, conflict: Some((key, owner)) }),
            );
        }
        _ => bindings.bind(control, key),
    }
    go_back(world);
}
