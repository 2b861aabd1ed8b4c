//! What a level from a friend offers: to keep it, and to send its solution back.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::session::{PlaySession, moves_so_far};
use crate::formats::write_solution_code;
use crate::game::files::CopyText;
use crate::game::frame::Screen;
use crate::game::levels::{LevelOrigin, Packs, Series};
use crate::game::library::{KeepLevel, MyLevels};
use crate::game::saving::SaveRequested;
use crate::game::ui::{Dialog, Widget, button, closing_button};
use crate::localization::tr;
use crate::rules::Level;
use crate::sim::{GameStatus, History};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy_solution.run_if(in_state(Screen::Play)));
    app.add_observer(keep_level.run_if(in_state(Screen::Play)));
}

/// Copies the level together with the moves that won it, as one line.
#[derive(Event, Clone)]
struct CopySolution;

fn copy_solution(
    _: On<CopySolution>,
    session: Res<PlaySession>,
    history: Res<History>,
    status: Res<GameStatus>,
    mut commands: Commands,
) {
    let moves = moves_so_far(&history, &status);
    // A replay shows neither text, and the line is much shorter without them.
    let level = Level { tip: None, idea: None, ..Level::clone(&session.level) };
    let code = write_solution_code(&level, &moves);
    let text = tr!("solution-line", turns = moves.len(), code);
    commands.trigger(CopyText { news: tr!("solution-copied"), text });
}

fn keep_level(_: On<SaveRequested>, session: Res<PlaySession>, mut commands: Commands) {
    if matches!(session.origin, LevelOrigin::File { .. } | LevelOrigin::Generated(_)) {
        commands
            .trigger(KeepLevel(Level { par: session.par, ..Level::clone(&session.level) }.into()));
    }
}

/// The buttons that the play screen has for a level that is not the game's own.
#[derive(SystemParam)]
pub(super) struct Sharing<'w> {
    session: Res<'w, PlaySession>,
    packs: Res<'w, Packs>,
    my_levels: Res<'w, MyLevels>,
}

impl Sharing<'_> {
    fn is_in_kept_pack(&self) -> bool {
        self.packs
            .find(&self.session.origin)
            .is_some_and(|(pack, _)| matches!(pack.series, Series::Kept(_)))
    }

    fn can_be_kept(&self) -> bool {
        matches!(&self.session.origin, LevelOrigin::File { record_key }
            if self.my_levels.with_board(record_key).is_none())
    }

    /// A button for the bar, until the level is kept.
    pub(super) fn keep_button(&self) -> Option<Widget> {
        self.can_be_kept().then(|| button(tr!("library-keep"), SaveRequested))
    }

    /// The same for the pause menu.
    pub(super) fn keep_entry(&self) -> Option<Widget> {
        self.can_be_kept().then(|| closing_button(tr!("library-keep-level"), SaveRequested))
    }

    /// Adds "Copy solution" to the card of a win.
    pub(super) fn add_to_win(&self, dialog: Dialog) -> Dialog {
        let is_file = matches!(self.session.origin, LevelOrigin::File { .. });
        if is_file || self.is_in_kept_pack() {
            dialog.choice(tr!("solution-copy"), CopySolution)
        } else {
            dialog
        }
    }
}
