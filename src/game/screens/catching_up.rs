//! On a large board, the robot's search and a jump to another turn take many frames. This module
//! shows a busy message meanwhile, and carries on with the jump in each frame.

use bevy::prelude::*;

use crate::game::frame::{GameSystems, Redraw};
use crate::game::ui::BusyMessage;
use crate::localization::tr;
use crate::sim::{BackgroundWork, GameStatus, Pathfinder, PendingSeek, SeekToTurn};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(BackgroundWork);
    app.add_systems(Update, catch_up.after(GameSystems::Prepare).before(GameSystems::Observe));
}

fn catch_up(
    pathfinder: Res<Pathfinder>,
    seeking: Res<PendingSeek>,
    status: Res<GameStatus>,
    mut busy: ResMut<BusyMessage>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    if pathfinder.is_searching() {
        busy.0 = Some(tr!("busy-robot-searching").into());
    } else if let Some(turn) = **seeking {
        busy.0 = Some(tr!("busy-catching-up", now = status.turn, turn));
        commands.queue(SeekToTurn(turn));
        redraw.request();
    }
}
