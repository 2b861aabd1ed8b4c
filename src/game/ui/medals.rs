//! The three medals that a level can earn.

use bevy::prelude::*;

use super::theme::{ACCENT, INFO, SUCCESS};
use super::widget::{Widget, image, row};
use crate::game::art::Art;
use crate::localization::{MessageId, tr};
use crate::storage::Record;

/// Something that the player has achieved on a level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Medal {
    Won,
    /// Won within the level's par of turns.
    Par,
    /// Won before any help was taken on the level.
    Unhelped,
}

impl Medal {
    pub(crate) const ALL: [Self; 3] = [Self::Won, Self::Par, Self::Unhelped];

    /// Whether `record` has earned it.
    pub(crate) fn is_in(self, record: &Record, par: Option<u32>) -> bool {
        match self {
            Self::Won => record.is_won(),
            Self::Par => record.is_in_par(par),
            Self::Unhelped => record.unhelped,
        }
    }

    pub(crate) fn name(self) -> MessageId {
        match self {
            Self::Won => tr!("medal-won"),
            Self::Par => tr!("medal-par"),
            Self::Unhelped => tr!("medal-never-helped"),
        }
    }

    /// The medal in its socket. At a `scale` of 0 the socket is empty, which is how a medal looks
    /// until it is earned.
    pub(crate) fn picture(self, side: f32, scale: f32) -> Widget {
        let (art, tint) = match self {
            Self::Won => (Art::Check, SUCCESS),
            Self::Par => (Art::Star, ACCENT),
            Self::Unhelped => (Art::Unhelped, INFO),
        };
        let earned =
            image(art, side * scale).colour(tint).at(Vec2::splat(side * (1.0 - scale) / 2.0));
        row(0.0).size(side, side).child(
            image(Art::Dot, side)
                .colour(Color::BLACK.with_alpha(if scale > 0.0 { 0.0 } else { 0.55 }))
                .children((scale > 0.0).then_some(earned)),
        )
    }
}

/// The scale of something that pops up, `seconds` after it began. It overshoots a little, and
/// settles at 1 after a third of a second.
pub(crate) fn pop_in_scale(seconds: f32) -> f32 {
    let progress = (seconds * 3.0).clamp(0.0, 1.0);
    if progress < 1.0 {
        progress + (progress * std::f32::consts::PI).sin() * progress * 1.2
    } else {
        1.0
    }
}
