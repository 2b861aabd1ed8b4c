//! The panel beside the autopilot or a replay.

use bevy::prelude::*;

use super::actions::{WatchAction, actions};
use super::keys::word;
use super::story::Story;
use crate::game::base::{Campaign, Caption, GameSystems, LevelWords, Screen};
use crate::game::controls::Control;
use crate::game::screens::playback::{Playback, Programme};
use crate::game::screens::steering::KeypadPanel;
use crate::game::ui::theme::{CARD, DANGER, DIM, GOLD, INK, NIGHT};
use crate::game::ui::{
    self, Layer, Ui, Widget, brief, button, chooser, column, command_list, grid, label, note, row,
    section,
};
use crate::rules::Outcome;
use crate::search::Method;
use crate::sim::{Actors, History, Order, Status};
use crate::words::{Phrase, Words, say};

const CONTROLS: [Control; 4] = [Control::ZoomIn, Control::ZoomOut, Control::Fit, Control::Menu];
const MOVES_PER_PAGE: usize = 20;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(GameSystems::Describe).run_if(in_state(Screen::Watch)));
}

pub(super) fn speed_chooser(playback: &Playback) -> Widget {
    let speed = playback.speed();
    let name = if speed.is_finite() {
        say!("watch-speed-s", speed = speed as u32)
    } else {
        say!("watch-instant").into()
    };
    chooser(say!("watch-speed"), name, WatchAction::ChangeSpeed)
}

/// The parts in which the two programmes differ.
struct Parts {
    kind: Phrase,
    stats: Widget,
    list: Widget,
    /// For the title bar.
    state: Words,
    footer: Widget,
}

fn describe(
    playback: Res<Playback>,
    (status, history): (Res<Status>, Res<History>),
    actors: Actors,
    story: Res<Story>,
    campaign: Res<Campaign>,
    keypad: KeypadPanel,
    mut caption: ResMut<Caption>,
    mut ui: ResMut<Ui>,
) {
    let LevelWords { name, tip, .. } = campaign.words_of(&playback.level);
    let Parts { kind, stats, list, state, footer } = match &playback.programme {
        Programme::Autopilot { .. } => autopilot_parts(&playback, &status, tip),
        Programme::Replay { ending, .. } => replay_parts(
            &playback,
            ending.clone().unwrap_or_default(),
            &story,
            &status,
            &history,
            actors.crazies_left(),
        ),
    };

    caption.0 = Some(Words::list([kind.into(), brief(&name, 60), state], ", "));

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

fn autopilot_parts(playback: &Playback, status: &Status, tip: Option<Words>) -> Parts {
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
            say!("watch-search-spreads-out")
        }
        Method::FromRobot => say!("watch-search-spreads-out-from"),
        Method::AStar => {
            say!("watch-tries-first-what")
        }
    };
    let (state, footer) = match status.outcome {
        _ if !playback.is_ready() => {
            (say!("watch-searching").into(), note(say!("watch-robot-plans-its")))
        }
        _ if is_searching => (say!("watch-search-wave", wave), note(about)),
        Outcome::Won => (
            say!("watch-docked-after", commands = status.turn),
            note(say!("watch-docked-after-fewest", commands = status.turn)),
        ),
        _ if commands.is_empty() => {
            (say!("watch-no-route").into(), note(say!("watch-no-route-robot")).outline(DANGER))
        }
        _ => (
            say!("watch-command", number = status.turn, commands = commands.len()),
            note(say!("watch-draw-erase-walls")),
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
        kind: if playback.is_touring() {
            say!("watch-autopilot-tour")
        } else {
            say!("watch-autopilot")
        },
        stats: ui::stats([
            (say!("common-wave"), wave.to_string()),
            (say!("watch-states"), states.to_string()),
            (say!("common-commands"), total),
        ]),
        list: command_list(if is_searching { &[] } else { commands }, Some(status.turn), 2),
        state,
        footer: tip
            .filter(|_| is_searching || !commands.is_empty())
            .map_or(footer, |tip| note(brief(tip, 130))),
    }
}

fn replay_parts(
    playback: &Playback,
    ending: Words,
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
        _ if status.turn == 0 && playback.turns > 0 && !playback.is_running() => {
            note(say!("watch-6-steps-through"))
        }
        _ if status.turn < playback.turns && story.words.is_empty() => {
            note(say!("watch-nobody-was-destroyed"))
        }
        _ if status.turn < playback.turns => note(Words::list(&story.words, "\n")),
        outcome if outcome.is_lost() => note(ending).outline(DANGER),
        _ => note(Words::list(story.words.iter().chain([&ending]), "\n")),
    };
    Parts {
        kind: say!("watch-replay"),
        stats: ui::stats([
            (say!("common-turn"), status.turn.to_string()),
            (say!("watch-of"), playback.turns.to_string()),
            (say!("watch-crazy"), crazies.to_string()),
        ]),
        list: section(say!("watch-moves"), column(0.0).height(56.0).child(moves)),
        state: say!("watch-turn", turn = status.turn, outcome = status.outcome.label()),
        footer,
    }
}
