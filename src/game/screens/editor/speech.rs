//! Tells a screen reader the draft's size, the tool in hand, and what is under the cursor.

use bevy::prelude::*;

use super::palette::tool_face;
use super::reshape::CellRect;
use super::selection::Selector;
use super::state::{EditorState, EditorTool, InEditor};
use crate::game::frame::{GameSystems, OnScreen, PerScreen, Screen};
use crate::game::screens::drawing::{Draft, Tool};
use crate::game::screens::narration::direction;
use crate::game::ui::{Topic, Voice, reader_is_running};
use crate::localization::{LocalizedText, tr};
use crate::rules::{Cell, Goal, Level};

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<Told>();
    app.add_systems(
        Update,
        tell_changes
            .run_if(reader_is_running)
            .in_set(OnScreen(Screen::Editor))
            .in_set(GameSystems::Menus),
    );
}

/// What the reader was last told. Each of these is said only when it changes.
#[derive(Resource, Default)]
struct Told {
    size: (i16, i16),
    tool: Option<EditorTool>,
    selection: Option<CellRect>,
}

fn tell_changes(
    draft: Single<Ref<Draft>, With<InEditor>>,
    state: Res<EditorState>,
    selector: Res<Selector>,
    mut told: ResMut<Told>,
    mut voice: Voice,
) {
    let level = draft.level();
    let size @ (rows, columns) = (level.board.rows(), level.board.cols());
    let selection = selector.rect();
    let before = std::mem::replace(&mut *told, Told { size, tool: Some(state.tool), selection });
    if before.size != size {
        voice.say(Topic::Board, tr!("spoken-size", rows, columns));
    }
    if before.tool != told.tool {
        voice.say(Topic::Board, tr!("spoken-tool", name = tool_name(state.tool)));
    } else if let Some(cell) = state.cursor.filter(|&cell| level.board.contains(cell))
        && (state.is_changed() || draft.is_changed())
    {
        voice.say(Topic::Pointed, tr!("spoken-thing", name = contents(level, cell), place = cell));
    }
    if before.selection != selection {
        let corners = |rect: CellRect| {
            tr!("spoken-selection", first = rect.top_left, last = rect.bottom_right())
        };
        voice.say(Topic::Mark, selection.map_or(tr!("spoken-no-selection").into(), corners));
    }
}

/// The name in the palette, and the wire that the palette shows by a colour.
fn tool_name(tool: EditorTool) -> LocalizedText {
    let name = tool_face(tool).name;
    let wire = match tool {
        EditorTool::Draw(Tool::Siding(wire)) => wire,
        EditorTool::Draw(Tool::Fixture(fixture)) => fixture.wire(),
        _ => return name,
    };
    tr!("spoken-wired", name, wire = wire.number())
}

/// All that is on `cell`, from the top down.
fn contents(level: &Level, cell: Cell) -> LocalizedText {
    let describe = |thing: Tool| {
        let name = tool_name(EditorTool::Draw(thing));
        let pose = match thing {
            Tool::Robot => level.start.robot,
            Tool::Dock => level.dock,
            Tool::Siding(_) => level.pose_of(Goal::Siding),
            _ => None,
        };
        let Some(pose) = pose else { return name };
        tr!("spoken-facing", name, facing = direction(pose.facing))
    };
    let names: Vec<_> = Tool::on(level, cell).map(describe).collect();
    if names.is_empty() { tr!("look-floor").into() } else { LocalizedText::list(names, ", ") }
}
