//! Marks around the actors: the shield, the scene of a loss, and what keeps tiny ones findable.

use bevy::prelude::*;

use super::beat::Beat;
use super::framing::Framing;
use super::marks::{Depth, Mark, Marks};
use super::space::{angle, centre};
use crate::game::base::{Art, GameSystems};
use crate::game::ui::theme::{DANGER, SKY};
use crate::rules::Command;
use crate::sim::{Actors, Status};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_landmarks, draw_shield, draw_loss).in_set(GameSystems::Describe));
}

fn draw_landmarks(actors: Actors, framing: Res<Framing>, mut marks: ResMut<Marks>) {
    let is_tiny = framing.cell_size() < 9.0;
    for (art, pose) in [(Art::Robot, actors.robot()), (Art::Dock, actors.dock())] {
        marks.extend(pose.filter(|_| is_tiny).map(|pose| {
            Mark::new(art, centre(pose.cell), framing.at_least(16.0, 1.0), Depth::Over)
                .turned(angle(pose.facing))
        }));
    }
    marks.extend(actors.player().filter(|_| framing.cell_size() < 18.0).map(|cell| {
        Mark::new(Art::Ring, centre(cell), framing.at_least(36.0, 4.6), Depth::Over)
            .tinted(SKY.with_alpha(if is_tiny { 1.0 } else { 0.25 }))
    }));
}

fn draw_shield(
    actors: Actors,
    status: Res<Status>,
    (beat, time): (Res<Beat>, Res<Time<Real>>),
    mut marks: ResMut<Marks>,
) {
    let has_arrived =
        beat.is_over(&time) || (!status.outcome.is_lost() && status.command == Some(Command::Wait));
    if has_arrived && actors.player().is_some() && actors.robot() == actors.dock() {
        let shield = |cell| Mark::new(Art::Shield, centre(cell), 1.4, Depth::Over);
        marks.extend(actors.robot().map(|robot| shield(robot.cell)));
    }
}

/// A ring around the scene, and an arrow where each culprit came from.
fn draw_loss(
    status: Res<Status>,
    (beat, time): (Res<Beat>, Res<Time<Real>>),
    framing: Res<Framing>,
    mut marks: ResMut<Marks>,
) {
    let Some(scene) = status.scene.filter(|_| beat.is_over(&time)).map(centre) else { return };
    let ring = Mark::new(Art::Target, scene - 0.14, framing.at_least(30.0, 1.75), Depth::Over);
    marks.push(ring.tinted(DANGER));
    for from in beat.report.culprits().iter().map(|track| centre(track.start)) {
        let arrow = Mark::new(Art::Chevron, from, 0.4, Depth::Over).tinted(DANGER);
        marks.extend((from != scene).then(|| arrow.turned(Vec2::Y.angle_to(scene - from))));
    }
}
