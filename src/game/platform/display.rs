//! Checks on Linux that there is a display, and the libraries to reach it.

use std::env;
use std::os::unix::process::CommandExt;
use std::process::Command;

fn is_set(name: &str) -> bool {
    env::var_os(name).is_some_and(|value| !value.is_empty())
}

/// Starts the program again if the libraries below it would be misled by its environment, which a
/// running program cannot safely change.
pub(super) fn fix_environment() {
    let mut restart = Command::new(env::current_exe().unwrap_or_default());
    // winit uses Wayland whenever WAYLAND_DISPLAY is set, and does not fall back to X11.
    if is_set("WAYLAND_DISPLAY") && is_set("DISPLAY") && check_wayland().is_err() {
        restart.env_remove("WAYLAND_DISPLAY");
    }
    // Mesa's device chooser looks for Wayland even on X11, and complains if it has nowhere to look.
    if !is_set("XDG_RUNTIME_DIR") && !is_set("NODEVICE_SELECT") {
        restart.env("NODEVICE_SELECT", "1");
    }
    // By default glibc keeps freed blocks of up to 32 MiB in a heap for each thread, so the memory of
    // a large board's pictures and saves would never go back to the system.
    if cfg!(target_env = "gnu") && !is_set("MALLOC_MMAP_THRESHOLD_") {
        restart.env("MALLOC_MMAP_THRESHOLD_", "1048576");
    }
    if restart.get_envs().len() > 0 {
        // If this fails, `check` still says what is wrong.
        let _ = restart.args(env::args_os().skip(1)).exec();
    }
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

fn check_wayland() -> Result<(), String> {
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
