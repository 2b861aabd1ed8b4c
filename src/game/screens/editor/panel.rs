//! The editor's panel, and the same things again for its menu.

use bevy::prelude::*;

use super::actions::EditorAction;
use super::check::{Findings, Verdict};
use super::draft::Draft;
use super::saving::{Export, SaveAs};
use crate::formats::Problem;
use crate::game::base::{Art, Awake, Caption, GameSystems, Screen, Signal};
use crate::game::controls::{Bindings, Control};
use crate::game::flow::{ChooseFile, SaveRequested};
use crate::game::screens::tools::Tool;
use crate::game::ui::theme::{CARD, DANGER, GOLD, KEY, MINT};
use crate::game::ui::{
    self, AddPage, Layer, Ui, Widget, button, chooser, column, control_button, grid, image, item,
    label, named_control, note, shorten,
};
use crate::game::view::{Depth, Mark, Marks, centre};
use crate::rules::Keypad;
use crate::words::count;

pub(super) fn plugin(app: &mut App) {
    app.add_pause_items(Screen::Editor, pause_items);
    app.add_systems(
        Update,
        describe.in_set(GameSystems::Describe).run_if(in_state(Screen::Editor)),
    );
}

fn actions() -> [(&'static str, Signal); 8] {
    [
        ("Play it", EditorAction::Try.into()),
        ("Rename", EditorAction::AskForName.into()),
        ("Save", SaveRequested.into()),
        ("Save as…", SaveAs.into()),
        ("New", EditorAction::New.into()),
        ("Open…", ChooseFile::to_open().into()),
        ("Export 8972", Export(Problem::Chase).into()),
        ("Export 1726", Export(Problem::Robot).into()),
    ]
}

fn choosers(draft: &Draft) -> [Widget; 3] {
    let (board, wreck_rule) = (&draft.level.board, draft.level.wreck_rule);
    [
        chooser("Rows", board.rows().to_string(), |step| EditorAction::Resize(step as i16, 0)),
        chooser("Columns", board.cols().to_string(), |step| EditorAction::Resize(0, step as i16)),
        chooser("Wreck rule", ui::on_off(wreck_rule), |_| EditorAction::ToggleWreckRule),
    ]
}

fn pause_items(draft: Res<Draft>) -> Vec<Widget> {
    let tool = draft.tool;
    let take = move |step| EditorAction::Take(ui::cycle(&Tool::ALL, tool, step));
    let buttons = grid(2, 6.0, actions().map(|(name, event)| item(name, event)));
    [chooser("Tool", tool.face().0, take)]
        .into_iter()
        .chain(choosers(&draft))
        .chain([buttons])
        .collect()
}

fn describe(
    draft: Res<Draft>,
    findings: Findings,
    bindings: Res<Bindings>,
    mut caption: ResMut<Caption>,
    mut awake: ResMut<Awake>,
    mut marks: ResMut<Marks>,
    mut ui: ResMut<Ui>,
) {
    marks.extend(
        draft
            .cursor
            .map(|cell| Mark::new(Art::Target, centre(cell), 1.05, Depth::Over).tinted(GOLD)),
    );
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
    let (name, state) = (
        draft.level.name.as_deref().unwrap_or("Untitled"),
        if draft.is_saved() { "Editor" } else { "Editor, not saved" },
    );
    caption.0 = format!("{state}, {}, {words}", shorten(name, 60));

    let tool_button = |tool: Tool| {
        let face: Widget = column(1.0)
            .centred()
            .height(54.0)
            .fill(CARD, 8.0)
            .child(image(tool.face().1, 30.0))
            .child(label(tool.face().0, 12.0));
        let face: Widget = face.on_press(EditorAction::Take(tool));
        if tool == draft.tool { face.outline(GOLD) } else { face }
    };
    let keys: [Widget; 6] = [
        control_button(&bindings, Control::Undo),
        control_button(&bindings, Control::Redo),
        named_control(&bindings, Control::Move(Keypad::Stay), "Use the tool"),
        named_control(&bindings, Control::Hint, "Next tool"),
        named_control(&bindings, Control::Autoplay, "Play it"),
        control_button(&bindings, Control::Menu),
    ];
    let panel: Widget = ui::panel(state, name)
        .style(|node| node.row_gap = px(10))
        .child(grid(4, 6.0, Tool::ALL.map(tool_button)))
        .child(column(5.0).children(choosers(&draft).map(|chooser| chooser.height(30.0))))
        .child(grid(2, 5.0, actions().map(|(name, act)| button(name, act).height(30.0))))
        .child(grid(2, 3.0, keys))
        .child(label("Drag a piece to move it; click it to turn it.", 13.0).dim());
    ui.show(Layer::Panel, panel.child(ui::spacer()).child(note(words).outline(edge)));
}
