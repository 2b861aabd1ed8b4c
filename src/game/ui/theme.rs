//! Colours and sizes.

use bevy::prelude::*;

/// Widgets are measured for a window of at least this size, and scaled with the real one.
pub(in crate::game) const DESIGN_SIZE: Vec2 = Vec2::new(960.0, 720.0);
pub(in crate::game) const PANEL_WIDTH: f32 = 340.0;

pub(in crate::game) const NIGHT: Color = Color::srgb_u8(0x0b, 0x14, 0x19);
pub(in crate::game) const CARD: Color = Color::srgb_u8(0x14, 0x21, 0x28);
pub(in crate::game) const KEY: Color = Color::srgb_u8(0x1e, 0x33, 0x3c);
pub(in crate::game) const EDGE: Color = Color::srgb_u8(0x2c, 0x4a, 0x52);
pub(in crate::game) const INK: Color = Color::srgb_u8(0xe3, 0xec, 0xe9);
pub(in crate::game) const DIM: Color = Color::srgb_u8(0x93, 0xa9, 0xa5);
pub(in crate::game) const GOLD: Color = Color::srgb_u8(0xf4, 0xc8, 0x4a);
pub(in crate::game) const COPPER: Color = Color::srgb_u8(0xe0, 0x9a, 0x3c);
pub(in crate::game) const DANGER: Color = Color::srgb_u8(0xff, 0x8c, 0x70);
pub(in crate::game) const SKY: Color = Color::srgb_u8(0x8c, 0xd0, 0xf8);
pub(in crate::game) const MINT: Color = Color::srgb_u8(0x6d, 0xff, 0xc2);
/// Of a chip.
pub(in crate::game) const EPOXY: Color = Color::srgb_u8(0x16, 0x1a, 0x1e);
/// The board's, in the first world.
pub(in crate::game) const FLOOR: Color = Color::srgb_u8(0x13, 0x46, 0x3d);

/// What stands for a colour of the theme in high contrast: black grounds, white text and plain edges.
pub(super) fn in_high_contrast(colour: Color) -> Color {
    let stark = [
        (NIGHT, Color::BLACK),
        (CARD, Color::srgb(0.07, 0.07, 0.07)),
        (KEY, Color::srgb(0.0, 0.16, 0.42)),
        (EDGE, Color::WHITE),
        (INK, Color::WHITE),
        (DIM, Color::srgb(0.92, 0.92, 0.92)),
    ];
    stark
        .into_iter()
        .find(|(usual, _)| *usual == colour.with_alpha(1.0))
        .map_or(colour, |(_, stark)| stark.with_alpha(colour.alpha()))
}
