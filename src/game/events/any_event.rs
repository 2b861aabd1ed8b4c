//! An event that is kept, to be triggered later.

use std::sync::Arc;

use bevy::prelude::*;

/// Any event, with its type forgotten: what a button holds, and what a job brings back.
#[derive(Clone)]
pub(crate) struct AnyEvent(Arc<dyn Fn(&mut Commands) + Send + Sync>);

impl AnyEvent {
    pub(crate) fn nothing() -> Self {
        Self(Arc::new(|_| {}))
    }

    pub(crate) fn trigger(&self, commands: &mut Commands) {
        (self.0)(commands);
    }

    /// This event, and when all that it set off is done, the next.
    pub(crate) fn then(self, next: impl Into<Self>) -> Self {
        let both = [self, next.into()];
        Self(Arc::new(move |commands| both.iter().for_each(|signal| signal.trigger(commands))))
    }
}

impl<E: Event<Trigger<'static>: Default> + Clone> From<E> for AnyEvent {
    fn from(event: E) -> Self {
        Self(Arc::new(move |commands| commands.trigger(event.clone())))
    }
}
