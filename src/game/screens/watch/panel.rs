//! The panel beside the autopilot or a replay.

use bevy::prelude::*;

use super::{Programme, Show, actions, speed_chooser, timeline};
use crate::game::GameSystems;
use crate::game::input::Control;
use crate::game::platform::Caption;
use crate::game::screens::Screen;
use crate::game::screens::steering::{Hint, KeypadPanel};
use crate::game::ui::theme::{CARD, DANGER, DIM, GOLD, INK, NIGHT};
use crate::game::ui::{
    self, Layer, Ui, Widget, button, column, command_list, count, grid, label, note, row, section,
    shorten,
};
use crate::rules::{Command, Outcome};
use crate::sim::{Cast, History, Order, Pathfinder, Status};

const CONTROLS: [Control; 4] = [Control::ZoomIn, Control::ZoomOut, Control::Fit, Control::Menu];
const MOVES_PER_PAGE: usize = 20;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Watch), |mut hint: ResMut<Hint>| hint.0 = None);
    app.add_systems(Update, describe.in_set(GameSystems::Describe).run_if(in_state(Screen::Watch)));
}

/// The parts in which the two programmes differ.
struct Parts {
    kind: &'static str,
    stats: Widget,
    list: Widget,
    /// For the title bar.
    state: String,
    footer: Widget,
}

fn describe(
    show: Res<Show>,
    (status, history, pathfinder): (Res<Status>, Res<History>, Res<Pathfinder>),
    cast: Cast,
    keypad: KeypadPanel,
    mut caption: ResMut<Caption>,
    mut ui: ResMut<Ui>,
) {
    let Parts { kind, stats, list, state, footer } = match &show.programme {
        Programme::Autopilot { commands, .. } => {
            autopilot_parts(&show, commands, &status, &pathfinder)
        }
        Programme::Replay { ending, .. } => {
            replay_parts(&show, ending, &status, &history, cast.crazies().len())
        }
    };
    let name: &str = show.level.name.as_deref().unwrap_or("Untitled");
    caption.0 = format!("{kind}, {}, {state}", shorten(name, 60));

    let track: Widget = column(0.0)
        .pad(0.0, 6.0)
        .child(ui::bar(show.at as f32 / show.end().max(1) as f32))
        .on_slide(|world, share| {
            let mut show = world.resource_mut::<Show>();
            let at: usize = (share * show.end() as f32).round() as usize;
            show.pause_at(at);
        });
    let buttons = actions(&show).into_iter().map(|(name, act)| button(name, act).height(30.0));
    let panel: Widget = ui::panel(kind, name)
        .style(|node| node.row_gap = px(9))
        .children([stats, list, track, speed_chooser(&show).height(30.0)])
        .child(keypad.words(&CONTROLS, |key| Some(timeline::word(key, &show))))
        .child(grid(2, 6.0, buttons));
    ui.show(Layer::Panel, panel.child(ui::spacer()).child(footer));
}

fn autopilot_parts(
    show: &Show,
    commands: &[Command],
    status: &Status,
    pathfinder: &Pathfinder,
) -> Parts {
    let is_searching: bool = show.at < show.waves;
    let wave: usize = show.at.min(show.waves.saturating_sub(1));
    let states: u64 =
        pathfinder.distances().map_or(0, |distances| distances.count_within(wave as u32));
    let (state, footer) = match status.outcome {
        _ if is_searching => (
            format!("search wave {wave}"),
            note("The search spreads out from the dock. Each arrowhead is one cell and facing."),
        ),
        Outcome::Won => (
            format!("docked after {}", count(status.turn, "command")),
            note(format!("Docked after {}: the fewest there are.", count(status.turn, "command"))),
        ),
        _ if commands.is_empty() => (
            "no route".into(),
            note(
                "No route: the robot can reach only the striped cells. Click a wall to open a way.",
            )
            .outline(DANGER),
        ),
        _ => (
            format!("command {} of {}", status.turn, commands.len()),
            note("Draw and erase walls. Drag the robot or the dock, or click to turn it."),
        ),
    };
    let total: String = if is_searching || commands.is_empty() && status.outcome != Outcome::Won {
        "–".into()
    } else {
        format!("{}/{}", status.turn, commands.len())
    };
    Parts {
        kind: if show.is_touring() { "Autopilot tour" } else { "Autopilot" },
        stats: ui::stats([
            ("Wave", wave.to_string()),
            ("States", states.to_string()),
            ("Commands", total),
        ]),
        list: command_list(if is_searching { &[] } else { commands }, Some(status.turn), 2),
        state,
        footer,
    }
}

fn replay_parts(
    show: &Show,
    ending: &str,
    status: &Status,
    history: &History,
    crazies: usize,
) -> Parts {
    let first: usize = status.turn.saturating_sub(1) / MOVES_PER_PAGE * MOVES_PER_PAGE;
    let chip = |(index, order): (usize, &Order)| {
        let (fill, ink) = if index + 1 == status.turn {
            (GOLD, NIGHT)
        } else {
            (CARD, if index < status.turn { DIM } else { INK })
        };
        let face: Widget = label(order.key().map_or('T', |key| key.digit()), 14.0).bold().ink(ink);
        row(0.0)
            .centred()
            .height(26.0)
            .fill(fill, 6.0)
            .child(face)
            .on_press(move |world| world.resource_mut::<Show>().pause_at(index + 1))
    };
    let moves: Widget = grid(
        10,
        4.0,
        history.orders().iter().enumerate().skip(first).take(MOVES_PER_PAGE).map(chip),
    );
    let footer: Widget = match status.outcome {
        _ if status.turn < show.turns => note("Point at a cell to read its row and column."),
        outcome if outcome.is_lost() => note(ending).outline(DANGER),
        _ => note(ending),
    };
    Parts {
        kind: "Replay",
        stats: ui::stats([
            ("Turn", status.turn.to_string()),
            ("Of", show.turns.to_string()),
            ("Crazy", crazies.to_string()),
        ]),
        list: section("Moves", column(0.0).height(56.0).child(moves)),
        state: format!("turn {}, {}", status.turn, status.outcome.name()),
        footer,
    }
}
