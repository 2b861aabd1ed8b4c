//! Arcade: endless waves of crazy Arduinos, modelled on BSD robots and GNOME Robots.
//!
//! Each wave is an ordinary level that the systems of `sim` play. This folder adds the dealing of
//! waves, teleports and the score. Stored runs are replayed by these rules, so they must not
//! change.

mod action;
mod autoplayer;
mod run;
#[cfg(test)]
mod tests;
mod variant;

pub(crate) use action::Action;
pub(crate) use autoplayer::{autoplay, plan};
pub(crate) use run::Run;
pub(crate) use variant::{MAX_SAFE_TELEPORTS, Variant};
