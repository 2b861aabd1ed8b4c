//! Discarding unfinished work, and bringing it back.

use bevy::prelude::*;

use crate::game::ui::Toast;
use crate::localization::tr;
use crate::storage::Unfinished;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(discard).add_observer(restore);
}

/// Moves the attempt, run or draft with this key to the discarded items.
#[derive(Event, Clone)]
pub(crate) struct DiscardUnfinished(pub(crate) String);

/// Brings back the item that was discarded at this time.
#[derive(Event, Clone)]
pub(crate) struct RestoreDiscarded(pub(crate) i64);

fn discard(
    event: On<DiscardUnfinished>,
    mut unfinished: ResMut<Unfinished>,
    mut commands: Commands,
) {
    unfinished.discard(&event.0);
    commands.trigger(Toast::news(tr!("unfinished-discarded-notice")));
}

fn restore(
    event: On<RestoreDiscarded>,
    mut unfinished: ResMut<Unfinished>,
    mut commands: Commands,
) {
    unfinished.restore(event.0);
    commands.trigger(Toast::news(tr!("unfinished-restored-notice")));
}
