//! Arcade: endless waves under the rules of BSD robots, on the same simulation.

mod action;
mod autoplayer;
mod run;
#[cfg(test)]
mod tests;

pub(crate) use action::Action;
pub(crate) use autoplayer::{autoplay, plan};
pub(crate) use run::Run;
