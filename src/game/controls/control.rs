//! Everything that a key can be bound to.

use bevy::prelude::*;

use crate::rules::Keypad;

pub(in crate::game) const GAMEPAD_HELP: &str = "Aim with the stick or the cross, which previews, and press the bottom button to step; \
    without aiming you stay. Left button: undo. Top: hint. Right: teleport, or back in a menu. \
    Left bumper: rewind, or last stand. Right bumper: redo. Triggers: zoom. Select: ask, or a risky teleport. Start: menu.";

/// A key, a button on the screen or a gamepad asks for a control. An open menu may keep it back.
#[derive(Event, Clone, Copy, Debug)]
pub(in crate::game) struct UseControl(pub(in crate::game) Control);

/// A control got past the menus. The screen that shows observes it.
#[derive(Event, Clone, Copy, Debug)]
pub(in crate::game) struct ControlUsed {
    pub(in crate::game) control: Control,
    /// Whether this is the repeat of a key that is held down.
    pub(in crate::game) held: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::game) enum Control {
    Move(Keypad),
    Undo,
    Redo,
    Hint,
    Autoplay,
    Restart,
    /// Back to the last turn from which a win was left.
    Rewind,
    /// Whether a win is left.
    Ask,
    Teleport,
    /// To any free cell, even while a safe teleport is held.
    RandomTeleport,
    LastStand,
    ZoomIn,
    ZoomOut,
    Fit,
    Mute,
    FullScreen,
    Menu,
    /// While it is on, a move key shows its move first.
    Preview,
}

impl Control {
    pub(in crate::game) fn all() -> impl Iterator<Item = Self> {
        use Control::*;
        let moves = Keypad::AS_LAID_OUT.into_iter().map(Move);
        moves.chain([
            Undo,
            Redo,
            Hint,
            Ask,
            Preview,
            Autoplay,
            Restart,
            Rewind,
            Teleport,
            RandomTeleport,
            LastStand,
            ZoomIn,
            ZoomOut,
            Fit,
            Mute,
            FullScreen,
            Menu,
        ])
    }

    /// Its name in the settings file, which never changes, and its name on the screen.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Move(Keypad::UpLeft) => ("move_7", "Up left"),
            Self::Move(Keypad::Up) => ("move_8", "Up"),
            Self::Move(Keypad::UpRight) => ("move_9", "Up right"),
            Self::Move(Keypad::Left) => ("move_4", "Left"),
            Self::Move(Keypad::Stay) => ("move_5", "Stay"),
            Self::Move(Keypad::Right) => ("move_6", "Right"),
            Self::Move(Keypad::DownLeft) => ("move_1", "Down left"),
            Self::Move(Keypad::Down) => ("move_2", "Down"),
            Self::Move(Keypad::DownRight) => ("move_3", "Down right"),
            Self::Undo => ("undo", "Undo"),
            Self::Redo => ("redo", "Redo"),
            Self::Hint => ("hint", "Hint"),
            Self::Autoplay => ("autoplay", "Autoplay"),
            Self::Restart => ("restart", "Restart"),
            Self::Rewind => ("rewind", "Rewind"),
            Self::Ask => ("ask", "Can I still win?"),
            Self::RandomTeleport => ("random_teleport", "Risky teleport"),
            Self::Teleport => ("teleport", "Teleport"),
            Self::LastStand => ("last_stand", "Last stand"),
            Self::ZoomIn => ("zoom_in", "Zoom in"),
            Self::ZoomOut => ("zoom_out", "Zoom out"),
            Self::Fit => ("fit", "Fit board"),
            Self::Mute => ("mute", "Mute"),
            Self::FullScreen => ("full_screen", "Full screen"),
            Self::Preview => ("preview", "Preview"),
            Self::Menu => ("menu", "Menu"),
        }
    }

    pub(super) fn stored_name(self) -> &'static str {
        self.names().0
    }

    pub(in crate::game) fn label(self) -> &'static str {
        self.names().1
    }

    pub(in crate::game) fn repeats(self) -> bool {
        matches!(self, Self::Move(_) | Self::Undo | Self::Redo | Self::ZoomIn | Self::ZoomOut)
    }
}
