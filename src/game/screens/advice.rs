//! Asks the solver about a position on another thread.

use std::sync::Arc;

use crate::game::events::EventSender;
use crate::rules::{Distances, Keypad, Level};
use crate::search::{Advice, advise};
use crate::task::Task;

/// Starts [`advise`] on the position after the keys in `played`, and wakes the window when it is
/// done. The task's progress is the number of positions searched.
pub(super) fn spawn_advice_task(
    level: Arc<Level>,
    distances: Option<Arc<Distances>>,
    played: Vec<Keypad>,
    sender: EventSender,
) -> Task<Advice> {
    Task::spawn(
        move |on_progress| Some(advise(&level, distances.as_deref(), &played, on_progress)),
        move || sender.wake(),
    )
}
