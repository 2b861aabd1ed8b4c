//! The page of settings.

use accesskit::Role;
use bevy::prelude::*;

use super::keys::KeysPage;
use crate::game::art::{Device, Picture};
use crate::game::frame::Screen;
use crate::game::ui::{
    AddPage, Page, Widget, WidgetState, back_button, chooser, column, cycle, grid, label,
    page_link, picture, row, switch, titled_card,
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

/// Changes one setting. A step is -1 for the value before, and 1 for the next.
#[derive(Event, Clone)]
pub(super) enum ChangeSetting {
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
    // Each language is named in itself, so that it can be found from any other.
    let language =
        settings.language.as_deref().map_or(tr!("settings-language-system").into(), |tag| {
            LocalizedText::from(Language::choose([tag]).text(&tr!("language-name").into()))
        });
    let volume = |name: MessageId, tenths: u8, field: VolumeField| {
        chooser(name, format!("{}%", tenths * 10), move |step| ChangeSetting::Volume {
            field,
            step,
        })
    };
    let toggle = |name: MessageId, field: SwitchField| {
        // A `SwitchField` needs mutable settings even to read them.
        switch(name, *field(&mut settings.clone()), ChangeSetting::Toggle(field))
    };
    let display = [
        chooser(tr!("settings-language"), language, |step| ChangeSetting::Language { step }),
        chooser(tr!("settings-text-size"), format!("{}%", settings.text_size), |step| {
            ChangeSetting::TextSize { step }
        }),
        toggle(tr!("settings-full-screen"), |settings| &mut settings.full_screen),
        toggle(tr!("settings-high-contrast"), |settings| &mut settings.high_contrast),
        toggle(tr!("settings-reduced-motion"), |settings| &mut settings.reduced_motion),
    ];
    let aids = [
        toggle(tr!("settings-show-keypad"), |settings| &mut settings.show_keypad),
        toggle(tr!("settings-mark-losing-moves"), |settings| &mut settings.mark_losing_moves),
        toggle(tr!("settings-show-next-steps"), |settings| &mut settings.show_next_steps),
        toggle(tr!("settings-preview-on-point"), |settings| &mut settings.preview_moves),
        toggle(tr!("settings-warn-unwinnable"), |settings| &mut settings.dead_end_notice),
    ];
    let sound = [
        volume(tr!("settings-sounds"), settings.volume, |settings| &mut settings.volume),
        volume(tr!("settings-music"), settings.music, |settings| &mut settings.music),
        toggle(tr!("settings-mute"), |settings| &mut settings.muted),
    ];
    let playing = [
        toggle(tr!("settings-open-every-world"), |settings| &mut settings.all_worlds_open),
        toggle(tr!("settings-arcade-guard"), |settings| &mut settings.move_guard),
        page_link(tr!("common-keys"), KeysPage(**screen)),
    ];
    // Groups that stand side by side have as many rows, so up and down keep to their column.
    let groups = [
        group(Device::Screen, tr!("settings-group-display"), display),
        group(Device::Memory, tr!("settings-group-aids"), aids),
        group(Device::Speaker, tr!("settings-group-sound"), sound),
        group(Device::Keyboard, tr!("settings-group-playing"), playing),
    ];
    titled_card(tr!("common-settings"), 860.0)
        .child(grid(2, 16.0, groups))
        .child(back_button().style(|node| node.margin.top = px(10)))
}

/// Some settings, under their name and the picture of a device. A screen reader says the name when
/// the focus enters them.
fn group(device: Device, name: MessageId, rows: impl IntoIterator<Item = Widget>) -> Widget {
    let icon = picture(Picture::Awake(device, 1)).size(40.0, 40.0).state(WidgetState::Decorative);
    let head = row(8.0).height(40.0).children([icon, label(name, 17.0).bold().heading_role()]);
    column(6.0)
        .style(|node| node.min_width = px(0))
        .role(Role::Group, name)
        .child(head)
        .children(rows)
}
