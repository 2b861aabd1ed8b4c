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
fn segment(from: Vec2, to: Vec2, width: f32, colour: Color) -> Widget {
    row(0.0)
        .around(from.midpoint(to), Vec2::new(from.distance(to) + width, width))
        .turned((to - from).to_angle())
        .fill(colour, width / 2.0)
}

/// A trace in which the current has come `live_share` of the way, from 0 to 1. While it is on its
/// way, a spark leads it.
pub(crate) fn trace(from: Vec2, to: Vec2, live_share: f32) -> Vec<Widget> {
    let corners = corners(from, to);
    let mut pieces: Vec<_> = corners.windows(2).map(|pair| (pair[0], pair[1])).collect();
    if from.x == to.x || from.y == to.y {
        pieces = vec![(from, to)];
    }
    let mut widgets = Vec::new();
    if live_share < 1.0 {
        widgets
            .extend(pieces.iter().map(|&(from, to)| segment(from, to, TRACE_WIDTH, DEAD_COPPER)));
    }
    if live_share <= 0.0 {
        return widgets;
    }
    let mut length_left =
        live_share * pieces.iter().map(|(from, to)| from.distance(*to)).sum::<f32>();
    for (from, end) in pieces {
        let to = if live_share < 1.0 { from.move_towards(end, length_left) } else { end };
        length_left -= from.distance(end);
        widgets.push(segment(from, to, TRACE_WIDTH, GOLD));
        if to != end {
            widgets.push(image(Art::Spark, 0.0).around(to, Vec2::splat(28.0)));
            break;
        }
    }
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
