//! Find a level: searches in the background for a placing of the draft's pieces in its room.

use std::sync::Arc;

use bevy::prelude::*;

use super::state::InEditor;
use crate::game::events::{AnyEvent, EventSender};
use crate::game::frame::{GameSystems, OnScreen, PerScreen, Screen};
use crate::game::screens::drawing::Draft;
use crate::game::ui::{BusyMessage, Dialog, OpenPage, Toast};
use crate::rules::Level;
use crate::search::{Dice, Difficulty, find_placing, fresh_seed};
use crate::task::Task;
use crate::words::{Words, say};

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<Finder>().add_observer(find);
    app.add_systems(
        Update,
        follow
            .before(super::analysis::show_draft)
            .in_set(GameSystems::Prepare)
            .in_set(OnScreen(Screen::Editor)),
    );
}

/// The level that a search started from, and the search.
#[derive(Resource, Default)]
pub(super) struct Finder(Option<(Arc<Level>, Task<Level>)>);

impl Finder {
    pub(super) fn is_running(&self) -> bool {
        self.0.is_some()
    }
}

#[derive(Event, Clone)]
pub(super) enum Find {
    AskForDifficulty,
    Start(Difficulty),
    Stop,
}

fn obstacle(level: &Level) -> Option<Words> {
    level.flaw().map(|flaw| Words::from(&flaw)).or(match () {
        () if level.start.player.is_none() => Some(say!("editor-needs-player").into()),
        () if level.board.rows().max(level.board.cols()) > 32 => {
            Some(say!("editor-room-may-be").into())
        }
        () => None,
    })
}

fn find(
    request: On<Find>,
    draft: Single<&Draft, With<InEditor>>,
    sender: Res<EventSender>,
    mut finder: ResMut<Finder>,
    mut commands: Commands,
) {
    match (&*request, obstacle(draft.level())) {
        (Find::Stop, _) => finder.0 = None,
        (_, Some(obstacle)) => commands.trigger(Toast::warning(say!("editor-not-yet", obstacle))),
        (Find::AskForDifficulty, _) => {
            let text = say!("editor-walls-gates-stay");
            let dialog = Dialog::new(say!("common-find-level"), text)
                .choice(say!("editor-easy"), Find::Start(Difficulty::Easy))
                .choice(say!("editor-medium"), Find::Start(Difficulty::Medium))
                .choice(say!("editor-hard"), Find::Start(Difficulty::Hard))
                .choice(say!("common-cancel"), AnyEvent::nothing());
            commands.trigger(OpenPage::new(dialog));
        }
        (&Find::Start(difficulty), _) => {
            let (level, sender) = (draft.level().clone(), sender.clone());
            let task = Task::spawn(
                move |pulse| find_placing(&level, difficulty, &mut Dice::new(&fresh_seed()), pulse),
                move || sender.wake(),
            );
            finder.0 = Some((draft.level().clone(), task));
        }
    }
}

/// An edit calls the search off, so that its result never overwrites one.
fn follow(
    mut finder: ResMut<Finder>,
    mut draft: Single<&mut Draft, With<InEditor>>,
    mut waiting: ResMut<BusyMessage>,
) {
    finder.0.take_if(|(level, _)| level != draft.level());
    let Some((_, task)) = &finder.0 else { return };
    match task.result().cloned() {
        Some(found) => {
            draft.change(|level| *level = Level { par: None, ..found });
            finder.0 = None;
        }
        None => waiting.0 = Some(say!("editor-finding-level-tried", placings = task.progress())),
    }
}
