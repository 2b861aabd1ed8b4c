//! Copy and paste.

use bevy::clipboard::{Clipboard, ClipboardError};
use bevy::prelude::*;

use super::files::OpenText;
use crate::formats::write_code;
use crate::game::ui::{Menus, Mode, TextEdit, Toast};
use crate::rules::Level;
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

    /// One line, without any moves.
    pub(in crate::game) fn level(level: &Level) -> Self {
        Self {
            what: "the level as one line. A friend can paste it into the game",
            text: write_code(level),
        }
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
    let text = clipboard.fetch_text().poll_result();
    match (text.unwrap_or(Err(ClipboardError::ContentNotAvailable)), menus.mode()) {
        (Ok(text), Some(Mode::Typing)) => commands.trigger(TextEdit::Insert(text.trim().into())),
        (Ok(text), _) => commands.trigger(OpenText(text)),
        (Err(error), _) => commands.trigger(Toast::warning(explain(&error, is_wayland()))),
    }
}

fn copy(copy: On<CopyText>, mut clipboard: ResMut<Clipboard>, mut commands: Commands) {
    commands.trigger(match clipboard.set_text(copy.text.clone()) {
        Ok(()) => Toast::news(format!("Copied {}.", copy.what)),
        Err(error) => Toast::warning(explain(&error, is_wayland())),
    });
}

fn is_wayland() -> bool {
    std::env::var_os("WAYLAND_DISPLAY").is_some_and(|name| !name.is_empty())
}

fn explain(error: &ClipboardError, is_wayland: bool) -> &'static str {
    match error {
        ClipboardError::ContentNotAvailable | ClipboardError::ConversionFailure => {
            "The clipboard holds no text."
        }
        ClipboardError::ClipboardNotSupported if is_wayland => {
            "Copy and paste need XWayland here, because this Wayland desktop lacks the data-control protocol. Opening and saving files work."
        }
        _ => "The clipboard cannot be reached.",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clipboard_that_is_missing_is_not_called_empty() {
        assert!(explain(&ClipboardError::ContentNotAvailable, true).contains("holds no text"));
        assert!(explain(&ClipboardError::ClipboardNotSupported, true).contains("XWayland"));
        assert!(
            explain(&ClipboardError::ClipboardNotSupported, false).contains("cannot be reached")
        );
    }
}
