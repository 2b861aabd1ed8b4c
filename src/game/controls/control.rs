//! Everything that a key can be bound to.

use bevy::prelude::*;

use crate::rules::Keypad;
use crate::words::{Phrase, say};

pub(in crate::game) const GAMEPAD_HELP: Phrase = say!("control-with-gamepad-aim");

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
    fn names(self) -> (&'static str, Phrase) {
        match self {
            Self::Move(Keypad::UpLeft) => ("move_7", say!("control-up-left")),
            Self::Move(Keypad::Up) => ("move_8", say!("control-up")),
            Self::Move(Keypad::UpRight) => ("move_9", say!("control-up-right")),
            Self::Move(Keypad::Left) => ("move_4", say!("control-left")),
            Self::Move(Keypad::Stay) => ("move_5", say!("control-stay")),
            Self::Move(Keypad::Right) => ("move_6", say!("control-right")),
            Self::Move(Keypad::DownLeft) => ("move_1", say!("control-down-left")),
            Self::Move(Keypad::Down) => ("move_2", say!("control-down")),
            Self::Move(Keypad::DownRight) => ("move_3", say!("control-down-right")),
            Self::Undo => ("undo", say!("common-undo")),
            Self::Redo => ("redo", say!("common-redo")),
            Self::Hint => ("hint", say!("common-hint")),
            Self::Autoplay => ("autoplay", say!("control-autoplay")),
            Self::Restart => ("restart", say!("common-restart")),
            Self::Rewind => ("rewind", say!("control-rewind")),
            Self::Ask => ("ask", say!("control-can-i-still")),
            Self::RandomTeleport => ("random_teleport", say!("control-risky-teleport")),
            Self::Teleport => ("teleport", say!("common-teleport")),
            Self::LastStand => ("last_stand", say!("common-last-stand")),
            Self::ZoomIn => ("zoom_in", say!("control-zoom")),
            Self::ZoomOut => ("zoom_out", say!("control-zoom-out")),
            Self::Fit => ("fit", say!("control-fit-board")),
            Self::Mute => ("mute", say!("control-mute")),
            Self::FullScreen => ("full_screen", say!("control-full-screen")),
            Self::Preview => ("preview", say!("control-preview")),
            Self::Menu => ("menu", say!("common-menu")),
        }
    }

    pub(super) fn stored_name(self) -> &'static str {
        self.names().0
    }

    pub(in crate::game) fn label(self) -> Phrase {
        self.names().1
    }

    /// As an Xbox pad or a Steam Deck names it. What has no button is in the menu.
    pub(super) fn gamepad_button(self) -> &'static str {
        match self {
            Self::Move(key) => {
                ["↙ A", "↓ A", "↘ A", "← A", "A", "→ A", "↖ A", "↑ A", "↗ A"][key as usize - 1]
            }
            Self::Undo => "X",
            Self::Redo => "RB",
            Self::Hint => "Y",
            Self::Teleport => "B",
            Self::Rewind | Self::LastStand => "LB",
            Self::Ask | Self::RandomTeleport => "Select",
            Self::ZoomIn => "RT",
            Self::ZoomOut => "LT",
            Self::Preview => "LS",
            Self::Autoplay
            | Self::Restart
            | Self::Fit
            | Self::Mute
            | Self::FullScreen
            | Self::Menu => "Start",
        }
    }

    pub(in crate::game) fn repeats(self) -> bool {
        matches!(self, Self::Move(_) | Self::Undo | Self::Redo | Self::ZoomIn | Self::ZoomOut)
    }
}
