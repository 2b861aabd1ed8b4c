//! The autopilot, which shows the robot's search and then its drive as steps of the timeline.

use std::sync::Arc;

use bevy::prelude::*;

use super::route_plan::{RoutePlan, SearchDisplay, cells_of};
use crate::game::frame::{GameSystems, OnScreen, PerScreen, Redraw, Screen};
use crate::game::levels::{LevelOrigin, LevelWithOrigin};
use crate::game::screens::drawing::Draft;
use crate::game::screens::playback::{FillTimeline, ReplaySystems, Timeline, TimelineFinished};
use crate::game::ui::BusyMessage;
use crate::game::view::{SearchView, ViewOptions};
use crate::localization::tr;
use crate::rules::{Level, Pose};
use crate::search::{Difficulty, Lesson, LevelId, LevelMode, fresh_seed, generate};
use crate::sim::{Actors, History, LoadLevel, LoadedLevel, Order, Pathfinder};
use crate::task::Task;

/// The most cells of a board whose route is planned within the frame, and not on another thread.
const MAX_CELLS_PLANNED_IN_FRAME: usize = 64 * 64;

/// A maze with more columns than this is followed by a medium one, and any other by a large one.
const MEDIUM_MAZE_COLS: i16 = 15;

pub(super) fn plugin(app: &mut App) {
    app.remove_on_exit::<Autopilot>(Screen::Watch).add_systems(OnExit(Screen::Watch), despawn_maze);
    app.add_observer(show_maze.run_if(resource_exists::<Autopilot>))
        .add_observer(continue_tour.run_if(resource_exists::<Autopilot>));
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

/// Marks the entity whose [`Draft`] is the autopilot's maze, with the robot at its start.
#[derive(Component)]
pub(super) struct Maze;

/// The state of the autopilot. It exists only while the watch screen shows the autopilot.
#[derive(Resource)]
pub(super) struct Autopilot {
    /// The maze as it was opened.
    opened: LevelWithOrigin,
    /// Where the robot was when the maze was changed in the middle of its drive. It drives on from
    /// there.
    pub(super) resumes_from: Option<Pose>,
    pub(super) display: SearchDisplay,
    /// Whether a new maze follows each docking.
    pub(super) is_touring: bool,
    /// Whether the maze, as it is now, is on the board.
    is_loaded: bool,
    /// The planning of the route. It is started once the robot's own search is done.
    plan: Option<Task<RoutePlan>>,
    /// Whether the next plan starts with its search already shown.
    skips_search: bool,
}

impl Autopilot {
    pub(super) fn new(maze: &Draft, origin: LevelOrigin) -> Self {
        Self {
            opened: LevelWithOrigin { level: maze.level().clone(), origin },
            resumes_from: None,
            display: SearchDisplay::default(),
            is_touring: false,
            is_loaded: false,
            plan: None,
            skips_search: false,
        }
    }

    /// The maze with its origin, unless it has been drawn on since it was opened.
    pub(super) fn unchanged_maze(&self, maze: &Draft) -> Option<&LevelWithOrigin> {
        Arc::ptr_eq(&self.opened.level, maze.level()).then_some(&self.opened)
    }

    /// Whether the maze came from the editor's draft, whatever has been drawn on it since.
    pub(super) fn shows_editors_draft(&self) -> bool {
        self.opened.origin == LevelOrigin::Draft
    }

    pub(super) fn plan(&self) -> Option<&RoutePlan> {
        self.plan.as_ref()?.result()
    }

    /// Call this after a change to the maze. The plan that was being made is dropped.
    pub(super) fn plan_again(&mut self, timeline: &mut Timeline) {
        if timeline.is_ready {
            self.skips_search = timeline.position >= timeline.search_steps;
        }
        timeline.is_ready = false;
        self.is_loaded = false;
        self.plan = None;
    }

    /// Goes back to the first step of the search, with the robot at its start.
    pub(super) fn rewind(&mut self, timeline: &mut Timeline) {
        timeline.jump_to(0);
        if self.resumes_from.take().is_some() {
            self.plan_again(timeline);
        }
        self.skips_search = false;
    }

    /// Changes how the search is shown. Another method starts from its first step, while another
    /// length of step keeps the place in the search.
    pub(super) fn set_display(&mut self, new: SearchDisplay, timeline: &mut Timeline) {
        if new.by_state != self.display.by_state
            && let Some(plan) = self.plan()
            && let Some((lesson, step)) = self.lesson(timeline)
        {
            let search_steps = plan.steps(new);
            let position = match timeline.position.checked_sub(timeline.search_steps) {
                Some(turn) => search_steps + turn,
                None if new.by_state => step,
                None => lesson.wave_at(step),
            };
            timeline.search_steps = search_steps;
            timeline.pause_at(position);
        }
        let old = std::mem::replace(&mut self.display, new);
        if new.method != old.method || new.fewest_cells != old.fewest_cells {
            self.plan_again(timeline);
        }
        if new.method != old.method {
            self.rewind(timeline);
        }
    }

    /// The search that is shown step by step, and its current step. A large board has none.
    pub(super) fn lesson(&self, timeline: &Timeline) -> Option<(&Arc<Lesson>, usize)> {
        if !timeline.is_ready {
            return None;
        }
        let lesson = self.plan()?.lesson.as_ref()?;
        let step = if self.display.by_state {
            timeline.position
        } else {
            lesson.waves.get(timeline.position).copied().unwrap_or(usize::MAX)
        };
        Some((lesson, step.min(lesson.last_step())))
    }

    /// The distance of a pose on the board, if the search has reached it at this point of the timeline.
    pub(super) fn distance(
        &self,
        pose: Pose,
        timeline: &Timeline,
        pathfinder: &Pathfinder,
    ) -> Option<u32> {
        if !timeline.is_ready || !self.opened.level.board.contains(pose.cell) {
            return None;
        }
        match self.lesson(timeline) {
            Some((lesson, step)) => lesson.distance(pose, step),
            None => pathfinder
                .commands_left(pose)
                .filter(|&distance| distance as usize <= timeline.position),
        }
    }

    /// Whether the timeline is in the search, or will be once the route is planned.
    pub(super) fn shows_search(&self, timeline: &Timeline) -> bool {
        if timeline.is_ready {
            timeline.position < timeline.search_steps
        } else {
            !self.skips_search
        }
    }

    /// Whether the maze is small enough for its search to be kept step by step.
    pub(super) fn allows_lesson(&self) -> bool {
        cells_of(&self.opened.level) <= Lesson::MAX_CELLS
    }
}

/// Which maze to show next.
#[derive(Event, Clone)]
pub(super) enum ShowMaze {
    /// A new generated one. Medium and large mazes take turns.
    Generated,
    Given(LevelWithOrigin),
}

pub(super) fn generated_maze(difficulty: Difficulty, seed: String) -> LevelWithOrigin {
    LevelWithOrigin::from_file(generate(&LevelId { mode: LevelMode::Maze, difficulty, seed }))
}

fn show_maze(
    event: On<ShowMaze>,
    mut draft: Single<&mut Draft, With<Maze>>,
    mut autopilot: ResMut<Autopilot>,
    mut timeline: ResMut<Timeline>,
) {
    let maze = match event.clone() {
        ShowMaze::Given(maze) => maze,
        ShowMaze::Generated if draft.level().board.cols() > MEDIUM_MAZE_COLS => {
            generated_maze(Difficulty::Medium, fresh_seed())
        }
        ShowMaze::Generated => generated_maze(Difficulty::Hard, fresh_seed()),
    };
    **draft = Draft::new(&maze.level, None);
    let Autopilot { display, is_touring, .. } = *autopilot;
    *autopilot = Autopilot { display, is_touring, ..Autopilot::new(&draft, maze.origin) };
    if !autopilot.allows_lesson() {
        autopilot.display = SearchDisplay { numbers: display.numbers, ..default() };
    }
    timeline.reset();
}

fn continue_tour(_: On<TimelineFinished>, mut commands: Commands) {
    commands.trigger(ShowMaze::Generated);
}

fn despawn_maze(maze: Single<Entity, With<Maze>>, mut commands: Commands) {
    commands.entity(*maze).despawn();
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
    let Some(distances) = pathfinder.distances() else { return };
    if timeline.is_ready || level.start.robot.is_none() {
        return;
    }
    let display = autopilot.display;
    let task = autopilot.plan.get_or_insert_with(|| {
        let level = Level::clone(&level);
        let distances = distances.clone();
        let is_long = cells_of(&level) > MAX_CELLS_PLANNED_IN_FRAME;
        Task::spawn_if(
            is_long,
            move |on_progress| RoutePlan::make(&level, &distances, display, on_progress),
            || {},
        )
    });
    let Some(plan) = task.result() else {
        busy.0 = Some(tr!("busy-robot-searching").into());
        return;
    };
    let search_steps = plan.steps(display);
    let turns = plan.commands.len();
    history.extend(std::iter::repeat_n(Order::Autopilot, turns));
    timeline.search_steps = search_steps;
    timeline.turns = turns;
    timeline.position =
        if autopilot.skips_search { search_steps } else { timeline.position.min(search_steps) };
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
    view_options.shows_route = !is_searching;
    view_options.shows_whole_board = true;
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
