//! The page of settings.

use bevy::prelude::*;

use super::keys::KeysPage;
use crate::game::frame::Screen;
use crate::game::ui::{
    AddPage, Page, Widget, back_button, chooser, cycle, grid, page_link, switch, titled_card,
};
use crate::localization::{Language, LocalizedText, MessageId, tr};
use crate::storage::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe_settings).add_observer(change_setting);
}

/// The page of settings. It holds nothing, because it shows the [`Settings`] resource.
#[derive(Clone)]
pub(super) struct SettingsPage;

impl Page for SettingsPage {}

/// Picks out a setting that is on or off.
type SwitchField = fn(&mut Settings) -> &mut bool;
/// Picks out a volume.
type VolumeField = fn(&mut Settings) -> &mut u8;

/// The sizes of text on offer, in percent.
const TEXT_SIZES: [u8; 3] = [100, 115, 130];
const ROW_HEIGHT: f32 = 32.0;

const SWITCHES: [(MessageId, SwitchField); 11] = [
    (tr!("settings-mute"), |settings| &mut settings.muted),
    (tr!("settings-full-screen"), |settings| &mut settings.full_screen),
    (tr!("settings-high-contrast"), |settings| &mut settings.high_contrast),
    (tr!("settings-reduced-motion"), |settings| &mut settings.reduced_motion),
    (tr!("settings-show-keypad"), |settings| &mut settings.show_keypad),
    (tr!("settings-mark-losing-moves"), |settings| &mut settings.mark_losing_moves),
    (tr!("settings-show-next-steps"), |settings| &mut settings.show_next_steps),
    (tr!("settings-preview-on-point"), |settings| &mut settings.preview_moves),
    (tr!("settings-warn-unwinnable"), |settings| &mut settings.dead_end_notice),
    (tr!("settings-open-every-world"), |settings| &mut settings.all_worlds_open),
    (tr!("settings-arcade-guard"), |settings| &mut settings.move_guard),
];

/// Changes one setting. A step is -1 for the value before, and 1 for the next.
#[derive(Event, Clone)]
enum ChangeSetting {
    Volume { field: VolumeField, step: i32 },
    Toggle(SwitchField),
    Language { step: i32 },
    TextSize { step: i32 },
}

fn change_setting(change: On<ChangeSetting>, mut settings: ResMut<Settings>) {
    match *change {
        ChangeSetting::Volume { field, step } => {
            let volume = field(&mut settings);
            *volume = volume.saturating_add_signed(step as i8).min(Settings::MAX_VOLUME);
        }
        ChangeSetting::Toggle(field) => {
            let is_on = field(&mut settings);
            *is_on = !*is_on;
        }
        ChangeSetting::Language { step } => {
            // `None` is the system's language.
            let tags: Vec<_> = [None]
                .into_iter()
                .chain(Language::all().iter().map(|language| Some(language.tag)))
                .collect();
            settings.language = cycle(&tags, settings.language.as_deref(), step).map(String::from);
        }
        ChangeSetting::TextSize { step } => {
            settings.text_size = cycle(&TEXT_SIZES, settings.text_size, step)
        }
    }
}

fn describe_settings(
    _: In<SettingsPage>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
) -> Widget {
    // This is a copy because a `SwitchField` needs mutable settings even to read them.
    let mut settings = settings.clone();
    // Each language is named in itself, so that it can be found from any other.
    let language =
        settings.language.as_deref().map_or(tr!("settings-language-system").into(), |tag| {
            LocalizedText::from(Language::choose([tag]).text(&tr!("language-name").into()))
        });
    let choosers = [
        chooser(tr!("settings-language"), language, |step| ChangeSetting::Language { step }),
        chooser(tr!("settings-text-size"), format!("{}%", settings.text_size), |step| {
            ChangeSetting::TextSize { step }
        }),
        chooser(tr!("settings-sounds"), format!("{}%", settings.volume * 10), |step| {
            ChangeSetting::Volume { field: |settings| &mut settings.volume, step }
        }),
        chooser(tr!("settings-music"), format!("{}%", settings.music * 10), |step| {
            ChangeSetting::Volume { field: |settings| &mut settings.music, step }
        }),
    ];
    let switches = SWITCHES
        .map(|(name, field)| switch(name, *field(&mut settings), ChangeSetting::Toggle(field)));
    titled_card(tr!("common-settings"), 520.0)
        .children(choosers.into_iter().chain(switches).map(|row| row.height(ROW_HEIGHT)))
        .child(grid(2, 6.0, [page_link(tr!("common-keys"), KeysPage(**screen)), back_button()]))
}
