//! Changing the autopilot's maze while it runs: its walls, the robot's start and the dock.

use bevy::prelude::*;

use super::autopilot::{Autopilot, Maze};
use crate::game::controls::BoardTouched;
use crate::game::events::AnyEvent;
use crate::game::locale::Locale;
use crate::game::saving::SaveRequested;
use crate::game::screens::drawing::{Draft, SaveDraft, SaveTarget, Stroke, Tool, apply_tool};
use crate::game::screens::playback::Timeline;
use crate::localization::tr;
use crate::rules::{Board, Level};
use crate::sim::Actors;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(draw.run_if(resource_exists::<Autopilot>));
    app.add_observer(edit_maze.run_if(resource_exists::<Autopilot>));
    app.add_observer(save);
}

/// A change to the whole maze.
#[derive(Event, Clone, Copy)]
pub(super) enum MazeEdit {
    /// Takes every wall away.
    Clear,
    Undo,
    Redo,
}

/// The name that a maze gets once it is drawn on. It is stored in the language of the moment.
pub(super) fn own_maze_name(locale: &Locale) -> Option<String> {
    Some(locale.text(&tr!("autopilot-drawn-maze-name").into()))
}

fn edit_maze(
    edit: On<MazeEdit>,
    mut maze: Single<&mut Draft, With<Maze>>,
    mut autopilot: ResMut<Autopilot>,
    mut timeline: ResMut<Timeline>,
    locale: Res<Locale>,
) {
    let has_changed = match *edit {
        MazeEdit::Undo => maze.undo(),
        MazeEdit::Redo => maze.redo(),
        MazeEdit::Clear if maze.level().board.has_walls() => {
            maze.change(|level| {
                let board = Board::open(level.board.rows(), level.board.cols());
                *level = Level { name: own_maze_name(&locale), board, ..level.without_texts() };
            });
            true
        }
        MazeEdit::Clear => false,
    };
    if has_changed {
        autopilot.resumes_from = None;
        autopilot.plan_again(&mut timeline);
    }
}

/// After a change the robot drives on from where it stands. Its start stays, unless the viewer
/// drags or turns the robot, or draws a wall on that start.
fn draw(
    touch: On<BoardTouched>,
    mut maze: Single<&mut Draft, With<Maze>>,
    mut autopilot: ResMut<Autopilot>,
    mut timeline: ResMut<Timeline>,
    actors: Actors,
    locale: Res<Locale>,
) {
    let start = maze.level().start.robot;
    let shown = if timeline.is_ready { actors.robot() } else { autopilot.resumes_from.or(start) };
    // A robot that has reached the dock's cell counts as being back at its start, so a click there
    // is meant for the dock.
    let has_arrived = shown.map(|robot| robot.cell) == maze.level().dock.map(|dock| dock.cell);
    let standing = if has_arrived { start } else { shown };

    let mut resumes_from = None;
    let has_changed = maze.draw_with(*touch, |level, stroke| {
        level.start.robot = standing;
        let has_changed = apply_tool(level, stroke, Tool::Wall, *touch).has_changed;
        if level.start.robot == standing
            && start.is_some_and(|start| level.board.is_floor(start.cell))
        {
            level.start.robot = start;
            resumes_from = if standing == start { None } else { standing };
        }
        if has_changed && !autopilot.shows_editors_draft() {
            level.name = own_maze_name(&locale);
            level.tip = None;
        }
        has_changed
    });
    if has_changed {
        autopilot.resumes_from = resumes_from;
        autopilot.plan_again(&mut timeline);
    }
    timeline.is_held = matches!(maze.stroke(), Some(Stroke::Hold { thing: Tool::Robot, .. }));
}

fn save(_: On<SaveRequested>, maze: Single<Entity, With<Maze>>, mut commands: Commands) {
    let target = SaveTarget::OwnFile;
    commands.trigger(SaveDraft { draft: *maze, target, par: None, then: AnyEvent::nothing() });
}
