//! The panel beside the autopilot or a replay.

use bevy::prelude::*;

use super::actions::{WatchAction, actions};
use super::keys::word;
use super::story::Story;
use crate::game::base::{Caption, GameSystems, Screen};
use crate::game::controls::Control;
use crate::game::screens::playback::{Playback, Programme};
use crate::game::screens::steering::KeypadPanel;
use crate::game::ui::theme::{CARD, DANGER, DIM, GOLD, INK, NIGHT};
use crate::game::ui::{
    self, Layer, Ui, Widget, button, chooser, column, command_list, grid, label, note, row,
    section, shorten,
};
use crate::rules::Outcome;
use crate::search::Method;
use crate::sim::{Actors, History, Order, Status};
use crate::words::count;

const CONTROLS: [Control; 4] = [Control::ZoomIn, Control::ZoomOut, Control::Fit, Control::Menu];
const MOVES_PER_PAGE: usize = 20;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(GameSystems::Describe).run_if(in_state(Screen::Watch)));
}

pub(super) fn speed_chooser(playback: &Playback) -> Widget {
    let speed = playback.speed();
    let name = if speed.is_finite() { format!("{speed} / s") } else { "Instant".into() };
    chooser("Speed", name, WatchAction::ChangeSpeed)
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
    playback: Res<Playback>,
    (status, history): (Res<Status>, Res<History>),
    actors: Actors,
    story: Res<Story>,
    keypad: KeypadPanel,
    mut caption: ResMut<Caption>,
    mut ui: ResMut<Ui>,
) {
    let Parts { kind, stats, list, state, footer } = match &playback.programme {
        Programme::Autopilot { .. } => autopilot_parts(&playback, &status),
        Programme::Replay { ending, .. } => replay_parts(
            &playback,
            ending.as_deref().unwrap_or_default(),
            &story,
            &status,
            &history,
            actors.crazies_left(),
        ),
    };
    let name: &str = playback.level.name.as_deref().unwrap_or("Untitled");
    caption.0 = format!("{kind}, {}, {state}", shorten(name, 60));

    if playback.teaching.hides_panel {
        return;
    }
    let end = playback.end();
    let track: Widget = column(0.0)
        .pad(0.0, 6.0)
        .child(ui::bar(playback.at as f32 / playback.end().max(1) as f32))
        .on_slide(move |share| WatchAction::PauseAt((share * end as f32).round() as usize));
    let buttons = actions(&playback).into_iter().map(|(name, act)| button(name, act).height(30.0));
    let panel: Widget = ui::panel(kind, name)
        .style(|node| node.row_gap = px(9))
        .children([stats, list, track, speed_chooser(&playback).height(30.0)])
        .child(keypad.words(&CONTROLS, |key| Some(word(key, &playback))))
        .child(grid(2, 6.0, buttons));
    ui.show(Layer::Panel, panel.child(ui::spacer()).child(footer));
}

fn autopilot_parts(playback: &Playback, status: &Status) -> Parts {
    let commands = playback.plan().map_or(&[][..], |plan| &plan.commands);
    let is_searching = playback.at < playback.waves || !playback.is_ready();
    let (wave, states) = match playback.lesson() {
        Some((lesson, step)) => (lesson.wave_at(step), lesson.visited(step)),
        None => {
            let wave = playback.at.min(playback.waves.saturating_sub(1));
            (
                wave,
                playback.plan().and_then(|plan| plan.states.get(wave).copied()).unwrap_or(0)
                    as usize,
            )
        }
    };
    let about = match playback.lesson().map_or(Method::FromDock, |(lesson, _)| lesson.method) {
        Method::FromDock => {
            "The search spreads out from the dock. Each arrowhead is one cell and facing."
        }
        Method::FromRobot => "The search spreads out from the robot, as a contest solution's does.",
        Method::AStar => {
            "A* tries first what looks nearest. It is for comparison: the robot drives by BFS."
        }
    };
    let (state, footer) = match status.outcome {
        _ if !playback.is_ready() => ("searching".into(), note("The robot plans its route.")),
        _ if is_searching => (format!("search wave {wave}"), note(about)),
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
        Some(format!("{}/{}", status.turn, commands.len()))
            .filter(|both| both.len() < 10)
            .unwrap_or(status.turn.to_string())
    };
    Parts {
        kind: if playback.is_touring() { "Autopilot tour" } else { "Autopilot" },
        stats: ui::stats([
            ("Wave", wave.to_string()),
            ("States", states.to_string()),
            ("Commands", total),
        ]),
        list: command_list(if is_searching { &[] } else { commands }, Some(status.turn), 2),
        state,
        footer: playback
            .level
            .tip
            .as_deref()
            .filter(|_| is_searching || !commands.is_empty())
            .map_or(footer, |tip| note(shorten(tip, 130))),
    }
}

fn replay_parts(
    playback: &Playback,
    ending: &str,
    story: &Story,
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
            .on_press(WatchAction::PauseAt(index + 1))
    };
    let moves: Widget = grid(
        10,
        4.0,
        history.orders().iter().enumerate().skip(first).take(MOVES_PER_PAGE).map(chip),
    );
    let footer: Widget = match status.outcome {
        _ if status.turn == 0 && playback.turns > 0 && !playback.is_running() => note(
            "6 steps through the moves, and 5 plays them. Arrows show where the next move sends each one.",
        ),
        _ if status.turn < playback.turns && story.words.is_empty() => {
            note("Nobody was destroyed in this turn.")
        }
        _ if status.turn < playback.turns => note(&story.words),
        outcome if outcome.is_lost() => note(ending).outline(DANGER),
        _ => note(format!("{}\n{ending}", story.words).trim_start()),
    };
    Parts {
        kind: "Replay",
        stats: ui::stats([
            ("Turn", status.turn.to_string()),
            ("Of", playback.turns.to_string()),
            ("Crazy", crazies.to_string()),
        ]),
        list: section("Moves", column(0.0).height(56.0).child(moves)),
        state: format!("turn {}, {}", status.turn, status.outcome.name()),
        footer,
    }
}
