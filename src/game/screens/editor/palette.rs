//! The palette of tools in the editor's panel.

use accesskit::Role;
use bevy::prelude::*;

use super::actions::EditorAction;
use super::state::{EditorState, EditorTool};
use crate::game::art::Art;
use crate::game::screens::drawing::Tool;
use crate::game::ui::theme::{ACCENT, SURFACE};
use crate::game::ui::{Widget, WidgetState, column, grid, image, label};
use crate::game::view::{piece_look, wire_look};
use crate::localization::{LocalizedText, tr};
use crate::rules::Fixture;

/// How a tile of the tool palette looks.
pub(super) struct TileFace {
    pub(super) name: LocalizedText,
    art: Art,
    tint: Color,
}

pub(super) fn tool_face(tool: EditorTool) -> TileFace {
    let EditorTool::Draw(tool) = tool else {
        return TileFace { name: tr!("tool-select").into(), art: Art::Select, tint: ACCENT.into() };
    };
    let (name, art) = match tool {
        Tool::Wall => (tr!("tool-wall"), Art::Wall),
        Tool::Piece(kind) => (piece_look(kind).label, piece_look(kind).portrait),
        Tool::Player => (tr!("tool-player"), Art::Player),
        Tool::Robot => (tr!("tool-robot"), Art::Robot),
        Tool::Dock => (tr!("tool-dock"), Art::Dock),
        Tool::Siding(_) => (tr!("tool-siding"), Art::Siding),
        Tool::Erase => (tr!("tool-erase"), Art::Hatch),
        Tool::Fixture(Fixture::Button(_)) => (tr!("tool-button"), Art::Button),
        Tool::Fixture(Fixture::Gate(_)) => (tr!("tool-gate"), Art::Gate),
        Tool::Fixture(Fixture::InvertedGate(_)) => (tr!("tool-open-gate"), Art::Gateway),
    };
    let tint = match tool {
        Tool::Fixture(fixture) => wire_look(fixture.wire()).0,
        Tool::Siding(wire) => wire_look(wire).0,
        _ => Color::WHITE,
    };
    TileFace { name: name.into(), art, tint }
}

/// A tile for each tool, and one that changes the wire.
pub(super) fn tool_palette(state: &EditorState) -> Widget {
    let tile = |TileFace { name, art, tint }, event| {
        let picture = image(art, 24.0).colour(tint);
        column(0.0)
            .centred()
            .height(40.0)
            .fill(SURFACE, 8.0)
            .child(picture)
            .child(label(&name, 11.0))
            .pressable(name, event)
    };
    let tools = EditorTool::all(state.wire).map(|tool| {
        let face = tool_face(tool);
        let name = face.name.clone();
        let tile = tile(face, EditorAction::TakeTool(tool))
            .role(Role::RadioButton, name)
            .state(WidgetState::On(tool == state.tool));
        if tool == state.tool { tile.outline(ACCENT) } else { tile }
    });
    let (colour, symbol) = wire_look(state.wire);
    let wire = tile(
        TileFace {
            name: tr!("editor-wire-number", number = state.wire.number()),
            art: symbol,
            tint: colour,
        },
        EditorAction::CycleWire(1),
    )
    .keyed("wire");
    grid(4, 4.0, tools.into_iter().chain([wire]))
}
