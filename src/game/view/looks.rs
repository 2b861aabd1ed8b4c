//! How each kind of piece, each wire and each way of being destroyed looks and sounds.

use bevy::prelude::*;

use super::overlays::Depth;
use crate::game::art::Art;
use crate::game::art::palette::{COPPER, CORAL, GOLD, OFF_WHITE, SKY};
use crate::game::audio::Sound;
use crate::localization::{MessageId, tr};
use crate::rules::{DestroyedBy, Kind, Wire};
use crate::sim::Actors;

/// With more pieces than this, the board's shader draws them, and their moves are not animated.
pub(crate) const MAX_SPRITES: usize = 1500;

/// Whether there are too many pieces to give each a sprite.
pub(super) fn is_crowded(actors: &Actors) -> bool {
    actors.pieces().len() > MAX_SPRITES
}

/// How one kind of piece is named and drawn.
pub(crate) struct PieceLook {
    /// Its name among the editor's tools.
    pub(crate) label: MessageId,
    /// Its complete picture, for previews, tools and help.
    pub(crate) portrait: Art,
    /// Its picture on the board. If this is not the portrait, its eyes are empty and get pupils
    /// that follow the player.
    pub(super) sprite: Art,
    pub(super) depth: Depth,
    /// The number that stands for it when the board's shader draws a crowd. `board.wgsl` has the
    /// same numbers.
    pub(super) texel: u8,
}

pub(crate) fn piece_look(kind: Kind) -> PieceLook {
    match kind {
        Kind::Crazy => PieceLook {
            label: tr!("piece-crazy"),
            portrait: Art::Angry,
            sprite: Art::Crazy,
            depth: Depth::Crazy,
            texel: 2,
        },
        Kind::Fast => PieceLook {
            label: tr!("piece-fast"),
            portrait: Art::FastAngry,
            sprite: Art::Fast,
            depth: Depth::Crazy,
            texel: 4,
        },
        Kind::Sleeper => PieceLook {
            label: tr!("piece-sleeper"),
            portrait: Art::Sleeper,
            sprite: Art::Sleeper,
            depth: Depth::Crazy,
            texel: 5,
        },
        Kind::Crate => PieceLook {
            label: tr!("piece-crate"),
            portrait: Art::Crate,
            sprite: Art::Crate,
            depth: Depth::Obstacle,
            texel: 6,
        },
        Kind::Wreck => PieceLook {
            label: tr!("piece-wreck"),
            portrait: Art::Wreck,
            sprite: Art::Wreck,
            depth: Depth::Obstacle,
            texel: 3,
        },
    }
}

/// The colour and the symbol that a button shares with its gates. The symbols differ too, so that
/// wires can be told apart without seeing colour.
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
    pub(super) flash: Flash,
    pub(super) shards: Shards,
    /// How far the shards fly, in cells.
    pub(super) reach: f32,
}

/// The sprite that grows and fades in the middle of a [`Burst`].
#[derive(Clone, Copy)]
pub(super) struct Flash {
    pub(super) art: Art,
    pub(super) tint: Color,
}

/// The small sprites that fly out of a [`Burst`].
#[derive(Clone, Copy)]
pub(super) struct Shards {
    pub(super) art: Art,
    /// The shards take these in turn.
    pub(super) tints: [Color; 2],
    pub(super) count: usize,
}

pub(super) fn destruction_burst(cause: DestroyedBy) -> Burst {
    match cause {
        DestroyedBy::Ram => Burst {
            flash: Flash { art: Art::Star, tint: GOLD },
            shards: Shards { art: Art::Chevron, tints: [GOLD, OFF_WHITE], count: 6 },
            reach: 0.9,
        },
        DestroyedBy::Shield => Burst {
            flash: Flash { art: Art::Shield, tint: Color::WHITE },
            shards: Shards { art: Art::Dot, tints: [SKY, OFF_WHITE], count: 12 },
            reach: 1.3,
        },
        DestroyedBy::Collision | DestroyedBy::Wreck => Burst {
            flash: Flash { art: Art::Blast, tint: Color::WHITE },
            shards: Shards { art: Art::Dot, tints: [CORAL, COPPER], count: 9 },
            reach: 1.1,
        },
        DestroyedBy::Crush | DestroyedBy::Gate => Burst {
            flash: Flash { art: Art::Blast, tint: Color::WHITE },
            shards: Shards { art: Art::Chevron, tints: [CORAL, OFF_WHITE], count: 8 },
            reach: 0.7,
        },
    }
}

pub(super) fn destruction_sound(cause: DestroyedBy) -> Sound {
    match cause {
        DestroyedBy::Ram => Sound::Ram,
        DestroyedBy::Shield => Sound::Shield,
        DestroyedBy::Collision | DestroyedBy::Wreck => Sound::Explode,
        DestroyedBy::Crush | DestroyedBy::Gate => Sound::Crush,
    }
}
