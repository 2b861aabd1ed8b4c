//! The game as entities and systems. It knows nothing of pictures, keys or files.
//!
//! Put an [`Order`] in [`NextOrder`], and the next `FixedUpdate` plays it as one turn, in the order
//! that `schedule.rs` gives. What happened comes out as a [`TurnPlayed`] message. The systems
//! decide nothing themselves: each hands the entities to its phase's function in `rules::turn`.

mod actors;
mod chase;
mod collide;
mod gates;
mod headless;
mod history;
mod level;
mod loading;
mod movement;
mod pathfinder;
mod piece_entities;
mod plugin;
mod schedule;
mod seeking;
#[cfg(test)]
mod tests;
mod turn;
mod turn_end;
mod turn_start;

pub(crate) use actors::{
    Actors, Dock, Engaged, FixtureKind, GridPosition, Heading, PieceKind, Player, Robot,
    SidingMarker,
};
pub(crate) use headless::Simulation;
pub(crate) use history::History;
pub(crate) use level::{LoadedLevel, Terrain};
pub(crate) use loading::LoadLevel;
pub(crate) use pathfinder::Pathfinder;
pub(crate) use plugin::plugin;
pub(crate) use seeking::{SeekReport, SeekToTurn, is_settled, turn_cost};
pub(crate) use turn::{
    BackgroundWork, GameStatus, NextOrder, Order, OrderRefused, PendingSeek, TurnPlayed,
};
