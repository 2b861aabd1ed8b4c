//! Other mazes for the autopilot: an empty board, and the examples of `assets/mazes`.

use std::sync::Arc;

use bevy::prelude::*;
use include_dir::{Dir, include_dir};

use super::actions::{NextMaze, WatchAction};
use super::drawing::OWN_NAME;
use crate::formats::read_text;
use crate::game::base::Signal;
use crate::game::screens::tools::parse_size;
use crate::game::ui::{
    AddPage, Entry, OpenPage, Page, Toast, Widget, back_button, item, text, titled_card,
};
use crate::rules::{Board, Cell, Facing, Level, Pose};

static EXAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/mazes");

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe);
}

#[derive(Clone)]
pub(super) struct ExamplesPage;

impl Page for ExamplesPage {}

fn describe(_: In<ExamplesPage>) -> Widget {
    let entry = |file: &include_dir::File| {
        let level = read_text("an example", file.contents_utf8()?).ok()?.level;
        Some(item(&level.name.clone()?, WatchAction::Leave(NextMaze::Given(level.into()))))
    };
    titled_card("Examples", 420.0)
        .child(text("Small mazes that each make one point.", 14.0).dim())
        .children(EXAMPLES.files().filter_map(entry))
        .child(back_button())
}

pub(super) fn ask_for_size() -> OpenPage {
    OpenPage::new(Entry::new("An empty board: rows and columns", "9 x 13".into(), |typed| {
        match parse_size(&typed) {
            Ok((rows, cols)) => {
                Signal::from(WatchAction::Leave(NextMaze::Given(empty(rows, cols))))
            }
            Err(advice) => Toast::warning(advice).into(),
        }
    }))
}

fn empty(rows: i16, cols: i16) -> Arc<Level> {
    let mut level = Level { name: Some(OWN_NAME.into()), ..Level::on(Board::open(rows, cols)) };
    level.start.robot = Some(Pose::new(Cell::new(0, 0), Facing::East));
    level.dock = Some(Pose::new(Cell::new(rows - 1, cols - 1), Facing::East));
    level.into()
}
