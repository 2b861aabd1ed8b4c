//! What the game has to say after it starts: problems with the saves, and a draft that was left.
//!
//! Both are dialogs, so they wait for the title screen. Over a level that the command line opened,
//! the player's first moves would answer them unread.

use bevy::prelude::*;

use super::discarding::DiscardUnfinished;
use crate::game::events::{AnyEvent, CurrentJob};
use crate::game::frame::{GameSystems, OnScreen, Screen};
use crate::game::levels::LevelTexts;
use crate::game::navigation::OpenEditor;
use crate::game::ui::{Dialog, OpenPage, Toast, shorten_user_text};
use crate::localization::{LocalizedText, tr};
use crate::storage::{SavedDraft, Unfinished, Work};

/// A draft's name is cut to this length in the dialog.
const MAX_NAME_LENGTH: usize = 60;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (warn_outside_title_screen.run_if(run_once), show_dialogs.in_set(OnScreen(Screen::Title)))
            .chain()
            .in_set(GameSystems::Prepare),
    );
}

/// The notices from the game's start that have not been shown yet.
#[derive(Resource)]
pub(super) struct StartupNotices {
    problems: Vec<LocalizedText>,
    /// The key of the last draft, unless an earlier start has offered it.
    draft_to_offer: Option<String>,
}

impl StartupNotices {
    pub(super) fn new(problems: Vec<LocalizedText>, unfinished: &Unfinished) -> Self {
        let last_draft = unfinished.items().iter().find_map(|item| match &item.work {
            Work::Draft(draft) => Some((item.key.clone(), draft.offered)),
            _ => None,
        });
        let draft_to_offer = last_draft.filter(|(_, offered)| !offered).map(|(key, _)| key);
        Self { problems, draft_to_offer }
    }
}

fn warn_outside_title_screen(
    notices: Res<StartupNotices>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    if !notices.problems.is_empty() && *screen != Screen::Title {
        commands.trigger(Toast::warning(tr!("saves-problem-shown-on-title")));
    }
}

fn show_dialogs(
    mut notices: ResMut<StartupNotices>,
    job: Res<CurrentJob>,
    mut unfinished: ResMut<Unfinished>,
    mut commands: Commands,
) {
    // A file that is being opened is about to replace the title screen.
    if job.is_running() {
        return;
    }
    if let Some(key) = notices.draft_to_offer.take()
        && let Some(draft) = unfinished.draft(&key).cloned()
    {
        let name = shorten_user_text(LevelTexts::as_written(&draft.level).name, MAX_NAME_LENGTH);
        let dialog = Dialog::new(tr!("draft-offer-title"), tr!("draft-offer-text", name))
            .choice(tr!("draft-offer-open"), OpenEditor::UnfinishedDraft(key.clone()))
            .choice(tr!("common-discard"), DiscardUnfinished(key.clone()))
            .choice(tr!("draft-offer-later"), AnyEvent::nothing());
        commands.trigger(OpenPage::new(dialog));
        unfinished.put(&key, Work::Draft(SavedDraft { offered: true, ..draft }));
    }
    if !notices.problems.is_empty() {
        let problems = LocalizedText::list(notices.problems.drain(..), "\n\n");
        commands.trigger(Dialog::tell(tr!("saves-problems-title"), problems));
    }
}
