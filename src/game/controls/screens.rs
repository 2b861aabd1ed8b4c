//! Which controls each screen has. Two controls may share a key only if no screen has both.

use Control::*;

use super::control::{Control, TimelineControl};
use crate::game::frame::Screen;
use crate::rules::Keypad;

const LEVEL: &[Control] = &[Undo, Redo, Hint, Ask, Preview, Autoplay, Restart, Rewind];
/// Arcade allows no undo, redo or restart. It has those controls only to tell the player so.
const ARCADE: &[Control] =
    &[Teleport, RiskyTeleport, LastStand, Hint, ArcadePreview, Autoplay, Undo, Redo, Restart];
/// The look mode and the description, for the screens on which the player makes moves.
const LOOKING: &[Control] = &[Look, NextPiece, NextStop, Describe];
const WATCH: &[Control] = &[HidePanel, Undo, Redo];
const EDITOR: &[Control] =
    &[NextTool, TryLevel, Proof, TurnSelection, MirrorSelection, FlipSelection, Undo, Redo];
const EVERY_SCREEN: &[Control] = &[ZoomIn, ZoomOut, Fit, Mute, FullScreen, Menu];

/// The controls of a screen. The title screen is a menu, and menus use the controls of a level.
pub(crate) fn controls_of(screen: Screen) -> impl Iterator<Item = Control> {
    let own = match screen {
        Screen::Title | Screen::Play => LEVEL,
        Screen::Arcade => ARCADE,
        Screen::Watch => WATCH,
        Screen::Editor => EDITOR,
    };
    let looking = if matches!(screen, Screen::Watch | Screen::Editor) { &[] } else { LOOKING };
    let keypad = Keypad::AS_LAID_OUT.map(|key| keypad_control(screen, key));
    keypad.into_iter().chain(own.iter().chain(looking).chain(EVERY_SCREEN).copied())
}

/// The control that has this place on the keypad of a screen.
pub(crate) fn keypad_control(screen: Screen, key: Keypad) -> Control {
    match (screen, key) {
        (Screen::Watch, _) => Timeline(TimelineControl::at(key)),
        (Screen::Editor, Keypad::Stay) => UseTool,
        _ => Move(key),
    }
}

/// Whether any screen has both controls.
pub(super) fn share_a_screen(a: Control, b: Control) -> bool {
    let has = |screen, control| controls_of(screen).any(|other| other == control);
    Screen::ALL.into_iter().any(|screen| has(screen, a) && has(screen, b))
}
