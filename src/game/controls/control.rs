//! Everything that a key or a gamepad's button can be bound to. A control has one meaning.

use bevy::prelude::*;

use crate::localization::{MessageId, tr};
use crate::rules::Keypad;

/// The help text that explains how to play with a gamepad.
pub(crate) const GAMEPAD_HELP: MessageId = tr!("help-gamepad");

/// A key, a button on the screen or a gamepad asks for a control. An open menu may hold it back.
#[derive(Event, Clone, Copy, Debug)]
pub(crate) struct UseControl(pub(crate) Control);

/// A control got past the menus. The current screen observes this.
#[derive(Event, Clone, Copy, Debug)]
pub(crate) struct ControlUsed {
    pub(crate) control: Control,
    /// Whether this is the repeat of a key that is held down.
    pub(crate) held: bool,
}

/// Something that the player can do. `screens.rs` lists the controls of each screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Control {
    /// Moves the player, the editor's cursor, or the focus of a menu.
    Move(Keypad),
    Undo,
    Redo,
    Hint,
    /// Asks the solver whether the level can still be won.
    Ask,
    /// Switches previews on or off in a level. While they are on, a move key shows its move first.
    Preview,
    Autoplay,
    Restart,
    /// Goes back to the last turn from which the level could be won.
    Rewind,

    /// Switches the look mode on or off. In it the move keys steer a cursor.
    Look,
    /// Puts the look mode's cursor on the next piece.
    NextPiece,
    /// Moves the look mode's cursor along the robot's route.
    NextStop,
    /// Has a screen reader describe the whole board.
    Describe,

    /// The same as [`Control::Preview`], with fewer keys, because Arcade needs them for teleports.
    ArcadePreview,
    /// A safe teleport if the player has one, and else a risky one.
    Teleport,
    /// A teleport to any free cell, even while the player has a safe one.
    RiskyTeleport,
    /// In Arcade, stays in place until the wave is cleared or the player is caught.
    LastStand,

    Timeline(TimelineControl),
    HidePanel,

    /// Uses the editor's tool on the cell under the cursor.
    UseTool,
    NextTool,
    /// Plays the editor's draft.
    TryLevel,
    /// Opens the editor's pages on what is proved of the draft.
    Proof,
    /// Turns the editor's selection, or else the whole board, clockwise.
    TurnSelection,
    /// Swaps its left and right.
    MirrorSelection,
    /// Swaps its top and bottom.
    FlipSelection,

    ZoomIn,
    ZoomOut,
    /// Zooms so that the whole board is in view.
    Fit,
    Mute,
    FullScreen,
    /// Opens the pause menu, or goes back from the open menu.
    Menu,
}

/// A control of the timeline that the autopilot and replays run on. The variants are in the order
/// of their keypad digits, from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum TimelineControl {
    BackTen,
    Slower,
    ForwardTen,
    Back,
    PlayOrPause,
    Step,
    Start,
    Faster,
    /// Goes to the end of the search, or from there to the end of the drive.
    Skip,
}

impl TimelineControl {
    /// The control that has this place on the keypad.
    pub(crate) fn at(key: Keypad) -> Self {
        use TimelineControl::*;
        [BackTen, Slower, ForwardTen, Back, PlayOrPause, Step, Start, Faster, Skip]
            [key as usize - 1]
    }

    /// The reverse of [`TimelineControl::at`].
    pub(super) fn place(self) -> Keypad {
        Keypad::ALL[self as usize]
    }
}

impl Control {
    /// Its name in the settings file, which never changes, and its name on the screen.
    fn names(self) -> (&'static str, MessageId) {
        use TimelineControl::*;
        match self {
            Self::Move(Keypad::UpLeft) => ("move_7", tr!("control-up-left")),
            Self::Move(Keypad::Up) => ("move_8", tr!("control-up")),
            Self::Move(Keypad::UpRight) => ("move_9", tr!("control-up-right")),
            Self::Move(Keypad::Left) => ("move_4", tr!("control-left")),
            Self::Move(Keypad::Stay) => ("move_5", tr!("control-stay")),
            Self::Move(Keypad::Right) => ("move_6", tr!("control-right")),
            Self::Move(Keypad::DownLeft) => ("move_1", tr!("control-down-left")),
            Self::Move(Keypad::Down) => ("move_2", tr!("control-down")),
            Self::Move(Keypad::DownRight) => ("move_3", tr!("control-down-right")),
            Self::Undo => ("undo", tr!("common-undo")),
            Self::Redo => ("redo", tr!("common-redo")),
            Self::Hint => ("hint", tr!("common-hint")),
            Self::Autoplay => ("autoplay", tr!("control-autoplay")),
            Self::Restart => ("restart", tr!("common-restart")),
            Self::Rewind => ("rewind", tr!("control-rewind")),
            Self::Look => ("look", tr!("control-look")),
            Self::NextPiece => ("next_piece", tr!("control-next-piece")),
            Self::NextStop => ("next_stop", tr!("control-next-stop")),
            Self::Describe => ("describe", tr!("control-describe")),
            Self::Ask => ("ask", tr!("control-ask-winnable")),
            Self::RiskyTeleport => ("random_teleport", tr!("control-risky-teleport")),
            Self::Teleport => ("teleport", tr!("common-teleport")),
            Self::LastStand => ("last_stand", tr!("common-last-stand")),
            Self::ZoomIn => ("zoom_in", tr!("control-zoom-in")),
            Self::ZoomOut => ("zoom_out", tr!("control-zoom-out")),
            Self::Fit => ("fit", tr!("control-fit-board")),
            Self::Mute => ("mute", tr!("control-mute")),
            Self::FullScreen => ("full_screen", tr!("control-full-screen")),
            Self::Preview => ("preview", tr!("control-preview")),
            Self::Menu => ("menu", tr!("common-menu")),
            Self::ArcadePreview => ("arcade_preview", tr!("control-preview")),
            Self::HidePanel => ("hide_panel", tr!("watch-hide-panel")),
            Self::UseTool => ("use_tool", tr!("control-use-tool")),
            Self::NextTool => ("next_tool", tr!("control-next-tool")),
            Self::TryLevel => ("try_level", tr!("common-try-level")),
            Self::Proof => ("proof", tr!("proof-title")),
            Self::TurnSelection => ("turn_selection", tr!("arrange-turn")),
            Self::MirrorSelection => ("mirror_selection", tr!("arrange-mirror")),
            Self::FlipSelection => ("flip_selection", tr!("arrange-flip")),
            Self::Timeline(BackTen) => ("timeline_back_ten", tr!("timeline-back-ten")),
            Self::Timeline(Slower) => ("timeline_slower", tr!("timeline-slower")),
            Self::Timeline(ForwardTen) => ("timeline_forward_ten", tr!("timeline-forward-ten")),
            Self::Timeline(Back) => ("timeline_back", tr!("timeline-back")),
            Self::Timeline(PlayOrPause) => ("timeline_play", tr!("timeline-play")),
            Self::Timeline(Step) => ("timeline_step", tr!("timeline-step")),
            Self::Timeline(Start) => ("timeline_start", tr!("timeline-start")),
            Self::Timeline(Faster) => ("timeline_faster", tr!("timeline-faster")),
            Self::Timeline(Skip) => ("timeline_skip", tr!("timeline-skip")),
        }
    }

    pub(super) fn stored_name(self) -> &'static str {
        self.names().0
    }

    pub(crate) fn label(self) -> MessageId {
        self.names().1
    }

    /// The control that its keys and buttons have in the look mode. The keypad and a gamepad have
    /// none to spare, so the mode borrows these.
    pub(crate) fn while_looking(self) -> Self {
        match self {
            Self::Redo => Self::NextPiece,
            Self::Hint => Self::NextStop,
            Self::Menu | Self::Preview | Self::Teleport => Self::Look,
            _ => self,
        }
    }

    /// Whether holding its key down uses it again and again.
    pub(crate) fn repeats(self) -> bool {
        use TimelineControl::*;
        match self {
            Self::Timeline(control) => !matches!(control, PlayOrPause | Start | Skip),
            _ => matches!(
                self,
                Self::Move(_) | Self::Undo | Self::Redo | Self::ZoomIn | Self::ZoomOut
            ),
        }
    }
}
