//! Previews the next turn on the board: the move that the player points at, or else what staying
//! would bring. In a replay it previews the next recorded move.

use bevy::prelude::*;

use super::forecast::LevelRules;
use super::queue::{KeyPreview, is_steering};
use crate::game::art::Art;
use crate::game::art::palette::{CORAL, PINK};
use crate::game::controls::{GamepadAim, LookCursor, MousePointer};
use crate::game::frame::{GameSystems, PerScreen, Screen};
use crate::game::levels::Theme;
use crate::game::ui::theme::{ACCENT, DANGER, TEXT};
use crate::game::ui::{Layer, MenuStack, Ui};
use crate::game::view::{
    BoardViewport, Depth, MAX_SPRITES, Overlay, Overlays, RobotRoute, TurnPlayback, ViewOptions,
    centre, facing_angle, gate_angle, lit_lamp, piece_look, speech_bubble, wire_look,
};
use crate::localization::tr;
use crate::rules::{DestroyedBy, Incident, Keypad, Outcome, Phase, Position, Report};
use crate::sim::{Actors, GameStatus, History, LoadedLevel, Terrain};
use crate::storage::Settings;

/// The smallest cell, in pixels, on which the crazy Arduinos' next steps are drawn unasked.
const MIN_CELL_FOR_STEPS: f32 = 9.0;
/// When too many pieces are in view, only those nearer to the player than this are previewed.
const CROWD_PREVIEW_RADIUS: i16 = 16;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<NextTurn>().add_systems(
        Update,
        (
            pointed_move.pipe(look_ahead).in_set(GameSystems::Preview),
            (mark_steps, mark_preview, mark_new_route).in_set(GameSystems::Describe),
        )
            .run_if(is_steering.or_else(in_state(Screen::Watch))),
    );
}

/// The turn that this frame shows. The report is empty if it shows none.
#[derive(Resource, Default)]
struct NextTurn {
    report: Report,
    /// What it was worked out for: the move that was pointed at, and the part of the board in view.
    made_for: Option<(Option<Keypad>, Rect)>,
    /// The position after the turn. It is set only for a move that is pointed at.
    position: Option<Position>,
    /// The robot's route after that move, if it differs from the present one.
    route: Option<RobotRoute>,
}

/// The move that the keys, a gamepad, or the mouse on the board or on the keypad points at.
pub(crate) fn pointed_move(
    actors: Actors,
    mouse: Res<MousePointer>,
    aim: Res<GamepadAim>,
    keys: Res<KeyPreview>,
    look: Res<LookCursor>,
    menus: Res<MenuStack>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
) -> Option<Keypad> {
    if menus.is_open() || look.0.is_some() || *screen == Screen::Watch {
        return None;
    }
    if !settings.preview_moves {
        return keys.key;
    }
    let on_board = || Keypad::between(actors.player()?, mouse.cell?);
    aim.0.or(mouse.key).or_else(on_board).or(keys.key)
}

/// Plays the turn to preview on a copy of the position, and stores it in [`NextTurn`].
fn look_ahead(
    In(pointed): In<Option<Keypad>>,
    actors: Actors,
    rules: LevelRules,
    route: Res<RobotRoute>,
    status: Res<GameStatus>,
    settings: Res<Settings>,
    viewport: Res<BoardViewport>,
    playback: TurnPlayback,
    screen: Res<State<Screen>>,
    history: Res<History>,
    mut next: ResMut<NextTurn>,
    mut view_options: ResMut<ViewOptions>,
) {
    let is_wanted = (settings.show_next_steps && viewport.cell_size() >= MIN_CELL_FOR_STEPS)
        || pointed.is_some();
    let is_still = status.outcome == Outcome::Playing && playback.is_over();
    let wanted_for = (is_wanted && is_still).then(|| (pointed, viewport.visible()));
    // The route changes with every turn, and with every search that ends on another thread.
    if next.made_for == wanted_for && !route.is_changed() {
        view_options.is_route_faded = next.route.is_some();
        return;
    }
    *next = NextTurn { made_for: wanted_for, ..default() };
    if wanted_for.is_none() {
        return;
    }
    let Some(player) = actors.player() else { return };
    let seen = viewport.visible().inflate(3.0);
    let is_seen = |cell| seen.contains(centre(cell));
    let is_crowded = actors.pieces().filter(|piece| is_seen(piece.cell)).nth(MAX_SPRITES).is_some();
    let now = rules.position_near(&actors, |cell| {
        if is_crowded { cell.steps_to(player) < CROWD_PREVIEW_RADIUS } else { is_seen(cell) }
    });

    let mut lookahead = rules.lookahead();
    let expected = if *screen == Screen::Watch {
        history.orders().get(status.turn).and_then(|order| order.key())
    } else {
        Some(Keypad::Stay)
    };
    if let Some((position, report)) = pointed.and_then(|key| lookahead.report(&now, key).ok()) {
        let search_and_robot = if report.loss().is_none() {
            lookahead.search_in(&position).zip(position.robot)
        } else {
            None
        };
        let new_route = search_and_robot.map(|(search, robot)| RobotRoute::new(&search, robot));
        *next = NextTurn {
            report,
            made_for: wanted_for,
            position: Some(position),
            route: new_route.filter(|new| new.departs_from(&route)),
        };
        view_options.is_route_faded = next.route.is_some();
    } else if let Some((_, report)) = expected.and_then(|key| lookahead.report(&now, key).ok()) {
        next.report = report;
    }
}

/// Draws an arrow for each step of a crazy Arduino. A fast one's two steps are one line in its own
/// colour, which starts under it.
fn mark_steps(next: Res<NextTurn>, settings: Res<Settings>, mut overlays: ResMut<Overlays>) {
    if !settings.show_next_steps {
        return;
    }
    let steps =
        next.report.moves().filter(|&(phase, piece, to)| phase >= Phase::Chase && piece.cell != to);
    for (phase, piece, to) in steps {
        let from = centre(piece.cell);
        let step = centre(to) - from;
        let is_fast = piece.kind.properties().steps > 1;
        let colour = if is_fast { PINK } else { CORAL };
        let arrow = Overlay::new(Art::Chevron, from + step * 0.66, 0.32, Depth::Over);
        overlays.push(arrow.turned(Vec2::Y.angle_to(step)).tinted(colour));
        if is_fast {
            let share = if phase == Phase::ChaseAgain { 0.7 } else { 1.0 };
            overlays
                .push(Overlay::ray(from, from + step * share, 0.06, Depth::Warning).tinted(colour));
        }
        if phase == Phase::ChaseAgain {
            overlays.push(Overlay::new(Art::Dot, from, 0.18, Depth::Over).tinted(colour));
        }
    }
}

/// Draws everyone faintly where the move would leave them, and a sign for each thing that happens.
fn mark_preview(
    next: Res<NextTurn>,
    level: Res<LoadedLevel>,
    terrain: Res<Terrain>,
    theme: Res<Theme>,
    mut overlays: ResMut<Overlays>,
) {
    let NextTurn { report, position: Some(position), .. } = &*next else { return };
    let ghost = |art, cell| {
        Overlay::new(art, centre(cell), 0.78, Depth::Over).tinted(Color::WHITE.with_alpha(0.5))
    };
    let face = if report.outcome == Outcome::Caught { Art::PlayerCaught } else { Art::Player };
    overlays.extend(position.player.map(|cell| ghost(face, cell)));
    overlays.extend(
        position
            .robot
            .map(|robot| ghost(Art::Robot, robot.cell).turned(facing_angle(robot.facing))),
    );
    let walkers =
        position.pieces.crazies().iter().filter(|piece| piece.kind.properties().steps > 0);
    overlays.extend(walkers.map(|piece| ghost(piece_look(piece.kind).portrait, piece.cell)));

    for &(phase, incident) in &report.incidents {
        let sign = |art, cell, size| Overlay::new(art, centre(cell), size, Depth::Effect);
        match incident {
            Incident::Moved { piece, to } if phase == Phase::Step => {
                overlays.push(ghost(piece_look(piece.kind).portrait, to))
            }
            Incident::Destroyed { piece, destroyed_by: DestroyedBy::Ram } => {
                overlays.push(sign(Art::Star, piece.cell, 0.6).tinted(ACCENT))
            }
            Incident::Destroyed { piece, .. } => overlays.push(sign(Art::Blast, piece.cell, 0.8)),
            Incident::Woke(cell) => overlays.push(sign(Art::Alarm, cell, 0.5).tinted(ACCENT)),
            Incident::Lost(loss) => overlays.push(sign(Art::Ring, loss.cell, 1.25).tinted(DANGER)),
            Incident::GoalChanged(goal) => {
                let lamp = level.pose_of(goal).map(|pose| lit_lamp(pose.cell));
                overlays.extend(lamp.map(|lamp| lamp.tinted(Color::WHITE.with_alpha(0.6))));
            }
            Incident::Switched { cell, fixture, engaged } if fixture.is_gate() => {
                let at = centre(cell);
                let colour = wire_look(fixture.wire()).0;
                let gate = |art, depth| {
                    Overlay::new(art, at, 1.0, depth).turned(gate_angle(cell, &terrain))
                };
                if engaged {
                    overlays.push(gate(Art::Gate, Depth::Dock).tinted(colour.with_alpha(0.6)));
                } else {
                    // A gate that would open is painted over in the floor's colour.
                    overlays.push(
                        Overlay::line(at, at, 0.96, Depth::Obstacle)
                            .tinted(theme.palette.floor.with_alpha(0.93)),
                    );
                    // Its empty frame is drawn on top.
                    overlays.push(gate(Art::Gateway, Depth::Obstacle).tinted(colour));
                }
            }
            _ => {}
        }
    }
}

/// Draws the route that the move would give the robot as a dashed line.
fn mark_new_route(
    next: Res<NextTurn>,
    viewport: Res<BoardViewport>,
    scale: Res<UiScale>,
    mut overlays: ResMut<Overlays>,
    mut ui: ResMut<Ui>,
) {
    let Some(route) = &next.route else { return };
    for (from, to) in route.legs() {
        overlays.dash(from, to, viewport.at_least(2.0, 0.085), Depth::Player, TEXT);
    }
    overlays.extend(
        route.stops().map(|(_, cell)| {
            Overlay::new(Art::Dot, centre(cell), 0.24, Depth::Player).tinted(TEXT)
        }),
    );
    let robot = next.position.as_ref().and_then(|position| position.robot);
    if let Some(robot) = robot.filter(|robot| route.is_stranded && viewport.shows(robot.cell)) {
        ui.show(Layer::Board, speech_bubble(tr!("board-no-route"), robot.cell, &viewport, &scale));
    }
}
