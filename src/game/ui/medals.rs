//! The three marks that a level can earn.

use bevy::prelude::*;

use super::theme::{ACCENT, INFO, SUCCESS, TEXT};
use super::widget::{Widget, image, row};
use crate::game::art::Art;
use crate::storage::Record;
use crate::words::{Phrase, say};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Medal {
    Won,
    Par,
    Unhelped,
}

impl Medal {
    pub(crate) const ALL: [Self; 3] = [Self::Won, Self::Par, Self::Unhelped];

    pub(crate) fn is_in(self, record: &Record, par: Option<u32>) -> bool {
        [record.is_won(), record.is_in_par(par), record.unhelped][self as usize]
    }

    pub(crate) fn name(self) -> Phrase {
        [say!("medals-won"), say!("medals-par"), say!("medals-never-helped")][self as usize]
    }

    /// `grown` is the share of its size that it has reached. Until then its shadow shows.
    pub(crate) fn picture(self, side: f32, grown: f32) -> Widget {
        let (art, tint) =
            [(Art::Check, SUCCESS), (Art::Star, ACCENT), (Art::Unhelped, INFO)][self as usize];
        let earned = image(art, side * grown).ink(tint).at(Vec2::splat(side * (1.0 - grown) / 2.0));
        row(0.0).size(side, side).child(
            image(art, side).ink(TEXT.with_alpha(0.06)).children((grown > 0.0).then_some(earned)),
        )
    }
}

/// How large something is that pops up over a third of a second, `seconds` after it began.
pub(crate) fn arrival(seconds: f32) -> f32 {
    let life = (seconds * 3.0).clamp(0.0, 1.0);
    if life < 1.0 { life + (life * std::f32::consts::PI).sin() * life * 1.2 } else { 1.0 }
}
