//! The goal of the game.

use crate::rules::{Level, Outcome, Pose};

/// The outcome of a game that is not lost. It is won when no crazy Arduino is left and the robot,
/// if there is one, is in its dock's pose.
#[inline]
pub(crate) fn check_win(level: &Level, robot: Option<Pose>, crazies_left: usize) -> Outcome {
    if crazies_left == 0 && robot == level.dock { Outcome::Won } else { Outcome::Playing }
}
