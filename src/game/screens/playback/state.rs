//! What is being watched, and the place on its timeline.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::flow::Reel;
use crate::rules::{Command, Level};
use crate::search::{self, Difficulty, LevelId, Mode, fresh_seed};
use crate::task::Task;

/// Steps a second.
const SPEEDS: [f32; 9] = [1.0, 2.0, 4.0, 8.0, 16.0, 60.0, 250.0, 1000.0, f32::INFINITY];

/// Indices into [`SPEEDS`]: the slowest that a replay and the autopilot start at.
const SLOW: usize = 1;
const CALM: usize = 2;

/// What the timeline needs of the robot's search.
pub(in crate::game::screens) struct Plan {
    pub(in crate::game::screens) commands: Vec<Command>,
    /// For each wave, the states reached up to it.
    pub(in crate::game::screens) states: Vec<u32>,
}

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
        ending: Option<String>,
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
            stage: Stage::Unloaded,
            skips_search: false,
            speed: None,
            carry: 0.0,
        }
    }

    pub(in crate::game::screens) fn built_in_maze() -> Self {
        Self::autopilot(maze(Difficulty::Medium, "welcome".into()))
    }

    /// A tour behind the title, which begins with the route already found.
    pub(in crate::game::screens) fn backdrop() -> Self {
        let mut tour = Self::autopilot(maze(Difficulty::Medium, fresh_seed()));
        tour.toggle_tour();
        Self { skips_search: true, speed: Some(CALM), ..tour }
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

    /// Medium and large mazes take turns, unless `stays_medium`.
    pub(in crate::game::screens) fn next_maze(&mut self, stays_medium: bool) {
        let is_medium = stays_medium || self.level.board.cols() > 15;
        let level =
            maze(if is_medium { Difficulty::Medium } else { Difficulty::Hard }, fresh_seed());
        let programme = Programme::Autopilot { plan: None, tour: self.is_touring() };
        *self = Self { programme, speed: self.speed, ..Self::autopilot(level) };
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
            Programme::Replay { reels, index, .. } => index + 1 < reels.len(),
            // A tour waits at a robot without a route, for whoever walled it in.
            Programme::Autopilot { tour, .. } => {
                *tour && (self.turns > 0 || self.level.start.robot == self.level.dock)
            }
        }
    }
}
