//! Asks the solver about a position on another thread.

use std::sync::Arc;

use crate::game::events::EventSender;
use crate::rules::{Distances, Keypad, Level};
use crate::search::{Advice, advise};
use crate::task::Task;

/// [`advise`], with its progress in positions.
pub(super) fn inquire(
    level: Arc<Level>,
    distances: Option<Arc<Distances>>,
    played: Vec<Keypad>,
    sender: EventSender,
) -> Task<Advice> {
    Task::spawn(
        move |pulse| Some(advise(&level, distances.as_deref(), &played, pulse)),
        move || sender.wake(),
    )
}
