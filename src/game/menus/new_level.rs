//! The page that generates a level, from a fresh seed or from an ID that is typed in.

use bevy::prelude::*;

use crate::game::files::{CopyText, OpenId, OpenTypedId};
use crate::game::ui::{
    AddPage, OpenPage, Page, ReplacePage, TextPrompt, Widget, back_button, button, chooser, column,
    cycle, grid, main_button, page_link, text, titled_card,
};
use crate::localization::tr;
use crate::search::{Difficulty, LevelId, LevelMode, fresh_seed};

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe_new_level).add_observer(open_new_level_page);
}

/// The page, with the ID that its choices make so far.
#[derive(Clone)]
struct NewLevelPage(LevelId);

impl Page for NewLevelPage {}

/// Opens the page with a fresh seed.
#[derive(Event, Clone)]
pub(super) struct ShowNewLevel;

fn open_new_level_page(_: On<ShowNewLevel>, mut commands: Commands) {
    let id = LevelId { mode: LevelMode::Puzzle, difficulty: Difficulty::Easy, seed: fresh_seed() };
    commands.trigger(OpenPage::new(NewLevelPage(id)));
}

fn describe_new_level(In(NewLevelPage(id)): In<NewLevelPage>) -> Widget {
    // Makes the handler of a chooser, which shows the page again with a changed ID.
    let changing = |change: fn(&mut LevelId, i32)| {
        let id = id.clone();
        move |step| {
            let mut id = id.clone();
            change(&mut id, step);
            ReplacePage::new(NewLevelPage(id))
        }
    };
    let about = match id.mode {
        LevelMode::Classic => tr!("new-level-about-classic"),
        LevelMode::Escort => tr!("new-level-about-escort"),
        LevelMode::Circuit => tr!("new-level-about-circuit"),
        LevelMode::Puzzle => tr!("new-level-about-puzzle"),
        LevelMode::Maze => tr!("new-level-about-maze"),
    };
    let mode = changing(|id, step| id.mode = cycle(&LevelMode::ALL, id.mode, step));
    let difficulty =
        changing(|id, step| id.difficulty = cycle(&Difficulty::ALL, id.difficulty, step));

    let buttons = [
        button(tr!("new-level-copy-id"), CopyText::level_id(&id)),
        page_link(
            tr!("new-level-type-id"),
            TextPrompt::new(tr!("new-level-id-prompt"), String::new(), OpenTypedId),
        ),
        back_button(),
    ];
    titled_card(tr!("common-new-level"), 460.0)
        .child(chooser(tr!("new-level-mode"), id.mode.label(), mode))
        .child(chooser(tr!("new-level-difficulty"), id.difficulty.label(), difficulty))
        .child(column(0.0).pad(0.0, 6.0).child(text(about, 14.0).dim()))
        .child(main_button(tr!("new-level-play"), OpenId(id.clone())).preferred(true))
        .child(grid(3, 6.0, buttons))
}
