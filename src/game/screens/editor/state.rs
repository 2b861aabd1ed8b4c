//! The editor's draft and its tools. Both live on while other screens show, so leaving loses nothing.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::screens::drawing::{Draft, Tool};
use crate::rules::{Board, Cell, Fixture, Keypad, Kind, Level, Wire};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EditorState>().add_systems(Startup, spawn_draft);
}

/// Marks the entity that holds the editor's [`Draft`].
#[derive(Component)]
pub(super) struct InEditor;

/// A tool of the editor's palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EditorTool {
    Draw(Tool),
    /// Marks a rectangle, and moves it.
    Select,
}

impl EditorTool {
    /// Every tool, in the order of the palette, with the wired ones on one wire.
    pub(super) fn all(wire: Wire) -> [Self; 15] {
        let [crazy, fast, sleeper, crate_tool, wreck] =
            Kind::ALL.map(|kind| Self::Draw(Tool::Piece(kind)));
        let [button, gate, open_gate] = [Fixture::Button, Fixture::Gate, Fixture::InvertedGate]
            .map(|make| Self::Draw(Tool::Fixture(make(wire))));
        let [wall, player, robot, dock, siding, erase] =
            [Tool::Wall, Tool::Player, Tool::Robot, Tool::Dock, Tool::Siding(wire), Tool::Erase]
                .map(Self::Draw);
        [
            wall,
            crazy,
            fast,
            sleeper,
            player,
            robot,
            dock,
            siding,
            crate_tool,
            wreck,
            erase,
            Self::Select,
            button,
            gate,
            open_gate,
        ]
    }
}

/// What the editor knows besides its draft.
#[derive(Resource)]
pub(super) struct EditorState {
    pub(super) tool: EditorTool,
    /// The wire that new buttons and gates get.
    pub(super) wire: Wire,
    /// The cell that the keys work on. It is shown only while they are used.
    pub(super) cursor: Option<Cell>,
    /// The moves that came with the draft's level, for an export as contest input.
    pub(super) moves: Arc<[Keypad]>,
    /// The keys of the author's last win of the draft, which can be made its solution.
    pub(super) last_win: Vec<Keypad>,
    /// Whether a solution has been recorded since the editor was last shown.
    pub(super) has_new_solution: bool,
}

impl Default for EditorState {
    fn default() -> Self {
        Self {
            tool: EditorTool::Draw(Tool::Wall),
            wire: Wire::ALL[0],
            cursor: None,
            moves: default(),
            last_win: Vec::new(),
            has_new_solution: false,
        }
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
