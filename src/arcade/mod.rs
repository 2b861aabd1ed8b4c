//! Arcade: endless waves under the rules of BSD robots, on the same simulation.

mod autoplayer;
mod run;
#[cfg(test)]
mod tests;

pub(crate) use autoplayer::plan;
pub(crate) use run::{Action, Run, autoplay};
