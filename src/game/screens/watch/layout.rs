//! How much the watch screen shows around the board.

use bevy::prelude::*;

use super::autopilot::Autopilot;
use super::route_plan::SearchDisplay;
use crate::game::frame::{PerScreen, Screen};
use crate::game::screens::playback::Timeline;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<WatchLayout>().add_observer(set_layout.run_if(in_state(Screen::Watch)));
}

/// What stands around the board.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum WatchLayout {
    /// One bar, while maze follows maze. Only the autopilot has this.
    Show,
    /// The panel, and for the autopilot its toolbar and the strip.
    #[default]
    Instruments,
    BoardAlone,
}

/// Changes the layout. A show goes on to further mazes, and its instruments stay with this one.
#[derive(Event, Clone, Copy)]
pub(super) struct SetLayout(pub(super) WatchLayout);

fn set_layout(
    event: On<SetLayout>,
    mut layout: ResMut<WatchLayout>,
    autopilot: Option<ResMut<Autopilot>>,
    mut timeline: ResMut<Timeline>,
) {
    let old = std::mem::replace(&mut *layout, event.0);
    let Some(mut autopilot) = autopilot else { return };
    if *layout == WatchLayout::Show {
        autopilot.set_display(SearchDisplay::default(), &mut timeline);
        autopilot.is_touring = true;
        timeline.is_playing = true;
    } else if old == WatchLayout::Show {
        autopilot.is_touring = false;
    }
}
