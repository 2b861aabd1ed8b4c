//! The animation of the last turn, and how far it has come.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::looks::MAX_SPRITES;
use super::options::ViewSystems;
use super::space::centre;
use super::turn_timing::TurnTiming;
use crate::game::controls::{BoardTouched, ControlUsed};
use crate::game::frame::PerScreen;
use crate::game::ui::WidgetInput;
use crate::rules::{Cell, Outcome, Phase, Report, Track};
use crate::sim::{Actors, GameStatus, TurnPlayed};
use crate::storage::Settings;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<TurnAnimation>();
    app.add_observer(skip_on::<ControlUsed>)
        .add_observer(skip_on::<BoardTouched>)
        .add_observer(skip_on_menu_input);
    app.add_systems(
        Update,
        start_animation.in_set(ViewSystems::StartTurn).run_if(resource_changed::<GameStatus>),
    );
}

/// The last turn's animation. The game never waits for it: any input finishes it.
#[derive(Resource, Default)]
pub(crate) struct TurnAnimation {
    /// In seconds of `Time<Real>`.
    start_time: f64,
    /// When an input finished it, on the same clock.
    skip_time: Option<f64>,
    pub(super) timing: TurnTiming,
    /// How many seconds a second of `timing` takes. It is 0 if the turn is not animated.
    pace: f32,
    /// The most seconds that the next animation may last. A screen that plays turns quickly sets
    /// it.
    pub(crate) max_seconds: Option<f32>,
    /// What happened in the turn. It is empty after an undo, on a new level, and after several
    /// turns in one frame. In a very large crowd it ends before the chase.
    pub(super) report: Report,
    /// The path of each piece through the turn.
    pub(super) tracks: Vec<Track>,
}

impl TurnAnimation {
    /// The seconds from the turn's start to a time of its [`TurnTiming`].
    pub(super) fn seconds_to(&self, time: f32) -> f32 {
        time * self.pace
    }

    /// How long it lasts.
    pub(super) fn seconds(&self) -> f32 {
        self.seconds_to(self.timing.length)
    }
}

/// The last turn's animation as it stands in this frame.
#[derive(SystemParam, Deref)]
pub(crate) struct TurnPlayback<'w> {
    #[deref]
    animation: Res<'w, TurnAnimation>,
    time: Res<'w, Time<Real>>,
}

impl TurnPlayback<'_> {
    /// The seconds since the animation ended. They are negative while it runs.
    pub(crate) fn seconds_since_end(&self) -> f32 {
        let end = self.start_time + f64::from(self.seconds());
        (self.time.elapsed_secs_f64() - self.skip_time.map_or(end, |skip| skip.min(end))) as f32
    }

    pub(crate) fn is_over(&self) -> bool {
        self.seconds_since_end() >= 0.0
    }

    /// The outcome that the screen may tell, which is none before the turn has been shown.
    pub(crate) fn shown_outcome(&self, status: &GameStatus) -> Outcome {
        if self.is_over() { status.outcome } else { Outcome::Playing }
    }

    /// Whether what follows the animation should be left out too.
    pub(super) fn is_cut_short(&self) -> bool {
        self.skip_time.is_some() || self.pace == 0.0
    }

    /// The time of the [`TurnTiming`] that this frame shows.
    pub(super) fn now(&self) -> f32 {
        if self.is_over() {
            return f32::MAX;
        }
        (self.time.elapsed_secs_f64() - self.start_time) as f32 / self.pace
    }

    /// How far the pieces of a phase have moved, from 0 to 1.
    pub(super) fn progress(&self, phase: Phase) -> f32 {
        self.timing.progress(phase, self.now())
    }

    /// Where something is that makes `moves` from `start`.
    pub(super) fn position_along(&self, start: Cell, moves: &[(Phase, Cell)]) -> Vec2 {
        let step = |at: Vec2, &(phase, to): &_| at.lerp(centre(to), self.progress(phase));
        moves.iter().fold(centre(start), step)
    }

    /// Where the last piece that the turn destroyed was.
    pub(crate) fn last_blast(&self) -> Option<Cell> {
        self.report.destroyed().last().map(|(_, piece, _)| piece.cell)
    }

    /// How many of the pieces that the turn destroyed are still on the screen.
    pub(crate) fn pieces_yet_to_burst(&self) -> usize {
        let bursts = self
            .report
            .destroyed()
            .map(|(phase, piece, _)| self.timing.pause_of(phase, piece.cell).end);
        bursts.filter(|&burst| self.now() < burst).count()
    }
}

/// A run condition for what must not be shown before the turn has been.
pub(crate) fn turn_is_shown(playback: TurnPlayback) -> bool {
    playback.is_over()
}

fn skip_on<E: Event>(_: On<E>, mut animation: ResMut<TurnAnimation>, time: Res<Time<Real>>) {
    animation.skip_time.get_or_insert(time.elapsed_secs_f64());
}

fn skip_on_menu_input(
    input: On<WidgetInput>,
    animation: ResMut<TurnAnimation>,
    time: Res<Time<Real>>,
) {
    if !matches!(*input, WidgetInput::Hover(_)) {
        skip_on(input, animation, time);
    }
}

/// The part of a turn that is animated. The chase of a very large crowd is left out.
fn animated_report(turn: &TurnPlayed) -> Report {
    let is_crowded = turn.incidents.len() > 4 * MAX_SPRITES;
    let shown = turn.incidents.iter().filter(|(phase, _)| !is_crowded || *phase < Phase::Chase);
    Report { incidents: shown.copied().collect(), ..turn.0 }
}

fn start_animation(
    mut animation: ResMut<TurnAnimation>,
    mut turns: MessageReader<TurnPlayed>,
    actors: Actors,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    let only_turn = if turns.len() == 1 { turns.read().last().map(animated_report) } else { None };
    turns.clear();
    let is_animated = only_turn.is_some() && !settings.reduced_motion;
    let report = only_turn.unwrap_or_default();
    let timing = TurnTiming::new(&report, actors.crazies_left() == 0);
    let pace = animation.max_seconds.map_or(1.0, |limit| (limit / timing.length).min(1.0));
    *animation = TurnAnimation {
        start_time: time.elapsed_secs_f64(),
        skip_time: None,
        pace: if is_animated { pace } else { 0.0 },
        max_seconds: None,
        tracks: report.tracks(|_| true),
        timing,
        report,
    };
}
