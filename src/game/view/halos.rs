//! Overlays around the actors: the robot's shield, the wreck rule's badges, the place of a loss, and
//! markers that keep the actors easy to find when cells are tiny.

use bevy::prelude::*;

use super::overlays::{Depth, Overlay, Overlays};
use super::space::{centre, facing_angle};
use super::turn_animation::{TurnAnimation, TurnPlayback, turn_is_shown};
use super::viewport::BoardViewport;
use crate::game::art::Art;
use crate::game::art::palette::{CORAL, SKY};
use crate::game::frame::GameSystems;
use crate::rules::RobotCommand;
use crate::sim::{Actors, GameStatus, LoadedLevel, PieceKind};

/// On cells smaller than this, in logical pixels, the robot and its dock are drawn enlarged.
const TINY_CELL_SIZE: f32 = 9.0;
/// On cells smaller than this, the player gets a ring.
const SMALL_CELL_SIZE: f32 = 18.0;

const MIN_CELL_SIZE_FOR_BADGES: f32 = 36.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_actor_markers, draw_shield, draw_wreck_badges, draw_loss.run_if(turn_is_shown))
            .in_set(GameSystems::Describe),
    );
}

fn draw_actor_markers(
    actors: Actors,
    viewport: Res<BoardViewport>,
    mut overlays: ResMut<Overlays>,
) {
    let is_tiny = viewport.cell_size() < TINY_CELL_SIZE;
    for (art, pose) in [(Art::Robot, actors.robot()), (Art::Dock, actors.dock())] {
        if is_tiny && let Some(pose) = pose {
            let marker =
                Overlay::new(art, centre(pose.cell), viewport.at_least(16.0, 1.0), Depth::Over);
            overlays.push(marker.turned(facing_angle(pose.facing)));
        }
    }
    if viewport.cell_size() < SMALL_CELL_SIZE
        && let Some(cell) = actors.player()
    {
        let ring = Overlay::new(Art::Ring, centre(cell), viewport.at_least(36.0, 4.6), Depth::Over);
        overlays.push(ring.tinted(SKY.with_alpha(if is_tiny { 1.0 } else { 0.25 })));
    }
}

/// Draws the shield of a robot on its dock or its siding, once its sprite has arrived there.
fn draw_shield(
    actors: Actors,
    level: Res<LoadedLevel>,
    status: Res<GameStatus>,
    playback: TurnPlayback,
    mut overlays: ResMut<Overlays>,
) {
    let has_arrived = playback.is_over()
        || (!status.outcome.is_lost() && status.command == Some(RobotCommand::Wait));
    if has_arrived
        && actors.player().is_some()
        && let Some(robot) = actors.robot()
        && level.shields(robot)
    {
        overlays.push(Overlay::new(Art::Shield, centre(robot.cell), 1.4, Depth::Over));
    }
}

/// Under the wreck rule each crazy Arduino wears a small wreck, which is what it would leave.
fn draw_wreck_badges(
    level: Res<LoadedLevel>,
    pieces: Query<(&PieceKind, &Transform)>,
    viewport: Res<BoardViewport>,
    mut overlays: ResMut<Overlays>,
) {
    if !level.wreck_rule || viewport.cell_size() < MIN_CELL_SIZE_FOR_BADGES {
        return;
    }
    let crazies = pieces.iter().filter(|(kind, _)| kind.properties().is_crazy);
    let corners = crazies.map(|(_, transform)| transform.translation.xy() + Vec2::new(0.3, -0.3));
    let seen = corners.filter(|&corner| viewport.visible().contains(corner));
    overlays.extend(seen.map(|corner| Overlay::new(Art::Wreck, corner, 0.42, Depth::Over)));
}

/// Draws a ring where the game was lost, and an arrow where each culprit came from.
fn draw_loss(
    status: Res<GameStatus>,
    animation: Res<TurnAnimation>,
    viewport: Res<BoardViewport>,
    mut overlays: ResMut<Overlays>,
) {
    let Some(scene) = status.lost_at.map(centre) else { return };
    let ring = Overlay::new(Art::Target, scene - 0.14, viewport.at_least(30.0, 1.75), Depth::Over);
    overlays.push(ring.tinted(CORAL));
    for from in animation.report.culprits().iter().map(|track| centre(track.start)) {
        let arrow = Overlay::new(Art::Chevron, from, 0.4, Depth::Over).tinted(CORAL);
        if from != scene {
            overlays.push(arrow.turned(Vec2::Y.angle_to(scene - from)));
        }
    }
}
