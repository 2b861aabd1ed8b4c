//! The autopilot, which shows the robot's search and then its drive as steps of the timeline.

use std::sync::Arc;

use bevy::prelude::*;

use super::route_plan::{RoutePlan, SearchDisplay, cells_of};
use crate::check::{CheckFinding, Parting, ProgramDrive, PupilWork, SearchComparison};
use crate::game::frame::{PerScreen, Screen};
use crate::game::levels::{LevelOrigin, LevelTexts, LevelWithOrigin, Packs};
use crate::game::screens::drawing::Draft;
use crate::game::screens::playback::{Timeline, TimelineFinished};
use crate::localization::{MessageId, tr};
use crate::rules::Pose;
use crate::search::{Difficulty, Lesson, LevelId, LevelMode, fresh_seed, generate};
use crate::sim::Pathfinder;
use crate::task::Task;

/// A maze with more columns than this is followed by a medium one, and any other by a large one.
const MEDIUM_MAZE_COLS: i16 = 15;

pub(super) fn plugin(app: &mut App) {
    app.remove_on_exit::<Autopilot>(Screen::Watch).add_systems(OnExit(Screen::Watch), despawn_maze);
    app.add_observer(show_maze.run_if(resource_exists::<Autopilot>))
        .add_observer(continue_tour.run_if(resource_exists::<Autopilot>));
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
    /// What a student's program made of the maze as it was opened.
    pupil: Option<PupilWork>,
    /// Whether the maze on the board differs from the one that was opened.
    pub(super) is_changed: bool,
    /// Whether the maze, as it is now, is on the board.
    pub(super) is_loaded: bool,
    /// The planning of the route. It is started once the robot's own search is done.
    pub(super) plan: Option<Task<RoutePlan>>,
    /// Whether the next plan starts with its search already shown.
    pub(super) skips_search: bool,
}

impl Autopilot {
    pub(super) fn new(maze: &Draft, origin: LevelOrigin) -> Self {
        Self {
            opened: LevelWithOrigin { level: maze.level().clone(), origin },
            resumes_from: None,
            display: SearchDisplay::default(),
            is_touring: false,
            pupil: None,
            is_changed: false,
            is_loaded: false,
            plan: None,
            skips_search: false,
        }
    }

    /// Shows a program's drive from its first command, or the search in which it is to be checked.
    pub(super) fn with_pupil(mut self, pupil: PupilWork) -> Self {
        match pupil {
            PupilWork::Drive(_) => self.skips_search = true,
            PupilWork::Finding(_) if self.allows_lesson() => {
                self.display = SearchDisplay::AS_IN_A_SOLUTION
            }
            PupilWork::Finding(_) => {}
        }
        Self { pupil: Some(pupil), ..self }
    }

    /// A student's work says nothing about a maze that has been drawn on. Undo brings it back.
    pub(super) fn pupil(&self) -> Option<&PupilWork> {
        self.pupil.as_ref().filter(|_| !self.is_changed)
    }

    pub(super) fn finding(&self) -> Option<&CheckFinding> {
        if let Some(PupilWork::Finding(finding)) = self.pupil() { Some(finding) } else { None }
    }

    pub(super) fn drive(&self) -> Option<&ProgramDrive> {
        if let Some(PupilWork::Drive(drive)) = self.pupil() { Some(drive) } else { None }
    }

    /// The program's drive, once the timeline has come to its end.
    pub(super) fn ended_drive(&self, timeline: &Timeline) -> Option<&ProgramDrive> {
        self.drive().filter(|_| timeline.is_ready && timeline.position == timeline.end())
    }

    /// The wrong search that is shown beside the lesson, which needs steps of one state.
    pub(super) fn comparison(&self) -> Option<&SearchComparison> {
        self.plan()?.comparison.as_ref().filter(|_| self.display.by_state)
    }

    /// Where the two searches part, if the timeline is at that step.
    pub(super) fn parting_now(&self, timeline: &Timeline) -> Option<&Parting> {
        self.comparison()?.parting.as_ref().filter(|parting| parting.step == timeline.position)
    }

    /// What is being watched.
    pub(super) fn title(&self) -> MessageId {
        match self.pupil() {
            Some(PupilWork::Drive(_)) => tr!("pupil-program"),
            _ if self.is_touring => tr!("autopilot-tour-title"),
            _ => tr!("autopilot-title"),
        }
    }

    pub(super) fn texts(&self, maze: &Draft, packs: &Packs) -> LevelTexts {
        match self.unchanged_maze(maze) {
            Some(opened) => packs.texts(opened),
            None => LevelTexts::as_written(maze.level()),
        }
    }

    /// The maze with its origin, unless it has been drawn on since it was opened.
    pub(super) fn unchanged_maze(&self, maze: &Draft) -> Option<&LevelWithOrigin> {
        (self.opened.level == *maze.level()).then_some(&self.opened)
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
    /// One of the examples, which waits for the teacher to start it.
    Example(LevelWithOrigin),
}

pub(super) fn generated_maze(difficulty: Difficulty, seed: String) -> LevelWithOrigin {
    let id = LevelId { mode: LevelMode::Maze, difficulty, seed };
    let level = generate(&id);
    LevelWithOrigin::generated(id, level)
}

fn show_maze(
    event: On<ShowMaze>,
    mut draft: Single<&mut Draft, With<Maze>>,
    mut autopilot: ResMut<Autopilot>,
    mut timeline: ResMut<Timeline>,
) {
    let maze = match event.clone() {
        ShowMaze::Given(maze) | ShowMaze::Example(maze) => maze,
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
    if matches!(*event, ShowMaze::Example(_)) {
        autopilot.is_touring = false;
        timeline.is_playing = false;
    }
}

fn continue_tour(_: On<TimelineFinished>, mut commands: Commands) {
    commands.trigger(ShowMaze::Generated);
}

fn despawn_maze(maze: Single<Entity, With<Maze>>, mut commands: Commands) {
    commands.entity(*maze).despawn();
}
