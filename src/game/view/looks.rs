//! How each kind of piece, each wire and each kind of end looks and sounds.

use bevy::prelude::*;

use super::overlays::Depth;
use crate::game::art::Art;
use crate::game::art::palette::{COPPER, CORAL, GOLD, OFF_WHITE, SKY};
use crate::game::audio::Sound;
use crate::rules::{Demise, Kind, Wire};
use crate::sim::Actors;
use crate::words::{Phrase, say};

/// More pieces than this are left to the board's shader, and do not glide.
pub(crate) const MOST_SPRITES: usize = 1500;

pub(super) fn is_crowded(actors: &Actors) -> bool {
    actors.pieces().len() > MOST_SPRITES
}

pub(crate) struct PieceLook {
    /// Its name among the editor's tools.
    pub(crate) label: Phrase,
    /// For previews, tools and help.
    pub(crate) portrait: Art,
    /// On the board, where pupils that follow the player are added if this is not the portrait.
    pub(super) sprite: Art,
    pub(super) depth: Depth,
    /// What stands for it in a crowd. The board's shader has the same numbers.
    pub(super) texel: u8,
}

pub(crate) fn look_of(kind: Kind) -> PieceLook {
    let (label, portrait, sprite, depth, texel) = match kind {
        Kind::Crazy => (say!("looks-crazy"), Art::Angry, Art::Crazy, Depth::Crazy, 2),
        Kind::Fast => (say!("looks-fast"), Art::FastAngry, Art::Fast, Depth::Crazy, 4),
        Kind::Sleeper => (say!("looks-sleeper"), Art::Sleeper, Art::Sleeper, Depth::Crazy, 5),
        Kind::Crate => (say!("looks-crate"), Art::Crate, Art::Crate, Depth::Obstacle, 6),
        Kind::Wreck => (say!("looks-wreck"), Art::Wreck, Art::Wreck, Depth::Obstacle, 3),
    };
    PieceLook { label, portrait, sprite, depth, texel }
}

/// The colour and the symbol that a button shares with its gates. The symbol alone tells them apart.
pub(crate) fn wire_look(wire: Wire) -> (Color, Art) {
    [
        (Color::srgb_u8(0xc9, 0xa0, 0xff), Art::Wire1),
        (Color::srgb_u8(0xc6, 0xf2, 0x5a), Art::Wire2),
        (Color::srgb_u8(0xf0, 0xf4, 0xf6), Art::Wire3),
    ][wire.index()]
}

/// A flash, and the shards that fly from it.
#[derive(Clone, Copy)]
pub(super) struct Burst {
    pub(super) flash: (Art, Color),
    pub(super) shards: (Art, [Color; 2], usize),
    /// In cells.
    pub(super) reach: f32,
}

pub(super) fn end_of(demise: Demise) -> (Burst, Sound) {
    let (flash, shards, reach, sound) = match demise {
        Demise::Rammed => {
            ((Art::Star, GOLD), (Art::Chevron, [GOLD, OFF_WHITE], 6), 0.9, Sound::Ram)
        }
        Demise::Shield => {
            ((Art::Shield, Color::WHITE), (Art::Dot, [SKY, OFF_WHITE], 12), 1.3, Sound::Shield)
        }
        Demise::Collision | Demise::Wreck => {
            ((Art::Blast, Color::WHITE), (Art::Dot, [CORAL, COPPER], 9), 1.1, Sound::Explode)
        }
        Demise::Crushed | Demise::Gate => {
            ((Art::Blast, Color::WHITE), (Art::Chevron, [CORAL, OFF_WHITE], 8), 0.7, Sound::Crush)
        }
    };
    (Burst { flash, shards, reach }, sound)
}
