//! The pictures of the machine, which the map and the endings share.

use bevy::prelude::*;

use crate::game::art::{Device, Picture};
use crate::game::ui::{Widget, picture, row};
use crate::storage::Settings;

/// The motherboard, as large as the window, with its children in the middle.
pub(super) fn motherboard(settings: &Settings) -> Widget {
    let tint = if settings.high_contrast { Color::BLACK } else { Color::WHITE };
    // Bevy gives any image the role of one, so the picture is a child of the page.
    let backdrop = picture(Picture::Map).colour(tint).stretched().at(Vec2::ZERO);
    row(0.0).stretched().centred().blocks_pointer().child(backdrop)
}

/// A device, still without a size. The second frame of one that runs lies over its first.
pub(super) fn device_picture(device: Device, is_awake: bool, is_second_frame: bool) -> Widget {
    if !is_awake {
        return picture(Picture::Asleep(device));
    }
    let tint = Color::WHITE.with_alpha(is_second_frame.into());
    picture(Picture::Awake(device, 1))
        .child(picture(Picture::Awake(device, 2)).colour(tint).stretched())
}
