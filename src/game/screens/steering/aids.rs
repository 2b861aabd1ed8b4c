//! Marks on the board that show the next turn. Each has a shape of its own, not only a colour.

use bevy::prelude::*;

use super::forecast::Rules;
use super::{Forecast, Hint, Prospect, is_steering};
use crate::game::GameSystems;
use crate::game::art::Art;
use crate::game::input::{Aim, Pointer};
use crate::game::menus::Menus;
use crate::game::screens::Screen;
use crate::game::ui::theme::{DANGER, GOLD, MINT, SKY};
use crate::game::ui::{Hotspots, Layer, Ui, label};
use crate::game::view::{Beat, Depth, Framing, MOST_SPRITES, Mark, Marks, angle, centre};
use crate::rules::{Cell, Demise, Keypad, Outcome, Position, chase_step};
use crate::sim::{Cast, Status};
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
    cast: Cast,
    (forecast, hint, settings): (Res<Forecast>, Res<Hint>, Res<Settings>),
    (framing, scale): (Res<Framing>, Res<UiScale>),
    mut marks: ResMut<Marks>,
    mut ui: ResMut<Ui>,
) {
    let Some(player) = cast.player() else { return };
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
    cast: Cast,
    (pointer, framing, hotspots, menus): (Res<Pointer>, Res<Framing>, Res<Hotspots>, Res<Menus>),
    (aim, settings, screen): (Res<Aim>, Res<Settings>, Res<State<Screen>>),
) -> Option<Keypad> {
    let on_board = || Keypad::between(cast.player()?, pointer.cell(&framing, &hotspots, &menus)?);
    let pointed: Option<Keypad> =
        aim.0.or_else(|| hotspots.move_at(pointer.position?)).or_else(on_board);
    pointed.filter(|_| {
        settings.preview_moves && menus.top().is_none() && *screen.get() != Screen::Watch
    })
}

fn mark_next_turn(
    In(pointed): In<Option<Keypad>>,
    cast: Cast,
    rules: Rules,
    (status, settings, framing): (Res<Status>, Res<Settings>, Res<Framing>),
    (beat, time): (Res<Beat>, Res<Time<Real>>),
    mut marks: ResMut<Marks>,
) {
    let Some(player) =
        cast.player().filter(|_| status.outcome == Outcome::Playing && beat.is_over(&time))
    else {
        return;
    };
    if !(settings.show_next_steps && framing.cell_size() >= 9.0 || pointed.is_some()) {
        return;
    }
    let seen: Rect = framing.visible().inflate(2.0);
    let mut now: Position = cast.position_of(|cell| seen.contains(centre(cell)));
    if now.crazies.len() > MOST_SPRITES {
        now = cast.position_of(|cell| cell.steps_to(player) < 16);
    }
    let mut next = Position::default();
    let mut ends: Vec<(Cell, Demise)> = Vec::new();
    let previewed = pointed.and_then(|key| {
        rules
            .lookahead()
            .play_watched(&now, key, &mut next, |cell, demise| ends.push((cell, demise)))
            .ok()
    });

    if settings.show_next_steps {
        let prey: Cell = previewed.and(next.player).unwrap_or(player);
        for &from in now.crazies.iter().filter(|&&cell| !ends.contains(&(cell, Demise::Rammed))) {
            let step: Vec2 = centre(chase_step(&rules.terrain, from, prey)) - centre(from);
            let arrow = |step: Vec2| {
                Mark::new(Art::Chevron, centre(from) + step * 0.66, 0.32, Depth::Over)
                    .turned(Vec2::Y.angle_to(step))
            };
            marks.extend((step != Vec2::ZERO).then(|| arrow(step).tinted(DANGER)));
        }
    }
    if let Some(outcome) = previewed {
        mark_preview(&next, outcome, &ends, &mut marks);
    }
}

fn mark_preview(next: &Position, outcome: Outcome, ends: &[(Cell, Demise)], marks: &mut Marks) {
    let ghost = |art: Art, cell: Cell| {
        Mark::new(art, centre(cell), 0.78, Depth::Over).tinted(Color::WHITE.with_alpha(0.5))
    };
    marks.extend(next.player.map(|cell| {
        ghost(if outcome == Outcome::Caught { Art::PlayerCaught } else { Art::Player }, cell)
    }));
    marks.extend(next.robot.map(|robot| ghost(Art::Robot, robot.cell).turned(angle(robot.facing))));
    marks.extend(next.crazies.iter().map(|&cell| ghost(Art::Angry, cell)));
    marks.extend(ends.iter().map(|&(cell, demise)| match demise {
        Demise::Rammed => Mark::new(Art::Star, centre(cell), 0.6, Depth::Effect).tinted(GOLD),
        _ => Mark::new(Art::Blast, centre(cell), 0.8, Depth::Effect),
    }));
    let scene: Option<Cell> =
        if outcome == Outcome::Wrecked { next.robot.map(|robot| robot.cell) } else { next.player };
    marks.extend(
        scene
            .filter(|_| outcome.is_lost())
            .map(|cell| Mark::new(Art::Ring, centre(cell), 1.25, Depth::Effect).tinted(DANGER)),
    );
}
