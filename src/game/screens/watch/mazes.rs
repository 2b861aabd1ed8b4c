//! Other mazes for the autopilot: an empty board, and the examples of `assets/mazes`.

use bevy::prelude::*;

use super::actions::AutopilotAction;
use super::autopilot::ShowMaze;
use super::drawing::own_maze_name;
use crate::game::levels::{LevelWithOrigin, Packs, Series};
use crate::game::locale::Locale;
use crate::game::screens::drawing::parse_size;
use crate::game::ui::{
    AddPage, OpenPage, Page, TextPrompt, Toast, Widget, back_button, closing_button, text,
    titled_card,
};
use crate::localization::tr;
use crate::rules::{Board, Cell, Facing, Level, Pose};

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe).add_observer(open_empty_maze);
}

/// The page that lists the example mazes.
#[derive(Clone)]
pub(super) struct ExamplesPage;

impl Page for ExamplesPage {}

fn describe(_: In<ExamplesPage>, packs: Res<Packs>) -> Widget {
    let entries = packs.levels(Series::Examples).map(|example| {
        closing_button(
            &example.texts.name,
            AutopilotAction::Leave(ShowMaze::Example(example.with_origin())),
        )
    });
    titled_card(tr!("common-examples"), 420.0)
        .child(text(tr!("autopilot-about-examples"), 14.0).dim())
        .children(entries)
        .child(back_button())
}

/// Opens a maze without walls, of the size that was typed.
#[derive(Event, Clone)]
struct OpenEmptyMaze(String);

pub(super) fn ask_for_size() -> OpenPage {
    OpenPage::new(
        TextPrompt::new(tr!("autopilot-size-prompt"), "9 x 13".into(), OpenEmptyMaze).selected(),
    )
}

fn open_empty_maze(typed: On<OpenEmptyMaze>, locale: Res<Locale>, mut commands: Commands) {
    let (rows, cols) = match parse_size(&typed.0) {
        Ok(size) => size,
        Err(advice) => {
            commands.trigger(Toast::warning(advice));
            return;
        }
    };
    let mut level = Level::empty(Board::open(rows, cols));
    level.name = own_maze_name(&locale);
    level.start.robot = Some(Pose::new(Cell::new(0, 0), Facing::East));
    level.dock = Some(Pose::new(Cell::new(rows - 1, cols - 1), Facing::East));
    commands.trigger(AutopilotAction::Leave(ShowMaze::Given(LevelWithOrigin::from_file(level))));
}
