//! What is being watched, and the place on its timeline.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::plan::{Plan, Teaching, cells_of};
use crate::game::flow::Reel;
use crate::rules::{Level, Pose};
use crate::search::{self, Difficulty, Lesson, LevelId, Mode, fresh_seed};
use crate::sim::Pathfinder;
use crate::task::Task;
use crate::words::Words;

/// Steps a second.
const SPEEDS: [f32; 9] = [1.0, 2.0, 4.0, 8.0, 16.0, 60.0, 250.0, 1000.0, f32::INFINITY];

/// Indices into [`SPEEDS`]: the slowest that a replay and the autopilot start at.
const SLOW: usize = 1;
const CALM: usize = 2;

pub(in crate::game::screens) enum Programme {
    Autopilot {
        plan: Option<Task<Plan>>,
        /// Whether a new maze follows each docking.
        tour: bool,
    },
    Replay {
        reels: Arc<[Reel]>,
        index: usize,
        /// Known once the reel has been played through.
        ending: Option<Words>,
    },
}

/// How far the board has caught up with [`Playback::level`].
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stage {
    Unloaded,
    /// The robot's route is not on the timeline yet.
    Planning,
    Ready,
}

/// The board follows [`Playback::at`].
#[derive(Resource)]
pub(in crate::game::screens) struct Playback {
    pub(in crate::game::screens) level: Arc<Level>,
    pub(in crate::game::screens) programme: Programme,
    /// The steps of the timeline before turn 0.
    pub(in crate::game::screens) waves: usize,
    pub(in crate::game::screens) turns: usize,
    pub(in crate::game::screens) at: usize,
    pub(in crate::game::screens) playing: bool,
    /// Whether the viewer has hold of the robot, which then stands still.
    pub(in crate::game::screens) held: bool,
    /// Its key among the drafts, once the viewer has drawn on the maze.
    pub(in crate::game::screens) draft_key: Option<String>,
    /// Where this maze was saved, and will be again.
    pub(in crate::game::screens) path: Option<PathBuf>,
    /// Where the robot started, while the level has it where a change to the maze found it.
    pub(in crate::game::screens) home: Option<Pose>,
    pub(in crate::game::screens) teaching: Teaching,
    /// Whether it starts again at its end.
    pub(super) loops: bool,
    pub(super) stage: Stage,
    /// Whether the next plan starts with its search done.
    skips_search: bool,
    /// An index into [`SPEEDS`]. `None` until the length of the timeline has decided it.
    speed: Option<usize>,
    /// The part of a step that has passed.
    pub(super) carry: f32,
}

fn maze(difficulty: Difficulty, seed: String) -> Arc<Level> {
    search::generate(&LevelId { mode: Mode::Maze, difficulty, seed }).into()
}

/// The slowest speed from `least` on at which `steps` take half a minute at most.
fn speed_for(steps: usize, least: usize) -> usize {
    (least..SPEEDS.len()).find(|&speed| steps as f32 / SPEEDS[speed] <= 30.0).unwrap_or(least)
}

impl Playback {
    pub(in crate::game::screens) fn autopilot(level: Arc<Level>) -> Self {
        Self {
            level,
            programme: Programme::Autopilot { plan: None, tour: false },
            waves: 0,
            turns: 0,
            at: 0,
            playing: true,
            held: false,
            draft_key: None,
            path: None,
            home: None,
            teaching: default(),
            loops: false,
            stage: Stage::Unloaded,
            skips_search: false,
            speed: None,
            carry: 0.0,
        }
    }

    pub(in crate::game::screens) fn built_in_maze() -> Self {
        Self::autopilot(maze(Difficulty::Medium, "welcome".into()))
    }

    /// A game that plays over and over.
    pub(in crate::game::screens) fn backdrop(reel: Reel) -> Self {
        Self { loops: true, ..Self::replay([reel].into()) }
    }

    pub(in crate::game::screens) fn replay(reels: Arc<[Reel]>) -> Self {
        let longest = reels.iter().map(|reel| reel.orders.len()).max().unwrap_or(0);
        Self { speed: Some(speed_for(longest / 4, SLOW)), ..Self::reel(reels, 0) }
    }

    fn reel(reels: Arc<[Reel]>, index: usize) -> Self {
        let reel = &reels[index];
        let (level, turns) = (reel.level.clone(), reel.orders.len());
        Self {
            programme: Programme::Replay { reels, index, ending: None },
            turns,
            ..Self::autopilot(level)
        }
    }

    pub(in crate::game::screens) fn change_reel(&mut self, step: isize) {
        if let Programme::Replay { reels, index, .. } = &self.programme {
            let index = index.saturating_add_signed(step).min(reels.len() - 1);
            *self = Self { speed: self.speed, ..Self::reel(reels.clone(), index) };
        }
    }

    /// Medium and large mazes take turns.
    pub(in crate::game::screens) fn next_maze(&mut self) {
        self.change_maze(maze(
            if self.level.board.cols() > 15 { Difficulty::Medium } else { Difficulty::Hard },
            fresh_seed(),
        ));
    }

    pub(in crate::game::screens) fn change_maze(&mut self, level: Arc<Level>) {
        let programme = Programme::Autopilot { plan: None, tour: self.is_touring() };
        let Teaching { numbers, hides_panel, .. } = self.teaching;
        let teaching = if cells_of(&level) <= Lesson::MOST_CELLS {
            self.teaching
        } else {
            Teaching { numbers, hides_panel, ..default() }
        };
        *self = Self { programme, speed: self.speed, teaching, ..Self::autopilot(level) };
    }

    /// The level with the robot where it started.
    pub(in crate::game::screens) fn maze(&self) -> Arc<Level> {
        let mut level = self.level.clone();
        if self.home.is_some() {
            Arc::make_mut(&mut level).start.robot = self.home;
        }
        level
    }

    /// Back to the first step, and to the robot's first cell.
    pub(in crate::game::screens) fn rewind(&mut self) {
        (self.at, self.carry) = (0, 0.0);
        if self.home.is_some() {
            (self.level, self.home) = (self.maze(), None);
            self.replan();
        }
        self.skips_search = false;
    }

    /// Another method starts from its first step. Another length of step keeps the place.
    pub(in crate::game::screens) fn teach(&mut self, new: Teaching) {
        let place = self
            .lesson()
            .map(|(lesson, step)| if new.by_state { step } else { lesson.wave_at(step) });
        let old = std::mem::replace(&mut self.teaching, new);
        if let Some((steps, place)) = self
            .plan()
            .map(|plan| plan.steps(new))
            .zip(place)
            .filter(|_| new.by_state != old.by_state)
        {
            let at = self.at.checked_sub(self.waves).map_or(place, |turn| steps + turn);
            self.waves = steps;
            self.pause_at(at);
        }
        if (new.method, new.fewest_cells) != (old.method, old.fewest_cells) {
            self.replan();
        }
        if new.method != old.method {
            self.rewind();
        }
    }

    /// The search that shows, and its step.
    pub(in crate::game::screens) fn lesson(&self) -> Option<(&Arc<Lesson>, usize)> {
        let lesson = self.plan()?.lesson.as_ref().filter(|_| self.is_ready())?;
        let step =
            if self.teaching.by_state { Some(self.at) } else { lesson.waves.get(self.at).copied() };
        Some((lesson, step.unwrap_or(usize::MAX).min(lesson.last_step())))
    }

    /// As far as the search has come on the timeline.
    pub(in crate::game::screens) fn distance(
        &self,
        pose: Pose,
        pathfinder: &Pathfinder,
    ) -> Option<u32> {
        let floor =
            Some(pose).filter(|pose| self.level.board.contains(pose.cell) && self.is_ready())?;
        match self.lesson() {
            Some((lesson, step)) => lesson.distance(floor, step),
            None => {
                pathfinder.commands_left(floor).filter(|&distance| distance as usize <= self.at)
            }
        }
    }

    /// Call this after a change to the level. The plan that was being made is dropped.
    pub(in crate::game::screens) fn replan(&mut self) {
        if self.stage == Stage::Ready {
            self.skips_search = self.at >= self.waves;
        }
        self.stage = Stage::Unloaded;
        if let Programme::Autopilot { plan, .. } = &mut self.programme {
            *plan = None;
        }
    }

    pub(in crate::game::screens) fn plan(&self) -> Option<&Plan> {
        match &self.programme {
            Programme::Autopilot { plan, .. } => plan.as_ref()?.result(),
            Programme::Replay { .. } => None,
        }
    }

    pub(super) fn lay_timeline(&mut self, waves: usize, turns: usize) {
        (self.waves, self.turns, self.stage) = (waves, turns, Stage::Ready);
        self.at = if self.skips_search { waves } else { self.at.min(waves) };
        self.speed.get_or_insert(speed_for(waves + turns, CALM));
    }

    /// Whether the place on the timeline is among the waves, or will be once they are known.
    pub(in crate::game::screens) fn shows_search(&self) -> bool {
        if self.is_ready() { self.at < self.waves } else { !self.skips_search }
    }

    /// Whether the board shows the place on the timeline, and not a level that was just replaced.
    pub(in crate::game::screens) fn is_ready(&self) -> bool {
        self.stage == Stage::Ready
    }

    pub(in crate::game::screens) fn toggle_tour(&mut self) {
        if let Programme::Autopilot { tour, .. } = &mut self.programme {
            *tour ^= true;
        }
        self.playing = true;
    }

    pub(in crate::game::screens) fn is_touring(&self) -> bool {
        matches!(self.programme, Programme::Autopilot { tour: true, .. })
    }

    pub(in crate::game::screens) fn end(&self) -> usize {
        self.waves + self.turns
    }

    /// Steps a second.
    pub(in crate::game::screens) fn speed(&self) -> f32 {
        SPEEDS[self.speed.unwrap_or(CALM)]
    }

    pub(in crate::game::screens) fn change_speed(&mut self, step: i32) {
        let speed = self.speed.unwrap_or(CALM).saturating_add_signed(step as isize);
        self.speed = Some(speed.min(SPEEDS.len() - 1));
    }

    pub(in crate::game::screens) fn pause_at(&mut self, at: usize) {
        (self.at, self.playing, self.carry) = (at.min(self.end()), false, 0.0);
    }

    pub(in crate::game::screens) fn is_running(&self) -> bool {
        self.playing && (!self.is_ready() || self.at < self.end() || self.has_sequel())
    }

    pub(in crate::game::screens) fn has_sequel(&self) -> bool {
        match &self.programme {
            Programme::Replay { reels, index, .. } => self.loops || index + 1 < reels.len(),
            // A tour waits at a robot without a route, for whoever walled it in.
            Programme::Autopilot { tour, .. } => {
                *tour && (self.turns > 0 || self.level.start.robot == self.level.dock)
            }
        }
    }
}
