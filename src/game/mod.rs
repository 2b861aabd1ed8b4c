//! The window: input, pictures, sound, screens and menus around the simulation.
//!
//! A frame runs one way. Input is routed in `PreUpdate`, turns are played in the fixed loop, and
//! then [`base::GameSystems`] shows the result.

// Each module depends only on those below it. It reaches those above by triggering an event.
mod platform;

mod input;

mod menus;

mod screens;

mod view;

mod flow;

mod ui;

mod controls;

mod base;

#[cfg(test)]
mod tests;

use std::path::PathBuf;

use bevy::prelude::*;

use crate::sim::{self, History};
use crate::storage::Folder;
pub(crate) use flow::Opening;
pub(crate) use platform::mend_environment;

/// What the command line asked for.
pub(crate) struct Launch {
    pub(crate) opening: Opening,
    /// The file of `play --record`.
    pub(crate) record: Option<PathBuf>,
}

/// Opens the window and plays until it closes. The error says what is missing and what to do.
pub(crate) fn run(launch: Launch) -> Result<(), String> {
    let mut app = App::new();
    platform::add_engine(&mut app)?;
    if !platform::add_empty_window(&mut app) {
        add_game(&mut app, Folder::for_user(), launch);
    }
    platform::run_systems_in_turn(&mut app);
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => {
            Err("the graphics driver failed; RUST_LOG=warn shows its messages".into())
        }
    }
}

fn add_game(app: &mut App, folder: Folder, Launch { opening, record }: Launch) {
    app.init_resource::<History>().add_plugins((sim::plugin, base::plugin));
    flow::load_saves(app, folder, record);
    app.add_plugins((
        controls::plugin,
        ui::plugin,
        flow::plugin,
        view::plugin,
        screens::plugin,
        menus::plugin,
        input::plugin,
        platform::plugin,
    ));
    app.insert_resource(flow::FirstOpening(Some(opening)));
}
