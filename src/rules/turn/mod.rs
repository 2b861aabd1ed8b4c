//! One turn of the game, as a function for each of its phases.
//!
//! A phase's function decides what happens, makes the changes through a `PieceStore`, and tells
//! a `Recorder` about them. Its callers only supply the storage: the systems in `sim` have
//! entities, and `Lookahead` has a `Position`. Both call the functions in this order:
//!
//! 1. [`plan_step`], which may refuse the key. Then no turn passes.
//! 2. Move: [`move_player`], and then [`drive_robot`].
//! 3. Chase: [`wake_sleepers`], and then [`chase()`].
//! 4. Collide: [`collide()`]. A loss ends the turn at once.
//! 5. If [`needs_second_round`], [`chase()`] and [`collide()`] again.
//! 6. [`move_gates`].
//! 7. [`check_win`].
//!
//! Several of them take `parts`, which is `None` in a level without parts. The solver plays
//! millions of turns a second, so the functions are always inlined, and where a caller passes
//! `None` the compiler drops all that only parts need.

mod chase;
mod collide;
mod destroy;
mod drive;
mod gates;
mod round;
mod step;
mod win;

pub(crate) use chase::{WAKING_RANGE, chase, chase_step, wake_sleepers};
pub(crate) use collide::collide;
pub(crate) use drive::{DrivePlan, check_command, drive_robot};
pub(crate) use gates::move_gates;
pub(crate) use round::{Round, needs_second_round};
pub(crate) use step::{PlayerStep, move_player, plan_step};
pub(crate) use win::check_win;
