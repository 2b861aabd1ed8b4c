//! The window: input, pictures, sound, screens and menus around the simulation.
//!
//! A frame runs one way. Input is routed in `PreUpdate`, turns are played in the fixed loop, and
//! then [`frame::GameSystems`] shows the result.

// Each module imports only those listed after it. It reaches the others by triggering an event.
mod launch;

mod platform;

mod software_rendering;

mod input;

mod menus;

mod screens;

mod view;

mod files;

mod library;

mod saving;

mod navigation;

mod ui;

mod controls;

mod audio;

mod levels;

mod art;
mod events;
mod locale;

mod frame;

#[cfg(test)]
mod tests;

pub(crate) use launch::{Launch, LaunchError, run};
pub(crate) use levels::LevelWithOrigin;
pub(crate) use navigation::{OpenArcade, OpenWatch};
pub(crate) use platform::prepare_process;
