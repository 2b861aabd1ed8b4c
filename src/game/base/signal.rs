//! An event that is kept, to be triggered later.

use std::sync::Arc;

use bevy::prelude::*;

/// Any event, with its type forgotten: what a button holds, and what a job brings back.
#[derive(Clone)]
pub(in crate::game) struct Signal(Arc<dyn Fn(&mut Commands) + Send + Sync>);

impl Signal {
    pub(in crate::game) fn nothing() -> Self {
        Self(Arc::new(|_| {}))
    }

    pub(in crate::game) fn trigger(&self, commands: &mut Commands) {
        (self.0)(commands);
    }

    /// This event, and when all that it set off is done, the next.
    pub(in crate::game) fn then(self, next: impl Into<Self>) -> Self {
        let both = [self, next.into()];
        Self(Arc::new(move |commands| both.iter().for_each(|signal| signal.trigger(commands))))
    }
}

impl<E: Event<Trigger<'static>: Default> + Clone> From<E> for Signal {
    fn from(event: E) -> Self {
        Self(Arc::new(move |commands| commands.trigger(event.clone())))
    }
}
