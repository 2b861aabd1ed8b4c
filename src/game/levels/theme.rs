//! The colours and the music that belong to a pack.

use bevy::prelude::*;
use serde::de::Error;
use serde::{Deserialize, Deserializer};

/// A pack's colours and music. The resource holds the theme of the level that is on the board.
#[derive(Resource, Clone, Debug, PartialEq)]
pub(crate) struct Theme {
    pub(crate) palette: Palette,
    /// The name of a loop in `assets/music`, without its extension.
    pub(crate) music: String,
}

impl Default for Theme {
    fn default() -> Self {
        Self { palette: Palette::default(), music: "1-basics".into() }
    }
}

/// The colours of a board.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub(crate) struct Palette {
    #[serde(deserialize_with = "parse_hex")]
    pub(crate) floor: Color,
    /// The board's rim, and the ring in the middle of each cell, drawn as a circuit board's via.
    #[serde(deserialize_with = "parse_hex")]
    pub(crate) via: Color,
    /// A bright colour, for text that is drawn over the floor colour.
    #[serde(deserialize_with = "parse_hex")]
    pub(crate) light: Color,
}

impl Default for Palette {
    fn default() -> Self {
        Self {
            floor: Color::srgb_u8(0x13, 0x46, 0x3d),
            via: Color::srgb_u8(0x2a, 0x6b, 0x5d),
            light: Color::srgb_u8(0x6d, 0xff, 0xc2),
        }
    }
}

fn parse_hex<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Color, D::Error> {
    Srgba::hex(String::deserialize(deserializer)?).map(Color::from).map_err(D::Error::custom)
}
