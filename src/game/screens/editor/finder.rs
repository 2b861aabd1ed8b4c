//! Find a level: searches in the background for a placing of the draft's pieces in its room.

use bevy::prelude::*;

use super::draft::Draft;
use crate::game::base::{Courier, GameSystems, PerScreen, Screen, Signal};
use crate::game::ui::{Dialog, OpenPage, Toast, Waiting};
use crate::rules::Level;
use crate::search::{Dice, Difficulty, find_placing, fresh_seed};
use crate::task::Task;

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

fn obstacle(level: &Level) -> Option<String> {
    level.flaw().map(|flaw| flaw.to_string()).or(match () {
        () if level.start.player.is_none() => Some("it needs a player".into()),
        () if level.board.rows().max(level.board.cols()) > 32 => {
            Some("the room may be 32 x 32 at most".into())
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
        (_, Some(obstacle)) => commands.trigger(Toast::warning(format!("Not yet: {obstacle}."))),
        (Find::AskForDifficulty, _) => {
            let text = "The walls and gates stay. Everything else is moved about until the level needs every piece and is as hard as you choose. Undo brings your own placing back.";
            let dialog = Dialog::new("Find a level", text)
                .choice("Easy", Find::Start(Difficulty::Easy))
                .choice("Medium", Find::Start(Difficulty::Medium))
                .choice("Hard", Find::Start(Difficulty::Hard))
                .choice("Cancel", Signal::nothing());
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
        None => waiting.0 = Some(format!("Finding a level: {} placings tried", task.progress())),
    }
}
