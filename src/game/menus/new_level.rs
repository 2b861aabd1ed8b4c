//! Generated levels: a new one, or one by its ID.

use bevy::prelude::*;

use crate::game::flow::{CopyText, OpenId, OpenTypedId};
use crate::game::ui::theme::{GOLD, NIGHT};
use crate::game::ui::{
    AddPage, Entry, OpenPage, Page, ReplacePage, Widget, back_button, button, chooser, column,
    cycle, grid, label, link, row, text, titled_card,
};
use crate::search::{Difficulty, LevelId, Mode, fresh_seed};

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe).add_observer(show);
}

#[derive(Clone)]
struct NewLevelPage(LevelId);

impl Page for NewLevelPage {}

#[derive(Event, Clone)]
pub(super) struct ShowNewLevel;

fn show(_: On<ShowNewLevel>, mut commands: Commands) {
    let id = LevelId { mode: Mode::Escort, difficulty: Difficulty::Easy, seed: fresh_seed() };
    commands.trigger(OpenPage::new(NewLevelPage(id)));
}

fn describe(In(NewLevelPage(id)): In<NewLevelPage>) -> Widget {
    let changing = |change: fn(&mut LevelId, i32)| {
        let id = id.clone();
        move |step| {
            let mut id = id.clone();
            change(&mut id, step);
            ReplacePage::new(NewLevelPage(id))
        }
    };
    let about = match id.mode {
        Mode::Classic => "An open board, as in problem 8972. Make them all collide.",
        Mode::Escort => "Chips, crazy Arduinos, and a robot to bring home.",
        Mode::Circuit => "Gates and crates. Change the board, and the robot's search answers.",
        Mode::Maze => "Problem 1726. Dock the robot in the fewest commands.",
    };
    let mode = changing(|id, step| id.mode = cycle(&Mode::ALL, id.mode, step));
    let difficulty =
        changing(|id, step| id.difficulty = cycle(&Difficulty::ALL, id.difficulty, step));
    let name = label(id.to_string(), 18.0).bold().ink(GOLD);
    let buttons = [
        button("Another seed", changing(|id, _| id.seed = fresh_seed())(0)),
        button("Copy the ID", CopyText::level_id(&id)),
        link(
            "Type an ID",
            Entry::new("A level ID, as in escort-easy-42", String::new(), OpenTypedId),
        ),
        back_button(),
    ];
    titled_card("New level", 460.0)
        .child(chooser("Mode", id.mode.name(), mode))
        .child(chooser("Difficulty", id.difficulty.name(), difficulty))
        .child(column(0.0).pad(0.0, 6.0).child(text(about, 14.0).dim()))
        .child(row(0.0).centred().height(42.0).fill(NIGHT, 8.0).child(name))
        .child(button("Play", OpenId(id.clone())).preferred(true))
        .child(grid(2, 6.0, buttons))
}
