//! Looking ahead: the solver, the rating, and the level generators.

mod advice;
mod circuit;
mod dice;
mod difficulty;
mod foresight;
mod generator;
mod graph;
mod id;
mod lesson;
mod placing;
mod rating;
mod solver;
mod states;
#[cfg(test)]
mod tests;
mod walls;
mod wins;

pub(crate) use advice::{Advice, advise};
pub(crate) use dice::{Dice, fresh_seed, stable_hash};
pub(crate) use difficulty::random_wins;
pub(crate) use generator::{generate, generate_unless};
pub(crate) use id::{Difficulty, LevelId, Mode};
pub(crate) use lesson::{Lesson, Method, Trial, Visit, fewest_cells};
pub(crate) use placing::find_placing;
pub(crate) use rating::{Rating, Unrated, needless, rate};
pub(crate) use solver::{Budget, Solution, Solver};
