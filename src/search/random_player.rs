//! A player who moves at random. How often it wins a level is a measure of that level's difficulty.

use super::Dice;
use crate::rules::{Distances, Keypad, Level, Lookahead, Outcome, Pose, Position, RobotCommand};

/// A game that lasts longer counts as not won. In a maze nothing can lose, so only this ends it.
pub(super) const TURN_LIMIT: usize = 200;

/// How many of `games` are won by a player who picks at random among the moves that do not lose at
/// once. In a level without a player, the moves are the robot's commands.
pub(crate) fn random_wins(
    level: &Level,
    distances: Option<&Distances>,
    games: usize,
    dice: &mut Dice,
) -> usize {
    let mut lookahead = Lookahead::new(level, distances);
    let mut wins = |dice: &mut Dice| match (level.start.player, level.start.robot) {
        (None, Some(robot)) => drives_home(level, robot, dice),
        _ => plays_through(&mut lookahead, &level.start, dice),
    };
    (0..games).filter(|_| wins(dice)).count()
}

/// Plays one game, and returns whether it is won.
fn plays_through(lookahead: &mut Lookahead, start: &Position, dice: &mut Dice) -> bool {
    let mut position = start.clone();
    let mut next = Position::default();
    let mut keys = Keypad::ALL;
    for _ in 0..TURN_LIMIT {
        dice.shuffle(&mut keys);
        let survived = keys.iter().find_map(|&key| {
            lookahead.play(&position, key, &mut next).ok().filter(|outcome| !outcome.is_lost())
        });
        match survived {
            Some(Outcome::Playing) => std::mem::swap(&mut position, &mut next),
            Some(_) => return true,
            None => return false,
        }
    }
    false
}

/// Gives the robot random commands, and returns whether it reaches its dock.
fn drives_home(level: &Level, mut robot: Pose, dice: &mut Dice) -> bool {
    let mut commands = RobotCommand::PREFERRED;
    (0..TURN_LIMIT).any(|_| {
        dice.shuffle(&mut commands);
        let command = commands.into_iter().find(|command| command.fits(&level.board, robot));
        robot = command.unwrap_or(RobotCommand::Wait).apply(robot);
        Some(robot) == level.dock
    })
}
