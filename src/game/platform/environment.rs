//! Sets the environment variables on Linux that winit, Mesa and glibc read when they start.

use std::env;
use std::os::unix::process::CommandExt;
use std::process::Command;

use super::display::{check_wayland, is_set};

/// Starts the program again if a variable must change, because a running program cannot safely
/// change its own.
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
    // a large board's textures and save files would never go back to the system.
    if cfg!(target_env = "gnu") && !is_set("MALLOC_MMAP_THRESHOLD_") {
        restart.env("MALLOC_MMAP_THRESHOLD_", "1048576");
    }
    if restart.get_envs().len() > 0 {
        // If this fails, `display::check` still says what is wrong.
        let _ = restart.args(env::args_os().skip(1)).exec();
    }
}
