//! The settings.

use bevy::prelude::*;

use super::keys::KeysPage;
use crate::game::ui::{
    AddPage, Page, Widget, back_button, chooser, grid, link, on_off, titled_card,
};
use crate::storage::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe).add_observer(change);
}

#[derive(Clone)]
pub(super) struct SettingsPage;

impl Page for SettingsPage {}

type Switch = fn(&mut Settings) -> &mut bool;

const SWITCHES: [(&str, Switch); 9] = [
    ("Mute", |settings| &mut settings.muted),
    ("Full screen", |settings| &mut settings.full_screen),
    ("Reduced motion", |settings| &mut settings.reduced_motion),
    ("Mark the moves that lose", |settings| &mut settings.mark_losing_moves),
    ("Show their next steps", |settings| &mut settings.show_next_steps),
    ("Preview the move pointed at", |settings| &mut settings.preview_moves),
    ("Say when no win is left", |settings| &mut settings.dead_end_notice),
    ("Open every world", |settings| &mut settings.all_worlds_open),
    ("Arcade: refuse moves that lose", |settings| &mut settings.move_guard),
];

#[derive(Event, Clone)]
enum Change {
    Volume(fn(&mut Settings) -> &mut u8, i32),
    Flip(Switch),
}

fn change(change: On<Change>, mut settings: ResMut<Settings>) {
    match *change {
        Change::Volume(dial, step) => {
            let volume = dial(&mut settings);
            *volume = volume.saturating_add_signed(step as i8).min(10);
        }
        Change::Flip(switch) => *switch(&mut settings) ^= true,
    }
}

fn describe(_: In<SettingsPage>, settings: Res<Settings>) -> Widget {
    let mut settings = settings.clone();
    let switches = SWITCHES.map(|(name, switch)| {
        chooser(name, on_off(*switch(&mut settings)), move |_| Change::Flip(switch))
    });
    titled_card("Settings", 480.0)
        .child(chooser("Sounds", format!("{}%", settings.volume * 10), |step| {
            Change::Volume(|settings| &mut settings.volume, step)
        }))
        .child(chooser("Music", format!("{}%", settings.music * 10), |step| {
            Change::Volume(|settings| &mut settings.music, step)
        }))
        .children(switches)
        .child(grid(2, 6.0, [link("Keys", KeysPage), back_button()]))
}
