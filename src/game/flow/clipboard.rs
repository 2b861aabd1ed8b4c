//! Copy and paste.

use bevy::clipboard::{Clipboard, ClipboardError};
use bevy::prelude::*;

use super::files::OpenText;
use crate::formats::write_code;
use crate::game::base::Locale;
use crate::game::ui::{Menus, Mode, TextEdit, Toast};
use crate::rules::Level;
use crate::search::LevelId;
use crate::words::{Phrase, Words, say};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(paste).add_observer(copy);
}

#[derive(Event, Clone)]
pub(in crate::game) struct Paste;

/// Asks the screen to copy what is on the board.
#[derive(Event, Clone)]
pub(in crate::game) struct CopyGame;

/// Puts `text` on the clipboard, and says so.
#[derive(Event, Clone)]
pub(in crate::game) struct CopyText {
    pub(in crate::game) news: Phrase,
    pub(in crate::game) text: Words,
}

impl CopyText {
    /// The answer to [`CopyGame`].
    pub(in crate::game) fn game(level_file: String) -> Self {
        Self { news: say!("clipboard-copied-game-as"), text: level_file.into() }
    }

    /// One line, without any moves.
    pub(in crate::game) fn level(level: &Level) -> Self {
        Self { news: say!("clipboard-copied-level-as"), text: write_code(level).into() }
    }

    pub(in crate::game) fn level_id(id: &LevelId) -> Self {
        Self { news: say!("clipboard-copied-level-id"), text: id.to_string().into() }
    }

    pub(in crate::game) fn result(text: Words) -> Self {
        Self { news: say!("clipboard-copied-your-result"), text }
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

fn copy(
    copy: On<CopyText>,
    locale: Res<Locale>,
    mut clipboard: ResMut<Clipboard>,
    mut commands: Commands,
) {
    commands.trigger(match clipboard.set_text(locale.text(&copy.text)) {
        Ok(()) => Toast::news(copy.news),
        Err(error) => Toast::warning(explain(&error, is_wayland())),
    });
}

fn is_wayland() -> bool {
    std::env::var_os("WAYLAND_DISPLAY").is_some_and(|name| !name.is_empty())
}

fn explain(error: &ClipboardError, is_wayland: bool) -> Phrase {
    match error {
        ClipboardError::ContentNotAvailable | ClipboardError::ConversionFailure => {
            say!("clipboard-clipboard-holds-no")
        }
        ClipboardError::ClipboardNotSupported if is_wayland => {
            say!("clipboard-copy-paste-need")
        }
        _ => say!("clipboard-clipboard-cannot-be"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clipboard_that_is_missing_is_not_called_empty() {
        let explain = |error, is_wayland| Words::from(explain(error, is_wayland)).english();
        assert!(explain(&ClipboardError::ContentNotAvailable, true).contains("holds no text"));
        assert!(explain(&ClipboardError::ClipboardNotSupported, true).contains("XWayland"));
        assert!(
            explain(&ClipboardError::ClipboardNotSupported, false).contains("cannot be reached")
        );
    }
}
