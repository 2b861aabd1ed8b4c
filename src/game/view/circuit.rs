//! Draws buttons, gates, and the wires from buttons to gates and to the siding.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::looks::wire_look;
use super::overlays::{Depth, Overlay, Overlays};
use super::space::centre;
use super::turn_animation::TurnPlayback;
use super::viewport::BoardViewport;
use crate::game::art::Art;
use crate::game::art::palette::NAVY;
use crate::game::frame::GameSystems;
use crate::rules::{Board, Cell, Fixture, Goal, Incident, Phase, Wire};
use crate::sim::{Engaged, FixtureKind, GridPosition, LoadedLevel};

/// How far a gate shuts, from 0 to 1, while something that stands in it props it open.
const PROPPED_SHUT_SHARE: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Connections>().add_systems(
        Update,
        (
            lay_wires.in_set(GameSystems::Animate).run_if(resource_changed::<LoadedLevel>),
            draw_circuit.in_set(GameSystems::Describe),
        ),
    );
}

/// A piece of wire that is drawn from a button to a gate or to the siding.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Connection {
    wire: Wire,
    button: Cell,
    target: Cell,
}

/// All the wires to draw in this level.
#[derive(Resource, Default)]
struct Connections(Vec<Connection>);

/// Joins each button to the nearest thing that it works, and each of those to its nearest button.
fn lay_wires(level: Res<LoadedLevel>, mut connections: ResMut<Connections>) {
    let nearest = |cells: &[Cell], to: Cell| cells.iter().copied().min_by_key(|c| c.steps_to(to));
    connections.0.clear();
    for wire in Wire::ALL {
        let cells_of = |are_gates: bool| -> Vec<Cell> {
            let fixtures = level.circuit.fixtures().iter();
            fixtures
                .filter(|(_, fixture)| fixture.wire() == wire && fixture.is_gate() == are_gates)
                .map(|&(cell, _)| cell)
                .collect()
        };
        let buttons = cells_of(false);
        let mut targets = cells_of(true);
        let siding = level.siding.filter(|siding| siding.wire == wire);
        targets.extend(siding.map(|siding| siding.pose.cell));

        let from_buttons = buttons.iter().filter_map(|&at| Some((at, nearest(&targets, at)?)));
        let from_targets = targets.iter().filter_map(|&at| Some((nearest(&buttons, at)?, at)));
        let pairs = from_buttons.chain(from_targets);
        connections.0.extend(pairs.map(|(button, target)| Connection { wire, button, target }));
    }
    connections.0.sort_unstable();
    connections.0.dedup();
}

fn draw_circuit(
    fixtures: Query<(&FixtureKind, &GridPosition, &Engaged)>,
    connections: Res<Connections>,
    level: Res<LoadedLevel>,
    viewport: Res<BoardViewport>,
    playback: TurnPlayback,
    mut overlays: ResMut<Overlays>,
) {
    let share = playback.progress(Phase::Gates);
    let switches_now = |cell, fixture, engaged| {
        playback
            .report
            .incidents
            .contains(&(Phase::Gates, Incident::Switched { cell, fixture, engaged }))
    };
    // Until the gates' phase begins, a button that this turn switched is shown as it was.
    let held = Wire::ALL.map(|wire| {
        let mut buttons = fixtures.iter().filter(|(wiring, ..)| ***wiring == Fixture::Button(wire));
        buttons.any(|(wiring, at, engaged)| {
            **engaged != (share == 0.0 && switches_now(**at, **wiring, **engaged))
        })
    });
    for &connection in &connections.0 {
        draw_wire(connection, held[connection.wire.index()], &mut overlays);
    }
    let visible = viewport.visible();
    for (wiring, at, engaged) in
        fixtures.iter().filter(|(_, at, _)| visible.contains(centre(***at)))
    {
        let fixture = **wiring;
        let cell = **at;
        let engaged = **engaged;
        let is_moving = switches_now(cell, fixture, engaged);
        let would_shut =
            matches!(fixture, Fixture::InvertedGate(_)) == held[fixture.wire().index()];
        // This runs from 0 for an open gate or a free button to 1 for a shut or a held one.
        let shut = match (engaged, is_moving) {
            (true, true) => share,
            (false, true) => 1.0 - share,
            (true, false) => 1.0,
            (false, false) => PROPPED_SHUT_SHARE * f32::from(would_shut),
        };
        if fixture.is_gate() {
            draw_gate(fixture.wire(), cell, shut, &level.board, &mut overlays);
        } else {
            let is_held = shut > 0.5;
            draw_button(fixture.wire(), cell, is_held, &mut overlays);
            let mut goals =
                [Goal::Dock, Goal::Siding].into_iter().flat_map(|goal| level.pose_of(goal));
            if is_held || goals.any(|goal| goal.cell == cell) {
                draw_button_badge(fixture.wire(), cell, &mut overlays);
            }
        }
    }
}

/// Draws a wire between the cells, where the robot's route never runs. Each of the wires has a lane
/// of its own, so that they do not cover each other.
fn draw_wire(connection: Connection, is_live: bool, overlays: &mut Overlays) {
    let Connection { wire, button, target } = connection;
    let from = centre(button);
    let to = centre(target);
    let lane = 0.57 + wire.index() as f32 * 0.07;
    let towards = (to - from).signum();
    let y = from.y + towards.y * lane;
    let x = to.x - towards.x * lane;
    let points = [
        from.with_y(from.y + towards.y * 0.3),
        from.with_y(y),
        Vec2::new(x, y),
        to.with_x(x),
        to.with_x(to.x - towards.x * 0.42),
    ];
    let colour = wire_look(wire).0;
    let thickness = if is_live { 0.065 } else { 0.04 };
    for pair in points.windows(2) {
        // A dark edge keeps the wire clear over light walls.
        overlays
            .push(Overlay::line(pair[0], pair[1], thickness + 0.05, Depth::WireEdge).tinted(NAVY));
        let line = Overlay::line(pair[0], pair[1], thickness, Depth::Wire);
        overlays.push(line.tinted(if is_live { colour } else { colour.darker(0.15) }));
    }
}

fn draw_button(wire: Wire, cell: Cell, is_held: bool, overlays: &mut Overlays) {
    let (colour, symbol) = wire_look(wire);
    let at = centre(cell);
    // A held button is wide enough to show around whoever stands on it.
    let (art, size) = if is_held { (Art::ButtonHeld, 1.08) } else { (Art::Button, 0.76) };
    overlays.push(Overlay::new(art, at, size, Depth::Fixture).tinted(colour));
    overlays.push(Overlay::new(symbol, at + Vec2::Y * 0.015, 0.3, Depth::Symbol).tinted(NAVY));
}

/// Repeats a button on the corner of its cell, for when something covers it.
fn draw_button_badge(wire: Wire, cell: Cell, overlays: &mut Overlays) {
    let (colour, symbol) = wire_look(wire);
    let at = centre(cell) + Vec2::new(-0.36, 0.36);
    overlays.push(Overlay::new(Art::Button, at, 0.46, Depth::Over).tinted(colour));
    overlays.push(Overlay::new(symbol, at, 0.2, Depth::Effect).tinted(NAVY));
}

/// The rotation that makes a gate stand across the passage that it is in.
pub(crate) fn gate_angle(cell: Cell, board: &Board) -> f32 {
    let walls = |rows: i16, cols: i16| {
        let sides = [1, -1].map(|side| cell.offset(rows * side, cols * side));
        sides.into_iter().filter(|&side| !board.is_floor(side)).count()
    };
    if walls(1, 0) > walls(0, 1) { FRAC_PI_2 } else { 0.0 }
}

/// Draws a gate as two leaves that slide out of the walls beside it. `shut` runs from 0 to 1.
fn draw_gate(wire: Wire, cell: Cell, shut: f32, board: &Board, overlays: &mut Overlays) {
    let (colour, symbol) = wire_look(wire);
    let at = centre(cell);
    let angle = gate_angle(cell, board);
    overlays.push(Overlay::new(Art::Gateway, at, 1.0, Depth::Fixture).turned(angle).tinted(colour));
    if shut > 0.0 {
        for side in [-1.0, 1.0] {
            let middle = at + Vec2::from_angle(angle) * side * (0.49 - 0.245 * shut);
            let leaf = Overlay::new(Art::Gate, middle, 0.98, Depth::GateLeaf).narrowed(0.5 * shut);
            overlays.push(leaf.turned(angle).tinted(colour));
        }
    }
    if shut > 0.9 {
        overlays.push(Overlay::new(Art::Dot, at, 0.62, Depth::Stop).tinted(NAVY));
        overlays.push(Overlay::new(symbol, at, 0.36, Depth::Dock).tinted(colour));
    } else {
        overlays
            .push(Overlay::new(symbol, at, 0.42, Depth::Symbol).tinted(colour.with_alpha(0.55)));
    }
}
