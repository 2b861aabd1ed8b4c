//! Copy and paste.

use bevy::clipboard::Clipboard;
use bevy::prelude::*;

use super::files::OpenText;
use crate::game::ui::{Menus, Mode, TextEdit, Toast};
use crate::search::LevelId;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(paste).add_observer(copy);
}

#[derive(Event, Clone)]
pub(in crate::game) struct Paste;

/// Asks the screen to copy what is on the board.
#[derive(Event, Clone)]
pub(in crate::game) struct CopyGame;

/// Puts `text` on the clipboard, and says that `what` is there.
#[derive(Event, Clone)]
pub(in crate::game) struct CopyText {
    pub(in crate::game) what: &'static str,
    pub(in crate::game) text: String,
}

impl CopyText {
    /// The answer to [`CopyGame`].
    pub(in crate::game) fn game(level_file: String) -> Self {
        Self { what: "the game as a level file", text: level_file }
    }

    pub(in crate::game) fn level_id(id: &LevelId) -> Self {
        Self { what: "the level ID", text: id.to_string() }
    }
}

fn paste(
    _: On<Paste>,
    mut clipboard: ResMut<Clipboard>,
    menus: Res<Menus>,
    mut commands: Commands,
) {
    match (clipboard.fetch_text().poll_result().and_then(Result::ok), menus.mode()) {
        (text, Some(Mode::Typing)) => {
            commands.trigger(TextEdit::Insert(text.unwrap_or_default().trim().into()));
        }
        (Some(text), _) => commands.trigger(OpenText(text)),
        (None, _) => commands.trigger(Toast::warning("The clipboard holds no text.")),
    }
}

fn copy(copy: On<CopyText>, mut clipboard: ResMut<Clipboard>, mut commands: Commands) {
    commands.trigger(match clipboard.set_text(copy.text.clone()) {
        Ok(()) => Toast::news(format!("Copied {}.", copy.what)),
        Err(_) => Toast::warning("The clipboard cannot be reached."),
    });
}
