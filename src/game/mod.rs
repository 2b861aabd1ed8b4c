//! The window: input, pictures, sound, screens and menus around the simulation.
//!
//! A frame runs one way. Input is routed in `PreUpdate`, turns are played in the fixed loop, and
//! then [`GameSystems`] shows the result.

mod art;
mod audio;
mod campaign;
mod files;
mod input;
mod jobs;
mod menus;
mod opening;
mod platform;
mod saves;
mod screens;
#[cfg(test)]
mod tests;
mod ui;
mod view;

use std::path::PathBuf;

use bevy::prelude::*;

use crate::sim::{self, History};
use crate::storage::Folder;
pub(crate) use opening::Opening;
pub(crate) use platform::mend_environment;

/// Far above any rate of typing, so that a queue of presses is gone within a frame or two.
const TICKS_PER_SECOND: f64 = 240.0;

/// What the command line asked for.
pub(crate) struct Launch {
    pub(crate) opening: Opening,
    /// The file of `play --record`.
    pub(crate) record: Option<PathBuf>,
}

/// The parts of `Update`, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum GameSystems {
    /// Works out what follows from the position: forecasts, routes, advice.
    Observe,
    /// Acts on it: autoplay, timelines, results, saves.
    React,
    /// Places the sprites and the camera.
    Animate,
    /// Describes this frame's marks and widgets.
    Describe,
    /// Makes entities of the descriptions.
    Present,
}

/// Opens the window and plays until it closes. The error says what is missing and what to do.
pub(crate) fn run(launch: Launch) -> Result<(), String> {
    let mut app = App::new();
    platform::add_engine(&mut app)?;
    add_game(&mut app, Folder::for_user(), launch);
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => {
            Err("the graphics driver failed; RUST_LOG=warn shows its messages".into())
        }
    }
}

fn add_game(app: &mut App, folder: Folder, launch: Launch) {
    use GameSystems::*;
    app.configure_sets(Update, (Observe, React, Animate, Describe, Present).chain());
    app.insert_resource(Time::<Fixed>::from_hz(TICKS_PER_SECOND));
    app.init_resource::<History>();
    app.add_plugins((sim::plugin, jobs::plugin, art::plugin, ui::plugin, menus::plugin));
    saves::load(app, folder, launch.record);
    app.add_plugins((
        input::plugin,
        view::plugin,
        audio::plugin,
        screens::plugin,
        files::plugin,
        platform::plugin,
    ));

    let mut opening: Option<Opening> = Some(launch.opening);
    app.add_systems(PostStartup, move |world: &mut World| {
        if let Some(opening) = opening.take() {
            opening.open(world);
        }
        saves::report_load(world);
    });
}
