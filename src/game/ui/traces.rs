//! The pads and the traces of a circuit board, from which the map is made.

use bevy::prelude::*;

use super::theme::BACKGROUND;
use super::widget::{Widget, image, label, row};
use crate::game::art::Art;
use crate::game::art::palette::GOLD;

const TRACE_WIDTH: f32 = 7.0;
/// A trace without current.
const DEAD_COPPER: Color = Color::srgb_u8(0x6b, 0x4a, 0x26);

/// The way of a trace from one point to another. It runs along the longer axis, with a bend of 45
/// degrees at each end of a slope in the middle.
fn corners(from: Vec2, to: Vec2) -> [Vec2; 4] {
    let way = to - from;
    let slope = way.signum() * way.abs().min_element();
    let straight = (way - slope) / 2.0;
    [from, from + straight, to - straight, to]
}

/// A straight piece with round ends.
fn segment((from, to): (Vec2, Vec2), colour: Color) -> Widget {
    row(0.0)
        .around(from.midpoint(to), Vec2::new(from.distance(to) + TRACE_WIDTH, TRACE_WIDTH))
        .turned((to - from).to_angle())
        .fill(colour, TRACE_WIDTH / 2.0)
}

/// Cuts the straight `legs` of a way down to their first `share`, from 0 to 1. If that is not all of
/// them, it also returns where they now end.
pub(crate) fn laid_part(
    mut legs: Vec<(Vec2, Vec2)>,
    share: f32,
) -> (Vec<(Vec2, Vec2)>, Option<Vec2>) {
    if share >= 1.0 {
        return (legs, None);
    }
    let mut length_left = share * legs.iter().map(|(from, to)| from.distance(*to)).sum::<f32>();
    legs.retain_mut(|(from, to)| {
        let (is_reached, length) = (length_left > 0.0, from.distance(*to));
        *to = from.move_towards(*to, length_left);
        length_left -= length;
        is_reached
    });
    let tip = legs.last().map(|&(_, to)| to);
    (legs, tip)
}

/// A trace in which the current has come `live_share` of the way, from 0 to 1. While it is on its
/// way, a spark leads it.
pub(crate) fn trace(from: Vec2, to: Vec2, live_share: f32) -> Vec<Widget> {
    let legs = if from.x == to.x || from.y == to.y {
        vec![(from, to)]
    } else {
        corners(from, to).windows(2).map(|pair| (pair[0], pair[1])).collect()
    };
    let mut widgets = Vec::new();
    if live_share < 1.0 {
        widgets.extend(legs.iter().map(|&leg| segment(leg, DEAD_COPPER)));
    }
    let (live, tip) = laid_part(legs, live_share);
    widgets.extend(live.into_iter().map(|leg| segment(leg, GOLD)));
    widgets.extend(tip.map(|tip| image(Art::Spark, 0.0).around(tip, Vec2::splat(28.0))));
    widgets
}

/// How far the player is with the level on a pad.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum PadState {
    Locked,
    Open,
    Won,
}

/// A round pad with a level's number on it, or a lock.
pub(crate) fn pad(number: usize, state: PadState, side: f32) -> Widget {
    let number = label(number.to_string(), (side * 0.36).round().max(11.0)).bold();
    let (art, face) = match state {
        PadState::Locked => (Art::PadLocked, image(Art::Lock, side * 0.36).dim()),
        PadState::Open => (Art::PadOpen, number),
        PadState::Won => (Art::PadWon, number.colour(BACKGROUND)),
    };
    image(art, side).centred().child(face)
}
