//! Lays the report of the last turn out in time.

use bevy::prelude::*;

use super::looks::MOST_SPRITES;
use super::options::ViewSystems;
use super::space::centre;
use crate::game::frame::PerScreen;
use crate::rules::{Cell, Phase, Report, Track};
use crate::sim::{Status, TurnPlayed};
use crate::storage::Settings;

const TURN_SECONDS: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<TurnAnimation>();
    app.add_systems(
        Update,
        start.in_set(ViewSystems::StartTurn).run_if(resource_changed::<Status>),
    );
}

/// The last turn's animation. The game never waits for it: a new turn restarts it.
#[derive(Resource, Default)]
pub(crate) struct TurnAnimation {
    started: f64,
    pub(super) seconds: f32,
    /// A screen that plays turns faster than they would glide puts their length here.
    pub(crate) hurry: Option<f32>,
    /// Empty after an undo or a new level, after several turns in one frame, and in a crowd.
    pub(super) report: Report,
    pub(super) tracks: Vec<Track>,
    has_second_chase: bool,
}

impl TurnAnimation {
    /// From 0 to 1.
    pub(super) fn progress(&self, time: &Time<Real>) -> f32 {
        let passed = (time.elapsed_secs_f64() - self.started) as f32;
        if self.seconds > 0.0 { (passed / self.seconds).min(1.0) } else { 1.0 }
    }

    pub(crate) fn is_over(&self, time: &Time<Real>) -> bool {
        self.progress(time) >= 1.0
    }

    /// When a phase begins and ends, as shares of the turn.
    fn span(&self, phase: Phase) -> (f32, f32) {
        let (from, to) = self.plain_span(phase);
        (from / self.length(), to / self.length())
    }

    /// The same in lengths of a turn without parts.
    fn plain_span(&self, phase: Phase) -> (f32, f32) {
        let chased = if self.has_second_chase { 1.4 } else { 1.0 };
        match phase {
            Phase::Step => (0.0, 0.35),
            Phase::Drive => (0.1, 0.6),
            Phase::Wake => (0.3, 0.4),
            Phase::Chase => (0.55, 1.0),
            Phase::Collide => (1.0, 1.0),
            Phase::ChaseAgain => (1.0, 1.4),
            Phase::CollideAgain => (chased, chased),
            Phase::Gates => (chased, chased + 0.45),
        }
    }

    fn length(&self) -> f32 {
        self.report.incidents.last().map_or(1.0, |&(phase, _)| self.plain_span(phase).1.max(1.0))
    }

    /// Seconds from the turn's start to the middle of a phase.
    pub(super) fn seconds_to(&self, phase: Phase) -> f32 {
        let (from, to) = self.span(phase);
        self.seconds * from.midpoint(to)
    }

    /// How far a phase has come, eased.
    pub(super) fn part(&self, phase: Phase, progress: f32) -> f32 {
        ease(self.span(phase), progress)
    }

    /// Where something is that makes `moves` from `start`.
    pub(super) fn along(&self, start: Cell, moves: &[(Phase, Cell)], progress: f32) -> Vec2 {
        let step = |at: Vec2, &(phase, to): &_| at.lerp(centre(to), self.part(phase, progress));
        moves.iter().fold(centre(start), step)
    }
}

pub(super) fn ease((from, to): (f32, f32), progress: f32) -> f32 {
    EaseFunction::SmoothStep.sample_clamped((progress - from) / (to - from))
}

fn start(
    mut animation: ResMut<TurnAnimation>,
    mut turns: MessageReader<TurnPlayed>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    let only_turn = (turns.len() == 1).then(|| turns.read().last()).flatten().map(|turn| {
        let mut report = Report { incidents: Vec::new(), outcome: turn.outcome };
        let is_crowded = turn.incidents.len() > 4 * MOST_SPRITES;
        let shown = turn.incidents.iter().filter(|(phase, _)| !is_crowded || *phase < Phase::Chase);
        report.incidents.extend(shown);
        report
    });
    turns.clear();
    animation.started = time.elapsed_secs_f64();
    let glides = only_turn.is_some() && !settings.reduced_motion;
    animation.report = only_turn.unwrap_or_default();
    animation.tracks = animation.report.tracks(|_| true);
    animation.has_second_chase =
        animation.report.incidents.iter().any(|&(phase, _)| phase == Phase::ChaseAgain);
    let seconds = TURN_SECONDS * animation.length();
    animation.seconds =
        if glides { animation.hurry.take().map_or(seconds, |most| most.min(seconds)) } else { 0.0 };
}
