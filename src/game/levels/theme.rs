//! The look and the music that belong to a pack.

use bevy::prelude::*;
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::game::art::Device;

/// A pack's look and music. The resource holds the theme of the level that is on the board.
#[derive(Resource, Clone, Debug, PartialEq)]
pub(crate) struct Theme {
    /// What its boards look like.
    pub(crate) device: Device,
    pub(crate) palette: Palette,
    /// The name of a loop in `assets/music`, without its extension.
    pub(crate) music: String,
}

impl Default for Theme {
    fn default() -> Self {
        Self { device: Device::default(), palette: Palette::default(), music: "1-basics".into() }
    }
}

/// The colours of a device's tiles, for where a board is too small to show them.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub(crate) struct Palette {
    #[serde(deserialize_with = "parse_hex")]
    pub(crate) floor: Color,
    /// A lighter tone of the floor.
    #[serde(deserialize_with = "parse_hex")]
    pub(crate) via: Color,
    /// A bright colour, for text that is drawn over the floor colour.
    #[serde(deserialize_with = "parse_hex")]
    pub(crate) light: Color,
}

impl Default for Palette {
    fn default() -> Self {
        Self {
            floor: Color::srgb_u8(0x12, 0x4d, 0x3f),
            via: Color::srgb_u8(0x35, 0x85, 0x6e),
            light: Color::srgb_u8(0x8f, 0xf0, 0xc0),
        }
    }
}

fn parse_hex<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Color, D::Error> {
    Srgba::hex(String::deserialize(deserializer)?).map(Color::from).map_err(D::Error::custom)
}
