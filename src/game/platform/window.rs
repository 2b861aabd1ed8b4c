//! The window's title, icon and closing.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{WindowCloseRequested, WindowCreated};
use bevy::winit::WINIT_WINDOWS;
use winit::window::Icon;

use super::placement::LEAST_SIZE;
use crate::game::art::Art;
use crate::game::frame::{GameSystems, WindowSubtitle};
use crate::game::locale::Locale;
use crate::game::saving::QuitRequested;
use crate::game::ui::{MenuStack, PageKind, without_direction_marks};

const NAME: &str = "Crazy Arduino";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (update_window, set_icon, close_on_request)
            .after(super::placement::set_mode)
            .in_set(GameSystems::UpdateWindow),
    );
}

pub(super) fn settings() -> WindowPlugin {
    let window = Window {
        title: NAME.into(),
        // Matches the desktop entry, from which Wayland takes the icon.
        name: Some("crazy-arduino".into()),
        resize_constraints: WindowResizeConstraints {
            min_width: LEAST_SIZE.x,
            min_height: LEAST_SIZE.y,
            ..default()
        },
        ..default()
    };
    WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() }
}

fn update_window(
    mut window: Single<&mut Window>,
    subtitle: Res<WindowSubtitle>,
    menus: Res<MenuStack>,
    locale: Res<Locale>,
) {
    let title = subtitle.0.as_ref().map_or(NAME.into(), |subtitle| {
        format!("{NAME}: {}", without_direction_marks(&locale.text(subtitle)))
    });
    // Outside a text field, an input method for Hangul would swallow the letter keys.
    let ime_enabled = menus.top_kind() == Some(PageKind::Typing);
    if (&window.title, window.ime_enabled) != (&title, ime_enabled) {
        (window.title, window.ime_enabled) = (title, ime_enabled);
        // The list of candidates opens below the field, which is in the middle.
        window.ime_position = window.size() / 2.0;
    }
}

fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    for message in created.read() {
        let image: Image = Art::Icon.decode();
        let (width, height) = (image.width(), image.height());
        let icon: Option<Icon> =
            Icon::from_rgba(image.data.unwrap_or_default(), width, height).ok();
        WINIT_WINDOWS.with_borrow(|windows| {
            windows.get_window(message.window).map(|window| window.set_window_icon(icon))
        });
    }
}

fn close_on_request(mut requests: MessageReader<WindowCloseRequested>, mut commands: Commands) {
    if requests.read().count() > 0 {
        commands.trigger(QuitRequested);
    }
}
