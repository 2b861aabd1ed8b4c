//! The sizes that widgets are measured in, and their colours, each named for its role.

use bevy::prelude::*;

use crate::game::art::palette::{COPPER, CORAL, GOLD, GREY, MINT, NAVY, OFF_WHITE, SKY};

/// Widgets are measured for a window of at least this size, and scaled with the real one.
pub(crate) const DESIGN_SIZE: Vec2 = Vec2::new(960.0, 720.0);
/// The width of the panel beside the board.
pub(crate) const PANEL_WIDTH: f32 = 340.0;

/// Behind everything, and for text on a bright fill.
pub(crate) const BACKGROUND: UiColor = UiColor::new(NAVY, Color::BLACK);
/// Cards and boxes.
pub(crate) const SURFACE: UiColor =
    UiColor::new(Color::srgb_u8(0x14, 0x21, 0x28), Color::srgb(0.07, 0.07, 0.07));
/// Buttons and whatever else can be pressed.
pub(crate) const CONTROL: UiColor =
    UiColor::new(Color::srgb_u8(0x1e, 0x33, 0x3c), Color::srgb(0.0, 0.16, 0.42));

pub(crate) const BORDER: UiColor = UiColor::new(Color::srgb_u8(0x2c, 0x4a, 0x52), Color::WHITE);
pub(crate) const TEXT: UiColor = UiColor::new(OFF_WHITE, Color::WHITE);
/// Text that matters less.
pub(crate) const DIM_TEXT: UiColor = UiColor::new(GREY, Color::srgb(0.92, 0.92, 0.92));
/// The focus, a chosen value, and the current step.
pub(crate) const ACCENT: UiColor = UiColor::fixed(GOLD);
/// The robot's route, and the way onward.
pub(crate) const ROUTE: UiColor = UiColor::fixed(COPPER);
/// A loss or an error.
pub(crate) const DANGER: UiColor = UiColor::fixed(CORAL);
/// The player's moves, and other neutral facts.
pub(crate) const INFO: UiColor = UiColor::fixed(SKY);
/// A win or a hint.
pub(crate) const SUCCESS: UiColor = UiColor::fixed(MINT);

/// A colour of the interface: how it looks normally, and how with the setting "High contrast".
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct UiColor {
    pub(crate) normal: Color,
    high_contrast: Color,
}

impl UiColor {
    const fn new(normal: Color, high_contrast: Color) -> Self {
        Self { normal, high_contrast }
    }

    /// A colour that high contrast leaves as it is.
    const fn fixed(color: Color) -> Self {
        Self::new(color, color)
    }

    pub(crate) fn with_alpha(self, alpha: f32) -> Self {
        Self::new(self.normal.with_alpha(alpha), self.high_contrast.with_alpha(alpha))
    }

    /// The colour to draw with.
    pub(crate) fn resolve(self, is_high_contrast: bool) -> Color {
        if is_high_contrast { self.high_contrast } else { self.normal }
    }
}

impl From<Color> for UiColor {
    fn from(color: Color) -> Self {
        Self::fixed(color)
    }
}

impl From<UiColor> for Color {
    fn from(color: UiColor) -> Self {
        color.normal
    }
}
