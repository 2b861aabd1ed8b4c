//! Opens the editor. The draft lives on while other screens show, so leaving loses nothing.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::draft::Draft;
use crate::game::base::{Enter, Screen};
use crate::game::flow::{ConfirmDiscard, Opening};
use crate::rules::Level;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Draft>().add_observer(open).add_observer(replace_draft);
}

#[derive(Event, Clone)]
struct ReplaceDraft(Arc<Level>, Option<PathBuf>);

fn open(opening: On<Opening>, mut commands: Commands) {
    match &*opening {
        Opening::Editor => commands.queue(Enter(Screen::Editor)),
        Opening::Edit { level, path } => {
            commands.trigger(ConfirmDiscard(ReplaceDraft(level.clone(), path.clone()).into()));
        }
        _ => {}
    }
}

fn replace_draft(new: On<ReplaceDraft>, mut draft: ResMut<Draft>, mut commands: Commands) {
    *draft = Draft::new(Level::clone(&new.0), new.1.clone());
    commands.queue(Enter(Screen::Editor));
}
