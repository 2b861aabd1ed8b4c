//! The editor's panel, and the same things again for its menu.

use bevy::prelude::*;

use super::actions::EditorAction;
use super::check::{Findings, Verdict};
use super::details::{DetailsPage, FilesPage};
use super::draft::Draft;
use super::finder::{Find, Finder};
use crate::game::base::{Art, Awake, Caption, GameSystems, Screen, Signal};
use crate::game::controls::{Bindings, Control};
use crate::game::flow::{ChooseFile, Paste, SaveRequested};
use crate::game::screens::tools::Tool;
use crate::game::ui::theme::{CARD, DANGER, GOLD, KEY, MINT};
use crate::game::ui::{
    self, AddPage, Entry, Layer, OpenPage, Ui, Widget, brief, button, chooser, column,
    control_button, grid, image, item, label, named_control, note, text,
};
use crate::game::view::{Depth, Mark, Marks, centre, look_of, wire_look};
use crate::rules::{Fixture, Keypad};
use crate::search::Rating;
use crate::words::{Phrase, Words, say};

pub(super) fn plugin(app: &mut App) {
    app.add_pause_items(Screen::Editor, pause_items);
    app.add_systems(
        Update,
        (describe, mark_cells).in_set(GameSystems::Describe).run_if(in_state(Screen::Editor)),
    );
}

fn actions(finder: &Finder) -> [(Phrase, Signal); 10] {
    [
        (say!("common-play"), EditorAction::Try.into()),
        (say!("common-watch"), EditorAction::Watch.into()),
        (say!("common-details"), OpenPage::new(DetailsPage).into()),
        (say!("common-save"), SaveRequested.into()),
        (say!("common-share"), EditorAction::Share.into()),
        (say!("common-paste"), Paste.into()),
        (say!("editor-new"), EditorAction::New.into()),
        (say!("common-open"), ChooseFile::to_open().into()),
        (say!("common-files"), OpenPage::new(FilesPage).into()),
        if finder.is_running() {
            (say!("editor-stop"), Find::Stop.into())
        } else {
            (say!("common-find-level"), Find::AskForDifficulty.into())
        },
    ]
}

/// A tool's name, its picture and that picture's tint.
fn face(tool: Tool) -> (Phrase, Art, Color) {
    let (name, art) = match tool {
        Tool::Wall => (say!("editor-wall"), Art::Chip),
        Tool::Piece(kind) => (look_of(kind).label, look_of(kind).portrait),
        Tool::Player => (say!("editor-player"), Art::Player),
        Tool::Robot => (say!("editor-robot"), Art::Robot),
        Tool::Dock => (say!("editor-dock"), Art::Dock),
        Tool::Erase => (say!("editor-erase"), Art::Hatch),
        Tool::Fixture(Fixture::Button(_)) => (say!("editor-button"), Art::Button),
        Tool::Fixture(Fixture::Gate(_)) => (say!("editor-gate"), Art::Gate),
        Tool::Fixture(Fixture::Trap(_)) => (say!("editor-open-gate"), Art::Gateway),
    };
    (
        name,
        art,
        if let Tool::Fixture(fixture) = tool { wire_look(fixture.wire()).0 } else { Color::WHITE },
    )
}

fn choosers(draft: &Draft) -> [Widget; 3] {
    let (board, level) = (&draft.level.board, &draft.level);
    let type_size = OpenPage::new(
        Entry::new(
            say!("editor-rows-columns"),
            format!("{} x {}", board.rows(), board.cols()),
            EditorAction::SetSize,
        )
        .selected(),
    );
    let wrecks =
        if level.push_wrecks { say!("editor-pushable") } else { ui::on_off(level.wreck_rule) };
    [
        chooser(say!("editor-rows"), board.rows().to_string(), |step| {
            EditorAction::Resize(step as i16, 0)
        })
        .on_press(type_size.clone()),
        chooser(say!("editor-columns"), board.cols().to_string(), |step| {
            EditorAction::Resize(0, step as i16)
        })
        .on_press(type_size),
        chooser(say!("editor-wreck-rule"), wrecks, EditorAction::TurnWreckRule),
    ]
}

fn pause_items(draft: Res<Draft>, finder: Res<Finder>) -> Vec<Widget> {
    let tool = chooser(say!("editor-tool"), face(draft.tool).0, EditorAction::TurnTool);
    let wire =
        chooser(say!("editor-wire"), (draft.wire.index() + 1).to_string(), EditorAction::TurnWire);
    let buttons = grid(2, 6.0, actions(&finder).map(|(name, event)| item(name, event)));
    [tool].into_iter().chain(choosers(&draft)).chain([buttons, wire]).collect()
}

fn mark_cells(draft: Res<Draft>, findings: Findings, mut marks: ResMut<Marks>) {
    marks.extend(
        draft
            .cursor
            .map(|cell| Mark::new(Art::Target, centre(cell), 1.05, Depth::Over).tinted(GOLD)),
    );
    let cross =
        |&cell| Mark::new(Art::Cross, centre(cell) + 0.3, 0.42, Depth::Effect).tinted(DANGER);
    marks.extend(findings.needless().iter().map(cross));
}

fn describe_rating(rating: &Rating, needless: usize) -> Words {
    let (foresight, waiting) = (rating.foresight, rating.waiting);
    let figures = match rating.shortest_wins {
        wins @ ..1_000_000 => say!("editor-foresight-waiting", foresight, waiting, wins),
        _ => say!("editor-foresight-waiting-million", foresight, waiting),
    };
    let needs = (!rating.needs.is_empty()).then(|| {
        say!(
            "editor-needs",
            parts = Words::list(rating.needs.iter().map(|need| need.label()), ", ")
        )
    });
    figures.and(needs).and((needless > 0).then(|| say!("editor-crossed-out", needless)))
}

fn palette(draft: &Draft) -> Widget {
    let tile = |(name, art, tint): (Words, Art, Color), event| {
        let picture = image(art, 26.0).ink(tint);
        column(0.0)
            .centred()
            .height(44.0)
            .fill(CARD, 8.0)
            .child(picture)
            .child(label(name, 11.0))
            .on_press(event)
    };
    let tools = Tool::all(draft.wire).map(|tool| {
        let (name, art, tint) = face(tool);
        let tile = tile((name.into(), art, tint), EditorAction::Take(tool));
        if tool == draft.tool { tile.outline(GOLD) } else { tile }
    });
    let (colour, symbol) = wire_look(draft.wire);
    let wire = tile(
        (say!("editor-wire-number", number = draft.wire.index() + 1), symbol, colour),
        EditorAction::TurnWire(1),
    );
    grid(5, 4.0, tools.into_iter().chain([wire]))
}

fn describe(
    (draft, finder, bindings): (Res<Draft>, Res<Finder>, Res<Bindings>),
    findings: Findings,
    mut caption: ResMut<Caption>,
    mut awake: ResMut<Awake>,
    mut ui: ResMut<Ui>,
) {
    let (words, edge) = match findings.verdict(&draft.level) {
        Verdict::Incomplete(flaw) => (say!("editor-not-level-yet", flaw), DANGER),
        Verdict::Checking(states) => {
            awake.wake_in(0.1);
            (say!("editor-checking-positions-so", states), KEY)
        }
        Verdict::Winnable(par) => (say!("editor-winnable", par), MINT),
        Verdict::Unwinnable => (say!("editor-unwinnable").into(), DANGER),
        Verdict::Unknown => (say!("editor-unknown-too-large").into(), KEY),
    };
    let name = draft.level.name.as_ref().map_or(say!("common-untitled").into(), Words::from);
    let state =
        if draft.is_saved() { say!("common-editor") } else { say!("editor-editor-not-saved") };
    caption.0 = Some(Words::list([state.into(), brief(&name, 60), words.clone()], ", "));

    let rating = findings
        .rating()
        .map(|rating| text(describe_rating(rating, findings.needless().len()), 12.0).dim());
    let keys = [
        control_button(&bindings, Control::Undo),
        control_button(&bindings, Control::Redo),
        named_control(&bindings, Control::Move(Keypad::Stay), say!("editor-use-tool")),
        named_control(&bindings, Control::Hint, say!("editor-next-tool")),
        named_control(&bindings, Control::Autoplay, say!("common-play")),
        control_button(&bindings, Control::Menu),
    ];
    let mut buttons =
        actions(&finder).map(|(name, event)| button(name, event).height(27.0)).into_iter();
    let buttons =
        [(3, 9), (1, 1)].map(|(columns, number)| grid(columns, 4.0, buttons.by_ref().take(number)));
    let panel = ui::panel(state, name)
        .style(|node| node.row_gap = px(6))
        .child(palette(&draft))
        .child(column(4.0).children(choosers(&draft).map(|chooser| chooser.height(27.0))))
        .child(column(4.0).children(buttons))
        .child(grid(2, 3.0, keys))
        .child(label(say!("editor-drag-anything-move"), 12.0).dim());
    ui.show(
        Layer::Panel,
        panel.child(ui::spacer()).child(note(words).outline(edge).children(rating)),
    );
}
