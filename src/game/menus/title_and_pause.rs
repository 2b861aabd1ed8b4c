//! The two menus from which all the others are reached.

use bevy::prelude::*;

use super::{Menu, card, go_back, levels, link, open, titled_card};
use crate::game::art::Art;
use crate::game::campaign::Campaign;
use crate::game::screens::{self, arcade, editor, play};
use crate::game::ui::theme::GOLD;
use crate::game::ui::{Widget, button, column, grid, image, label, row};
use crate::game::{Opening, files, platform};
use crate::search::{Difficulty, LevelId, Mode, fresh_seed};
use crate::storage::{Games, Progress};

pub(super) fn title(world: &World) -> Widget {
    let games: &Games = world.resource();
    let next: usize = world.resource::<Campaign>().first_unwon(world.resource::<Progress>());
    let first: Widget = match (games.level.clone(), games.run.clone()) {
        (_, Some(run)) if games.run_is_latest => {
            button("Continue", move |world| arcade::resume(world, &run))
        }
        (Some(level), _) => button("Continue", move |world| play::resume(world, &level)),
        _ => button(format!("Play level {}", next + 1), |world| Opening::Campaign.open(world)),
    };
    let new_level = |world: &mut World| {
        open(
            world,
            Menu::NewLevel(LevelId {
                mode: Mode::Escort,
                difficulty: Difficulty::Easy,
                seed: fresh_seed(),
            }),
        )
    };
    let others: [Widget; 10] = [
        link("Levels", Menu::Levels),
        link("Arcade", Menu::Arcade { rush: false }),
        button("New level", new_level),
        button("Daily level", |world| files::open_id(world, levels::daily(platform::today()))),
        button("Watch the robot", |world| Opening::BuiltInMaze.open(world)),
        button("Editor", editor::open),
        button("My levels", levels::open_my_levels),
        button("Open…", files::choose_and_open),
        link("How to play", Menu::Help { page: 0 }),
        link("Settings", Menu::Settings),
    ];
    let cast: Widget =
        row(6.0).children([Art::Angry, Art::Player, Art::Robot].map(|art| image(art, 72.0)));
    let head: Widget = column(4.0)
        .centred()
        .pad(0.0, 10.0)
        .child(cast)
        .child(label("Crazy Arduino", 42.0).bold().ink(GOLD));
    let head: Widget = head.child(label("Make them collide. Bring the robot home.", 15.0).dim());
    card(420.0)
        .child(head)
        .child(first.height(48.0))
        .child(grid(2, 6.0, others))
        .child(button("Quit", platform::quit))
}

pub(super) fn pause(world: &World) -> Widget {
    let common: [Widget; 4] = [
        link("Levels", Menu::Levels),
        link("Settings", Menu::Settings),
        link("How to play", Menu::Help { page: 0 }),
        button("Main menu", |world| Opening::Title.open(world)),
    ];
    titled_card("Paused", 400.0)
        .child(button("Resume", go_back))
        .children(screens::menu_items(world))
        .child(grid(2, 6.0, common).pad(0.0, 6.0))
}
