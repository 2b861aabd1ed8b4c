//! Crazy Arduino, a keypad puzzle game on Bevy.
//!
//! The library is the program's inside. What it promises to other programs are its commands and
//! its files, so [`run`] is all that it exports.

// Without the window, the parts of the lower layers that only the game uses stand idle.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

// Each module depends only on those below it.
mod cli;

#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;

#[cfg(feature = "window")]
mod game;

#[cfg(feature = "window")]
mod storage;

mod arcade;
mod check;

mod sim;

mod search;

mod formats;

mod rules;

mod task;

mod localization;

#[cfg(test)]
mod testing;

use std::process::ExitCode;

/// Runs the command on this process's command line, and returns its exit status.
pub fn run() -> ExitCode {
    cli::run()
}
