//! The window's title, icon and closing.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{WindowCloseRequested, WindowCreated};
use bevy::winit::WINIT_WINDOWS;
use winit::window::Icon;

use super::placement::MIN_WINDOW_SIZE;
use crate::game::art::Art;
use crate::game::frame::{GameSystems, WindowSubtitle};
use crate::game::locale::Locale;
use crate::game::saving::QuitRequested;
use crate::game::ui::{MenuStack, PageKind, without_direction_marks};

const GAME_NAME: &str = "Crazy Arduino";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (update_title_and_ime, set_icon, close_on_request)
            .after(super::placement::apply_full_screen_setting)
            .in_set(GameSystems::UpdateWindow),
    );
}

/// Bevy's window plugin, set up for the game's window.
pub(super) fn settings() -> WindowPlugin {
    let window = Window {
        title: GAME_NAME.into(),
        // Matches the desktop entry, from which Wayland takes the icon.
        name: Some("crazy-arduino".into()),
        resize_constraints: WindowResizeConstraints {
            min_width: MIN_WINDOW_SIZE.x,
            min_height: MIN_WINDOW_SIZE.y,
            ..default()
        },
        ..default()
    };
    WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() }
}

fn update_title_and_ime(
    mut window: Single<&mut Window>,
    subtitle: Res<WindowSubtitle>,
    menus: Res<MenuStack>,
    locale: Res<Locale>,
) {
    let title = subtitle.0.as_ref().map_or(GAME_NAME.into(), |subtitle| {
        format!("{GAME_NAME}: {}", without_direction_marks(&locale.text(subtitle)))
    });
    // Outside a text field, an input method for Hangul would swallow the letter keys.
    let ime_enabled = menus.top_kind() == Some(PageKind::Typing);
    if window.title != title || window.ime_enabled != ime_enabled {
        window.title = title;
        window.ime_enabled = ime_enabled;
        // The input method's list of candidates opens at the text field, in the window's middle.
        window.ime_position = window.size() / 2.0;
    }
}

fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    for message in created.read() {
        let image = Art::Icon.decode();
        let (width, height) = (image.width(), image.height());
        let icon = Icon::from_rgba(image.data.unwrap_or_default(), width, height).ok();
        WINIT_WINDOWS.with_borrow(|windows| {
            if let Some(window) = windows.get_window(message.window) {
                window.set_window_icon(icon);
            }
        });
    }
}

fn close_on_request(mut requests: MessageReader<WindowCloseRequested>, mut commands: Commands) {
    if requests.read().count() > 0 {
        commands.trigger(QuitRequested);
    }
}
