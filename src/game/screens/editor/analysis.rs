//! Puts each change of the draft on the board, and asks the solver about it.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::state::{EditorState, InEditor};
use crate::game::events::EventSender;
use crate::game::frame::{GameSystems, OnScreen, PerScreen, Screen};
use crate::game::screens::advice::spawn_advice_task;
use crate::game::screens::drawing::Draft;
use crate::game::view::ViewOptions;
use crate::rules::{Cell, Flaw, Level};
use crate::search::{Advice, Budget, Rating, needless, rate};
use crate::sim::{LoadLevel, Pathfinder};
use crate::task::Task;

/// The limit for each of the many searches that a rating takes.
const RATING_BUDGET: Budget = Budget { positions: 500_000, bytes: 128 << 20 };

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<AnalysisTasks>().add_systems(
        Update,
        (
            (show_draft, start_solving, start_rating).chain().in_set(GameSystems::Prepare),
            set_view_options.in_set(GameSystems::React),
        )
            .in_set(OnScreen(Screen::Editor)),
    );
}

/// The draft as it is on the board, and the solver's work on it.
#[derive(Resource, Default)]
pub(super) struct AnalysisTasks {
    level: Option<Arc<Level>>,
    advice_task: Option<Task<Advice>>,
    /// It is started once the draft is known to be winnable. Its result is `None` if rating failed.
    rating: Option<Task<Option<Rating>>>,
    /// Finds the cells whose contents the level does not need. It is started after the rating.
    needless: Option<Task<Vec<Cell>>>,
}

/// Loads the draft whenever it has changed, which also cancels the work on the old one.
pub(super) fn show_draft(
    draft: Single<&Draft, With<InEditor>>,
    mut tasks: ResMut<AnalysisTasks>,
    mut commands: Commands,
) {
    if tasks.level.as_ref() != Some(draft.level()) {
        let level = draft.level().clone();
        commands.queue(LoadLevel(level.clone(), Vec::new()));
        *tasks = AnalysisTasks { level: Some(level), ..default() };
    }
}

fn start_solving(
    mut tasks: ResMut<AnalysisTasks>,
    pathfinder: Res<Pathfinder>,
    sender: Res<EventSender>,
) {
    let AnalysisTasks { level: Some(level), advice_task: advice_task @ None, .. } = &mut *tasks
    else {
        return;
    };
    if level.start.player.is_some() && level.flaw().is_none() && !pathfinder.is_searching() {
        let distances = pathfinder.open_distances().cloned();
        *advice_task =
            Some(spawn_advice_task(level.clone(), distances, Vec::new(), sender.clone()));
    }
}

/// Starts the rating when the solver has found a win, and then the search for needless things.
fn start_rating(mut tasks: ResMut<AnalysisTasks>, sender: Res<EventSender>) {
    let AnalysisTasks {
        level: Some(level),
        advice_task: Some(advice_task),
        rating,
        needless: needless_task @ None,
    } = &mut *tasks
    else {
        return;
    };
    let level = level.clone();
    let sender = sender.clone();
    match (advice_task.result(), rating.as_ref().map(Task::result)) {
        (Some(Advice::Win(_)), None) => {
            *rating = Some(Task::spawn(
                move |on_progress| Some(rate(&level, RATING_BUDGET, on_progress).ok()),
                move || sender.wake(),
            ));
        }
        (_, Some(Some(Some(rated)))) => {
            let rated = rated.clone();
            *needless_task = Some(Task::spawn(
                move |on_progress| Some(needless(&level, &rated, RATING_BUDGET, on_progress)),
                move || sender.wake(),
            ));
        }
        _ => {}
    }
}

fn set_view_options(state: Res<EditorState>, mut view_options: ResMut<ViewOptions>) {
    view_options.shows_route = true;
    view_options.followed_cell = state.cursor;
}

/// Whether the draft can be won, as far as that is known.
pub(super) enum DraftVerdict {
    /// It is not a valid level yet.
    Incomplete(Flaw),
    /// The solver is still at work, and has searched this many positions.
    Checking {
        positions: usize,
    },
    Winnable {
        par: u32,
    },
    Unwinnable,
    /// It is too large for the solver.
    Unknown,
}

/// What is known of the draft.
#[derive(SystemParam)]
pub(super) struct DraftAnalysis<'w> {
    tasks: Res<'w, AnalysisTasks>,
    pathfinder: Res<'w, Pathfinder>,
}

impl DraftAnalysis<'_> {
    pub(super) fn verdict(&self, level: &Level) -> DraftVerdict {
        let advice_task = self.tasks.advice_task.as_ref();
        let lone_robot = if level.start.player.is_none() { level.start.robot } else { None };
        match (level.flaw(), lone_robot, advice_task.and_then(Task::result)) {
            (Some(flaw), ..) => DraftVerdict::Incomplete(flaw),
            _ if self.tasks.level.as_deref() != Some(level) || self.pathfinder.is_searching() => {
                DraftVerdict::Checking { positions: 0 }
            }
            (_, Some(robot), _) => self
                .pathfinder
                .commands_left(robot)
                .map_or(DraftVerdict::Unwinnable, |par| DraftVerdict::Winnable { par }),
            (.., Some(Advice::Win(keys))) => DraftVerdict::Winnable { par: keys.len() as u32 },
            (.., Some(Advice::DeadEnd { .. })) => DraftVerdict::Unwinnable,
            (.., Some(Advice::Unknown)) => DraftVerdict::Unknown,
            (.., None) => {
                DraftVerdict::Checking { positions: advice_task.map_or(0, Task::progress) }
            }
        }
    }

    pub(super) fn rating(&self) -> Option<&Rating> {
        self.tasks.rating.as_ref()?.result()?.as_ref()
    }

    /// The cells whose contents the level does not need. There are none until that search is done.
    pub(super) fn needless(&self) -> &[Cell] {
        self.tasks.needless.as_ref().and_then(Task::result).map_or(&[], Vec::as_slice)
    }

    /// The level's par, if the solver has found that by now.
    pub(super) fn par(&self, level: &Level) -> Option<u32> {
        if let DraftVerdict::Winnable { par } = self.verdict(level) { Some(par) } else { None }
    }

    /// The level, with its par if that is known.
    pub(super) fn with_par(&self, level: &Level) -> Level {
        Level { par: self.par(level), ..level.clone() }
    }
}
