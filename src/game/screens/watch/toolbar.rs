//! The bar above the board, and the same things again for the pause menu.

use bevy::prelude::*;

use super::actions::{WatchAction, actions};
use super::mazes::{ExamplesPage, ask_for_size};
use super::panel::speed_chooser;
use super::picture::SavePicture;
use crate::game::base::{GameSystems, Screen, Signal};
use crate::game::flow::SaveRequested;
use crate::game::screens::playback::{Playback, Programme, Teaching, cells_of};
use crate::game::ui::theme::{CARD, GOLD, INK, KEY, NIGHT, PANEL_WIDTH};
use crate::game::ui::{
    AddPage, Layer, OpenPage, Toast, Ui, Widget, chooser, column, cycle, grid, item, label, on_off,
    row,
};
use crate::search::{Lesson, Method};
use crate::words::{Phrase, say};

pub(super) const HEIGHT: f32 = 72.0;

pub(super) fn plugin(app: &mut App) {
    app.add_pause_items(Screen::Watch, pause_items);
    app.add_systems(Update, describe.in_set(GameSystems::Describe).run_if(in_state(Screen::Watch)));
}

pub(super) fn has_toolbar(playback: &Playback) -> bool {
    matches!(playback.programme, Programme::Autopilot { .. }) && !playback.teaching.hides_panel
}

/// The event for a way of showing the search that needs a lesson.
fn teach(playback: &Playback, teaching: Teaching) -> Signal {
    match cells_of(&playback.level) <= Lesson::MOST_CELLS {
        true => WatchAction::Teach(teaching).into(),
        false => Toast::warning(say!("watch-needs-board-at")).into(),
    }
}

fn switches(playback: &Playback) -> [(Phrase, bool, Signal); 3] {
    let now = playback.teaching;
    [
        (
            say!("watch-one-state"),
            now.by_state,
            teach(playback, Teaching { by_state: !now.by_state, ..now }),
        ),
        (
            say!("watch-numbers"),
            now.numbers,
            WatchAction::Teach(Teaching { numbers: !now.numbers, ..now }).into(),
        ),
        (
            say!("common-fewest-cells"),
            now.fewest_cells,
            teach(playback, Teaching { fewest_cells: !now.fewest_cells, ..now }),
        ),
    ]
}

/// The last two are for replays too.
fn tools(playback: &Playback) -> [(Phrase, Signal); 8] {
    let hides_panel = !playback.teaching.hides_panel;
    [
        (say!("common-examples"), OpenPage::new(ExamplesPage).into()),
        (say!("watch-empty-too"), ask_for_size().into()),
        (say!("watch-clear"), WatchAction::Clear.into()),
        (say!("common-undo"), WatchAction::Undo.into()),
        (say!("common-redo"), WatchAction::Redo.into()),
        (say!("common-save"), SaveRequested.into()),
        (say!("watch-picture"), SavePicture.into()),
        (
            if hides_panel { say!("watch-hide-panel") } else { say!("watch-show-panel") },
            WatchAction::Teach(Teaching { hides_panel, ..playback.teaching }).into(),
        ),
    ]
}

fn describe(playback: Res<Playback>, mut ui: ResMut<Ui>) {
    if !has_toolbar(&playback) {
        return;
    }
    let key = |name: Phrase, is_on: bool, rest: Color, event: Signal| {
        let face = label(name, 12.0).bold().ink(if is_on { NIGHT } else { INK });
        row(0.0)
            .centred()
            .height(26.0)
            .pad(10.0, 0.0)
            .fill(if is_on { GOLD } else { rest }, 6.0)
            .child(face)
            .on_press(event)
    };
    let methods = Method::ALL.map(|method| {
        key(
            method.name(),
            method == playback.teaching.method,
            KEY,
            teach(&playback, Teaching { method, ..playback.teaching }),
        )
    });
    let search =
        row(14.0).child(row(2.0).children(methods)).child(row(6.0).children(
            switches(&playback).map(|(name, is_on, event)| key(name, is_on, KEY, event)),
        ));
    let maze =
        row(6.0).children(tools(&playback).map(|(name, event)| key(name, false, CARD, event)));
    let stretch = |node: &mut Node| {
        (node.position_type, node.left, node.right) =
            (PositionType::Absolute, px(0), px(PANEL_WIDTH))
    };
    ui.show(
        Layer::Bar,
        column(6.0)
            .centred()
            .height(HEIGHT)
            .fill(NIGHT, 0.0)
            .style(stretch)
            .solid()
            .children([search, maze]),
    );
}

fn pause_items(playback: Res<Playback>) -> Vec<Widget> {
    let is_maze = matches!(playback.programme, Programme::Autopilot { .. });
    let actions = actions(&playback).into_iter().map(|(name, action)| (name, action.into()));
    let all = actions.chain(tools(&playback).into_iter().skip(if is_maze { 0 } else { 6 }));
    let mut items = vec![
        grid(
            if is_maze { 3 } else { 2 },
            6.0,
            all.map(|(name, event): (_, Signal)| item(name, event)),
        ),
        speed_chooser(&playback),
    ];
    if is_maze {
        let now = playback.teaching;
        let [back, on] = [-1, 1].map(|step| {
            teach(&playback, Teaching { method: cycle(&Method::ALL, now.method, step), ..now })
        });
        items.push(chooser(say!("watch-search"), now.method.name(), move |step| {
            if step < 0 { back.clone() } else { on.clone() }
        }));
        items.extend(
            switches(&playback)
                .map(|(name, is_on, event)| chooser(name, on_off(is_on), move |_| event.clone())),
        );
    }
    items
}
