//! Builds the app, and opens what the command line asked for.

use std::path::PathBuf;

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;

use super::art::{Device, EarlyPictures, Picture};
use super::events::AnyEvent;
use super::files::{OpenFile, OpenPurpose};
use super::levels::{LevelWithOrigin, PackLevel, PackProgress, Packs};
use super::library::{ReceivePack, load_library};
use super::navigation::{OpenArcade, OpenLevel, OpenTitle, OpenWatch};
use super::platform::{add_empty_window, add_engine, wants_empty_window};
use super::saving::{Recording, load_saves};
use super::software_rendering::run_systems_on_one_thread;
use crate::formats::{PackFile, ReadError};
use crate::localization::LocalizedText;
use crate::sim::History;
use crate::storage::{DataFolder, Settings};

/// What the command line asked for.
pub(crate) enum Launch {
    Title,
    /// The title screen, and then this file as if it had been dropped on the window.
    File(PathBuf),
    /// The title screen, and then the map of this pack, which is kept.
    Pack(PackFile),
    Play {
        /// It is played from its start. `None` goes on with the campaign.
        level: Option<LevelWithOrigin>,
        /// The file that the moves are recorded in.
        record: Option<PathBuf>,
    },
    Watch(OpenWatch),
    Arcade(OpenArcade),
}

/// Why the game could not run.
pub(crate) enum LaunchError {
    /// The file of `--record` holds something that recording would destroy.
    Record(ReadError),
    /// This machine cannot show the window. The text says what to do about it.
    Window(String),
}

/// Opens the window and plays until it closes.
pub(crate) fn run(launch: Launch) -> Result<(), LaunchError> {
    let mut app = App::new();
    let shows_title = matches!(launch, Launch::Title);
    load_levels_and_saves(&mut app, DataFolder::for_user());
    let first_event = first_event(&mut app, launch).map_err(LaunchError::Record)?;
    if shows_title && !wants_empty_window() {
        // The engine's set-up leaves a core idle.
        let device = Device::default();
        let tiles = Picture::tiles(device, app.world().resource::<Settings>().high_contrast);
        app.insert_resource(EarlyPictures::start([Picture::Logo, tiles, Picture::Scenery(device)]));
    }
    add_engine(&mut app).map_err(LaunchError::Window)?;
    if wants_empty_window() {
        add_empty_window(&mut app);
        run_systems_on_one_thread(&mut app);
    } else {
        add_game(&mut app, first_event);
    }
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(LaunchError::Window(
            "the graphics driver failed; RUST_LOG=warn shows its messages".into(),
        )),
    }
}

/// Inserts the packs and the saves. This needs none of Bevy's plugins, so a launch can be
/// refused before there is a window.
pub(super) fn load_levels_and_saves(app: &mut App, folder: DataFolder) {
    let (mut packs, errors) = Packs::built_in();
    let mut notices = errors.iter().map(LocalizedText::from).collect();
    load_library(app, &folder, &mut packs, &mut notices);
    app.insert_resource(packs);
    load_saves(app, folder, notices);
}

/// The event that opens the first screen.
pub(super) fn first_event(app: &mut App, launch: Launch) -> Result<AnyEvent, ReadError> {
    Ok(match launch {
        Launch::Title => OpenTitle.into(),
        Launch::File(path) => {
            AnyEvent::from(OpenTitle).then(OpenFile(path, OpenPurpose::Automatic))
        }
        Launch::Pack(pack) => AnyEvent::from(OpenTitle).then(ReceivePack(pack.into())),
        Launch::Watch(open) => open.into(),
        Launch::Arcade(open) => open.into(),
        Launch::Play { level, record } => {
            let from_start = level.is_some();
            let next_level = || app.world_mut().run_system_once(next_campaign_level).ok()?;
            let Some(level) = level.or_else(next_level) else { return Ok(OpenTitle.into()) };
            if let Some(path) = record {
                app.insert_resource(Recording::new(path, &level)?);
            }
            OpenLevel { level, from_start }.into()
        }
    })
}

fn next_campaign_level(progress: PackProgress) -> Option<LevelWithOrigin> {
    progress.next_unwon().map(PackLevel::with_origin)
}

/// Adds the game to an app that has Bevy's plugins, the levels and the saves.
pub(super) fn add_game(app: &mut App, first_event: AnyEvent) {
    app.init_resource::<History>().add_plugins((
        crate::sim::plugin,
        crate::game::frame::plugin,
        crate::game::locale::plugin,
        crate::game::events::plugin,
        crate::game::art::plugin,
        crate::game::levels::plugin,
        crate::game::audio::plugin,
        crate::game::controls::plugin,
        crate::game::ui::plugin,
    ));
    app.add_plugins((
        crate::game::saving::plugin,
        crate::game::library::plugin,
        crate::game::files::plugin,
        crate::game::view::plugin,
        crate::game::screens::plugin,
        crate::game::menus::plugin,
        crate::game::input::plugin,
        crate::game::platform::plugin,
    ));
    app.add_systems(PostStartup, move |mut commands: Commands| first_event.trigger(&mut commands));
    app.add_plugins(crate::game::software_rendering::plugin);
}
