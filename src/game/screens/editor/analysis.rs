//! Puts each change of the draft on the board, and has it solved, rated and audited on other
//! threads. An edit drops the tasks that it makes stale, which calls them off.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::state::InEditor;
use crate::game::events::EventSender;
use crate::game::frame::{GameSystems, OnScreen, PerScreen, Screen};
use crate::game::screens::advice::spawn_advice_task;
use crate::game::screens::drawing::Draft;
use crate::rules::{Cell, EventSet, Flaw, Keypad, Level, TurnEvent};
use crate::search::{
    Advice, Audit, Budget, PartCheck, Playthrough, Rating, Solution, audit, check_parts, needless,
    play_through, rate, solve_without,
};
use crate::sim::{LoadLevel, Pathfinder};
use crate::task::{ProgressCallback, Task};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(AnalysisBudget(Budget { positions: 500_000, bytes: 128 << 20 }));
    app.init_per_screen::<AnalysisTasks>().add_systems(
        Update,
        (show_draft, start_solving, start_rating, start_proving)
            .chain()
            .in_set(GameSystems::Prepare)
            .in_set(OnScreen(Screen::Editor)),
    );
}

/// The limit for the audit, and for each of the many searches of the rating and the checks.
#[derive(Resource)]
pub(crate) struct AnalysisBudget(pub(crate) Budget);

/// The draft as it is on the board, and the work on it.
#[derive(Resource, Default)]
pub(crate) struct AnalysisTasks {
    level: Option<Arc<Level>>,
    puzzle: PuzzleTasks,
    /// Plays the recorded solution.
    solution: Option<Task<Playthrough>>,
    /// Looks for a win without each event of the crux, if the level is too large to audit.
    cooks: Option<Task<Vec<(TurnEvent, Solution)>>>,
}

#[cfg(test)]
impl AnalysisTasks {
    /// Whether all the work on a winnable draft is done, for tests of what is not on the screen.
    pub(crate) fn is_done(&self) -> bool {
        result_of(&self.puzzle.needless).is_some()
            && result_of(&self.puzzle.parts).is_some()
            && self.solution.as_ref().is_none_or(|task| task.result().is_some())
    }
}

/// The work that the draft's texts, crux and solution make no difference to.
#[derive(Default)]
struct PuzzleTasks {
    advice: Option<Task<Advice>>,
    /// It is started once the draft is known to be winnable. Its result is `None` if rating failed.
    rating: Option<Task<Option<Rating>>>,
    /// Finds the cells whose contents the level does not need. It is started after the rating.
    needless: Option<Task<Vec<Cell>>>,
    /// It is started with the rating, and has a cook for every event that some win lacks, so that a
    /// tick in the crux is answered at once. Its result is `None` if the level is too large.
    audit: Option<Task<Option<Audit>>>,
    /// It is started after the audit.
    parts: Option<Task<Vec<PartCheck>>>,
}

/// The result of a task, if it has been started and is done.
fn result_of<T: Send + Sync + 'static>(task: &Option<Task<T>>) -> Option<&T> {
    task.as_ref()?.result()
}

/// Starts `work` on the level, unless `slot` has its task already.
fn start_once<T: Send + Sync + 'static>(
    slot: &mut Option<Task<T>>,
    level: &Arc<Level>,
    sender: &EventSender,
    work: impl FnOnce(&Level, ProgressCallback) -> Option<T> + Send + 'static,
) {
    slot.get_or_insert_with(|| {
        let (level, sender) = (level.clone(), sender.clone());
        Task::spawn(move |on_progress| work(&level, on_progress), move || sender.wake())
    });
}

/// Loads the draft whenever it has changed, which also cancels the work on the old one.
pub(super) fn show_draft(
    draft: Single<&Draft, With<InEditor>>,
    mut tasks: ResMut<AnalysisTasks>,
    mut commands: Commands,
) {
    let level = draft.level();
    if tasks.level.as_ref() == Some(level) {
        return;
    }
    commands.queue(LoadLevel(level.clone(), Vec::new()));
    let old = std::mem::take(&mut *tasks);
    tasks.level = Some(level.clone());
    if old.level.is_some_and(|old| old.without_texts() == level.without_texts()) {
        tasks.puzzle = old.puzzle;
    }
}

fn start_solving(
    mut tasks: ResMut<AnalysisTasks>,
    pathfinder: Res<Pathfinder>,
    sender: Res<EventSender>,
) {
    let AnalysisTasks { level: Some(level), puzzle, solution, .. } = &mut *tasks else { return };
    let lacks_playthrough = solution.is_none() && !level.solution.is_empty();
    let has_work = puzzle.advice.is_none() || lacks_playthrough;
    if !has_work || level.start.player.is_none() || level.flaw().is_some() {
        return;
    }
    if puzzle.advice.is_none() && !pathfinder.is_searching() {
        let distances = pathfinder.open_distances().cloned();
        puzzle.advice =
            Some(spawn_advice_task(level.clone(), distances, Vec::new(), sender.clone()));
    }
    if lacks_playthrough {
        start_once(solution, level, &sender, |level, on_progress| {
            play_through(level, &level.solution, on_progress)
        });
    }
}

/// Starts the rating when the solver has found a win, and then the search for needless things.
fn start_rating(
    mut tasks: ResMut<AnalysisTasks>,
    budget: Res<AnalysisBudget>,
    sender: Res<EventSender>,
) {
    let budget = budget.0;
    let AnalysisTasks { level: Some(level), puzzle, .. } = &mut *tasks else { return };
    let Some(Advice::Win(_)) = result_of(&puzzle.advice) else { return };
    start_once(&mut puzzle.rating, level, &sender, move |level, on_progress| {
        Some(rate(level, budget, on_progress).ok())
    });
    if let Some(Some(rating)) = result_of(&puzzle.rating).cloned() {
        start_once(&mut puzzle.needless, level, &sender, move |level, on_progress| {
            Some(needless(level, &rating, budget, on_progress))
        });
    }
}

/// Starts the audit when the solver has found a win, and then the checks of the parts and the crux.
fn start_proving(
    mut tasks: ResMut<AnalysisTasks>,
    budget: Res<AnalysisBudget>,
    sender: Res<EventSender>,
) {
    let budget = budget.0;
    let AnalysisTasks { level: Some(level), puzzle, cooks, .. } = &mut *tasks else { return };
    let Some(Advice::Win(shortest)) = result_of(&puzzle.advice) else { return };
    start_once(&mut puzzle.audit, level, &sender, move |level, on_progress| {
        Some(audit(&Level { crux: EventSet::ALL, ..level.clone() }, budget, on_progress).ok())
    });
    let Some(audited) = result_of(&puzzle.audit) else { return };
    let shortest = shortest.clone();
    start_once(&mut puzzle.parts, level, &sender, move |level, on_progress| {
        check_parts(level, &shortest, budget, on_progress)
    });
    if audited.is_none() {
        start_once(cooks, level, &sender, move |level, on_progress| {
            let search = |event| {
                (event, solve_without(level, EventSet::from_iter([event]), budget, on_progress))
            };
            Some(level.crux.iter().map(search).collect())
        });
    }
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

/// Whether the draft can be won without some event or part.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum WayRound<'a> {
    Checking,
    /// No win does without it.
    Impossible,
    /// These are the keys of a shortest win that does.
    Found(&'a [Keypad]),
    /// The level is too large to tell.
    Unknown,
}

impl<'a> From<&'a Solution> for WayRound<'a> {
    fn from(solution: &'a Solution) -> Self {
        match solution {
            Solution::Win(keys) => Self::Found(keys),
            Solution::Unwinnable => Self::Impossible,
            Solution::Unknown => Self::Unknown,
        }
    }
}

/// What is known of the draft.
#[derive(SystemParam)]
pub(super) struct DraftAnalysis<'w> {
    tasks: Res<'w, AnalysisTasks>,
    pathfinder: Res<'w, Pathfinder>,
}

impl DraftAnalysis<'_> {
    /// Whether the answers are about this level. Within the frame of an edit they are not yet.
    pub(super) fn is_of(&self, level: &Arc<Level>) -> bool {
        self.tasks.level.as_ref() == Some(level)
    }

    pub(super) fn verdict(&self, level: &Arc<Level>) -> DraftVerdict {
        let advice_task = self.tasks.puzzle.advice.as_ref();
        let lone_robot = if level.start.player.is_none() { level.start.robot } else { None };
        match (level.flaw(), lone_robot, advice_task.and_then(Task::result)) {
            (Some(flaw), ..) => DraftVerdict::Incomplete(flaw),
            _ if !self.is_of(level) || self.pathfinder.is_searching() => {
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

    /// The keys of a shortest win, once the solver has found one that takes a turn or more.
    pub(super) fn shortest_win(&self) -> Option<&[Keypad]> {
        match result_of(&self.tasks.puzzle.advice)? {
            Advice::Win(keys) if !keys.is_empty() => Some(keys),
            _ => None,
        }
    }

    /// The rating once its task is done, which is `None` if the level is too large.
    pub(super) fn rating(&self) -> Option<Option<&Rating>> {
        result_of(&self.tasks.puzzle.rating).map(Option::as_ref)
    }

    /// The audit once its task is done, which is `None` if the level is too large.
    pub(super) fn audit(&self) -> Option<Option<&Audit>> {
        result_of(&self.tasks.puzzle.audit).map(Option::as_ref)
    }

    /// The cells whose contents the level does not need. There are none until that search is done.
    pub(super) fn needless(&self) -> &[Cell] {
        result_of(&self.tasks.puzzle.needless).map_or(&[], Vec::as_slice)
    }

    /// The check of each wire and each crate, once all are done.
    pub(super) fn parts(&self) -> Option<&[PartCheck]> {
        result_of(&self.tasks.puzzle.parts).map(Vec::as_slice)
    }

    /// How the recorded solution plays, once that is known.
    pub(super) fn solution(&self) -> Option<&Playthrough> {
        result_of(&self.tasks.solution)
    }

    /// Whether a winnable draft can be won without an event. In a level that is too large to audit,
    /// only the events of the crux are looked into.
    pub(super) fn way_round(&self, event: TurnEvent) -> WayRound<'_> {
        if let Some(Some(audit)) = self.audit() {
            let cook = audit.cooks.iter().find(|cook| cook.lacks == event);
            return cook.map_or(WayRound::Impossible, |cook| WayRound::Found(&cook.keys));
        }
        let Some(cooks) = result_of(&self.tasks.cooks) else { return WayRound::Checking };
        let cook = cooks.iter().find(|&&(other, _)| other == event);
        cook.map_or(WayRound::Unknown, |(_, solution)| solution.into())
    }

    /// The level's par, if the solver has found that by now.
    pub(super) fn par(&self, level: &Arc<Level>) -> Option<u32> {
        if let DraftVerdict::Winnable { par } = self.verdict(level) { Some(par) } else { None }
    }

    /// The level, with its par if that is known.
    pub(super) fn with_par(&self, level: &Arc<Level>) -> Level {
        Level { par: self.par(level), ..Level::clone(level) }
    }
}
