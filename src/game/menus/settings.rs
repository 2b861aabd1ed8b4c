//! The settings.

use bevy::prelude::*;

use super::keys::KeysPage;
use crate::game::frame::Screen;
use crate::game::ui::{
    AddPage, Page, Widget, back_button, chooser, cycle, grid, link, switch, titled_card,
};
use crate::storage::Settings;
use crate::words::{Language, Phrase, Words, say};

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe).add_observer(change);
}

#[derive(Clone)]
pub(super) struct SettingsPage;

impl Page for SettingsPage {}

type Switch = fn(&mut Settings) -> &mut bool;

const SWITCHES: [(Phrase, Switch); 10] = [
    (say!("settings-mute"), |settings| &mut settings.muted),
    (say!("settings-full-screen"), |settings| &mut settings.full_screen),
    (say!("settings-high-contrast"), |settings| &mut settings.high_contrast),
    (say!("settings-reduced-motion"), |settings| &mut settings.reduced_motion),
    (say!("settings-mark-moves-lose"), |settings| &mut settings.mark_losing_moves),
    (say!("settings-show-their-next"), |settings| &mut settings.show_next_steps),
    (say!("settings-preview-move-pointed"), |settings| &mut settings.preview_moves),
    (say!("settings-say-when-no"), |settings| &mut settings.dead_end_notice),
    (say!("settings-open-every-world"), |settings| &mut settings.all_worlds_open),
    (say!("settings-arcade-refuse-moves"), |settings| &mut settings.move_guard),
];

#[derive(Event, Clone)]
enum Change {
    Volume(fn(&mut Settings) -> &mut u8, i32),
    Flip(Switch),
    Language(i32),
    TextSize(i32),
}

fn change(change: On<Change>, mut settings: ResMut<Settings>) {
    match *change {
        Change::Volume(dial, step) => {
            let volume = dial(&mut settings);
            *volume = volume.saturating_add_signed(step as i8).min(10);
        }
        Change::Flip(field) => *field(&mut settings) ^= true,
        Change::Language(step) => {
            let tags: Vec<_> = [None]
                .into_iter()
                .chain(Language::all().iter().map(|language| Some(language.tag)))
                .collect();
            settings.language = cycle(&tags, settings.language.as_deref(), step).map(String::from);
        }
        Change::TextSize(step) => {
            settings.text_size = cycle(&[100, 115, 130], settings.text_size, step)
        }
    }
}

fn describe(_: In<SettingsPage>, settings: Res<Settings>, screen: Res<State<Screen>>) -> Widget {
    let mut settings = settings.clone();
    // Each language is named in itself, so that it can be found from any other.
    let language = settings.language.as_deref().map_or(say!("settings-system").into(), |tag| {
        Words::from(Language::choose([tag]).text(&say!("language-name").into()))
    });
    let switches = SWITCHES
        .map(|(name, field)| switch(name, *field(&mut settings), Change::Flip(field)).height(32.0));
    titled_card(say!("common-settings"), 520.0)
        .child(chooser(say!("settings-language"), language, Change::Language).height(32.0))
        .child(
            chooser(
                say!("settings-size-text"),
                format!("{}%", settings.text_size),
                Change::TextSize,
            )
            .height(32.0),
        )
        .child(
            chooser(say!("settings-sounds"), format!("{}%", settings.volume * 10), |step| {
                Change::Volume(|settings| &mut settings.volume, step)
            })
            .height(32.0),
        )
        .child(
            chooser(say!("settings-music"), format!("{}%", settings.music * 10), |step| {
                Change::Volume(|settings| &mut settings.music, step)
            })
            .height(32.0),
        )
        .children(switches)
        .child(grid(2, 6.0, [link(say!("common-keys"), KeysPage(**screen)), back_button()]))
}
