//! A line of steps that can be played, paused and stepped through. The board follows it.

use bevy::prelude::*;

use crate::game::frame::{GameSystems, OnScreen, PerScreen, Redraw, Screen};
use crate::game::ui::{MenuStack, PageKind};
use crate::game::view::TurnAnimation;
use crate::sim::{GameStatus, History, NextOrder, PendingSeek, SeekToTurn};

/// The speeds that the viewer can choose, in steps a second.
const SPEEDS: [f32; 9] = [1.0, 2.0, 4.0, 8.0, 16.0, 60.0, 250.0, 1000.0, f32::INFINITY];
/// The pause at the end of the timeline before the next thing is shown, in steps.
const PAUSE_AT_END: f32 = 5.0;

/// The suggested speed plays a timeline in at most this many seconds.
const SUGGESTED_SECONDS: f32 = 30.0;
/// The most time that one frame counts for. The frame after a sleep is long, and would skip steps.
const MAX_FRAME_SECONDS: f32 = 0.15;

pub(super) fn plugin(app: &mut App) {
    app.remove_on_exit::<Timeline>(Screen::Title).remove_on_exit::<Timeline>(Screen::Watch);
    app.configure_sets(
        Update,
        FillTimeline.after(advance).before(move_board).in_set(GameSystems::Prepare),
    );
    app.add_systems(
        Update,
        (advance, move_board).chain().in_set(GameSystems::Prepare).in_set(TimelineSystems),
    );
    app.configure_sets(Update, TimelineSystems.run_if(resource_exists::<Timeline>));
    // These screens never have a timeline.
    for screen in [Screen::Play, Screen::Arcade, Screen::Editor] {
        app.configure_sets(Update, TimelineSystems.ambiguous_with(OnScreen(screen)));
    }
}

/// The systems that run while there is a timeline.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TimelineSystems;

/// The systems that load a level and say how long its timeline is.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct FillTimeline;

/// The timeline has played to its end and paused there, and [`Timeline::has_sequel`] is set.
#[derive(Event)]
pub(crate) struct TimelineFinished;

/// The steps of the robot's search, if it is shown, and after them the turns of the `History`.
#[derive(Resource)]
pub(crate) struct Timeline {
    pub(crate) search_steps: usize,
    pub(crate) turns: usize,
    /// The current step, from 0 to [`Timeline::end`].
    pub(crate) position: usize,
    /// Whether the lengths belong to the level on the board. They do not while a route is planned.
    pub(crate) is_ready: bool,
    pub(crate) is_playing: bool,
    /// Whether the viewer is dragging the robot, which stands still meanwhile.
    pub(crate) is_held: bool,
    /// Whether something follows the end, such as the next maze of a tour.
    pub(crate) has_sequel: bool,
    /// A step at which playing pauses, and which no jump forward passes.
    pub(crate) breakpoint: Option<usize>,
    /// An index into [`SPEEDS`]. It is `None` until the first length has decided it.
    speed: Option<usize>,
    /// How much of the next step has passed.
    step_fraction: f32,
}

impl Default for Timeline {
    fn default() -> Self {
        Self {
            search_steps: 0,
            turns: 0,
            position: 0,
            is_ready: false,
            is_playing: true,
            is_held: false,
            has_sequel: false,
            breakpoint: None,
            speed: None,
            step_fraction: 0.0,
        }
    }
}

impl Timeline {
    /// The index into [`SPEEDS`] that is used until a speed is chosen.
    const DEFAULT_SPEED: usize = 2;

    /// Empties it for another level, and keeps its speed.
    pub(crate) fn reset(&mut self) {
        *self = Self { speed: self.speed, ..default() };
    }

    pub(crate) fn end(&self) -> usize {
        self.search_steps + self.turns
    }

    /// Steps a second.
    pub(crate) fn speed(&self) -> f32 {
        SPEEDS[self.speed.unwrap_or(Self::DEFAULT_SPEED)]
    }

    /// Unless a speed is chosen already, chooses the slowest one that plays `steps` within
    /// [`SUGGESTED_SECONDS`] and is at least `slowest` steps a second.
    pub(crate) fn suggest_speed(&mut self, steps: usize, slowest: f32) {
        let fits = |&speed: &f32| speed >= slowest && steps as f32 / speed <= SUGGESTED_SECONDS;
        self.speed = self.speed.or(SPEEDS.iter().position(fits));
    }

    /// Goes to the next faster speed for 1, or the next slower for -1.
    pub(crate) fn change_speed(&mut self, step: i32) {
        let speed = self.speed.unwrap_or(Self::DEFAULT_SPEED).saturating_add_signed(step as isize);
        self.speed = Some(speed.min(SPEEDS.len() - 1));
    }

    pub(crate) fn jump_to(&mut self, position: usize) {
        self.position = position.min(self.end());
        self.step_fraction = 0.0;
    }

    pub(crate) fn pause_at(&mut self, position: usize) {
        self.jump_to(position);
        self.is_playing = false;
    }

    /// Goes forward to `position`, or pauses at the breakpoint if that comes first.
    pub(crate) fn advance_to(&mut self, position: usize) {
        match self.breakpoint.filter(|step| (self.position + 1..=position).contains(step)) {
            Some(step) => self.pause_at(step),
            None => self.position = position.min(self.end()),
        }
    }

    /// Whether it is playing and has somewhere left to go.
    pub(crate) fn is_running(&self) -> bool {
        self.is_playing && (!self.is_ready || self.position < self.end() || self.has_sequel)
    }
}

fn advance(
    mut timeline: ResMut<Timeline>,
    menus: Res<MenuStack>,
    time: Res<Time<Real>>,
    mut animation: ResMut<TurnAnimation>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    // The title's own menu does not pause the scene behind it.
    let is_covered = menus.top_kind().is_some_and(|kind| kind != PageKind::Root);
    if is_covered || timeline.is_held || !timeline.is_running() || !timeline.is_ready {
        return;
    }
    // The two other limits keep `steps` a finite number at the infinite speed.
    let seconds = time.delta_secs().clamp(1e-6, MAX_FRAME_SECONDS);
    let steps = (timeline.step_fraction + seconds * timeline.speed()).min(1e9);
    timeline.step_fraction = steps;
    if timeline.position < timeline.end() {
        let position = timeline.position + steps as usize;
        timeline.step_fraction = steps.fract();
        timeline.advance_to(position);
    } else if steps >= PAUSE_AT_END {
        commands.trigger(TimelineFinished);
    }
    animation.max_seconds = Some(timeline.speed().recip());
    redraw.request();
}

/// Brings the simulation to the turn that the timeline points at.
fn move_board(
    timeline: Res<Timeline>,
    history: Res<History>,
    status: Res<GameStatus>,
    seeking: Res<PendingSeek>,
    mut next: ResMut<NextOrder>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    let wanted =
        if timeline.is_ready { timeline.position.saturating_sub(timeline.search_steps) } else { 0 };
    // A single step forward goes through the fixed timestep like any turn, so it is animated.
    let is_single_step = wanted == status.turn + 1 && seeking.is_none();
    next.0 = if is_single_step { history.orders().get(status.turn).copied() } else { None };
    if wanted != seeking.unwrap_or(status.turn) {
        redraw.request();
        if !is_single_step {
            commands.queue(SeekToTurn(wanted));
        }
    }
}
