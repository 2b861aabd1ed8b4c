//! The window's size, maximised state and full screen, which the window manager may change too.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{MonitorSelection, OnMonitor, WindowMode, WindowResized};
use bevy::winit::WINIT_WINDOWS;
use winit::window::{Fullscreen, Window as SystemWindow};

use crate::game::frame::GameSystems;
use crate::storage::{Settings, WindowPlacement};

pub(super) const LEAST_SIZE: Vec2 = Vec2::new(800.0, 600.0);

/// Graphics drivers allow no surface much larger.
const LARGEST_SIDE: u16 = 4096;

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let WindowPlacement { width, height, maximised } = *world.resource();
    if let Ok(mut window) = world.query::<&mut Window>().single_mut(world) {
        let [width, height] = [width, height].map(|side| f32::from(side.clamp(1, LARGEST_SIDE)));
        window.resolution.set(width.max(LEAST_SIZE.x), height.max(LEAST_SIZE.y));
        if maximised {
            window.set_maximized(true);
        }
    }
    app.add_systems(Update, (note_placement, set_mode).chain().in_set(GameSystems::UpdateWindow));
    app.add_observer(outlive_the_monitor);
}

/// Bevy despawns a monitor's windows with it, which would end the game (bevy#24867).
fn outlive_the_monitor(linked: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(linked.entity).remove::<OnMonitor>();
}

fn with_system_window<T>(window: Entity, ask: impl FnOnce(&SystemWindow) -> T) -> Option<T> {
    WINIT_WINDOWS.with_borrow(|windows| windows.get_window(window).map(|window| ask(window)))
}

/// On X11 this is the only sign that the window manager has made it full screen.
fn fills_monitor(window: &SystemWindow) -> bool {
    window.current_monitor().is_some_and(|monitor| monitor.size() == window.inner_size())
}

fn note_placement(
    mut resizes: MessageReader<WindowResized>,
    mut placement: ResMut<WindowPlacement>,
    mut settings: ResMut<Settings>,
    window: Single<&Window>,
    mut filled: Local<bool>,
    _main_thread: NonSendMarker,
) {
    let sizes: Vec<_> = resizes.read().collect();
    let Some(resized) = sizes.last() else { return };
    let state = with_system_window(resized.window, |window| {
        let monitor = window.current_monitor().map(|monitor| monitor.size());
        (
            window.is_maximized(),
            monitor.map(|size| Vec2::new(size.width as f32, size.height as f32)),
        )
    });
    let Some((maximised, monitor)) = state else { return };
    let is_full = |size: &&WindowResized| {
        Some((Vec2::new(size.width, size.height) * window.scale_factor()).round()) == monitor
    };
    // One slow frame can hold both the way into full screen and the way out.
    let fills = is_full(resized);
    let has_filled = std::mem::replace(&mut *filled, fills) || sizes.iter().any(is_full);
    if has_filled && !fills && window.mode != WindowMode::Windowed {
        settings.full_screen = false;
    }
    if !settings.full_screen && (maximised || !fills) {
        placement.maximised = maximised;
        if !maximised {
            (placement.width, placement.height) = (resized.width as u16, resized.height as u16);
        }
    }
}

pub(super) fn set_mode(
    window: Single<(Entity, &mut Window)>,
    mut settings: ResMut<Settings>,
    mut has_started: Local<bool>,
    _main_thread: NonSendMarker,
) {
    let (entity, mut window) = window.into_inner();
    let is_toggled = std::mem::replace(&mut *has_started, true);
    if settings.full_screen == (window.mode != WindowMode::Windowed) {
        return;
    }
    // If the window manager has made it full screen already, the toggle is meant to end that.
    let leave = |window: &SystemWindow| {
        let is_full = window.fullscreen().is_some()
            || (fills_monitor(window)
                && window.outer_position().ok()
                    == window.current_monitor().map(|monitor| monitor.position()));
        if is_full {
            // winit ends only a full screen that it knows of.
            window.set_fullscreen(Some(Fullscreen::Borderless(None)));
            window.set_fullscreen(None);
        }
        is_full
    };
    if !settings.full_screen {
        window.mode = WindowMode::Windowed;
    } else if is_toggled && with_system_window(entity, leave) == Some(true) {
        settings.full_screen = false;
    } else {
        window.mode = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    }
}
