//! Puts each change of the draft on the board, and asks the solver about it.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::draft::Draft;
use crate::game::base::{Courier, GameSystems, PerScreen, Screen};
use crate::game::screens::advice::{Advice, inquire};
use crate::game::view::Overlays;
use crate::rules::{Cell, Flaw, Level};
use crate::search::{Budget, Rating, needless, rate};
use crate::sim::{Load, Pathfinder};
use crate::task::Task;

/// For each of the many searches of a rating.
const BUDGET: Budget = Budget { states: 500_000, bytes: 128 << 20 };

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<Check>().add_systems(
        Update,
        (
            (show_draft, ask, ask_further).chain().in_set(GameSystems::Prepare),
            set_overlays.in_set(GameSystems::React),
        )
            .run_if(in_state(Screen::Editor)),
    );
}

/// The draft as it is on the board, and the solver's work on it.
#[derive(Resource, Default)]
struct Check {
    level: Option<Arc<Level>>,
    inquiry: Option<Task<Advice>>,
    /// These two follow, one after the other, if it can be won.
    rating: Option<Task<Option<Rating>>>,
    needless: Option<Task<Vec<Cell>>>,
}

fn show_draft(draft: Res<Draft>, mut check: ResMut<Check>, mut commands: Commands) {
    if check.level.as_deref() != Some(&draft.level) {
        let level = Arc::new(draft.level.clone());
        commands.queue(Load(level.clone(), Vec::new()));
        *check = Check { level: Some(level), ..default() };
    }
}

fn ask(mut check: ResMut<Check>, pathfinder: Res<Pathfinder>, courier: Res<Courier>) {
    let Check { level: Some(level), inquiry: inquiry @ None, .. } = &mut *check else { return };
    if level.start.player.is_some() && level.flaw().is_none() && !pathfinder.is_searching() {
        let distances = pathfinder.open().cloned();
        *inquiry = Some(inquire(level.clone(), distances, Vec::new(), courier.clone()));
    }
}

fn ask_further(mut check: ResMut<Check>, courier: Res<Courier>) {
    let Check { level: Some(level), inquiry: Some(inquiry), rating, needless: spare @ None } =
        &mut *check
    else {
        return;
    };
    let (level, courier) = (level.clone(), courier.clone());
    match (inquiry.result(), rating.as_ref().map(Task::result)) {
        (Some(Advice::Win(_)), None) => {
            *rating = Some(Task::spawn(
                move |pulse| Some(rate(&level, BUDGET, pulse).ok()),
                move || courier.wake(),
            ));
        }
        (_, Some(Some(Some(rated)))) => {
            let rated = rated.clone();
            *spare = Some(Task::spawn(
                move |pulse| Some(needless(&level, &rated, BUDGET, pulse)),
                move || courier.wake(),
            ));
        }
        _ => {}
    }
}

fn set_overlays(draft: Res<Draft>, mut overlays: ResMut<Overlays>) {
    (overlays.route, overlays.cursor) = (true, draft.cursor);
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
pub(super) struct Findings<'w> {
    check: Res<'w, Check>,
    pathfinder: Res<'w, Pathfinder>,
}

impl Findings<'_> {
    pub(super) fn verdict(&self, level: &Level) -> Verdict {
        let inquiry = self.check.inquiry.as_ref();
        let alone = level.start.robot.filter(|_| level.start.player.is_none());
        match (level.flaw(), alone, inquiry.and_then(Task::result)) {
            (Some(flaw), ..) => Verdict::Incomplete(flaw),
            _ if self.check.level.as_deref() != Some(level) || self.pathfinder.is_searching() => {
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
        self.check.rating.as_ref()?.result()?.as_ref()
    }

    /// As far as they are known.
    pub(super) fn needless(&self) -> &[Cell] {
        self.check.needless.as_ref().and_then(Task::result).map_or(&[], Vec::as_slice)
    }

    /// The level, with its par if the solver has found that by now.
    pub(super) fn with_par(&self, level: &Level) -> Level {
        let par = if let Verdict::Winnable(par) = self.verdict(level) { Some(par) } else { None };
        Level { par, ..level.clone() }
    }
}
