//! What a level adds to the pause menu, and what Ctrl+C copies.

use bevy::prelude::*;

use super::session::{PlaySession, moves_so_far};
use super::sharing::Sharing;
use crate::formats::write_replay;
use crate::game::controls::Control;
use crate::game::files::{CopyGame, CopyText};
use crate::game::frame::Screen;
use crate::game::levels::LevelOrigin;
use crate::game::navigation::OpenEditor;
use crate::game::ui::{AddPage, Widget, closing_button, closing_control_button, grid};
use crate::localization::tr;
use crate::sim::{GameStatus, History};

pub(super) fn plugin(app: &mut App) {
    app.add_pause_items(Screen::Play, pause_items);
    app.add_observer(copy_level.run_if(in_state(Screen::Play)));
    app.add_observer(copy_game.run_if(in_state(Screen::Play)));
}

/// Copies the level, without the player's moves, to the clipboard.
#[derive(Event, Clone)]
struct CopyLevel;

fn copy_level(_: On<CopyLevel>, session: Res<PlaySession>, mut commands: Commands) {
    commands.trigger(CopyText::level(&session.level));
}

fn pause_items(
    session: Res<PlaySession>,
    history: Res<History>,
    status: Res<GameStatus>,
    sharing: Sharing,
) -> Vec<Widget> {
    let mut items: Vec<_> =
        [Control::Restart, Control::Hint, Control::Ask, Control::Rewind, Control::Autoplay]
            .map(closing_control_button)
            .into();
    items.push(closing_button(tr!("pause-copy-level"), CopyLevel));
    items.push(closing_button(tr!("pause-copy-replay"), CopyGame));
    items.extend(
        session.id().map(|id| closing_button(tr!("pause-copy-id"), CopyText::level_id(id))),
    );
    items.push(match session.origin {
        LevelOrigin::Draft => closing_button(tr!("pause-back-to-editor"), OpenEditor::CurrentDraft),
        _ => closing_button(
            tr!("pause-open-in-editor"),
            OpenEditor::copy_of(session.level.clone(), moves_so_far(&history, &status)),
        ),
    });
    items.extend(sharing.pause_items());
    vec![grid(2, 6.0, items)]
}

fn copy_game(
    _: On<CopyGame>,
    session: Res<PlaySession>,
    history: Res<History>,
    status: Res<GameStatus>,
    mut commands: Commands,
) {
    let moves = moves_so_far(&history, &status);
    commands.trigger(CopyText::game(write_replay(&session.level, &moves)));
}
