//! Checks on Linux that there is a display, and the libraries to reach it.

use std::env;

pub(super) fn is_set(name: &str) -> bool {
    env::var_os(name).is_some_and(|value| !value.is_empty())
}

/// Returns a message for the user if no window can be opened.
pub(super) fn check() -> Result<(), String> {
    let found = if is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET") {
        check_wayland()
    } else if is_set("DISPLAY") {
        check_x11()
    } else {
        Err("neither DISPLAY nor WAYLAND_DISPLAY is set. Start the game from a desktop, or over `ssh -X`.".into())
    };
    found.map_err(|problem| format!("cannot open a window: {problem}\nThe commands judge, trace, solve, rate and generate need no display."))
}

fn missing_library(library: &str, package: &str) -> String {
    format!("{library} is missing. Install it; on Debian and Ubuntu the package is {package}.")
}

pub(super) fn check_wayland() -> Result<(), String> {
    // A socket that was inherited can be connected to only once, so it is left for winit.
    if is_set("WAYLAND_SOCKET") {
        return Ok(());
    }
    match wayland_client::Connection::connect_to_env() {
        Ok(_) if xkbcommon_dl::xkbcommon_option().is_none() => {
            Err(missing_library("libxkbcommon", "libxkbcommon0"))
        }
        Ok(_) => Ok(()),
        Err(wayland_client::ConnectError::NoWaylandLib) => {
            Err(missing_library("libwayland-client", "libwayland-client0"))
        }
        Err(_) => Err(
            "no Wayland compositor answers at WAYLAND_DISPLAY. Check that it names a running one."
                .into(),
        ),
    }
}

fn check_x11() -> Result<(), String> {
    // Each row holds whether a library loads, its name, and its Debian package.
    let libraries = [
        (x11_dl::xlib::Xlib::open().is_ok(), "libX11", "libx11-6"),
        (x11_dl::xlib_xcb::Xlib_xcb::open().is_ok(), "libX11-xcb", "libx11-xcb1"),
        (x11_dl::xcursor::Xcursor::open().is_ok(), "libXcursor", "libxcursor1"),
        (x11_dl::xinput2::XInput2::open().is_ok(), "libXi", "libxi6"),
        (
            xkbcommon_dl::x11::xkbcommon_x11_option().is_some(),
            "libxkbcommon-x11",
            "libxkbcommon-x11-0",
        ),
    ];
    if let Some((_, library, package)) = libraries.into_iter().find(|&(found, ..)| !found) {
        return Err(missing_library(library, package));
    }
    let (connection, _) = x11rb::connect(None).map_err(|error| {
        format!("no X server answers at DISPLAY ({error}). Check that it names a running one.")
    })?;
    // The connection is kept open, because an X server resets when its last client leaves, and
    // refuses new clients meanwhile.
    std::mem::forget(connection);
    Ok(())
}
