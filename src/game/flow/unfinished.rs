//! Games and drafts that wait to be taken up again.

use bevy::prelude::*;

use super::opening::Opening;
use crate::game::base::Signal;
use crate::game::ui::{Dialog, OpenPage, shorten};
use crate::storage::{Drafts, Games, SavedDraft};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(forget);
}

/// Drops the game or the draft with this key.
#[derive(Event, Clone)]
pub(in crate::game) struct Forget(pub(in crate::game) String);

fn forget(key: On<Forget>, mut games: ResMut<Games>, mut drafts: ResMut<Drafts>) {
    games.levels.remove(&key.0);
    games.runs.remove(&key.0);
    drafts.drafts.remove(&key.0);
}

/// Offers the last draft, once.
pub(super) fn offer_draft(mut drafts: ResMut<Drafts>, mut commands: Commands) {
    let Some(draft) = drafts.drafts.first().filter(|draft| !draft.offered).cloned() else { return };
    let name = shorten(draft.level.name.as_deref().unwrap_or("Untitled"), 60);
    let text = format!(
        "\"{name}\" was not saved. It is kept under More > Unfinished until you save or discard it."
    );
    let dialog = Dialog::new("Go on with your level?", text)
        .choice("Open it", Opening::ResumeDraft(draft.clone()))
        .choice("Discard", Forget(draft.key.clone()))
        .choice("Later", Signal::nothing());
    commands.trigger(OpenPage::new(dialog));
    drafts.drafts.put(SavedDraft { offered: true, ..draft });
}
