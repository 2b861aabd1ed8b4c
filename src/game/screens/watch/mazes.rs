//! Other mazes for the autopilot: an empty board, and the examples of `assets/mazes`.

use bevy::prelude::*;

use super::actions::{NextMaze, WatchAction};

use crate::game::base::{Campaign, Signal};
use crate::game::screens::tools::parse_size;
use crate::game::ui::{
    AddPage, Entry, OpenPage, Page, Toast, Widget, back_button, item, text, titled_card,
};
use crate::words::say;

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe);
}

#[derive(Clone)]
pub(super) struct ExamplesPage;

impl Page for ExamplesPage {}

fn describe(_: In<ExamplesPage>, campaign: Res<Campaign>) -> Widget {
    let entries = campaign.examples.iter().map(|(_, level)| {
        item(campaign.words_of(level).name, WatchAction::Leave(NextMaze::Given(level.clone())))
    });
    titled_card(say!("common-examples"), 420.0)
        .child(text(say!("watch-small-mazes-each"), 14.0).dim())
        .children(entries)
        .child(back_button())
}

pub(super) fn ask_for_size() -> OpenPage {
    OpenPage::new(
        Entry::new(say!("watch-empty-board-rows"), "9 x 13".into(), |typed| {
            match parse_size(&typed) {
                Ok((rows, cols)) => Signal::from(WatchAction::Leave(NextMaze::Empty(rows, cols))),
                Err(advice) => Toast::warning(advice).into(),
            }
        })
        .selected(),
    )
}
