//! On a large board the robot's search and a jump in time take many frames. This keeps them coming.

use bevy::prelude::*;

use crate::game::base::{Awake, GameSystems};
use crate::game::ui::Waiting;
use crate::sim::{Pathfinder, Responsive, Seek, Seeking, Status};
use crate::words::say;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Responsive);
    app.add_systems(Update, catch_up.after(GameSystems::Prepare).before(GameSystems::Observe));
}

fn catch_up(
    (pathfinder, seeking, status): (Res<Pathfinder>, Res<Seeking>, Res<Status>),
    mut waiting: ResMut<Waiting>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    if pathfinder.is_searching() {
        waiting.0 = Some(say!("common-robot-searching").into());
    } else if let Some(turn) = **seeking {
        waiting.0 = Some(say!("catching-up-catching-up-turn", now = status.turn, turn));
        commands.queue(Seek(turn));
        awake.stay();
    }
}
