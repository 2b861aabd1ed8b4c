//! The pause menu.

use bevy::prelude::*;

use super::help::HelpPage;
use super::settings::SettingsPage;
use crate::game::navigation::{MapPage, OpenTitle};
use crate::game::ui::{
    AddPage, GoBack, Pause, PauseItems, Widget, button, grid, link, titled_card,
};
use crate::words::say;

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe_pause);
}

fn describe_pause(_: In<Pause>, mut items: ResMut<PauseItems>) -> Widget {
    let common = [
        link(say!("common-worlds"), MapPage::default()),
        link(say!("common-settings"), SettingsPage),
        link(say!("common-how-to-play"), HelpPage(0)),
        button(say!("common-main-menu"), OpenTitle),
    ];
    titled_card(say!("pause-title"), 440.0)
        .child(button(say!("pause-resume"), GoBack))
        .children(items.0.drain(..))
        .child(grid(2, 6.0, common).pad(0.0, 6.0))
}
