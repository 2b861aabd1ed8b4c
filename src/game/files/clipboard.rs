//! Copy and paste.

use bevy::clipboard::{Clipboard, ClipboardError};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::text::{EditableText, TextEdit};

use super::reading::OpenText;
use crate::formats::write_code;
use crate::game::locale::Locale;
use crate::game::ui::{MenuStack, PageKind, PromptInput, Toast};
use crate::localization::{LocalizedText, MessageId, tr};
use crate::rules::Level;
use crate::search::LevelId;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(paste).add_observer(copy_text).add_observer(copy_selection);
}

/// Pastes into the open text field. Without one, opens the clipboard's text as a level.
#[derive(Event, Clone)]
pub(crate) struct Paste;

/// Copies what is selected in the text field.
#[derive(Event, Clone)]
pub(crate) struct CopySelection {
    /// Whether to delete it too.
    pub(crate) cut: bool,
}

/// Asks the screen to copy what is on the board.
#[derive(Event, Clone)]
pub(crate) struct CopyGame;

/// Puts `text` on the clipboard, and tells the player so.
#[derive(Event, Clone)]
pub(crate) struct CopyText {
    /// The toast that tells the player what was copied.
    pub(crate) news: MessageId,
    pub(crate) text: LocalizedText,
}

impl CopyText {
    /// Copies the text of a level file. A screen triggers this in answer to [`CopyGame`].
    pub(crate) fn game(level_file: String) -> Self {
        Self { news: tr!("clipboard-copied-replay"), text: level_file.into() }
    }

    /// Copies a level as a one-line code, without any moves.
    pub(crate) fn level(level: &Level) -> Self {
        Self { news: tr!("clipboard-copied-level-code"), text: write_code(level).into() }
    }

    pub(crate) fn level_id(id: &LevelId) -> Self {
        Self { news: tr!("clipboard-copied-level-id"), text: id.to_string().into() }
    }

    /// Copies a line about a result, to be shared.
    pub(crate) fn result(text: LocalizedText) -> Self {
        Self { news: tr!("clipboard-copied-result"), text }
    }
}

/// While this resource exists, the game uses it in place of the system's clipboard. Tests have
/// one, so that they leave the user's clipboard alone.
#[derive(Resource, Default)]
pub(crate) struct PrivateClipboard(pub(crate) String);

/// The clipboard that is in use.
#[derive(SystemParam)]
struct ActiveClipboard<'w> {
    system: ResMut<'w, Clipboard>,
    private: Option<ResMut<'w, PrivateClipboard>>,
}

impl ActiveClipboard<'_> {
    fn text(&mut self) -> Result<String, ClipboardError> {
        match &self.private {
            Some(private) => Ok(private.0.clone()),
            None => self
                .system
                .fetch_text()
                .poll_result()
                .unwrap_or(Err(ClipboardError::ContentNotAvailable)),
        }
    }

    fn set_text(&mut self, text: String) -> Result<(), ClipboardError> {
        match &mut self.private {
            Some(private) => private.0 = text,
            None => self.system.set_text(text)?,
        }
        Ok(())
    }
}

fn paste(
    _: On<Paste>,
    mut clipboard: ActiveClipboard,
    menus: Res<MenuStack>,
    mut commands: Commands,
) {
    match clipboard.text() {
        Ok(text) if menus.top_kind() == Some(PageKind::Typing) => {
            commands.trigger(PromptInput::Insert(text.trim().into()));
        }
        Ok(text) => commands.trigger(OpenText(text)),
        Err(error) => commands.trigger(Toast::warning(explain_error(&error, is_wayland()))),
    }
}

fn copy_text(
    copy: On<CopyText>,
    locale: Res<Locale>,
    mut clipboard: ActiveClipboard,
    mut commands: Commands,
) {
    commands.trigger(match clipboard.set_text(locale.text(&copy.text)) {
        Ok(()) => Toast::news(copy.news),
        Err(error) => Toast::warning(explain_error(&error, is_wayland())),
    });
}

fn copy_selection(
    request: On<CopySelection>,
    field: Single<&EditableText>,
    mut clipboard: ActiveClipboard,
    mut commands: Commands,
) {
    let Some(selected) = field.editor().selected_text() else { return };
    match clipboard.set_text(selected.to_owned()) {
        Ok(()) if request.cut => commands.trigger(PromptInput::Edit(TextEdit::Delete)),
        Ok(()) => {}
        Err(error) => commands.trigger(Toast::warning(explain_error(&error, is_wayland()))),
    }
}

fn is_wayland() -> bool {
    std::env::var_os("WAYLAND_DISPLAY").is_some_and(|name| !name.is_empty())
}

fn explain_error(error: &ClipboardError, is_wayland: bool) -> MessageId {
    match error {
        ClipboardError::ContentNotAvailable | ClipboardError::ConversionFailure => {
            tr!("clipboard-empty")
        }
        ClipboardError::ClipboardNotSupported if is_wayland => {
            tr!("clipboard-needs-xwayland")
        }
        _ => tr!("clipboard-unavailable"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clipboard_that_is_missing_is_not_called_empty() {
        let explain_error =
            |error, is_wayland| LocalizedText::from(explain_error(error, is_wayland)).english();
        assert!(
            explain_error(&ClipboardError::ContentNotAvailable, true).contains("holds no text")
        );
        assert!(explain_error(&ClipboardError::ClipboardNotSupported, true).contains("XWayland"));
        assert!(
            explain_error(&ClipboardError::ClipboardNotSupported, false)
                .contains("cannot be reached")
        );
    }
}
