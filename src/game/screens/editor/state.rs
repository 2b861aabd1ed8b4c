//! The editor's draft and its tools. Both live on while other screens show, so leaving loses nothing.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::screens::drawing::{Draft, Tool};
use crate::rules::{Board, Cell, Keypad, Level, Wire};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EditorState>().add_systems(Startup, spawn_draft);
}

/// Marks the entity that holds the editor's [`Draft`].
#[derive(Component)]
pub(super) struct InEditor;

/// What the editor knows besides its draft.
#[derive(Resource)]
pub(super) struct EditorState {
    pub(super) tool: Tool,
    /// The wire that new buttons and gates get.
    pub(super) wire: Wire,
    /// The cell that the keys work on. It is shown only while they are used.
    pub(super) cursor: Option<Cell>,
    /// The moves that came with the draft's level, for an export as contest input.
    pub(super) moves: Arc<[Keypad]>,
}

impl Default for EditorState {
    fn default() -> Self {
        Self { tool: Tool::Wall, wire: Wire::ALL[0], cursor: None, moves: default() }
    }
}

fn spawn_draft(mut commands: Commands) {
    commands.spawn((Name::new("Editor's draft"), InEditor, Draft::new(&blank_level(), None)));
}

/// What a new level starts as: an open board with the player in its middle.
pub(super) fn blank_level() -> Level {
    let mut level = Level::empty(Board::open(9, 13));
    level.start.player = Some(Cell::new(4, 6));
    level
}
