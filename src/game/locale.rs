//! The language of the window.

use bevy::prelude::*;

use super::frame::GameSystems;
use crate::localization::Language;
use crate::storage::Settings;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SystemLanguages>().insert_resource(Locale(Language::choose([])));
    app.add_systems(
        Update,
        apply_language_setting.run_if(resource_changed::<Settings>).in_set(GameSystems::Prepare),
    );
}

/// The user's preferred languages as tags such as `ko-KR`, most preferred first.
#[derive(Resource, Default)]
pub(crate) struct SystemLanguages(pub(crate) Vec<String>);

/// The language that the window's text is shown in.
#[derive(Resource, Deref)]
pub(crate) struct Locale(pub(crate) &'static Language);

fn apply_language_setting(
    settings: Res<Settings>,
    system: Res<SystemLanguages>,
    mut locale: ResMut<Locale>,
) {
    let chosen = Language::choose(settings.language.iter().chain(&system.0).map(String::as_str));
    if chosen.tag != locale.tag {
        locale.0 = chosen;
    }
}
