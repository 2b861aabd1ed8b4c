//! Step 3 of a turn: losses, then explosions, then wrecks.

use bevy::prelude::*;

use super::actors::IN_TABLES;
use super::stage::WreckMap;
use super::{Cast, Crazy, Destroyed, GridPosition, Status, TurnSystems, Wreck, WreckRule};
use crate::rules::{Cell, CellSet, Crowd, Targets};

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

fn check_for_loss(
    cast: Cast,
    crazies: Query<&GridPosition, With<Crazy>>,
    mut occupancy: ResMut<Occupancy>,
    mut status: ResMut<Status>,
) {
    for table in crazies.contiguous_iter().expect(IN_TABLES) {
        occupancy.0.enter(table.iter().map(|position| position.0));
    }
    if let Some(loss) = targets(&cast).and_then(|targets| targets.loss(&occupancy.0)) {
        status.outcome = loss;
    }
    occupancy.0.keep_collisions(cast.crazies());
}

/// On a lost turn nothing explodes, so the board shows who did it.
fn explode_crazies(
    cast: Cast,
    crazies: Query<(Entity, &GridPosition), With<Crazy>>,
    wrecks: Res<WreckMap>,
    status: Res<Status>,
    occupancy: Res<Occupancy>,
    mut commands: Commands,
    mut destroyed: MessageWriter<Destroyed>,
) {
    let Some(targets) = targets(&cast).filter(|_| !status.outcome.is_lost()) else { return };
    let crowd: &Crowd = &occupancy.0;
    let wrecks: Option<&CellSet> = (cast.wrecks().len() > 0).then_some(&wrecks);
    let demise_on = |cell: Cell| {
        targets.demise(cell, crowd, wrecks.is_some_and(|wrecks| wrecks.contains(cell)))
    };
    for (entities, table) in crazies.contiguous_iter().expect(IN_TABLES) {
        let doomed = table.iter().zip(entities).filter_map(|(&GridPosition(cell), &entity)| {
            Some(Destroyed { entity, cell, demise: demise_on(cell)? })
        });
        for message in doomed {
            commands.entity(message.entity).despawn();
            destroyed.write(message);
        }
    }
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
