//! Ending the game, but never with work that is not saved.

use bevy::prelude::*;

use crate::game::base::Signal;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask_before_quitting).add_observer(quit);
}

#[derive(Event, Clone)]
pub(in crate::game) struct QuitRequested;

/// Asks for an event that drops the editor's draft. The editor triggers it once the draft is saved
/// or the player has given it up.
#[derive(Event, Clone)]
pub(in crate::game) struct ConfirmDiscard(pub(in crate::game) Signal);

/// Ctrl+S, or a Save button.
#[derive(Event, Clone)]
pub(in crate::game) struct SaveRequested;

#[derive(Event, Clone)]
struct Quit;

fn ask_before_quitting(_: On<QuitRequested>, mut commands: Commands) {
    commands.trigger(ConfirmDiscard(Quit.into()));
}

fn quit(_: On<Quit>, mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}
