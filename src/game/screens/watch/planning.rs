//! Puts the autopilot's maze on the board, and its search and its drive on the timeline.

use std::sync::Arc;

use bevy::prelude::*;

use super::autopilot::{Autopilot, Maze};
use super::route_plan::{RoutePlan, cells_of};
use crate::game::frame::{GameSystems, OnScreen, Redraw, Screen};
use crate::game::screens::drawing::Draft;
use crate::game::screens::playback::{FillTimeline, ReplaySystems, Timeline};
use crate::game::ui::BusyMessage;
use crate::game::view::{READABLE_CELL_SIZE, SearchView, ViewOptions};
use crate::localization::tr;
use crate::rules::Level;
use crate::sim::{Actors, History, LoadLevel, LoadedLevel, Order, Pathfinder};
use crate::task::Task;

/// The most cells of a board whose route is planned within the frame, and not on another thread.
const MAX_CELLS_PLANNED_IN_FRAME: usize = 64 * 64;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            (load_maze, plan_route).chain().in_set(FillTimeline),
            set_view_options.in_set(GameSystems::React),
        )
            .in_set(OnScreen(Screen::Watch))
            .run_if(resource_exists::<Autopilot>)
            // The watch screen shows either the autopilot or a replay.
            .ambiguous_with(ReplaySystems),
    );
}

fn load_maze(
    mut autopilot: ResMut<Autopilot>,
    maze: Single<&Draft, With<Maze>>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    if autopilot.is_loaded {
        return;
    }
    let mut level = maze.level().clone();
    if autopilot.resumes_from.is_some() {
        Arc::make_mut(&mut level).start.robot = autopilot.resumes_from;
    }
    commands.queue(LoadLevel(level, Vec::new()));
    autopilot.is_changed =
        autopilot.unchanged_maze(&maze).is_none() || autopilot.resumes_from.is_some();
    autopilot.is_loaded = true;
    redraw.request();
}

/// Plans the route, and fills the timeline and the history once the plan is there.
fn plan_route(
    mut autopilot: ResMut<Autopilot>,
    mut timeline: ResMut<Timeline>,
    level: Res<LoadedLevel>,
    pathfinder: Res<Pathfinder>,
    mut history: ResMut<History>,
    mut busy: ResMut<BusyMessage>,
) {
    // A tour does not go on while the robot has no route, so the viewer can undo the wall that
    // blocks it.
    timeline.has_sequel =
        autopilot.is_touring && (timeline.turns > 0 || level.start.robot == level.dock);
    timeline.breakpoint =
        autopilot.comparison().and_then(|search| Some(search.parting.as_ref()?.step));
    let Some(distances) = pathfinder.distances() else { return };
    if timeline.is_ready || level.start.robot.is_none() {
        return;
    }
    let (display, pupil) = (autopilot.display, autopilot.pupil().cloned());
    let task = autopilot.plan.get_or_insert_with(|| {
        let level = Level::clone(&level);
        let distances = distances.clone();
        let is_long = cells_of(&level) > MAX_CELLS_PLANNED_IN_FRAME;
        Task::spawn_if(
            is_long,
            move |on_progress| {
                RoutePlan::make(&level, &distances, display, pupil.as_ref(), on_progress)
            },
            || {},
        )
    });
    let Some(plan) = task.result() else {
        busy.0 = Some(tr!("busy-robot-searching").into());
        return;
    };
    let search_steps = plan.steps(display);
    let turns = plan.commands.len();
    let is_driven = plan.program.is_some();
    let order = |&command| if is_driven { Order::Drive(command) } else { Order::Autopilot };
    history.extend(plan.commands.iter().map(order));
    timeline.search_steps = search_steps;
    timeline.turns = turns;
    timeline.position =
        if autopilot.skips_search { search_steps } else { timeline.position.min(search_steps) };
    if is_driven {
        timeline.suggest_speed(turns, 2.0);
    }
    timeline.suggest_speed(search_steps + turns, 4.0);
    timeline.is_ready = true;
}

fn set_view_options(
    autopilot: Res<Autopilot>,
    timeline: Res<Timeline>,
    pathfinder: Res<Pathfinder>,
    actors: Actors,
    mut view_options: ResMut<ViewOptions>,
) {
    let is_searching = autopilot.shows_search(&timeline);
    view_options.shows_route = !is_searching && autopilot.drive().is_none();
    view_options.shows_whole_board = true;
    // On a large board the view goes to the place where a student's work goes wrong.
    let failed_drive = autopilot.ended_drive(&timeline).filter(|drive| !drive.is_right());
    let parting = autopilot.parting_now(&timeline).map(|parting| parting.pose);
    view_options.followed_cell =
        parting.or(failed_drive.map(|drive| drive.last)).map(|pose| pose.cell);
    if view_options.followed_cell.is_some() {
        view_options.least_cell_size = READABLE_CELL_SIZE;
    }
    if autopilot.plan().is_none() {
        return;
    }
    let last = timeline.search_steps.saturating_sub(1) as u32;
    let view = match actors.robot().and_then(|robot| pathfinder.commands_left(robot)) {
        _ if is_searching => SearchView::Spreading { wave: timeline.position as u32, last },
        Some(_) => SearchView::Finished { last },
        None => SearchView::Reach,
    };
    view_options.search = Some(view);
    if view != SearchView::Reach {
        view_options.lesson =
            autopilot.lesson(&timeline).map(|(lesson, step)| (lesson.clone(), step));
    }
}
