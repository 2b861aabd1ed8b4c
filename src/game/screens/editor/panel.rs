//! The editor's panel. The pause menu repeats its buttons and choosers.

use accesskit::Role;
use bevy::prelude::*;

use super::actions::EditorAction;
use super::analysis::{DraftAnalysis, DraftVerdict};
use super::details::{DetailsPage, FilesPage};
use super::finder::{FindLevel, LevelFinder};
use super::state::{EditorState, InEditor};
use crate::game::art::Art;
use crate::game::controls::{Control, KeyBindings};
use crate::game::events::AnyEvent;
use crate::game::files::{ChooseFile, Paste};
use crate::game::frame::{GameSystems, OnScreen, Redraw, Screen, WindowSubtitle};
use crate::game::saving::SaveRequested;
use crate::game::screens::drawing::{Draft, Tool};
use crate::game::screens::tooltip::CellTooltip;
use crate::game::ui::theme::{ACCENT, CONTROL, DANGER, SUCCESS, SURFACE};
use crate::game::ui::{
    AddPage, Layer, OpenPage, TextPrompt, Ui, Widget, WidgetState, button, chooser, closing_button,
    column, control_button, grid, image, label, on_off, shorten_user_text, side_panel, spacer,
    text, text_box,
};
use crate::game::view::{Depth, Overlay, Overlays, centre, piece_look, wire_look};
use crate::localization::{LocalizedText, MessageId, tr};
use crate::rules::Fixture;
use crate::search::Rating;

pub(super) fn plugin(app: &mut App) {
    app.add_pause_items(Screen::Editor, pause_items);
    app.add_systems(
        Update,
        (describe_panel, mark_cells, show_tooltip)
            .in_set(GameSystems::Describe)
            .in_set(OnScreen(Screen::Editor)),
    );
}

/// The name and the event of each button.
fn actions(finder: &LevelFinder) -> [(MessageId, AnyEvent); 10] {
    [
        (tr!("common-try-level"), EditorAction::Try.into()),
        (tr!("common-watch"), EditorAction::Watch.into()),
        (tr!("editor-details"), OpenPage::new(DetailsPage).into()),
        (tr!("common-save"), SaveRequested.into()),
        (tr!("common-share"), EditorAction::Share.into()),
        (tr!("common-paste"), Paste.into()),
        (tr!("editor-new"), EditorAction::New.into()),
        (tr!("common-open"), ChooseFile::to_open().into()),
        (tr!("editor-files"), OpenPage::new(FilesPage).into()),
        if finder.is_running() {
            (tr!("finder-stop"), FindLevel::Stop.into())
        } else {
            (tr!("finder-title"), FindLevel::AskForDifficulty.into())
        },
    ]
}

/// How a tile of the tool palette looks.
struct TileFace {
    name: LocalizedText,
    art: Art,
    tint: Color,
}

fn tool_face(tool: Tool) -> TileFace {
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

/// The choosers for the rows, the columns and the wreck rule.
fn choosers(draft: &Draft) -> [Widget; 3] {
    let board = &draft.level().board;
    let level = draft.level();
    let type_size = OpenPage::new(
        TextPrompt::new(
            tr!("editor-size-prompt"),
            format!("{} x {}", board.rows(), board.cols()),
            EditorAction::SetSize,
        )
        .selected(),
    );
    let wrecks =
        if level.push_wrecks { tr!("editor-pushable-wrecks") } else { on_off(level.wreck_rule) };
    [
        chooser(tr!("editor-rows"), board.rows().to_string(), |step| EditorAction::Resize {
            rows: step as i16,
            cols: 0,
        })
        .on_press(type_size.clone()),
        chooser(tr!("editor-columns"), board.cols().to_string(), |step| EditorAction::Resize {
            rows: 0,
            cols: step as i16,
        })
        .on_press(type_size),
        chooser(tr!("editor-wreck-rule"), wrecks, EditorAction::CycleWreckRule),
    ]
}

fn pause_items(
    draft: Single<&Draft, With<InEditor>>,
    state: Res<EditorState>,
    finder: Res<LevelFinder>,
) -> Vec<Widget> {
    let tool = chooser(tr!("editor-tool"), tool_face(state.tool).name, EditorAction::CycleTool);
    let wire =
        chooser(tr!("editor-wire"), (state.wire.index() + 1).to_string(), EditorAction::CycleWire);
    let buttons = grid(2, 6.0, actions(&finder).map(|(name, event)| closing_button(name, event)));
    [tool].into_iter().chain(choosers(&draft)).chain([buttons, wire]).collect()
}

/// Marks the keyboard's cursor, and crosses out what the level does not need.
fn mark_cells(state: Res<EditorState>, analysis: DraftAnalysis, mut overlays: ResMut<Overlays>) {
    overlays.extend(
        state
            .cursor
            .map(|cell| Overlay::new(Art::Target, centre(cell), 1.05, Depth::Over).tinted(ACCENT)),
    );
    let cross =
        |&cell| Overlay::new(Art::Cross, centre(cell) + 0.3, 0.42, Depth::Effect).tinted(DANGER);
    overlays.extend(analysis.needless().iter().map(cross));
}

fn describe_rating(rating: &Rating, needless: usize) -> LocalizedText {
    let foresight = rating.foresight;
    let waiting = rating.waiting;
    let figures = match rating.shortest_wins {
        wins @ ..1_000_000 => tr!("analysis-rating", foresight, waiting, wins),
        _ => tr!("analysis-rating-many-wins", foresight, waiting),
    };
    let needs = (!rating.needs.is_empty()).then(|| {
        tr!(
            "analysis-needs",
            parts = LocalizedText::list(rating.needs.iter().map(|need| need.label()), ", ")
        )
    });
    figures.and(needs).and((needless > 0).then(|| tr!("analysis-needless-pieces", needless)))
}

/// A tile for each tool, and one that changes the wire.
fn tool_palette(state: &EditorState) -> Widget {
    let tile = |TileFace { name, art, tint }, event| {
        let picture = image(art, 26.0).colour(tint);
        column(0.0)
            .centred()
            .height(44.0)
            .fill(SURFACE, 8.0)
            .child(picture)
            .child(label(&name, 11.0))
            .pressable(name, event)
    };
    let tools = Tool::all(state.wire).map(|tool| {
        let face = tool_face(tool);
        let name = face.name.clone();
        let tile = tile(face, EditorAction::SelectTool(tool))
            .role(Role::RadioButton, name)
            .state(WidgetState::On(tool == state.tool));
        if tool == state.tool { tile.outline(ACCENT) } else { tile }
    });
    let (colour, symbol) = wire_look(state.wire);
    let wire = tile(
        TileFace {
            name: tr!("editor-wire-number", number = state.wire.index() + 1),
            art: symbol,
            tint: colour,
        },
        EditorAction::CycleWire(1),
    )
    .keyed("wire");
    grid(5, 4.0, tools.into_iter().chain([wire]))
}

fn describe_panel(
    draft: Single<&Draft, With<InEditor>>,
    state: Res<EditorState>,
    finder: Res<LevelFinder>,
    bindings: Res<KeyBindings>,
    analysis: DraftAnalysis,
    mut subtitle: ResMut<WindowSubtitle>,
    mut redraw: ResMut<Redraw>,
    mut ui: ResMut<Ui>,
) {
    let (words, outline) = match analysis.verdict(draft.level()) {
        DraftVerdict::Incomplete(flaw) => (tr!("analysis-not-a-level", flaw), DANGER),
        DraftVerdict::Checking { positions: states } => {
            redraw.request_in(0.1);
            (tr!("analysis-checking", states), CONTROL)
        }
        DraftVerdict::Winnable { par } => (tr!("analysis-winnable", par), SUCCESS),
        DraftVerdict::Unwinnable => (tr!("analysis-unwinnable").into(), DANGER),
        DraftVerdict::Unknown => (tr!("analysis-too-large").into(), CONTROL),
    };
    let name =
        draft.level().name.as_ref().map_or(tr!("common-untitled").into(), LocalizedText::from);
    let heading = if draft.is_saved() { tr!("common-editor") } else { tr!("editor-title-unsaved") };
    subtitle.0 = Some(LocalizedText::list(
        [heading.into(), shorten_user_text(&name, 60), words.clone()],
        ", ",
    ));

    let rating = analysis
        .rating()
        .map(|rating| text(describe_rating(rating, analysis.needless().len()), 12.0).dim());
    let keys = [
        control_button(&bindings, Control::Undo),
        control_button(&bindings, Control::Redo),
        control_button(&bindings, Control::UseTool),
        control_button(&bindings, Control::NextTool),
        control_button(&bindings, Control::TryLevel),
        control_button(&bindings, Control::Menu),
    ];
    let mut buttons =
        actions(&finder).map(|(name, event)| button(name, event).height(27.0)).into_iter();
    // The last button, which finds a level, has a row to itself.
    let buttons = [grid(3, 4.0, buttons.by_ref().take(9)), grid(1, 4.0, buttons)];
    let panel = side_panel(heading, name)
        .style(|node| node.row_gap = px(6))
        .child(tool_palette(&state))
        .child(column(4.0).children(choosers(&draft).map(|chooser| chooser.height(27.0))))
        .child(column(4.0).children(buttons))
        .child(grid(2, 3.0, keys))
        .child(label(tr!("editor-instructions"), 12.0).dim());
    ui.show(
        Layer::Panel,
        panel.child(spacer()).child(text_box(words).outline(outline).children(rating)),
    );
}

fn show_tooltip(mut tooltip: CellTooltip) {
    tooltip.show(|_| Vec::new());
}
