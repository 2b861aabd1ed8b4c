//! The rules of the game in plain Rust, with no ECS.
//!
//! [`turn`] has one function for each phase of a turn. The systems in `sim` call those functions on
//! entities, and [`Lookahead`] calls them on a [`Position`].

mod board;
mod buffers;
mod cell;
mod cell_set;
mod circuit;
mod collision_grid;
mod distances;
mod event;
mod keypad;
mod kind;
mod level;
mod long_trip;
mod lookahead;
mod navigator;
mod outcome;
mod parts_state;
mod piece_store;
mod pieces;
mod position;
mod report;
mod robot;
mod search_cache;
mod siding;
pub(crate) mod turn;

pub(crate) use board::Board;
pub(crate) use buffers::{Buffer, free_spare_buffers};
pub(crate) use cell::Cell;
pub(crate) use cell_set::CellSet;
pub(crate) use circuit::{Circuit, Fixture, Wire};
pub(crate) use collision_grid::CollisionGrid;
pub(crate) use distances::Distances;
pub(crate) use event::{EventSet, TurnEvent};
pub(crate) use keypad::Keypad;
pub(crate) use kind::Kind;
pub(crate) use level::{Flaw, Level, MAX_CRAZIES, MAX_FIXTURES, MAX_MOVES, MAX_SIDE};
pub(crate) use long_trip::{far_end, farthest_from};
pub(crate) use lookahead::{Lookahead, StayingOutcome};
pub(crate) use outcome::{DestroyedBy, Loss, Outcome, Refusal};
pub(crate) use parts_state::PartsState;
pub(crate) use piece_store::PieceStore;
pub(crate) use pieces::{Piece, Pieces};
pub(crate) use position::Position;
pub(crate) use report::{Incident, NoReport, Phase, Recorder, Report, Track};
pub(crate) use robot::{BestCommands, Facing, Pose, RobotCommand};
pub(crate) use search_cache::SearchCache;
pub(crate) use siding::{Goal, Siding};
pub(crate) use turn::WAKING_RANGE;
