//! The settings.

use bevy::prelude::*;

use super::{Menu, back_button, link, titled_card};
use crate::game::ui::{Widget, chooser, grid, on_off};
use crate::storage::Settings;

const SWITCHES: [(&str, fn(&mut Settings) -> &mut bool); 8] = [
    ("Mute", |settings| &mut settings.muted),
    ("Full screen", |settings| &mut settings.full_screen),
    ("Reduced motion", |settings| &mut settings.reduced_motion),
    ("Mark the moves that lose", |settings| &mut settings.mark_losing_moves),
    ("Show their next steps", |settings| &mut settings.show_next_steps),
    ("Preview the move pointed at", |settings| &mut settings.preview_moves),
    ("Say when no win is left", |settings| &mut settings.dead_end_notice),
    ("Arcade: refuse moves that lose", |settings| &mut settings.move_guard),
];

pub(super) fn settings(world: &World) -> Widget {
    let mut settings: Settings = world.resource::<Settings>().clone();
    let volume: Widget = chooser("Volume", format!("{}%", settings.volume * 10), |world, step| {
        let mut settings = world.resource_mut::<Settings>();
        settings.volume = settings.volume.saturating_add_signed(step as i8).min(10);
    });
    let switches = SWITCHES.map(|(name, field)| {
        chooser(name, on_off(*field(&mut settings)), move |world, _| {
            *field(&mut world.resource_mut()) ^= true
        })
    });
    titled_card("Settings", 480.0).child(volume).children(switches).child(grid(
        2,
        6.0,
        [link("Keys", Menu::Keys), back_button()],
    ))
}
