//! The menu over a game.

use bevy::prelude::*;

use super::help::HelpPage;
use super::settings::SettingsPage;
use crate::game::flow::{LevelsPage, Opening};
use crate::game::ui::{
    AddPage, GoBack, Pause, PauseItems, Widget, button, grid, link, titled_card,
};

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe);
}

fn describe(_: In<Pause>, mut items: ResMut<PauseItems>) -> Widget {
    let common = [
        link("Worlds", LevelsPage::default()),
        link("Settings", SettingsPage),
        link("How to play", HelpPage(0)),
        button("Main menu", Opening::Title),
    ];
    titled_card("Paused", 440.0)
        .child(button("Resume", GoBack))
        .children(items.0.drain(..))
        .child(grid(2, 6.0, common).pad(0.0, 6.0))
}
