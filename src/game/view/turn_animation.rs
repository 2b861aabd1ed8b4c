//! The timing of the last turn's animation: when each phase of the turn is shown.

use std::ops::Range;

use bevy::prelude::*;

use super::looks::MAX_SPRITES;
use super::options::ViewSystems;
use super::space::centre;
use crate::game::frame::PerScreen;
use crate::rules::{Cell, Phase, Report, Track};
use crate::sim::{GameStatus, TurnPlayed};
use crate::storage::Settings;

/// How long an ordinary turn is animated. A second chase or a moving gate makes it longer.
const TURN_SECONDS: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<TurnAnimation>();
    app.add_systems(
        Update,
        start_animation.in_set(ViewSystems::StartTurn).run_if(resource_changed::<GameStatus>),
    );
}

/// The last turn's animation. The game never waits for it: a new turn restarts it.
#[derive(Resource, Default)]
pub(crate) struct TurnAnimation {
    /// In seconds of `Time<Real>`.
    start_time: f64,
    /// How long it lasts. It is 0 if the turn is not animated.
    pub(super) seconds: f32,
    /// The most seconds that the next animation may last. A screen that plays turns quickly sets
    /// it.
    pub(crate) max_seconds: Option<f32>,
    /// What happened in the turn. It is empty after an undo, on a new level, and after several
    /// turns in one frame. In a very large crowd it ends before the chase.
    pub(super) report: Report,
    /// The path of each piece through the turn.
    pub(super) tracks: Vec<Track>,
    /// Whether fast Arduinos took their second step.
    has_second_chase: bool,
}

impl TurnAnimation {
    /// How far the animation has come, from 0 to 1.
    pub(super) fn progress(&self, time: &Time<Real>) -> f32 {
        let passed = (time.elapsed_secs_f64() - self.start_time) as f32;
        if self.seconds > 0.0 { (passed / self.seconds).min(1.0) } else { 1.0 }
    }

    pub(crate) fn is_over(&self, time: &Time<Real>) -> bool {
        self.progress(time) >= 1.0
    }

    /// When a phase begins and ends, as shares of the turn.
    fn span(&self, phase: Phase) -> Range<f32> {
        let span = self.unscaled_span(phase);
        span.start / self.length()..span.end / self.length()
    }

    /// When a phase begins and ends, where an ordinary turn lasts from 0 to 1.
    fn unscaled_span(&self, phase: Phase) -> Range<f32> {
        let chase_end = if self.has_second_chase { 1.4 } else { 1.0 };
        match phase {
            Phase::Step => 0.0..0.35,
            Phase::Drive => 0.1..0.6,
            Phase::Wake => 0.3..0.4,
            Phase::Chase => 0.55..1.0,
            Phase::Collide => 1.0..1.0,
            Phase::ChaseAgain => 1.0..1.4,
            Phase::CollideAgain => chase_end..chase_end,
            Phase::Gates => chase_end..chase_end + 0.45,
        }
    }

    /// How long this turn is, where an ordinary one is 1.
    fn length(&self) -> f32 {
        self.report
            .incidents
            .last()
            .map_or(1.0, |&(phase, _)| self.unscaled_span(phase).end.max(1.0))
    }

    /// Seconds from the turn's start to the middle of a phase.
    pub(super) fn seconds_to(&self, phase: Phase) -> f32 {
        let span = self.span(phase);
        self.seconds * span.start.midpoint(span.end)
    }

    /// How far a phase has come, eased.
    pub(super) fn phase_progress(&self, phase: Phase, progress: f32) -> f32 {
        ease(self.span(phase), progress)
    }

    /// Where something is that makes `moves` from `start`.
    pub(super) fn position_along(
        &self,
        start: Cell,
        moves: &[(Phase, Cell)],
        progress: f32,
    ) -> Vec2 {
        let step =
            |at: Vec2, &(phase, to): &_| at.lerp(centre(to), self.phase_progress(phase, progress));
        moves.iter().fold(centre(start), step)
    }
}

/// Rises smoothly from 0 to 1 as `progress` passes through `span`.
pub(super) fn ease(span: Range<f32>, progress: f32) -> f32 {
    EaseFunction::SmoothStep.sample_clamped((progress - span.start) / (span.end - span.start))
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
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    let only_turn = if turns.len() == 1 { turns.read().last().map(animated_report) } else { None };
    turns.clear();
    animation.start_time = time.elapsed_secs_f64();
    let is_animated = only_turn.is_some() && !settings.reduced_motion;
    animation.report = only_turn.unwrap_or_default();
    animation.tracks = animation.report.tracks(|_| true);
    animation.has_second_chase =
        animation.report.incidents.iter().any(|&(phase, _)| phase == Phase::ChaseAgain);
    let seconds = TURN_SECONDS * animation.length();
    animation.seconds = if is_animated {
        animation.max_seconds.take().map_or(seconds, |limit| limit.min(seconds))
    } else {
        0.0
    };
}
