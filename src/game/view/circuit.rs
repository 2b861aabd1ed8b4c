//! Buttons, gates and the wires between them.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::looks::wire_look;
use super::overlays::{Depth, Overlay, Overlays};
use super::space::centre;
use super::turn_animation::TurnAnimation;
use super::viewport::BoardViewport;
use crate::game::art::Art;
use crate::game::art::palette::NAVY;
use crate::game::frame::GameSystems;
use crate::rules::{Board, Cell, Fixture, Incident, Phase, Wire};
use crate::sim::{Closed, GridPosition, LoadedLevel, Wiring};

/// How far a gate comes out while something props it open.
const PROPPED: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Wires>().add_systems(
        Update,
        (
            lay_wires.in_set(GameSystems::Animate).run_if(resource_changed::<LoadedLevel>),
            draw_circuit.in_set(GameSystems::Describe),
        ),
    );
}

/// Each from a button to a gate.
#[derive(Resource, Default)]
struct Wires(Vec<(Wire, Cell, Cell)>);

/// Joins each button to its nearest gate and each gate to its nearest button.
fn lay_wires(level: Res<LoadedLevel>, mut wires: ResMut<Wires>) {
    let fixtures = level.circuit.fixtures();
    let link = |&(cell, fixture): &(Cell, Fixture)| {
        let fits =
            |other: Fixture| other.wire() == fixture.wire() && other.is_gate() != fixture.is_gate();
        let others = fixtures.iter().filter(|&&(_, other)| fits(other)).map(|&(at, _)| at);
        let other = others.min_by_key(|other| other.steps_to(cell))?;
        Some(if fixture.is_gate() {
            (fixture.wire(), other, cell)
        } else {
            (fixture.wire(), cell, other)
        })
    };
    wires.0 = fixtures.iter().filter_map(link).collect();
    wires.0.sort_unstable();
    wires.0.dedup();
}

fn draw_circuit(
    fixtures: Query<(&Wiring, &GridPosition, &Closed)>,
    wires: Res<Wires>,
    level: Res<LoadedLevel>,
    viewport: Res<BoardViewport>,
    animation: Res<TurnAnimation>,
    time: Res<Time<Real>>,
    mut overlays: ResMut<Overlays>,
) {
    let held = Wire::ALL.map(|wire| {
        fixtures.iter().any(|(wiring, _, closed)| **closed && **wiring == Fixture::Button(wire))
    });
    for &(wire, button, gate) in &wires.0 {
        draw_wire(wire, [button, gate], held[wire.index()], &mut overlays);
    }
    let (share, visible) =
        (animation.part(Phase::Gates, animation.progress(&time)), viewport.visible());
    for (wiring, at, closed) in fixtures.iter().filter(|(_, at, _)| visible.contains(centre(***at)))
    {
        let (fixture, cell, closed) = (**wiring, **at, **closed);
        let is_moving = animation
            .report
            .incidents
            .contains(&(Phase::Gates, Incident::Switched { cell, fixture, closed }));
        let would_shut = matches!(fixture, Fixture::Trap(_)) == held[fixture.wire().index()];
        let shut = match (closed, is_moving) {
            (true, true) => share,
            (false, true) => 1.0 - share,
            (true, false) => 1.0,
            (false, false) => PROPPED * f32::from(would_shut),
        };
        if fixture.is_gate() {
            draw_gate(fixture.wire(), cell, shut, &level.board, &mut overlays);
        } else {
            draw_button(fixture.wire(), cell, shut > 0.5, &mut overlays);
        }
    }
}

/// It runs between the cells, where the robot's trace never does, and each wire in a lane of its own.
fn draw_wire(wire: Wire, [button, gate]: [Cell; 2], is_live: bool, overlays: &mut Overlays) {
    let (from, to) = (centre(button), centre(gate));
    let lane = 0.57 + wire.index() as f32 * 0.07;
    let towards = (to - from).signum();
    let (y, x) = (from.y + towards.y * lane, to.x - towards.x * lane);
    let points = [
        from.with_y(from.y + towards.y * 0.3),
        from.with_y(y),
        Vec2::new(x, y),
        to.with_x(x),
        to.with_x(to.x - towards.x * 0.42),
    ];
    let (colour, thickness) = (wire_look(wire).0, if is_live { 0.065 } else { 0.04 });
    for pair in points.windows(2) {
        let line = Overlay::line(pair[0], pair[1], thickness, Depth::Wire);
        overlays.push(line.tinted(if is_live { colour } else { colour.darker(0.15) }));
    }
}

fn draw_button(wire: Wire, cell: Cell, is_held: bool, overlays: &mut Overlays) {
    let ((colour, symbol), at) = (wire_look(wire), centre(cell));
    // Held, it is wide enough to show around whoever stands on it.
    let (art, size) = if is_held { (Art::ButtonHeld, 1.08) } else { (Art::Button, 0.76) };
    overlays.push(Overlay::new(art, at, size, Depth::Fixture).tinted(colour));
    overlays.push(Overlay::new(symbol, at + Vec2::Y * 0.015, 0.3, Depth::Symbol).tinted(NAVY));
}

/// A gate stands across the passage that it is in.
pub(crate) fn gate_angle(cell: Cell, board: &Board) -> f32 {
    let walls = |rows: i16, cols: i16| {
        let sides = [1, -1].map(|side| cell.offset(rows * side, cols * side));
        sides.into_iter().filter(|&side| !board.is_floor(side)).count()
    };
    if walls(1, 0) > walls(0, 1) { FRAC_PI_2 } else { 0.0 }
}

/// Two leaves that slide out of the walls beside it. `shut` runs from 0 to 1.
fn draw_gate(wire: Wire, cell: Cell, shut: f32, board: &Board, overlays: &mut Overlays) {
    let ((colour, symbol), at) = (wire_look(wire), centre(cell));
    let angle = gate_angle(cell, board);
    overlays.push(Overlay::new(Art::Gateway, at, 1.0, Depth::Fixture).turned(angle).tinted(colour));
    for side in [-1.0, 1.0].into_iter().filter(|_| shut > 0.0) {
        let middle = at + Vec2::from_angle(angle) * side * (0.49 - 0.245 * shut);
        let leaf = Overlay::new(Art::Gate, middle, 0.98, Depth::Leaf).narrowed(0.5 * shut);
        overlays.push(leaf.turned(angle).tinted(colour));
    }
    if shut > 0.9 {
        overlays.push(Overlay::new(Art::Dot, at, 0.62, Depth::Stop).tinted(NAVY));
        overlays.push(Overlay::new(symbol, at, 0.36, Depth::Dock).tinted(colour));
    } else {
        overlays
            .push(Overlay::new(symbol, at, 0.42, Depth::Symbol).tinted(colour.with_alpha(0.55)));
    }
}
