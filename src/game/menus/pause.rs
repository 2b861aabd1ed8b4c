//! The pause menu.

use bevy::prelude::*;

use super::settings::SettingsPage;
use crate::game::controls::{Control, KeyBindings};
use crate::game::frame::Screen;
use crate::game::levels::{Packs, Series};
use crate::game::navigation::{HelpMenu, HelpPage, MapPage, OpenTitle};
use crate::game::ui::{
    AddPage, GoBack, Pause, PauseItems, ScreenActions, Widget, back_button, button,
    closing_control_button, grid, keycap, main_button, page_link, spacer, titled_card,
};
use crate::localization::tr;
use crate::storage::LastPlayed;

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe_pause).add_page(describe_screen_actions).add_page(describe_help_menu);
}

fn describe_pause(
    _: In<Pause>,
    mut items: ResMut<PauseItems>,
    screen: Res<State<Screen>>,
    packs: Res<Packs>,
    last_played: Res<LastPlayed>,
) -> Widget {
    let played =
        packs.find_by_record_key(&last_played.key).and_then(|level| packs.get(&level.pack));
    let map = match played {
        Some(pack) if **screen == Screen::Play && pack.series != Series::Examples => {
            MapPage::of(&pack.id)
        }
        _ => MapPage::default(),
    };
    let common = [
        page_link(tr!("common-worlds"), map),
        page_link(tr!("common-settings"), SettingsPage),
        button(tr!("common-main-menu"), OpenTitle),
    ];
    titled_card(tr!("pause-title"), 440.0)
        .child(main_button(tr!("pause-resume"), GoBack))
        .children(items.0.drain(..))
        .child(grid(3, 6.0, common).pad(0.0, 6.0))
}

fn describe_screen_actions(_: In<ScreenActions>, mut items: ResMut<PauseItems>) -> Widget {
    titled_card(tr!("pause-actions"), 440.0).children(items.0.drain(..)).child(back_button())
}

fn describe_help_menu(In(HelpMenu(controls)): In<HelpMenu>, bindings: Res<KeyBindings>) -> Widget {
    let entry = |&control: &Control| {
        closing_control_button(control).child(spacer()).child(keycap(bindings.label(control)))
    };
    titled_card(tr!("pause-help"), 380.0)
        .children(controls.iter().map(entry))
        .child(page_link(tr!("common-how-to-play"), HelpPage(0)))
        .child(back_button())
}
