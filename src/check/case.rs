//! One input of a contest problem, and its right answer.

use crate::formats::{Problem, write_contest, write_map};
use crate::rules::{Keypad, Level, Lookahead, Pose, Position, RobotCommand};

/// The contests' limit for the rows, the columns and the moves.
pub(super) const CONTEST_LIMIT: i16 = 100;

/// One input of problem 8972, which has a player and moves, or of 1726, which has a robot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Case {
    pub(crate) level: Level,
    pub(crate) moves: Vec<Keypad>,
}

impl Case {
    pub(crate) fn problem(&self) -> Problem {
        if self.level.start.player.is_some() { Problem::Chase } else { Problem::Robot }
    }

    /// The text that a solution reads.
    pub(crate) fn input(&self) -> String {
        write_contest(self.problem(), &self.level, &self.moves)
            .expect("a case holds only what its problem has")
    }

    /// The right output, which is what `judge` prints.
    pub(crate) fn answer(&self) -> String {
        match self.problem() {
            Problem::Chase => self.answer_after(self.moves.len()),
            Problem::Robot => format!("{}\n", self.route().map_or(-1, |route| route.len() as i64)),
        }
    }

    /// The answer to 8972 if the moves ended after so many.
    pub(crate) fn answer_after(&self, turns: usize) -> String {
        match self.position_after(turns) {
            Ok(position) => write_map(&self.level, &position),
            Err(turn) => format!("kraj {turn}\n"),
        }
    }

    /// The position after so many moves. If the game is lost by then, the error is the turn that
    /// lost it.
    pub(super) fn position_after(&self, turns: usize) -> Result<Position, usize> {
        let mut lookahead = Lookahead::new(&self.level, None);
        let mut position = self.level.start.clone();
        let mut next = Position::default();
        for (turn, &key) in (1..).zip(&self.moves[..turns]) {
            if lookahead.play(&position, key, &mut next).map_err(|_| turn)?.is_lost() {
                return Err(turn);
            }
            std::mem::swap(&mut position, &mut next);
        }
        position.pieces.sort();
        Ok(position)
    }

    /// The robot's commands, each with the pose that it leads to. It is `None` without a robot or a
    /// route.
    pub(crate) fn route(&self) -> Option<Vec<(RobotCommand, Pose)>> {
        let (distances, robot) = self.level.distances().zip(self.level.start.robot)?;
        distances.get(robot).map(|_| distances.route(robot).collect())
    }

    /// Whether the input keeps to all the limits and promises of its problem.
    pub(super) fn is_legal(&self) -> bool {
        let Level { board, start, dock, .. } = &self.level;
        let fits =
            [board.rows(), board.cols()].iter().all(|side| (1..=CONTEST_LIMIT).contains(side));
        fits && match start.player {
            Some(player) => {
                let stays_on = self.moves.iter().try_fold(player, |cell, key| {
                    Some(key.step_from(cell)).filter(|&to| board.contains(to))
                });
                stays_on.is_some()
                    && (1..=CONTEST_LIMIT as usize).contains(&self.moves.len())
                    && start.pieces.kind_on(player).is_none()
            }
            None => {
                start.robot.iter().chain(dock).all(|pose| board.is_floor(pose.cell))
                    && self.route().is_some()
            }
        }
    }
}

/// An output's lines, without the white space that a judge ignores.
pub(crate) fn significant_lines(output: &str) -> Vec<&str> {
    output.trim_end().lines().map(str::trim_end).collect()
}
