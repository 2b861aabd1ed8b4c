//! Puts each change of the draft on the board, and asks the solver about it.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::state::{EditorState, InEditor};
use crate::game::events::EventSender;
use crate::game::frame::{GameSystems, OnScreen, PerScreen, Screen};
use crate::game::screens::advice::inquire;
use crate::game::screens::drawing::Draft;
use crate::game::view::ViewOptions;
use crate::rules::{Cell, Flaw, Level};
use crate::search::{Advice, Budget, Rating, needless, rate};
use crate::sim::{Load, Pathfinder};
use crate::task::Task;

/// For each of the many searches of a rating.
const BUDGET: Budget = Budget { states: 500_000, bytes: 128 << 20 };

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<AnalysisTasks>().add_systems(
        Update,
        (
            (show_draft, ask, ask_further).chain().in_set(GameSystems::Prepare),
            set_overlays.in_set(GameSystems::React),
        )
            .in_set(OnScreen(Screen::Editor)),
    );
}

/// The draft as it is on the board, and the solver's work on it.
#[derive(Resource, Default)]
pub(super) struct AnalysisTasks {
    level: Option<Arc<Level>>,
    inquiry: Option<Task<Advice>>,
    /// These two follow, one after the other, if it can be won.
    rating: Option<Task<Option<Rating>>>,
    needless: Option<Task<Vec<Cell>>>,
}

pub(super) fn show_draft(
    draft: Single<&Draft, With<InEditor>>,
    mut tasks: ResMut<AnalysisTasks>,
    mut commands: Commands,
) {
    if tasks.level.as_ref() != Some(draft.level()) {
        let level = draft.level().clone();
        commands.queue(Load(level.clone(), Vec::new()));
        *tasks = AnalysisTasks { level: Some(level), ..default() };
    }
}

fn ask(mut tasks: ResMut<AnalysisTasks>, pathfinder: Res<Pathfinder>, sender: Res<EventSender>) {
    let AnalysisTasks { level: Some(level), inquiry: inquiry @ None, .. } = &mut *tasks else {
        return;
    };
    if level.start.player.is_some() && level.flaw().is_none() && !pathfinder.is_searching() {
        let distances = pathfinder.open().cloned();
        *inquiry = Some(inquire(level.clone(), distances, Vec::new(), sender.clone()));
    }
}

fn ask_further(mut tasks: ResMut<AnalysisTasks>, sender: Res<EventSender>) {
    let AnalysisTasks {
        level: Some(level),
        inquiry: Some(inquiry),
        rating,
        needless: spare @ None,
    } = &mut *tasks
    else {
        return;
    };
    let (level, sender) = (level.clone(), sender.clone());
    match (inquiry.result(), rating.as_ref().map(Task::result)) {
        (Some(Advice::Win(_)), None) => {
            *rating = Some(Task::spawn(
                move |pulse| Some(rate(&level, BUDGET, pulse).ok()),
                move || sender.wake(),
            ));
        }
        (_, Some(Some(Some(rated)))) => {
            let rated = rated.clone();
            *spare = Some(Task::spawn(
                move |pulse| Some(needless(&level, &rated, BUDGET, pulse)),
                move || sender.wake(),
            ));
        }
        _ => {}
    }
}

fn set_overlays(state: Res<EditorState>, mut view_options: ResMut<ViewOptions>) {
    (view_options.route, view_options.cursor) = (true, state.cursor);
}

pub(super) enum Verdict {
    Incomplete(Flaw),
    Checking(usize),
    Winnable(u32),
    Unwinnable,
    Unknown,
}

/// What is known of the draft.
#[derive(SystemParam)]
pub(super) struct DraftAnalysis<'w> {
    tasks: Res<'w, AnalysisTasks>,
    pathfinder: Res<'w, Pathfinder>,
}

impl DraftAnalysis<'_> {
    pub(super) fn verdict(&self, level: &Level) -> Verdict {
        let inquiry = self.tasks.inquiry.as_ref();
        let alone = level.start.robot.filter(|_| level.start.player.is_none());
        match (level.flaw(), alone, inquiry.and_then(Task::result)) {
            (Some(flaw), ..) => Verdict::Incomplete(flaw),
            _ if self.tasks.level.as_deref() != Some(level) || self.pathfinder.is_searching() => {
                Verdict::Checking(0)
            }
            (_, Some(robot), _) => {
                self.pathfinder.commands_left(robot).map_or(Verdict::Unwinnable, Verdict::Winnable)
            }
            (.., Some(Advice::Win(keys))) => Verdict::Winnable(keys.len() as u32),
            (.., Some(Advice::DeadEnd { .. })) => Verdict::Unwinnable,
            (.., Some(Advice::Unknown)) => Verdict::Unknown,
            (.., None) => Verdict::Checking(inquiry.map_or(0, Task::progress)),
        }
    }

    pub(super) fn rating(&self) -> Option<&Rating> {
        self.tasks.rating.as_ref()?.result()?.as_ref()
    }

    /// As far as they are known.
    pub(super) fn needless(&self) -> &[Cell] {
        self.tasks.needless.as_ref().and_then(Task::result).map_or(&[], Vec::as_slice)
    }

    /// The level's par, if the solver has found that by now.
    pub(super) fn par(&self, level: &Level) -> Option<u32> {
        if let Verdict::Winnable(par) = self.verdict(level) { Some(par) } else { None }
    }

    /// The level, with its par if that is known.
    pub(super) fn with_par(&self, level: &Level) -> Level {
        Level { par: self.par(level), ..level.clone() }
    }
}
