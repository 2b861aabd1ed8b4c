//! The pages of the menus. The stack that holds the open ones is `ui::MenuStack`.

mod arcade;
mod daily;
mod ending;
mod help;
mod keys;
mod machine;
mod map;
mod my_levels;
mod new_level;
mod pause;
mod settings;
mod thumbnail;
mod title;
mod unfinished;

use bevy::prelude::*;

pub(crate) use keys::KeyCaptured;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        title::plugin,
        pause::plugin,
        map::plugin,
        ending::plugin,
        daily::plugin,
        new_level::plugin,
        my_levels::plugin,
        arcade::plugin,
        settings::plugin,
        keys::plugin,
        help::plugin,
        unfinished::plugin,
    ));
}
