//! The window's size, maximised state and full screen, which the window manager may change too.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{MonitorSelection, OnMonitor, WindowCreated, WindowMode, WindowResized};
use bevy::winit::WINIT_WINDOWS;
use winit::dpi::LogicalSize;
use winit::window::{Fullscreen, Window as SystemWindow};

use crate::game::frame::GameSystems;
use crate::storage::{Settings, WindowPlacement};

pub(super) const MIN_WINDOW_SIZE: Vec2 = Vec2::new(800.0, 600.0);

/// What a monitor needs besides the window, for its frame and for a bar of tasks.
const DESKTOP_MARGIN: Vec2 = Vec2::new(16.0, 96.0);

/// Graphics drivers allow no surface much larger.
const MAX_WINDOW_SIDE: u16 = 4096;

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let WindowPlacement { width, height, maximised } = *world.resource();
    if let Ok(mut window) = world.query::<&mut Window>().single_mut(world) {
        let [width, height] = [width, height].map(|side| f32::from(side.clamp(1, MAX_WINDOW_SIDE)));
        window.resolution.set(width.max(MIN_WINDOW_SIZE.x), height.max(MIN_WINDOW_SIZE.y));
        if maximised {
            window.set_maximized(true);
        }
    }
    app.add_systems(
        Update,
        (fit_to_monitor, note_placement, apply_full_screen_setting)
            .chain()
            .in_set(GameSystems::UpdateWindow),
    );
    app.add_observer(detach_from_monitor);
}

/// Bevy despawns a monitor's windows with it, which would end the game (bevy#24867).
fn detach_from_monitor(linked: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(linked.entity).remove::<OnMonitor>();
}

/// Calls `ask` with winit's window, if it exists. This works only on the main thread.
fn with_system_window<T>(window: Entity, ask: impl FnOnce(&SystemWindow) -> T) -> Option<T> {
    WINIT_WINDOWS.with_borrow(|windows| windows.get_window(window).map(|window| ask(window)))
}

/// Shrinks a new window and its least size until they fit the monitor. The monitor and its scale are
/// known only once the window exists.
fn fit_to_monitor(
    mut created: MessageReader<WindowCreated>,
    window: Single<(Entity, &mut Window)>,
    _main_thread: NonSendMarker,
) {
    if created.read().count() == 0 {
        return;
    }
    let (entity, mut window) = window.into_inner();
    with_system_window(entity, |system_window| {
        // Wayland names a window's monitor only after its first frame.
        let monitor = system_window
            .current_monitor()
            .or_else(|| system_window.available_monitors().next())?;
        let size = monitor.size().to_logical::<f32>(monitor.scale_factor());
        let room = (Vec2::new(size.width, size.height) - DESKTOP_MARGIN)
            .floor()
            .max(MIN_WINDOW_SIZE / 4.0);
        let least = MIN_WINDOW_SIZE.min(room);
        // Bevy would ask for the new size first, while the old least size still forbids it.
        system_window.set_min_inner_size(Some(LogicalSize::new(least.x, least.y)));
        window.resize_constraints.min_width = least.x;
        window.resize_constraints.min_height = least.y;

        let fitted = window.size().min(room);
        if fitted != window.size() && !system_window.is_maximized() {
            window.resolution.set(fitted.x, fitted.y);
            window.position = WindowPosition::Centered(MonitorSelection::Current);
        }
        Some(())
    });
}

/// Whether the window is as large as its monitor. On X11 this is the only sign that the window
/// manager has made it full screen.
fn fills_monitor(window: &SystemWindow) -> bool {
    window.current_monitor().is_some_and(|monitor| monitor.size() == window.inner_size())
}

/// Saves the window's new size, and notices when the window manager ends full screen.
fn note_placement(
    mut resizes: MessageReader<WindowResized>,
    mut placement: ResMut<WindowPlacement>,
    mut settings: ResMut<Settings>,
    window: Single<&Window>,
    mut filled_monitor: Local<bool>,
    _main_thread: NonSendMarker,
) {
    // Windows reports a window that is minimised as one of no size.
    let sizes: Vec<_> =
        resizes.read().filter(|size| size.width > 0.0 && size.height > 0.0).collect();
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
    let has_filled = std::mem::replace(&mut *filled_monitor, fills) || sizes.iter().any(is_full);
    if has_filled && !fills && window.mode != WindowMode::Windowed {
        settings.full_screen = false;
    }
    if !settings.full_screen && (maximised || !fills) {
        placement.maximised = maximised;
        if !maximised {
            placement.width = resized.width as u16;
            placement.height = resized.height as u16;
        }
    }
}

pub(super) fn apply_full_screen_setting(
    window: Single<(Entity, &mut Window)>,
    mut settings: ResMut<Settings>,
    mut has_started: Local<bool>,
    _main_thread: NonSendMarker,
) {
    let (entity, mut window) = window.into_inner();
    // In the first frame the setting was loaded, and after that the player has toggled it.
    let is_toggled = *has_started;
    *has_started = true;
    if settings.full_screen == (window.mode != WindowMode::Windowed) {
        return;
    }
    if !settings.full_screen {
        window.mode = WindowMode::Windowed;
    } else if is_toggled && with_system_window(entity, leave_full_screen) == Some(true) {
        // The window manager had made it full screen already, so the toggle was meant to end that.
        settings.full_screen = false;
    } else {
        window.mode = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    }
}

/// Ends full screen, whoever began it. Returns whether the window was full screen.
fn leave_full_screen(window: &SystemWindow) -> bool {
    let is_at_monitor_corner = || {
        window.outer_position().ok() == window.current_monitor().map(|monitor| monitor.position())
    };
    let is_full =
        window.fullscreen().is_some() || (fills_monitor(window) && is_at_monitor_corner());
    if is_full {
        // winit ends only a full screen that it knows of, so it is told of this one first.
        window.set_fullscreen(Some(Fullscreen::Borderless(None)));
        window.set_fullscreen(None);
    }
    is_full
}
