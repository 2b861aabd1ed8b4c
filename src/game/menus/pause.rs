//! The pause menu.

use bevy::prelude::*;

use super::help::HelpPage;
use super::settings::SettingsPage;
use crate::game::navigation::{MapPage, OpenTitle};
use crate::game::ui::{
    AddPage, GoBack, Pause, PauseItems, Widget, button, grid, page_link, titled_card,
};
use crate::localization::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe_pause);
}

fn describe_pause(_: In<Pause>, mut items: ResMut<PauseItems>) -> Widget {
    let common = [
        page_link(tr!("common-worlds"), MapPage::default()),
        page_link(tr!("common-settings"), SettingsPage),
        page_link(tr!("common-how-to-play"), HelpPage(0)),
        button(tr!("common-main-menu"), OpenTitle),
    ];
    titled_card(tr!("pause-title"), 440.0)
        .child(button(tr!("pause-resume"), GoBack))
        .children(items.0.drain(..))
        .child(grid(2, 6.0, common).pad(0.0, 6.0))
}
