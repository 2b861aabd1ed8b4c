//! Opens the editor. The draft lives on while other screens show, so leaving loses nothing.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::draft::Draft;
use crate::game::base::{Enter, GameSystems, Screen};
use crate::game::flow::{ConfirmDiscard, Forget, Opening};
use crate::rules::{Keypad, Level};
use crate::storage::{Drafts, SavedDraft};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Draft>()
        .add_observer(open)
        .add_observer(replace_draft)
        .add_observer(forget);
    app.add_systems(
        Update,
        keep_draft.in_set(GameSystems::React).run_if(resource_changed::<Draft>),
    );
}

#[derive(Event, Clone)]
struct ReplaceDraft {
    level: Arc<Level>,
    path: Option<PathBuf>,
    moves: Arc<[Keypad]>,
    /// That of a draft that was kept.
    key: Option<String>,
}

fn open(opening: On<Opening>, draft: Res<Draft>, mut commands: Commands) {
    let new = match opening.clone() {
        Opening::Editor => return commands.queue(Enter(Screen::Editor)),
        Opening::ResumeDraft(kept) if kept.key == draft.key => {
            return commands.queue(Enter(Screen::Editor));
        }
        Opening::ResumeDraft(SavedDraft { key, path, level, .. }) => {
            ReplaceDraft { level, path: path.map(PathBuf::from), key: Some(key), moves: default() }
        }
        // Back from watching its robot.
        Opening::Edit { level, path: None, .. }
            if level.start.player.is_none() && *level == draft.level.robot_alone() =>
        {
            return commands.queue(Enter(Screen::Editor));
        }
        Opening::Edit { level, path, moves } => ReplaceDraft { level, path, moves, key: None },
        _ => return,
    };
    commands.trigger(ConfirmDiscard(new.into()));
}

fn replace_draft(
    new: On<ReplaceDraft>,
    mut draft: ResMut<Draft>,
    mut drafts: ResMut<Drafts>,
    mut commands: Commands,
) {
    drafts.drafts.remove(&draft.key);
    *draft = Draft::new(Level::clone(&new.level), new.path.clone());
    draft.moves = new.moves.clone();
    if let Some(key) = new.key.clone() {
        (draft.key, draft.saved) = (key, None);
    }
    commands.queue(Enter(Screen::Editor));
}

fn forget(key: On<Forget>, mut draft: ResMut<Draft>) {
    if key.0 == draft.key {
        *draft = Draft::default();
    }
}

/// Work that is not saved goes to disk with every change, so that no end of the game can lose it.
fn keep_draft(draft: Res<Draft>, mut drafts: ResMut<Drafts>) {
    if draft.is_saved() {
        drafts.drafts.remove(&draft.key);
    } else if drafts.drafts.find(&draft.key).is_none_or(|kept| *kept.level != draft.level) {
        drafts.drafts.put(SavedDraft {
            key: draft.key.clone(),
            path: draft.path.as_ref().and_then(|path| path.to_str()).map(String::from),
            offered: false,
            level: draft.level.clone().into(),
        });
    }
}
