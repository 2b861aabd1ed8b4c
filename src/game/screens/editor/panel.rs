//! The editor's panel, and the same things again for its menu.

use bevy::prelude::*;

use super::{Check, Draft, edit, saving, try_it};
use crate::formats::Problem;
use crate::game::art::Art;
use crate::game::input::{Bindings, Control};
use crate::game::menus::{self, item};
use crate::game::platform::{Awake, Caption};
use crate::game::screens::Screen;
use crate::game::screens::advice::Advice;
use crate::game::screens::tools::Tool;
use crate::game::ui::theme::{CARD, DANGER, GOLD, KEY, MINT};
use crate::game::ui::{
    self, Layer, Ui, Widget, button, chooser, column, control_button, count, grid, image, label,
    named_control, note, shorten,
};
use crate::game::view::{Depth, Mark, Marks, centre};
use crate::game::{GameSystems, files};
use crate::rules::Keypad;
use crate::sim::Pathfinder;

const ACTIONS: [(&str, fn(&mut World)); 8] = [
    ("Play it", try_it),
    ("Rename", rename),
    ("Save", saving::save_if_editing),
    ("Save as…", saving::save_as),
    ("New", |world| edit(world, Draft::blank(), None)),
    ("Open…", files::choose_and_open),
    ("Export 8972", |world| saving::export(world, Problem::Chase)),
    ("Export 1726", |world| saving::export(world, Problem::Robot)),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        describe.in_set(GameSystems::Describe).run_if(in_state(Screen::Editor)),
    );
}

enum Verdict {
    Incomplete(&'static str),
    Checking(usize),
    Winnable(u32),
    Unwinnable,
    Unknown,
}

fn verdict(draft: &Draft, check: &Check, pathfinder: &Pathfinder) -> Verdict {
    let start = &draft.level.start;
    match (
        draft.level.flaw(),
        check.inquiry.advice(),
        start.robot.filter(|_| start.player.is_none()),
    ) {
        (Some(flaw), ..) => Verdict::Incomplete(flaw),
        _ if check.level.as_deref() != Some(&draft.level) => Verdict::Checking(0),
        (.., Some(robot))
            if pathfinder.distances().map(|distances| distances.dock()) == draft.level.dock =>
        {
            pathfinder.commands_left(robot).map_or(Verdict::Unwinnable, Verdict::Winnable)
        }
        (_, Some(Advice::Win(keys)), _) => Verdict::Winnable(keys.len() as u32),
        (_, Some(Advice::DeadEnd { .. }), _) => Verdict::Unwinnable,
        (_, Some(Advice::Unknown), _) => Verdict::Unknown,
        (_, None, _) => Verdict::Checking(check.inquiry.states()),
    }
}

/// The draft's par, if the solver has found it by now.
pub(super) fn proven_par(world: &World) -> Option<u32> {
    // On another screen the pathfinder holds another level's search.
    let is_shown: bool = Screen::of(world) == Screen::Editor;
    match verdict(world.resource(), world.resource(), world.resource()) {
        Verdict::Winnable(par) if is_shown => Some(par),
        _ => None,
    }
}

fn rename(world: &mut World) {
    let name: String = world.resource::<Draft>().level.name.clone().unwrap_or_default();
    menus::ask_for_text(world, "The level's name", name, |world, name| {
        world
            .resource_mut::<Draft>()
            .change(|level| level.name = Some(name).filter(|name| !name.is_empty()));
    });
}

fn choosers(draft: &Draft) -> [Widget; 3] {
    let (board, wreck_rule) = (&draft.level.board, draft.level.wreck_rule);
    [
        chooser("Rows", board.rows().to_string(), |world, step| {
            world.resource_mut::<Draft>().resize(step as i16, 0)
        }),
        chooser("Columns", board.cols().to_string(), |world, step| {
            world.resource_mut::<Draft>().resize(0, step as i16)
        }),
        chooser("Wreck rule", ui::on_off(wreck_rule), |world, _| {
            world.resource_mut::<Draft>().change(|level| level.wreck_rule ^= true)
        }),
    ]
}

pub(in crate::game::screens) fn menu_items(world: &World) -> Vec<Widget> {
    let draft: &Draft = world.resource();
    let tool: Widget = chooser("Tool", draft.tool.name(), |world, step| {
        let mut draft = world.resource_mut::<Draft>();
        draft.tool = ui::cycle(&Tool::ALL, draft.tool, step);
    });
    [tool]
        .into_iter()
        .chain(choosers(draft))
        .chain([grid(2, 6.0, ACTIONS.map(|(name, act)| item(name, act)))])
        .collect()
}

fn describe(
    (draft, check, pathfinder): (Res<Draft>, Res<Check>, Res<Pathfinder>),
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
    let (words, edge) = match verdict(&draft, &check, &pathfinder) {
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
            .child(image(tool.art(), 30.0))
            .child(label(tool.name(), 12.0));
        let face: Widget = face.on_press(move |world| world.resource_mut::<Draft>().tool = tool);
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
        .child(grid(2, 5.0, ACTIONS.map(|(name, act)| button(name, act).height(30.0))))
        .child(grid(2, 3.0, keys))
        .child(label("Drag a piece to move it; click it to turn it.", 13.0).dim());
    ui.show(Layer::Panel, panel.child(ui::spacer()).child(note(words).outline(edge)));
}
