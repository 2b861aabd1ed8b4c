//! Sends a control to where it belongs, whether a key, a button on the screen or a gamepad used it.

use bevy::prelude::*;

use crate::game::controls::{Control, ControlUsed, UseControl};
use crate::game::ui::{CloseMenus, GoBack, MenuStack, PageKind};
use crate::storage::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(route_control);
}

fn route_control(
    request: On<UseControl>,
    menus: Res<MenuStack>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    let used = ControlUsed { control: request.0, held: false };
    match (request.0, menus.top_kind()) {
        (Control::Menu, _) => commands.trigger(GoBack),
        (Control::Mute, _) => settings.muted = !settings.muted,
        (Control::FullScreen, _) => settings.full_screen = !settings.full_screen,
        (_, None) | (Control::Describe, Some(PageKind::Result)) => commands.trigger(used),
        // The controls that take back the end of a game close its result's card.
        (Control::Undo | Control::Restart | Control::Rewind, Some(PageKind::Result)) => {
            commands.trigger(CloseMenus);
            commands.trigger(used);
        }
        _ => {}
    }
}
