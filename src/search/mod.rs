//! Looking ahead: the solver, the rating and the audit of levels, the level generators, and the
//! searches that a lesson shows.

mod advice;
mod arrangement;
mod audit;
#[cfg(test)]
mod audit_tests;
mod circuit_mode;
mod climb;
mod crux_placing;
mod dice;
mod foresight;
mod full_graph;
mod generator;
mod graph;
mod id;
mod idea;
mod lesson;
mod placing;
mod position_set;
mod proof;
#[cfg(test)]
mod proof_tests;
mod puzzle_mode;
mod puzzle_sieve;
mod puzzle_standard;
#[cfg(test)]
mod puzzle_tests;
mod random_player;
mod rating;
mod rooms;
mod shortest_wins;
mod solver;
#[cfg(test)]
mod tests;
mod walls;

pub(crate) use advice::{Advice, advise};
pub(crate) use audit::{Audit, Cook, MAX_PRESSURE, MAX_TIGHTROPE, audit};
pub(crate) use crux_placing::{can_happen, find_placing_with_crux};
pub(crate) use dice::{Dice, fresh_seed, stable_hash};
pub(crate) use generator::{generate, generate_cancellable};
pub(crate) use id::{Difficulty, LevelId, LevelMode};
pub(crate) use idea::{MAX_IDEA_EVENTS, idea_from_events};
pub(crate) use lesson::{CommandResult, Lesson, SearchMethod, Visit, fewest_cells};
pub(crate) use placing::find_placing;
pub(crate) use proof::{
    PartCheck, Playthrough, WorkingPart, check_parts, play_through, solve_without,
};
pub(crate) use random_player::random_wins;
#[cfg(test)]
pub(crate) use rating::Need;
pub(crate) use rating::{Rating, Unrated, needless, rate};
pub(crate) use solver::{Budget, Solution, Solver};
