//! Asks the solver about a position on another thread.

use std::sync::Arc;

use crate::game::base::Courier;
use crate::rules::{Distances, Keypad, Level};
pub(super) use crate::search::Advice;
use crate::search::advise;
use crate::task::Task;

/// [`advise`], with its progress in positions.
pub(super) fn inquire(
    level: Arc<Level>,
    distances: Option<Arc<Distances>>,
    played: Vec<Keypad>,
    courier: Courier,
) -> Task<Advice> {
    Task::spawn(
        move |pulse| Some(advise(&level, distances.as_deref(), &played, pulse)),
        move || courier.wake(),
    )
}
