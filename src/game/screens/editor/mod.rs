//! The level editor.

mod draft;
mod panel;
mod saving;

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::advice::Inquiry;
use super::tools::Tool;
use super::{Screen, play};
use crate::formats::Document;
use crate::game::input::{BoardPointer, Control, Pressed, Touch};
use crate::game::jobs::Courier;
use crate::game::view::Overlays;
use crate::game::{GameSystems, ui};
use crate::rules::{Cell, Keypad, Level};
use crate::sim::{self, Pathfinder};
pub(super) use draft::Draft;
pub(super) use panel::menu_items;
pub(in crate::game) use saving::{save_if_editing, unless_work_is_lost};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Draft>().init_resource::<Check>();
    app.add_observer(draw.run_if(in_state(Screen::Editor)))
        .add_observer(obey_keys.run_if(in_state(Screen::Editor)));
    app.add_systems(
        Update,
        (show_draft.before(GameSystems::Observe), set_overlays.in_set(GameSystems::React))
            .run_if(in_state(Screen::Editor)),
    );
    app.add_plugins(panel::plugin);
}

/// The draft as it is on the board, and the solver's work on it.
#[derive(Resource, Default)]
struct Check {
    level: Option<Arc<Level>>,
    inquiry: Inquiry,
}

/// Shows the draft. It lives on while other screens show, so leaving the editor loses nothing.
pub(in crate::game) fn open(world: &mut World) {
    world.insert_resource(Check::default());
    Screen::Editor.enter(world);
    show_draft(world);
}

/// Starts on another level. Saving will go to `path`, or else to a new file.
pub(in crate::game) fn edit(world: &mut World, level: Level, path: Option<PathBuf>) {
    unless_work_is_lost(world, move |world| {
        world.insert_resource(Draft::new(level.clone(), path.clone()));
        open(world);
    });
}

pub(in crate::game) fn edit_document(world: &mut World, document: Document, path: Option<PathBuf>) {
    // Saving over a replay or a file in another format would lose what a level file does not hold.
    let path: Option<PathBuf> =
        path.filter(|_| document.is_level_file && document.moves.is_empty());
    edit(world, document.level, path);
}

fn try_it(world: &mut World) {
    let level: Level = world.resource::<Draft>().level.clone();
    match level.flaw() {
        Some(flaw) => ui::warn(world, format!("Not yet: {flaw}.")),
        None => play::start_trial(world, Level { par: panel::proven_par(world), ..level }),
    }
}

fn draw(pointer: On<BoardPointer>, mut draft: ResMut<Draft>) {
    draft.cursor = None;
    draft.touch(*pointer);
}

fn obey_keys(pressed: On<Pressed>, mut draft: ResMut<Draft>, mut commands: Commands) {
    let board = &draft.level.board;
    let cell: Cell = draft
        .cursor
        .filter(|&cell| board.contains(cell))
        .unwrap_or(Cell::new(board.rows() / 2, board.cols() / 2));
    match pressed.control {
        Control::Move(Keypad::Stay) if !pressed.held => {
            draft.cursor = Some(cell);
            draft.touch(BoardPointer { cell, touch: Touch::Press });
            draft.touch(BoardPointer { cell, touch: Touch::Release });
        }
        Control::Move(key) => {
            draft.cursor = Some(if board.contains(key.from(cell)) { key.from(cell) } else { cell })
        }
        Control::Undo => draft.undo(),
        Control::Redo => draft.redo(),
        Control::Hint => draft.tool = ui::cycle(&Tool::ALL, draft.tool, 1),
        Control::Autoplay => commands.queue(try_it),
        _ => {}
    }
}

/// Puts a changed draft on the board, and asks the solver about it.
fn show_draft(world: &mut World) {
    let draft: &Level = &world.resource::<Draft>().level;
    if world.resource::<Check>().level.as_deref() == Some(draft) {
        return;
    }
    let level = Arc::new(draft.clone());
    sim::load(world, &level);
    let inquiry: Inquiry = if level.start.player.is_some() && level.flaw().is_none() {
        Inquiry::start(
            level.clone(),
            world.resource::<Pathfinder>().distances().cloned(),
            Vec::new(),
            world.resource::<Courier>().clone(),
        )
    } else {
        Inquiry::default()
    };
    world.insert_resource(Check { level: Some(level), inquiry });
}

fn set_overlays(draft: Res<Draft>, mut overlays: ResMut<Overlays>) {
    (overlays.route, overlays.cursor) = (true, draft.cursor);
}
