//! Games and drafts that wait to be taken up again.

use bevy::prelude::*;

use super::opening::Opening;
use crate::game::base::{Campaign, Signal};
use crate::game::ui::{Dialog, OpenPage, brief};
use crate::storage::{Drafts, Games, SavedDraft};
use crate::words::say;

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
pub(super) fn offer_draft(
    campaign: Res<Campaign>,
    mut drafts: ResMut<Drafts>,
    mut commands: Commands,
) {
    let Some(draft) = drafts.drafts.first().filter(|draft| !draft.offered).cloned() else { return };
    let name = brief(campaign.words_of(&draft.level).name, 60);
    let text = say!("unfinished-was-not-saved", name);
    let dialog = Dialog::new(say!("unfinished-go-on-with"), text)
        .choice(say!("unfinished-open"), Opening::ResumeDraft(draft.clone()))
        .choice(say!("common-discard"), Forget(draft.key.clone()))
        .choice(say!("unfinished-later"), Signal::nothing());
    commands.trigger(OpenPage::new(dialog));
    drafts.drafts.put(SavedDraft { offered: true, ..draft });
}
