//! "Find a level": searches in the background for places for the draft's pieces that make a level
//! of the chosen difficulty. The walls and the gates stay.

use std::sync::Arc;

use bevy::prelude::*;

use super::state::InEditor;
use crate::game::events::{AnyEvent, EventSender};
use crate::game::frame::{GameSystems, OnScreen, PerScreen, Screen};
use crate::game::screens::drawing::Draft;
use crate::game::ui::{BusyMessage, Dialog, OpenPage, Toast};
use crate::localization::{LocalizedText, tr};
use crate::rules::Level;
use crate::search::{Dice, Difficulty, find_placing, fresh_seed};
use crate::task::Task;

/// The most rows or columns of a board that the finder works on.
const MAX_BOARD_SIDE: i16 = 32;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<LevelFinder>().add_observer(handle_request);
    app.add_systems(
        Update,
        take_found_level
            .before(super::analysis::show_draft)
            .in_set(GameSystems::Prepare)
            .in_set(OnScreen(Screen::Editor)),
    );
}

/// Holds the search for a level while one is running.
#[derive(Resource, Default)]
pub(super) struct LevelFinder(Option<RunningSearch>);

/// A search for a level on another thread.
struct RunningSearch {
    /// The draft as it was when the search began.
    started_from: Arc<Level>,
    task: Task<Level>,
}

impl LevelFinder {
    pub(super) fn is_running(&self) -> bool {
        self.0.is_some()
    }
}

/// What a button asks of the finder.
#[derive(Event, Clone)]
pub(super) enum FindLevel {
    AskForDifficulty,
    Start(Difficulty),
    Stop,
}

/// Why the finder cannot work on this level, if it cannot.
fn obstacle(level: &Level) -> Option<LocalizedText> {
    if let Some(flaw) = level.flaw() {
        Some(LocalizedText::from(&flaw))
    } else if level.start.player.is_none() {
        Some(tr!("finder-needs-player").into())
    } else if level.board.rows().max(level.board.cols()) > MAX_BOARD_SIDE {
        Some(tr!("finder-board-too-large").into())
    } else {
        None
    }
}

fn handle_request(
    request: On<FindLevel>,
    draft: Single<&Draft, With<InEditor>>,
    sender: Res<EventSender>,
    mut finder: ResMut<LevelFinder>,
    mut commands: Commands,
) {
    match (&*request, obstacle(draft.level())) {
        (FindLevel::Stop, _) => finder.0 = None,
        (_, Some(obstacle)) => {
            commands.trigger(Toast::warning(tr!("finder-cannot-start", obstacle)))
        }
        (FindLevel::AskForDifficulty, _) => {
            let text = tr!("finder-explanation");
            let dialog = Dialog::new(tr!("finder-title"), text)
                .choice(tr!("finder-easy"), FindLevel::Start(Difficulty::Easy))
                .choice(tr!("finder-medium"), FindLevel::Start(Difficulty::Medium))
                .choice(tr!("finder-hard"), FindLevel::Start(Difficulty::Hard))
                .choice(tr!("common-cancel"), AnyEvent::nothing());
            commands.trigger(OpenPage::new(dialog));
        }
        (&FindLevel::Start(difficulty), _) => {
            let level = draft.level().clone();
            let sender = sender.clone();
            let task = Task::spawn(
                move |on_progress| {
                    find_placing(&level, difficulty, &mut Dice::new(&fresh_seed()), on_progress)
                },
                move || sender.wake(),
            );
            finder.0 = Some(RunningSearch { started_from: draft.level().clone(), task });
        }
    }
}

/// Puts the level that was found into the draft. An edit cancels the search, so that its result
/// never overwrites the edit.
fn take_found_level(
    mut finder: ResMut<LevelFinder>,
    mut draft: Single<&mut Draft, With<InEditor>>,
    mut busy: ResMut<BusyMessage>,
) {
    finder.0.take_if(|search| search.started_from != *draft.level());
    let Some(RunningSearch { task, .. }) = &finder.0 else { return };
    match task.result().cloned() {
        Some(found) => {
            draft.change(|level| *level = Level { par: None, ..found });
            finder.0 = None;
        }
        None => busy.0 = Some(tr!("finder-progress", placings = task.progress())),
    }
}
