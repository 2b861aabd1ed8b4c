//! Looking ahead: the solver, the level generator and the measure of difficulty.

mod dice;
mod difficulty;
mod generator;
mod id;
mod solver;
mod states;
#[cfg(test)]
mod tests;
mod walls;

pub(crate) use dice::{Dice, fresh_seed, stable_hash};
pub(crate) use difficulty::random_wins;
pub(crate) use generator::generate;
pub(crate) use id::{Difficulty, LevelId, Mode};
pub(crate) use solver::{Budget, Solution, Solver};
