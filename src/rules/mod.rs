//! The rules of the game in plain Rust, each written once.
//!
//! The systems in `sim` call these functions to play a turn, and [`Lookahead`] calls the same ones
//! to look ahead.

mod blocks;
mod board;
mod buffers;
mod by_cells;
mod by_tiles;
mod cell;
mod cell_set;
mod circuit;
mod crowd;
mod distances;
mod far_apart;
mod keypad;
mod kind;
mod level;
mod lookahead;
mod pieces;
mod position;
mod report;
mod robot;
mod turn;

pub(crate) use blocks::{Passable, Searches};
pub(crate) use board::Board;
pub(crate) use buffers::{Buffer, free_spare_buffers};
pub(crate) use cell::Cell;
pub(crate) use cell_set::CellSet;
pub(crate) use circuit::{Circuit, Fixture, Wire};
pub(crate) use crowd::Crowd;
pub(crate) use distances::Distances;
pub(crate) use far_apart::{far_end, farthest_from};
pub(crate) use keypad::Keypad;
pub(crate) use kind::{Kind, Traits};
pub(crate) use level::{Flaw, Level, MAX_CRAZIES, MAX_FIXTURES, MAX_MOVES, MAX_SIDE};
pub(crate) use lookahead::{Lookahead, Staying};
pub(crate) use pieces::{Piece, Pieces};
pub(crate) use position::Position;
pub(crate) use report::{Incident, Phase, Report, Track};
pub(crate) use robot::{Choices, Command, Facing, Pose};
pub(crate) use turn::{
    Barrier, Demise, Loss, Outcome, Refusal, Step, Targets, WAKING_RANGE, chase, chase_step,
    is_won, may_meet_on, player_step, wakes,
};
