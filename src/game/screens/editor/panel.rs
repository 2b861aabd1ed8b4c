//! The editor's panel. The pause menu repeats its buttons and choosers.

use bevy::prelude::*;

use super::actions::EditorAction;
use super::analysis::DraftAnalysis;
use super::arranging::{ArrangePage, arrange_buttons, edge_buttons, size_button};
use super::details::{DetailsPage, FilesPage};
use super::finder::{FindLevel, LevelFinder};
use super::findings::describe_verdict;
use super::palette::{tool_face, tool_palette};
use super::proof_bar::BAR_HEIGHT;
use super::proof_page::{ProofPage, ProofTab};
use super::selection::Selector;
use super::state::{EditorState, EditorTool, InEditor};
use super::trials::TryDraft;
use crate::game::art::Art;
use crate::game::controls::{Control, KeyBindings};
use crate::game::events::AnyEvent;
use crate::game::files::{ChooseFile, Paste};
use crate::game::frame::{GameSystems, OnScreen, Screen, WindowSubtitle};
use crate::game::saving::SaveRequested;
use crate::game::screens::actions_page::add_actions_page;
use crate::game::screens::drawing::Draft;
use crate::game::screens::tooltip::CellTooltip;
use crate::game::ui::theme::ACCENT;
use crate::game::ui::{
    Layer, OpenPage, Ui, Widget, button, chooser, closing_button, column, control_button, grid,
    on_off, shorten_user_text, side_panel, spacer, text,
};
use crate::game::view::{Depth, Overlay, Overlays, ViewOptions, centre};
use crate::localization::{LocalizedText, MessageId, tr};
use crate::rules::Level;
use crate::sim::Terrain;

/// The height of the panel's buttons and choosers.
const ROW_HEIGHT: f32 = 27.0;

pub(super) fn plugin(app: &mut App) {
    add_actions_page(app, Screen::Editor, pause_items);
    app.add_systems(
        Update,
        (
            set_view_options.in_set(GameSystems::React),
            (describe_panel, mark_cursor, show_tooltip).in_set(GameSystems::Describe),
        )
            .in_set(OnScreen(Screen::Editor)),
    );
}

/// The name and the event of each button.
fn actions(finder: &LevelFinder) -> [(MessageId, AnyEvent); 10] {
    [
        (tr!("common-try-level"), TryDraft::Play.into()),
        (tr!("common-watch"), TryDraft::Watch.into()),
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
            (tr!("finder-title"), FindLevel::Ask.into())
        },
    ]
}

fn wreck_rule_chooser(level: &Level) -> Widget {
    let rule =
        if level.push_wrecks { tr!("editor-pushable-wrecks") } else { on_off(level.wreck_rule) };
    chooser(tr!("editor-wreck-rule"), rule, EditorAction::CycleWreckRule)
}

fn pause_items(
    draft: Single<&Draft, With<InEditor>>,
    state: Res<EditorState>,
    finder: Res<LevelFinder>,
) -> Vec<Widget> {
    let pages = [
        (tr!("proof-title"), OpenPage::new(ProofPage::at(ProofTab::Crux)).into()),
        (tr!("arrange-title"), OpenPage::new(ArrangePage).into()),
    ];
    let buttons = pages.into_iter().chain(actions(&finder));
    vec![
        chooser(tr!("editor-tool"), tool_face(state.tool).name, EditorAction::CycleTool),
        chooser(tr!("editor-wire"), state.wire.number().to_string(), EditorAction::CycleWire),
        wreck_rule_chooser(draft.level()),
        grid(2, 6.0, buttons.map(|(name, event)| closing_button(name, event))),
    ]
}

fn set_view_options(state: Res<EditorState>, mut view_options: ResMut<ViewOptions>) {
    view_options.shows_route = true;
    view_options.followed_cell = state.cursor;
    view_options.bottom_bar_height = BAR_HEIGHT;
}

fn mark_cursor(state: Res<EditorState>, terrain: Res<Terrain>, mut overlays: ResMut<Overlays>) {
    let target = |cell| Overlay::new(Art::Target, centre(cell), 1.05, Depth::Over).tinted(ACCENT);
    overlays.extend(state.cursor.filter(|&cell| terrain.contains(cell)).map(target));
}

fn describe_panel(
    draft: Single<&Draft, With<InEditor>>,
    state: Res<EditorState>,
    selector: Res<Selector>,
    finder: Res<LevelFinder>,
    bindings: Res<KeyBindings>,
    analysis: DraftAnalysis,
    mut subtitle: ResMut<WindowSubtitle>,
    mut ui: ResMut<Ui>,
) {
    let level = draft.level();
    let name = level.name.as_ref().map_or(tr!("common-untitled").into(), LocalizedText::from);
    let heading = if draft.is_saved() { tr!("common-editor") } else { tr!("editor-title-unsaved") };
    let (verdict, _) = describe_verdict(&analysis.verdict(level));
    subtitle.0 =
        Some(LocalizedText::list([heading.into(), shorten_user_text(&name, 60), verdict], ", "));

    // Below the palette is what goes with the tool in hand.
    let (tool_buttons, instructions) = match state.tool {
        EditorTool::Draw(_) => (edge_buttons(ROW_HEIGHT), tr!("editor-instructions").into()),
        EditorTool::Select => {
            let [turn, mirror, flip] =
                [Control::TurnSelection, Control::MirrorSelection, Control::FlipSelection]
                    .map(|control| bindings.label(control));
            (
                arrange_buttons(&selector, ROW_HEIGHT),
                tr!("arrange-instructions", turn, mirror, flip),
            )
        }
    };
    let mut buttons =
        actions(&finder).map(|(name, event)| button(name, event).height(ROW_HEIGHT)).into_iter();
    let rows = [
        tool_buttons,
        size_button(&level.board).height(ROW_HEIGHT),
        wreck_rule_chooser(level).height(ROW_HEIGHT),
        grid(3, 4.0, buttons.by_ref().take(9)).style(|node| node.margin.top = px(6)),
        // The last button, which finds a level, has a row to itself.
        grid(1, 4.0, buttons),
    ];
    let keys = [
        Control::Undo,
        Control::Redo,
        Control::UseTool,
        Control::NextTool,
        Control::TryLevel,
        Control::Proof,
        Control::Menu,
    ];
    let panel = side_panel(heading, name)
        .style(|node| node.row_gap = px(6))
        .child(tool_palette(&state))
        .child(column(4.0).children(rows))
        .child(text(instructions, 12.0).dim())
        .child(spacer())
        .child(grid(2, 3.0, keys.map(|control| control_button(&bindings, control))));
    ui.show(Layer::Panel, panel);
}

fn show_tooltip(mut tooltip: CellTooltip) {
    tooltip.show(|_| Vec::new());
}
