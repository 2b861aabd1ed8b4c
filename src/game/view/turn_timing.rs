//! When each phase of a turn is shown. They follow one another, and a phase in which nothing
//! happened takes no time.

use std::ops::Range;

use bevy::prelude::*;

use crate::rules::{Cell, Incident, Phase, Report, RobotCommand};

const PHASES: [Phase; 8] = {
    use Phase::*;
    [Step, Drive, Wake, Chase, Collide, ChaseAgain, CollideAgain, Gates]
};

/// How long everything stands still between a blow and its burst. All times here are in seconds.
const PAUSE: f32 = 0.07;
const RAM_PAUSE: f32 = 0.11;
/// The pause of the blow that destroys the last crazy Arduino.
const LAST_PAUSE: f32 = 0.26;
/// How far the robot's middle is from a piece's when the ram touches it, in cells.
const RAM_REACH: f32 = 0.75;

/// The times of one turn's animation, from its start.
#[derive(Default)]
pub(super) struct TurnTiming {
    /// When the pieces of each phase move, in the order of [`Phase`].
    motions: [Range<f32>; 8],
    /// In the order in which they land.
    blows: Vec<Blow>,
    /// Whether the last blow leaves no crazy Arduino.
    clears_board: bool,
    pub(super) length: f32,
}

/// A moment at which pieces are destroyed.
struct Blow {
    phase: Phase,
    /// For a ram, the cell that is hit and the share of the drive that is done by then. Any other
    /// blow hits all the pieces of its phase at once.
    ram: Option<(Cell, f32)>,
    /// From when it lands until the pieces burst.
    pause: Range<f32>,
}

/// How long an incident is seen to move.
fn motion_seconds(phase: Phase, incident: Incident) -> f32 {
    match incident {
        Incident::Stepped { from, to } if from != to => 0.08,
        Incident::Drove { command: RobotCommand::Wait, .. } => 0.0,
        Incident::Drove { command, .. } => 0.07 + 0.03 * f32::from(command.length().max(1)),
        Incident::Woke(_) | Incident::Teleported { .. } => 0.1,
        Incident::Moved { piece, to } if phase != Phase::Step && piece.cell != to => 0.11,
        Incident::Switched { .. } | Incident::GoalChanged(_) => 0.12,
        _ => 0.0,
    }
}

/// Each cell on which the robot rammed something, nearest first, with the share of its drive at
/// which it touches that.
fn rams(report: &Report) -> Vec<(Cell, f32)> {
    let drive = report.incidents.iter().find_map(|&(_, incident)| match incident {
        Incident::Drove { from, command } => Some((from, command)),
        _ => None,
    });
    let Some((from, command)) = drive else { return Vec::new() };
    let is_hit = |&cell: &Cell| {
        report.destroyed().any(|(phase, piece, _)| phase == Phase::Drive && piece.cell == cell)
    };
    let share = |cell: Cell| {
        (f32::from(from.cell.steps_to(cell)) - RAM_REACH) / f32::from(command.length())
    };
    command.path(from).filter(is_hit).map(|cell| (cell, share(cell))).collect()
}

impl TurnTiming {
    pub(super) fn new(report: &Report, clears_board: bool) -> Self {
        let mut timing = Self { clears_board, ..default() };
        let last_phase = report.destroyed().last().map(|(phase, ..)| phase);
        for phase in PHASES {
            let incidents = report.incidents.iter().filter(|(of, _)| *of == phase);
            let moving =
                incidents.map(|&(_, incident)| motion_seconds(phase, incident)).fold(0.0, f32::max);
            let blows: Vec<_> = match phase {
                Phase::Drive => rams(report).into_iter().map(Some).collect(),
                _ if report.destroyed().any(|(of, ..)| of == phase) => vec![None],
                _ => Vec::new(),
            };
            let start = timing.length;
            let mut paused = 0.0;
            for (index, &ram) in blows.iter().enumerate() {
                let is_last = clears_board && last_phase == Some(phase) && index + 1 == blows.len();
                let pause = match ram {
                    _ if is_last => LAST_PAUSE,
                    Some(_) => RAM_PAUSE,
                    None => PAUSE,
                };
                let lands = start + paused + moving * ram.map_or(1.0, |(_, share)| share);
                timing.blows.push(Blow { phase, ram, pause: lands..lands + pause });
                paused += pause;
            }
            timing.motions[phase as usize] = start..start + moving;
            timing.length += moving + paused;
        }
        timing
    }

    pub(super) fn start_of(&self, phase: Phase) -> f32 {
        self.motions[phase as usize].start
    }

    /// How far the pieces of a phase have moved at the time `now`, from 0 to 1.
    pub(super) fn progress(&self, phase: Phase, now: f32) -> f32 {
        let motion = &self.motions[phase as usize];
        if motion.is_empty() {
            return f32::from(now >= motion.start);
        }
        let rams = self.blows.iter().filter(|blow| blow.phase == phase && blow.ram.is_some());
        let paused = rams
            .map(|blow| now.clamp(blow.pause.start, blow.pause.end) - blow.pause.start)
            .reduce(|sum, seconds| sum + seconds);
        let share = (now - paused.unwrap_or(0.0) - motion.start) / (motion.end - motion.start);
        // A robot that rams does not brake.
        let ease = if paused.is_some() { EaseFunction::Linear } else { EaseFunction::SmoothStep };
        ease.sample_clamped(share)
    }

    fn blow_index(&self, phase: Phase, cell: Cell) -> Option<usize> {
        let hits = |blow: &Blow| blow.phase == phase && blow.ram.is_none_or(|(at, _)| at == cell);
        self.blows.iter().position(hits)
    }

    /// From when a piece that is destroyed on `cell` is hit until it bursts.
    pub(super) fn pause_of(&self, phase: Phase, cell: Cell) -> Range<f32> {
        self.blow_index(phase, cell).map_or(0.0..0.0, |index| self.blows[index].pause.clone())
    }

    /// Whether a piece that is destroyed on `cell` falls to the level's last blow.
    pub(super) fn is_last_blow(&self, phase: Phase, cell: Cell) -> bool {
        self.clears_board
            && self.blow_index(phase, cell).is_some_and(|index| index + 1 == self.blows.len())
    }
}
