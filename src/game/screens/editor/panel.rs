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
    self, AddPage, Entry, Layer, OpenPage, Ui, Widget, button, chooser, column, control_button,
    grid, image, item, label, named_control, note, shorten, text,
};
use crate::game::view::{Depth, Mark, Marks, centre, look_of, wire_look};
use crate::rules::{Fixture, Keypad};
use crate::search::Rating;
use crate::words::count;

pub(super) fn plugin(app: &mut App) {
    app.add_pause_items(Screen::Editor, pause_items);
    app.add_systems(
        Update,
        (describe, mark_cells).in_set(GameSystems::Describe).run_if(in_state(Screen::Editor)),
    );
}

fn actions(finder: &Finder) -> [(&'static str, Signal); 10] {
    [
        ("Play it", EditorAction::Try.into()),
        ("Watch", EditorAction::Watch.into()),
        ("Details", OpenPage::new(DetailsPage).into()),
        ("Save", SaveRequested.into()),
        ("Share", EditorAction::Share.into()),
        ("Paste", Paste.into()),
        ("New", EditorAction::New.into()),
        ("Open…", ChooseFile::to_open().into()),
        ("Files", OpenPage::new(FilesPage).into()),
        if finder.is_running() {
            ("Stop", Find::Stop.into())
        } else {
            ("Find a level", Find::AskForDifficulty.into())
        },
    ]
}

/// A tool's name, its picture and that picture's tint.
fn face(tool: Tool) -> (&'static str, Art, Color) {
    let (name, art) = match tool {
        Tool::Wall => ("Wall", Art::Chip),
        Tool::Piece(kind) => (look_of(kind).label, look_of(kind).portrait),
        Tool::Player => ("Player", Art::Player),
        Tool::Robot => ("Robot", Art::Robot),
        Tool::Dock => ("Dock", Art::Dock),
        Tool::Erase => ("Erase", Art::Hatch),
        Tool::Fixture(Fixture::Button(_)) => ("Button", Art::Button),
        Tool::Fixture(Fixture::Gate(_)) => ("Gate", Art::Gate),
        Tool::Fixture(Fixture::Trap(_)) => ("Open gate", Art::Gateway),
    };
    (
        name,
        art,
        if let Tool::Fixture(fixture) = tool { wire_look(fixture.wire()).0 } else { Color::WHITE },
    )
}

fn choosers(draft: &Draft) -> [Widget; 3] {
    let (board, level) = (&draft.level.board, &draft.level);
    let type_size = OpenPage::new(Entry::new(
        "Rows and columns",
        format!("{} x {}", board.rows(), board.cols()),
        EditorAction::SetSize,
    ));
    let wrecks = if level.push_wrecks { "Pushable" } else { ui::on_off(level.wreck_rule) };
    [
        chooser("Rows", board.rows().to_string(), |step| EditorAction::Resize(step as i16, 0))
            .on_press(type_size.clone()),
        chooser("Columns", board.cols().to_string(), |step| EditorAction::Resize(0, step as i16))
            .on_press(type_size),
        chooser("Wreck rule", wrecks, EditorAction::TurnWreckRule),
    ]
}

fn pause_items(draft: Res<Draft>, finder: Res<Finder>) -> Vec<Widget> {
    let tool = chooser("Tool", face(draft.tool).0, EditorAction::TurnTool);
    let wire = chooser("Wire", (draft.wire.index() + 1).to_string(), EditorAction::TurnWire);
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

fn describe_rating(rating: &Rating, needless: usize) -> String {
    let wins = match usize::try_from(rating.shortest_wins) {
        Ok(wins @ ..1_000_000) => count(wins, "shortest win"),
        _ => "a million shortest wins or more".into(),
    };
    let mut words = format!("Foresight {}, waiting {}, {wins}.", rating.foresight, rating.waiting);
    if !rating.needs.is_empty() {
        let needs: Vec<&str> = rating.needs.iter().map(|&need| need.into()).collect();
        words += &format!(" Needs {}.", needs.join(", "));
    }
    if needless > 0 {
        words += &format!(" Crossed out: {}.", count(needless, "needless piece"));
    }
    words
}

fn palette(draft: &Draft) -> Widget {
    let tile = |(name, art, tint): (&str, Art, Color), event| {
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
        let tile = tile(face(tool), EditorAction::Take(tool));
        if tool == draft.tool { tile.outline(GOLD) } else { tile }
    });
    let (colour, symbol) = wire_look(draft.wire);
    let wire = tile(
        (&format!("Wire {}", draft.wire.index() + 1), symbol, colour),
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
        Verdict::Incomplete(flaw) => (format!("Not a level yet: {flaw}"), DANGER),
        Verdict::Checking(states) => {
            awake.wake_in(0.1);
            (format!("Checking: {states} positions so far"), KEY)
        }
        Verdict::Winnable(par) => (format!("Winnable in {}", count(par as usize, "turn")), MINT),
        Verdict::Unwinnable => ("Unwinnable".into(), DANGER),
        Verdict::Unknown => ("Unknown: too large to solve".into(), KEY),
    };
    let name = draft.level.name.as_deref().unwrap_or("Untitled");
    let state = if draft.is_saved() { "Editor" } else { "Editor, not saved" };
    caption.0 = format!("{state}, {}, {words}", shorten(name, 60));

    let rating = findings
        .rating()
        .map(|rating| text(describe_rating(rating, findings.needless().len()), 12.0).dim());
    let keys = [
        control_button(&bindings, Control::Undo),
        control_button(&bindings, Control::Redo),
        named_control(&bindings, Control::Move(Keypad::Stay), "Use the tool"),
        named_control(&bindings, Control::Hint, "Next tool"),
        named_control(&bindings, Control::Autoplay, "Play it"),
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
        .child(label("Drag anything to move it. A click turns the robot.", 12.0).dim());
    ui.show(
        Layer::Panel,
        panel.child(ui::spacer()).child(note(words).outline(edge).children(rating)),
    );
}
