//! An event that is kept, to be triggered later.

use std::sync::Arc;

use bevy::prelude::*;

/// An event of any type, stored to be triggered later. Buttons hold these, and jobs return them.
#[derive(Clone)]
pub(crate) struct AnyEvent(Arc<dyn Fn(&mut Commands) + Send + Sync>);

impl AnyEvent {
    /// An event that has no effect.
    pub(crate) fn nothing() -> Self {
        Self(Arc::new(|_| {}))
    }

    pub(crate) fn trigger(&self, commands: &mut Commands) {
        (self.0)(commands);
    }

    /// Triggers this event and, once everything that it set off is done, `next`.
    pub(crate) fn then(self, next: impl Into<Self>) -> Self {
        let next = next.into();
        Self(Arc::new(move |commands| {
            self.trigger(commands);
            next.trigger(commands);
        }))
    }
}

impl<E: Event<Trigger<'static>: Default> + Clone> From<E> for AnyEvent {
    fn from(event: E) -> Self {
        Self(Arc::new(move |commands| commands.trigger(event.clone())))
    }
}
