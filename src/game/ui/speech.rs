//! How the robot's words look.

use accesskit::Role;
use bevy::prelude::*;

use super::theme::BACKGROUND;
use super::widget::{Widget, column, image, label, row, text};
use crate::game::art::Art;
use crate::localization::{LocalizedText, MessageId, tr};

/// The colour of a bubble.
pub(crate) const PAPER: Color = Color::srgb_u8(0xf6, 0xf1, 0xe2);
pub(crate) const SPEECH_FONT_SIZE: f32 = 15.0;
/// The width of a bubble that its words cannot use.
pub(crate) const SPEECH_FRAME_WIDTH: f32 = 76.0;

/// A bubble with the robot's portrait and its words.
pub(crate) fn robot_says(words: impl Into<LocalizedText>) -> Widget {
    speech_box(image(Art::RobotPortrait, 36.0), tr!("character-robot"), words.into())
}

/// A bubble with a hint, which is the game's and not the robot's.
pub(crate) fn hint_says(words: impl Into<LocalizedText>) -> Widget {
    speech_box(image(Art::Bulb, 30.0).colour(BACKGROUND), tr!("common-hint"), words.into())
}

fn speech_box(portrait: Widget, name: MessageId, words: LocalizedText) -> Widget {
    let speaker = column(0.0)
        .centred()
        .width(44.0)
        .child(portrait)
        .child(label(name, 11.0).bold().colour(BACKGROUND));
    row(10.0)
        .pad(11.0, 6.0)
        .fill(PAPER, 14.0)
        .child(speaker)
        .child(text(&words, SPEECH_FONT_SIZE).bold().colour(BACKGROUND).grow())
        .keyed("speech")
        .role(Role::Status, words)
}
