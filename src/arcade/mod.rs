//! Arcade: endless waves under the rules of BSD robots or GNOME Robots, on the same simulation.

mod action;
mod autoplayer;
mod run;
#[cfg(test)]
mod tests;
mod variant;

pub(crate) use action::Action;
pub(crate) use autoplayer::{autoplay, plan};
pub(crate) use run::Run;
pub(crate) use variant::{MOST_SAFE_TELEPORTS, Variant};
