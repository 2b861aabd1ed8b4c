//! Draws the siding, and a lamp on whichever of the robot's two goals is live.

use bevy::prelude::*;

use super::looks::wire_look;
use super::overlays::{Depth, Overlay, Overlays};
use super::space::{centre, facing_angle};
use super::turn_animation::TurnPlayback;
use crate::game::art::Art;
use crate::game::art::palette::{GREY, NAVY};
use crate::game::frame::GameSystems;
use crate::rules::{Cell, Goal, Incident, Phase};
use crate::sim::{GridPosition, Heading, LoadedLevel, Pathfinder, SidingMarker};

/// Where a goal's lamp is, from the middle of its cell. It is on the corner, so that it still shows
/// when someone stands there.
const LAMP_OFFSET: Vec2 = Vec2::new(0.4, 0.4);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_siding, draw_lamps).in_set(GameSystems::Describe));
}

/// The siding has the colour and the symbol of its button, and an arrow for its facing.
fn draw_siding(
    siding: Single<(&SidingMarker, &GridPosition, &Heading)>,
    mut overlays: ResMut<Overlays>,
) {
    let (siding, position, heading) = *siding;
    let (colour, symbol) = wire_look(siding.wire);
    let at = centre(**position);
    let angle = facing_angle(**heading);

    let behind_arrow = at + Vec2::from_angle(angle).rotate(Vec2::NEG_Y * 0.16);
    overlays.push(Overlay::new(Art::Siding, at, 1.0, Depth::Siding).turned(angle).tinted(colour));
    // On a disc the symbol reads as its button's. Alone, the triangle would pass for a second arrow.
    overlays.push(Overlay::new(Art::Dot, behind_arrow, 0.42, Depth::Dock).tinted(colour));
    overlays.push(Overlay::new(symbol, behind_arrow, 0.22, Depth::SidingSymbol).tinted(NAVY));
}

/// With a single goal there is nothing to tell apart, so only a level with a siding has lamps.
fn draw_lamps(
    level: Res<LoadedLevel>,
    pathfinder: Res<Pathfinder>,
    playback: TurnPlayback,
    mut overlays: ResMut<Overlays>,
) {
    if level.siding.is_none() {
        return;
    }
    let changes_goal = playback
        .report
        .incidents
        .iter()
        .any(|(_, incident)| matches!(incident, Incident::GoalChanged(_)));
    let shows_old_goal = changes_goal && playback.progress(Phase::Gates) == 0.0;
    for goal in [Goal::Dock, Goal::Siding] {
        let Some(pose) = level.pose_of(goal) else { continue };
        overlays.push(if (goal == pathfinder.goal()) != shows_old_goal {
            lit_lamp(pose.cell)
        } else {
            Overlay::new(Art::Dot, centre(pose.cell) + LAMP_OFFSET, 0.2, Depth::Over)
                .tinted(GREY.darker(0.15))
        });
    }
}

/// The lamp of the goal on `cell`, when that goal is live.
pub(crate) fn lit_lamp(cell: Cell) -> Overlay {
    Overlay::new(Art::Lamp, centre(cell) + LAMP_OFFSET, 0.5, Depth::Over)
}
