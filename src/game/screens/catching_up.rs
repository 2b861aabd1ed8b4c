//! On a large board the robot's search and a jump in time take many frames. This keeps them coming.

use bevy::prelude::*;

use crate::game::frame::{GameSystems, Redraw};
use crate::game::ui::BusyMessage;
use crate::sim::{Pathfinder, Responsive, Seek, Seeking, Status};
use crate::words::say;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Responsive);
    app.add_systems(Update, catch_up.after(GameSystems::Prepare).before(GameSystems::Observe));
}

fn catch_up(
    pathfinder: Res<Pathfinder>,
    seeking: Res<Seeking>,
    status: Res<Status>,
    mut waiting: ResMut<BusyMessage>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    if pathfinder.is_searching() {
        waiting.0 = Some(say!("common-robot-searching").into());
    } else if let Some(turn) = **seeking {
        waiting.0 = Some(say!("catching-up-catching-up-turn", now = status.turn, turn));
        commands.queue(Seek(turn));
        redraw.request();
    }
}
