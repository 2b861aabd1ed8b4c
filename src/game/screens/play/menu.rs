//! What a level adds to the pause menu, and what Ctrl+C copies.

use bevy::prelude::*;

use super::session::{PlaySession, moves_so_far};
use super::sharing::Sharing;
use crate::formats::write_replay;
use crate::game::controls::Control;
use crate::game::files::{CopyGame, CopyText};
use crate::game::frame::Screen;
use crate::game::levels::LevelOrigin;
use crate::game::navigation::{HelpMenu, OpenEditor};
use crate::game::ui::{
    AddPage, Page, Pause, Widget, back_button, closing_button, closing_control_button, page_link,
    titled_card,
};
use crate::localization::tr;
use crate::sim::{GameStatus, History};

pub(super) fn plugin(app: &mut App) {
    app.add_pause_items::<Pause, _>(Screen::Play, pause_items).add_page(describe_sharing);
    app.add_observer(copy_level.run_if(in_state(Screen::Play)));
    app.add_observer(copy_game.run_if(in_state(Screen::Play)));
}

/// Copies the level, without the player's moves, to the clipboard.
#[derive(Event, Clone)]
struct CopyLevel;

fn copy_level(_: On<CopyLevel>, session: Res<PlaySession>, mut commands: Commands) {
    commands.trigger(CopyText::level(&session.level));
}

/// The page of the pause menu with the ways to take the level elsewhere.
#[derive(Clone)]
struct LevelSharingPage;

impl Page for LevelSharingPage {}

fn pause_items(session: Res<PlaySession>) -> Vec<Widget> {
    let help = HelpMenu(&[
        Control::Hint,
        Control::Ask,
        Control::Rewind,
        Control::Autoplay,
        Control::Preview,
        Control::Look,
    ]);
    vec![
        closing_control_button(Control::Restart),
        page_link(tr!("pause-help"), help),
        match session.origin {
            LevelOrigin::Draft => {
                closing_button(tr!("pause-back-to-editor"), OpenEditor::CurrentDraft)
            }
            _ => page_link(tr!("pause-share"), LevelSharingPage),
        },
    ]
}

fn describe_sharing(
    _: In<LevelSharingPage>,
    session: Res<PlaySession>,
    history: Res<History>,
    status: Res<GameStatus>,
    sharing: Sharing,
) -> Widget {
    let edit = OpenEditor::copy_of(session.level.clone(), moves_so_far(&history, &status));
    titled_card(tr!("pause-share"), 380.0)
        .children(sharing.keep_entry())
        .child(closing_button(tr!("pause-copy-level"), CopyLevel))
        .child(closing_button(tr!("pause-copy-replay"), CopyGame))
        .children(
            session.id().map(|id| closing_button(tr!("pause-copy-id"), CopyText::level_id(id))),
        )
        .child(closing_button(tr!("pause-open-in-editor"), edit))
        .child(back_button())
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
