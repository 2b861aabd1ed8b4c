//! The game as entities and systems. It knows nothing of pictures, keys or files.
//!
//! Put an [`Order`] in [`NextOrder`], and the next `FixedUpdate` plays it as one turn, in the order
//! that `schedule.rs` gives. What happened comes out as a [`TurnPlayed`].

mod actors;
mod chase;
mod collide;
mod gates;
mod headless;
mod history;
mod movement;
mod pathfinder;
mod plugin;
mod referee;
mod schedule;
mod stage;
mod terrain;
#[cfg(test)]
mod tests;
mod turn;

pub(crate) use actors::{
    Actors, Closed, Dock, GridPosition, Heading, PieceKind, Player, Robot, Wiring,
};
pub(crate) use headless::Simulation;
pub(crate) use history::History;
pub(crate) use pathfinder::Pathfinder;
pub(crate) use plugin::plugin;
pub(crate) use stage::{Load, Seek, is_settled};
pub(crate) use terrain::{LoadedLevel, Terrain};
pub(crate) use turn::{
    NextOrder, Order, Refused, Responsive, Retold, Seeking, Status, TurnPlayed, turn_cost,
};
