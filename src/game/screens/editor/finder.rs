//! Find a level: searches in the background for a placing of the draft's pieces in its room.

use bevy::prelude::*;

use super::draft::Draft;
use crate::game::base::{Courier, GameSystems, PerScreen, Screen, Signal};
use crate::game::ui::{Dialog, OpenPage, Toast, Waiting};
use crate::rules::Level;
use crate::search::{Dice, Difficulty, find_placing, fresh_seed};
use crate::task::Task;
use crate::words::{Words, say};

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<Finder>().add_observer(find);
    app.add_systems(Update, follow.before(GameSystems::Prepare).run_if(in_state(Screen::Editor)));
}

/// The level that a search started from, and the search.
#[derive(Resource, Default)]
pub(super) struct Finder(Option<(Level, Task<Level>)>);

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
    draft: Res<Draft>,
    courier: Res<Courier>,
    mut finder: ResMut<Finder>,
    mut commands: Commands,
) {
    match (&*request, obstacle(&draft.level)) {
        (Find::Stop, _) => finder.0 = None,
        (_, Some(obstacle)) => commands.trigger(Toast::warning(say!("editor-not-yet", obstacle))),
        (Find::AskForDifficulty, _) => {
            let text = say!("editor-walls-gates-stay");
            let dialog = Dialog::new(say!("common-find-level"), text)
                .choice(say!("editor-easy"), Find::Start(Difficulty::Easy))
                .choice(say!("editor-medium"), Find::Start(Difficulty::Medium))
                .choice(say!("editor-hard"), Find::Start(Difficulty::Hard))
                .choice(say!("common-cancel"), Signal::nothing());
            commands.trigger(OpenPage::new(dialog));
        }
        (&Find::Start(difficulty), _) => {
            let (level, courier) = (draft.level.clone(), courier.clone());
            let task = Task::spawn(
                move |pulse| find_placing(&level, difficulty, &mut Dice::new(&fresh_seed()), pulse),
                move || courier.wake(),
            );
            finder.0 = Some((draft.level.clone(), task));
        }
    }
}

/// An edit calls the search off, so that its result never overwrites one.
fn follow(mut finder: ResMut<Finder>, mut draft: ResMut<Draft>, mut waiting: ResMut<Waiting>) {
    finder.0.take_if(|(level, _)| *level != draft.level);
    let Some((_, task)) = &finder.0 else { return };
    match task.result().cloned() {
        Some(found) => {
            draft.change(|level| *level = Level { par: None, ..found });
            finder.0 = None;
        }
        None => waiting.0 = Some(say!("editor-finding-level-tried", placings = task.progress())),
    }
}
