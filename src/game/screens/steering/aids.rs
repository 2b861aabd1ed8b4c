//! Marks on the board that show the next turn. Each has a shape of its own, not only a colour.

use bevy::prelude::*;

use super::forecast::{Forecast, Prospect, Rules};
use super::intents::is_steering;
use super::keypad::Hint;
use crate::game::base::{Art, GameSystems, Screen};
use crate::game::controls::{Aim, Mouse};
use crate::game::ui::theme::{DANGER, GOLD, MINT, SKY};
use crate::game::ui::{Layer, Menus, Ui, label};
use crate::game::view::{Beat, Depth, Framing, MOST_SPRITES, Mark, Marks, angle, centre, look_of};
use crate::rules::{Demise, Keypad, Outcome, Position, Report};
use crate::sim::{Actors, Status};
use crate::storage::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            mark_moves.run_if(is_steering),
            pointed_move.pipe(mark_next_turn).run_if(is_steering.or_else(in_state(Screen::Watch))),
        )
            .in_set(GameSystems::Describe),
    );
}

fn mark_moves(
    actors: Actors,
    (forecast, hint, settings): (Res<Forecast>, Res<Hint>, Res<Settings>),
    (framing, scale): (Res<Framing>, Res<UiScale>),
    mut marks: ResMut<Marks>,
    mut ui: ResMut<Ui>,
) {
    let Some(player) = actors.player() else { return };
    for key in Keypad::ALL.into_iter().filter(|&key| forecast.of(key) != Prospect::Refused) {
        let at: Vec2 = centre(key.from(player));
        if hint.0 == Some(key) {
            marks.push(Mark::new(Art::Target, at, 1.05, Depth::Over).tinted(MINT));
        }
        if forecast.of(key) == Prospect::Loses && settings.mark_losing_moves {
            marks.push(
                Mark::new(Art::Hatch, at, 0.96, Depth::Floor).tinted(DANGER.with_alpha(0.42)),
            );
        } else if key != Keypad::Stay {
            marks.push(Mark::new(Art::Frame, at, 0.98, Depth::Floor).tinted(SKY.with_alpha(0.36)));
            if framing.cell_size() >= 36.0 * scale.0 {
                let corner: Vec2 = framing.to_window(at + Vec2::new(-0.35, 0.4)) / scale.0;
                ui.show(Layer::Board, label(key.digit(), 12.0).ink(SKY).at(corner));
            }
        }
    }
}

/// The move that the mouse, on the board or on the keypad, or a gamepad points at.
fn pointed_move(
    actors: Actors,
    (mouse, aim, menus): (Res<Mouse>, Res<Aim>, Res<Menus>),
    (settings, screen): (Res<Settings>, Res<State<Screen>>),
) -> Option<Keypad> {
    let on_board = || Keypad::between(actors.player()?, mouse.cell?);
    let is_wanted = settings.preview_moves && !menus.is_open() && *screen != Screen::Watch;
    aim.0.or(mouse.key).or_else(on_board).filter(|_| is_wanted)
}

/// Shows the report of the move pointed at, or else of staying.
fn mark_next_turn(
    In(pointed): In<Option<Keypad>>,
    actors: Actors,
    rules: Rules,
    (status, settings, framing): (Res<Status>, Res<Settings>, Res<Framing>),
    (beat, time): (Res<Beat>, Res<Time<Real>>),
    mut marks: ResMut<Marks>,
) {
    let is_wanted = (settings.show_next_steps && framing.cell_size() >= 9.0) || pointed.is_some();
    let is_still = status.outcome == Outcome::Playing && beat.is_over(&time);
    let Some(player) = actors.player().filter(|_| is_wanted && is_still) else { return };
    let seen = framing.visible().inflate(2.0);
    let is_thronged = actors
        .pieces()
        .filter(|piece| seen.contains(centre(piece.cell)))
        .nth(MOST_SPRITES)
        .is_some();
    let now = actors.position_of(|piece| {
        if is_thronged {
            piece.cell.steps_to(player) < 16
        } else {
            seen.contains(centre(piece.cell))
        }
    });
    let mut lookahead = rules.lookahead();
    let previewed = pointed.and_then(|key| lookahead.report(&now, key).ok());
    if let Some((next, report)) = &previewed {
        mark_preview(next, report, &mut marks);
    }
    let shown = previewed.or_else(|| lookahead.report(&now, Keypad::Stay).ok());
    if let Some((_, report)) = shown.filter(|_| settings.show_next_steps) {
        mark_steps(&report, &mut marks);
    }
}

fn mark_steps(report: &Report, marks: &mut Marks) {
    for (_, piece, to) in report.moves().filter(|&(_, piece, to)| piece.cell != to) {
        let step = centre(to) - centre(piece.cell);
        let arrow = Mark::new(Art::Chevron, centre(piece.cell) + step * 0.66, 0.32, Depth::Over);
        marks.push(arrow.turned(Vec2::Y.angle_to(step)).tinted(DANGER));
    }
}

fn mark_preview(next: &Position, report: &Report, marks: &mut Marks) {
    let ghost = |art, cell| {
        Mark::new(art, centre(cell), 0.78, Depth::Over).tinted(Color::WHITE.with_alpha(0.5))
    };
    let face = if report.outcome == Outcome::Caught { Art::PlayerCaught } else { Art::Player };
    marks.extend(next.player.map(|cell| ghost(face, cell)));
    marks.extend(next.robot.map(|robot| ghost(Art::Robot, robot.cell).turned(angle(robot.facing))));
    let crazies = next.pieces.crazies().iter();
    marks.extend(crazies.map(|piece| ghost(look_of(piece.kind).portrait, piece.cell)));
    marks.extend(report.destroyed().map(|(_, piece, demise)| match demise {
        Demise::Rammed => Mark::new(Art::Star, centre(piece.cell), 0.6, Depth::Effect).tinted(GOLD),
        _ => Mark::new(Art::Blast, centre(piece.cell), 0.8, Depth::Effect),
    }));
    let ring = |cell| Mark::new(Art::Ring, centre(cell), 1.25, Depth::Effect).tinted(DANGER);
    marks.extend(report.loss().map(|loss| ring(loss.scene)));
}
