//! The robot alone: its search, its drive, and the viewer's meddling with both.

use bevy::prelude::*;

use super::timeline::speed_for;
use super::{Programme, Show};
use crate::game::input::BoardPointer;
use crate::game::screens::Screen;
use crate::game::screens::tools::{self, Tool};
use crate::rules::{Command, Level};
use crate::search::{self, Difficulty, LevelId, Mode, fresh_seed};
use crate::sim::{self, History, Order, Pathfinder};

/// Four steps a second.
const CALM: usize = 2;

pub(super) fn plugin(app: &mut App) {
    let queue_edit = |pointer: On<BoardPointer>, mut commands: Commands| {
        let pointer: BoardPointer = *pointer;
        commands.queue(move |world: &mut World| edit(world, pointer));
    };
    app.add_observer(queue_edit.run_if(in_state(Screen::Watch)));
}

fn maze(difficulty: Difficulty, seed: String) -> Level {
    search::generate(&LevelId { mode: Mode::Maze, difficulty, seed })
}

pub(in crate::game) fn built_in_maze() -> Level {
    maze(Difficulty::Medium, "welcome".into())
}

pub(in crate::game) fn start_autopilot(world: &mut World, level: Level) {
    put_on(world, level, false);
    let mut show = world.resource_mut::<Show>();
    show.speed = speed_for(show.end(), CALM);
    Screen::Watch.enter(world);
}

/// A tour behind the title, which begins with the route already found.
pub(in crate::game) fn start_backdrop(world: &mut World) {
    put_on(world, maze(Difficulty::Medium, fresh_seed()), true);
    let mut show = world.resource_mut::<Show>();
    show.at = show.waves;
}

fn put_on(world: &mut World, level: Level, tour: bool) {
    let programme = Programme::Autopilot { commands: Vec::new(), tour, stroke: None };
    world.insert_resource(Show {
        level,
        programme,
        waves: 0,
        turns: 0,
        at: 0,
        playing: true,
        speed: CALM,
        carry: 0.0,
    });
    plan(world);
}

/// Loads the show's level, and lays the search and the route along the timeline.
fn plan(world: &mut World) {
    world.resource_scope(|world, mut show: Mut<Show>| {
        sim::load(world, &show.level);
        let Some((distances, robot)) =
            world.resource::<Pathfinder>().distances().zip(show.level.start.robot)
        else {
            return;
        };
        let route: Vec<Command> =
            distances.route(&show.level.board, robot).map(|(command, _)| command).collect();
        (show.waves, show.turns) = (distances.farthest() as usize + 1, route.len());
        world.resource_mut::<History>().extend(std::iter::repeat_n(Order::Autopilot, route.len()));
        if let Programme::Autopilot { commands, .. } = &mut show.programme {
            *commands = route;
        }
    });
}

pub(super) fn next_maze(world: &mut World) {
    let show: &Show = world.resource();
    let (tour, speed) = (show.is_touring(), show.speed);
    let is_large: bool = show.level.board.cols() > 15;
    let difficulty = if is_large || Screen::of(world) == Screen::Title {
        Difficulty::Medium
    } else {
        Difficulty::Hard
    };
    put_on(world, maze(difficulty, fresh_seed()), tour);
    world.resource_mut::<Show>().speed = speed;
}

pub(super) fn toggle_tour(world: &mut World) {
    let mut show = world.resource_mut::<Show>();
    if let Programme::Autopilot { tour, .. } = &mut show.programme {
        *tour ^= true;
    }
    show.playing = true;
}

/// Changes the board under the robot, which plans again from where it stands.
fn edit(world: &mut World, pointer: BoardPointer) {
    let before: Level = sim::level_now(world);
    let mut level: Level = before.clone();
    let mut show = world.resource_mut::<Show>();
    let Programme::Autopilot { stroke, .. } = &mut show.programme else { return };
    tools::apply(&mut level, stroke, Tool::Wall, pointer);
    if level != before {
        let wave: Option<usize> = (show.at < show.waves).then_some(show.at);
        show.level = Level { name: Some("Your maze".into()), ..level };
        plan(world);
        let mut show = world.resource_mut::<Show>();
        show.at = wave.unwrap_or(usize::MAX).min(show.waves);
    }
}
