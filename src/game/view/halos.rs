//! Overlays around the actors: the shield, the scene of a loss, and what keeps tiny ones findable.

use bevy::prelude::*;

use super::overlays::{Depth, Overlay, Overlays};
use super::space::{angle, centre};
use super::turn_animation::TurnAnimation;
use super::viewport::BoardViewport;
use crate::game::art::Art;
use crate::game::art::palette::{CORAL, SKY};
use crate::game::frame::GameSystems;
use crate::rules::Command;
use crate::sim::{Actors, Status};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_landmarks, draw_shield, draw_loss).in_set(GameSystems::Describe));
}

fn draw_landmarks(actors: Actors, viewport: Res<BoardViewport>, mut overlays: ResMut<Overlays>) {
    let is_tiny = viewport.cell_size() < 9.0;
    for (art, pose) in [(Art::Robot, actors.robot()), (Art::Dock, actors.dock())] {
        overlays.extend(pose.filter(|_| is_tiny).map(|pose| {
            Overlay::new(art, centre(pose.cell), viewport.at_least(16.0, 1.0), Depth::Over)
                .turned(angle(pose.facing))
        }));
    }
    overlays.extend(actors.player().filter(|_| viewport.cell_size() < 18.0).map(|cell| {
        Overlay::new(Art::Ring, centre(cell), viewport.at_least(36.0, 4.6), Depth::Over)
            .tinted(SKY.with_alpha(if is_tiny { 1.0 } else { 0.25 }))
    }));
}

fn draw_shield(
    actors: Actors,
    status: Res<Status>,
    animation: Res<TurnAnimation>,
    time: Res<Time<Real>>,
    mut overlays: ResMut<Overlays>,
) {
    let has_arrived = animation.is_over(&time)
        || (!status.outcome.is_lost() && status.command == Some(Command::Wait));
    if has_arrived && actors.player().is_some() && actors.robot() == actors.dock() {
        let shield = |cell| Overlay::new(Art::Shield, centre(cell), 1.4, Depth::Over);
        overlays.extend(actors.robot().map(|robot| shield(robot.cell)));
    }
}

/// A ring around the scene, and an arrow where each culprit came from.
fn draw_loss(
    status: Res<Status>,
    animation: Res<TurnAnimation>,
    time: Res<Time<Real>>,
    viewport: Res<BoardViewport>,
    mut overlays: ResMut<Overlays>,
) {
    let Some(scene) = status.scene.filter(|_| animation.is_over(&time)).map(centre) else { return };
    let ring = Overlay::new(Art::Target, scene - 0.14, viewport.at_least(30.0, 1.75), Depth::Over);
    overlays.push(ring.tinted(CORAL));
    for from in animation.report.culprits().iter().map(|track| centre(track.start)) {
        let arrow = Overlay::new(Art::Chevron, from, 0.4, Depth::Over).tinted(CORAL);
        overlays.extend((from != scene).then(|| arrow.turned(Vec2::Y.angle_to(scene - from))));
    }
}
