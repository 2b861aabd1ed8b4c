//! The pause menu of a screen that has more actions than fit on its first page.

use bevy::prelude::*;

use crate::game::frame::Screen;
use crate::game::navigation::HelpPage;
use crate::game::ui::{AddPage, Pause, ScreenActions, Widget, page_link};
use crate::localization::tr;

/// Puts what `describe` returns on a page of its own, which the pause menu of `screen` links to.
pub(super) fn add_actions_page<M>(
    app: &mut App,
    screen: Screen,
    describe: impl IntoSystem<(), Vec<Widget>, M>,
) {
    app.add_pause_items::<Pause, _>(screen, links)
        .add_pause_items::<ScreenActions, _>(screen, describe);
}

fn links() -> Vec<Widget> {
    vec![
        page_link(tr!("pause-actions"), ScreenActions),
        page_link(tr!("common-how-to-play"), HelpPage(0)),
    ]
}
