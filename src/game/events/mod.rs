//! Events that are kept for later, and events that come from other threads.

mod any_event;
mod jobs;
mod sender;

use bevy::prelude::*;

pub(crate) use any_event::AnyEvent;
pub(crate) use jobs::{CurrentJob, Jobs};
pub(crate) use sender::EventSender;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((sender::plugin, jobs::plugin));
}
