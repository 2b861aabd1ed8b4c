//! Puts each change of the draft on the board, and asks the solver about it.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::draft::Draft;
use crate::game::base::{Courier, GameSystems, PerScreen, Screen};
use crate::game::screens::advice::{Advice, inquire};
use crate::game::view::Overlays;
use crate::rules::Level;
use crate::sim::{Load, Pathfinder};
use crate::task::Task;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<Check>().add_systems(
        Update,
        (
            (show_draft, ask).chain().in_set(GameSystems::Prepare),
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
}

fn show_draft(draft: Res<Draft>, mut check: ResMut<Check>, mut commands: Commands) {
    if check.level.as_deref() != Some(&draft.level) {
        let level = Arc::new(draft.level.clone());
        commands.queue(Load(level.clone(), Vec::new()));
        *check = Check { level: Some(level), inquiry: None };
    }
}

fn ask(mut check: ResMut<Check>, pathfinder: Res<Pathfinder>, courier: Res<Courier>) {
    let Check { level: Some(level), inquiry: inquiry @ None } = &mut *check else { return };
    if level.start.player.is_some() && level.flaw().is_none() && !pathfinder.is_searching() {
        let distances = pathfinder.distances().cloned();
        *inquiry = Some(inquire(level.clone(), distances, Vec::new(), courier.clone()));
    }
}

fn set_overlays(draft: Res<Draft>, mut overlays: ResMut<Overlays>) {
    (overlays.route, overlays.cursor) = (true, draft.cursor);
}

pub(super) enum Verdict {
    Incomplete(&'static str),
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

    /// The level, with its par if the solver has found that by now.
    pub(super) fn with_par(&self, level: &Level) -> Level {
        let par = if let Verdict::Winnable(par) = self.verdict(level) { Some(par) } else { None };
        Level { par, ..level.clone() }
    }
}
