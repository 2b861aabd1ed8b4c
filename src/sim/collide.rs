//! Step 3 of a turn: losses, then explosions, then wrecks.

use bevy::prelude::*;

use super::stage::WreckMap;
use super::{Cast, Crazy, Destroyed, GridPosition, Status, TurnSystems, Wreck, WreckRule};
use crate::rules::{CellSet, Crowd, Fate, Targets};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (check_for_loss, explode_crazies, leave_wrecks).chain().in_set(TurnSystems::Collide),
    );
}

/// Filled and emptied again within [`TurnSystems::Collide`].
#[derive(Resource)]
pub(super) struct Occupancy(pub(super) Crowd);

fn targets(cast: &Cast) -> Option<Targets> {
    Some(Targets { player: cast.player()?, robot: cast.robot(), dock: cast.dock() })
}

fn check_for_loss(cast: Cast, mut occupancy: ResMut<Occupancy>, mut status: ResMut<Status>) {
    let crowd: &mut Crowd = &mut occupancy.0;
    cast.crazies().for_each(|cell| crowd.enter(cell));
    if let Some(loss) = targets(&cast).and_then(|targets| targets.loss(crowd)) {
        status.outcome = loss;
    }
}

/// On a lost turn nothing explodes, so the board shows who did it.
fn explode_crazies(
    cast: Cast,
    crazies: Query<(Entity, &GridPosition), With<Crazy>>,
    wrecks: Res<WreckMap>,
    status: Res<Status>,
    mut occupancy: ResMut<Occupancy>,
    mut commands: Commands,
    mut destroyed: MessageWriter<Destroyed>,
) {
    let crowd: &mut Crowd = &mut occupancy.0;
    let Some(targets) = targets(&cast).filter(|_| !status.outcome.is_lost()) else {
        cast.crazies().for_each(|cell| crowd.leave(cell));
        return;
    };
    let wrecks: Option<&CellSet> = (cast.wrecks().len() > 0).then_some(&wrecks);
    crazies.iter().for_each(|(entity, &GridPosition(cell))| {
        crowd.leave(cell);
        let on_wreck: bool = wrecks.is_some_and(|wrecks| wrecks.contains(cell));
        if let Fate::Destroyed(demise) = targets.fate(cell, crowd, on_wreck) {
            commands.entity(entity).despawn();
            destroyed.write(Destroyed { entity, cell, demise });
        }
    });
}

fn leave_wrecks(
    rule: Res<WreckRule>,
    status: Res<Status>,
    mut occupancy: ResMut<Occupancy>,
    mut wrecks: ResMut<WreckMap>,
    mut commands: Commands,
) {
    occupancy.0.settle(|cell| {
        if **rule && !status.outcome.is_lost() && wrecks.insert(cell) {
            commands.spawn((Wreck, GridPosition(cell)));
        }
    });
}
