//! Lays the report of the last turn out in time.

use bevy::prelude::*;

use super::looks::MOST_SPRITES;
use super::overlays::ViewSystems;
use super::space::centre;
use crate::game::base::PerScreen;
use crate::rules::{Cell, Phase, Report, Track};
use crate::sim::{Status, TurnPlayed};
use crate::storage::Settings;

const TURN_SECONDS: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<Beat>();
    app.add_systems(Update, start.in_set(ViewSystems::Beat).run_if(resource_changed::<Status>));
}

/// The last turn's animation. The game never waits for it: a new turn restarts it.
#[derive(Resource, Default)]
pub(in crate::game) struct Beat {
    started: f64,
    pub(super) seconds: f32,
    /// A screen that plays turns faster than they would glide puts their length here.
    pub(in crate::game) hurry: Option<f32>,
    /// Empty after an undo or a new level, after several turns in one frame, and in a crowd.
    pub(super) report: Report,
    pub(super) tracks: Vec<Track>,
}

impl Beat {
    /// From 0 to 1.
    pub(super) fn progress(&self, time: &Time<Real>) -> f32 {
        let passed = (time.elapsed_secs_f64() - self.started) as f32;
        if self.seconds > 0.0 { (passed / self.seconds).min(1.0) } else { 1.0 }
    }

    pub(in crate::game) fn is_over(&self, time: &Time<Real>) -> bool {
        self.progress(time) >= 1.0
    }

    /// When a phase begins and ends, as shares of the turn.
    fn span(&self, phase: Phase) -> (f32, f32) {
        match phase {
            Phase::Step => (0.0, 0.35),
            Phase::Drive => (0.1, 0.6),
            Phase::Chase => (0.55, 1.0),
            Phase::Collide => (1.0, 1.0),
        }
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
    mut beat: ResMut<Beat>,
    mut turns: MessageReader<TurnPlayed>,
    (settings, time): (Res<Settings>, Res<Time<Real>>),
) {
    let only_turn = (turns.len() == 1).then(|| turns.read().last()).flatten().map(|turn| {
        let mut report = Report { incidents: Vec::new(), outcome: turn.outcome };
        let is_crowded = turn.incidents.len() > 4 * MOST_SPRITES;
        let shown = turn.incidents.iter().filter(|(phase, _)| !is_crowded || *phase < Phase::Chase);
        report.incidents.extend(shown);
        report
    });
    turns.clear();
    beat.started = time.elapsed_secs_f64();
    beat.seconds = match only_turn {
        Some(_) if !settings.reduced_motion => beat.hurry.take().unwrap_or(1.0).min(TURN_SECONDS),
        _ => 0.0,
    };
    beat.report = only_turn.unwrap_or_default();
    beat.tracks = beat.report.tracks(|_| true);
}
