//! What a level adds to the pause menu, and what Ctrl+C copies.

use bevy::prelude::*;

use super::session::Session;
use crate::formats::write_level;
use crate::game::base::Screen;
use crate::game::controls::Control;
use crate::game::flow::{CopyGame, CopyText, Opening};
use crate::game::ui::{AddPage, Widget, control_item, item};
use crate::sim::{History, Status};

pub(super) fn plugin(app: &mut App) {
    app.add_pause_items(Screen::Play, pause_items);
    app.add_observer(copy_game.run_if(in_state(Screen::Play)));
}

fn pause_items(session: Res<Session>) -> Vec<Widget> {
    let mut items: Vec<_> =
        [Control::Restart, Control::Hint, Control::Autoplay].map(control_item).into();
    items.push(item("Copy as a replay", CopyGame));
    items.extend(session.id().map(|id| item("Copy the level ID", CopyText::level_id(&id))));
    items.push(match session.key {
        None => item("Back to the editor", Opening::Editor),
        Some(_) => {
            item("Open in the editor", Opening::Edit { level: session.level.clone(), path: None })
        }
    });
    items
}

fn copy_game(
    _: On<CopyGame>,
    (session, history, status): (Res<Session>, Res<History>, Res<Status>),
    mut commands: Commands,
) {
    let moves = session.moves_so_far(&history, &status);
    commands.trigger(CopyText::game(write_level(&session.level, moves.as_deref())));
}
