//! The colours of the game's art. Widgets do not use these directly. They use the colour roles of
//! `ui::theme`, which also have high-contrast values.

use bevy::prelude::*;

pub(crate) const NAVY: Color = Color::srgb_u8(0x0b, 0x14, 0x19);
pub(crate) const OFF_WHITE: Color = Color::srgb_u8(0xe3, 0xec, 0xe9);
pub(crate) const GREY: Color = Color::srgb_u8(0x93, 0xa9, 0xa5);

pub(crate) const GOLD: Color = Color::srgb_u8(0xf4, 0xc8, 0x4a);
pub(crate) const COPPER: Color = Color::srgb_u8(0xe0, 0x9a, 0x3c);
pub(crate) const CORAL: Color = Color::srgb_u8(0xff, 0x8c, 0x70);
pub(crate) const SKY: Color = Color::srgb_u8(0x8c, 0xd0, 0xf8);
pub(crate) const MINT: Color = Color::srgb_u8(0x6d, 0xff, 0xc2);
pub(crate) const PINK: Color = Color::srgb_u8(0xff, 0x8a, 0xd4);
