//! Tells a turn from its report in two sentences at most: what is urgent, and then what changed.
//! What the player knows already is left out. The same words serve for a turn that was played and
//! for one that is previewed.

use super::chasers::{StuckChasers, chaser_clauses};
use super::events::event_clauses;
use super::places::direction;
use super::route::Trip;
use crate::localization::{LocalizedText, tr};
use crate::rules::{Incident, Level, Outcome, Pose, Report, RobotCommand, TurnEvent};

/// A turn, and what its report does not say of the positions before and after it.
pub(super) struct TurnStory<'a> {
    pub(super) report: &'a Report,
    /// The turns that were played before it in the same frame, and have not been told.
    pub(super) earlier: Vec<&'a Report>,
    pub(super) level: &'a Level,
    pub(super) crazies_left: usize,
    pub(super) stuck: &'a StuckChasers,
    pub(super) trip: Option<Trip<'a>>,
    /// Whether the turn gave the robot another route.
    pub(super) is_rerouted: bool,
}

impl TurnStory<'_> {
    /// The whole telling. `warnings` are the clauses about the keys of the next turn.
    pub(super) fn words(&self, warnings: Vec<LocalizedText>) -> LocalizedText {
        let report = self.report;
        if let Some(loss) = report.loss() {
            let culprit = report.culprits().iter().map(|track| track.start).min();
            let from = culprit.unwrap_or(loss.cell);
            return match loss.outcome {
                Outcome::Wrecked => tr!("spoken-wrecked", cell = loss.cell, from),
                _ => tr!("spoken-caught", cell = loss.cell, from),
            };
        }
        let reports = || self.earlier.iter().copied().chain([report]);
        let mut changes: Vec<_> = reports().flat_map(event_clauses).collect();
        if report.outcome == Outcome::Won {
            return LocalizedText::from(tr!("spoken-won")).and(LocalizedText::sentence(changes));
        }
        if reports().any(|report| report.destroyed().next().is_some()) {
            changes.push(tr!("spoken-crazies-left", count = self.crazies_left));
        }
        changes.extend(self.edge_clause());
        changes.extend(chaser_clauses(report, self.stuck));
        changes.extend(self.robot_clauses());
        if warnings.is_empty() && changes.is_empty() {
            changes.extend(self.robot_progress());
        }
        // Silence would sound like a key that did not work.
        LocalizedText::sentence(warnings)
            .into_iter()
            .chain(LocalizedText::sentence(changes))
            .reduce(|urgent, changes| urgent.and(Some(changes)))
            .unwrap_or_else(|| tr!("spoken-nothing-new").into())
    }

    /// Says that the player has stepped up to the edge of a board that is too large to keep in mind.
    fn edge_clause(&self) -> Option<LocalizedText> {
        const MOST_KEPT_IN_MIND: i16 = 20;
        let (rows, cols) = (self.level.board.rows(), self.level.board.cols());
        let reaches = |from: i16, to: i16, count: i16| from != to && (to == 0 || to == count - 1);
        self.report.other_incidents().find_map(|(_, incident)| match incident {
            Incident::Stepped { from, to } if rows.max(cols) > MOST_KEPT_IN_MIND => {
                let is_at_edge = reaches(from.row, to.row, rows) || reaches(from.col, to.col, cols);
                is_at_edge.then(|| tr!("spoken-at-edge", cell = to))
            }
            _ => None,
        })
    }

    /// The robot's command in this turn, and the pose that it led to.
    fn drive(&self) -> Option<(Pose, RobotCommand)> {
        self.report.other_incidents().find_map(|(_, incident)| match incident {
            Incident::Drove { from, command } => Some((command.apply(from), command)),
            _ => None,
        })
    }

    /// Where the robot is now, if it has moved or turned.
    fn robot_progress(&self) -> Option<LocalizedText> {
        let (robot, _) = self.drive().filter(|&(_, command)| command != RobotCommand::Wait)?;
        Some(tr!("spoken-robot-at", cell = robot.cell, facing = direction(robot.facing)))
    }

    /// What is new about the robot. One that rests or follows its known route is not mentioned.
    fn robot_clauses(&self) -> Vec<LocalizedText> {
        let Some((robot, command)) = self.drive() else { return Vec::new() };
        let has_moved = command != RobotCommand::Wait;
        let is_blocked = self.report.events.contains(TurnEvent::Block);
        // In a race there is no route to follow, so each command is told.
        let Some(trip) = self.trip else { return self.robot_progress().into_iter().collect() };
        let has_swerved = is_blocked && has_moved;
        let has_arrived = has_moved && self.level.shields(robot);
        let is_new_goal = |report: &Report| {
            report.other_incidents().any(|(_, it)| matches!(it, Incident::GoalChanged(_)))
        };
        let is_route_news = self.is_rerouted
            || has_swerved
            || has_arrived
            || is_new_goal(self.report)
            || self.earlier.iter().copied().any(is_new_goal);
        let clauses = [
            (is_blocked && !has_moved).then(|| tr!("spoken-robot-blocked", cell = robot.cell)),
            self.robot_progress().filter(|_| has_swerved),
            is_route_news.then(|| trip.clause()),
        ];
        clauses.into_iter().flatten().collect()
    }
}
