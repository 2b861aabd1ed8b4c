//! The banner that ends a game, placed where it hides nobody.

use bevy::prelude::*;

use crate::game::base::Signal;
use crate::game::ui::theme::{DANGER, MINT, PANEL_WIDTH};
use crate::game::ui::{AddPage, Dialog, Mode, Page, Widget, card, column, over_board, text};
use crate::game::view::{Framing, centre};
use crate::sim::{Actors, Status};

const WIDTH: f32 = 540.0;

/// The most that a banner reaches into the board from its edge.
const DEPTH: f32 = 185.0;

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe);
}

#[derive(Clone)]
pub(super) struct ResultBanner(pub(super) Dialog);

impl Page for ResultBanner {
    fn mode(&self) -> Mode {
        Mode::Result
    }
}

/// On the side of the board where the game did not end, or the other, or else over the panel.
fn describe(
    In(ResultBanner(dialog)): In<ResultBanner>,
    (status, framing, scale): (Res<Status>, Res<Framing>, Res<UiScale>),
    actors: Actors,
) -> Widget {
    let robot = actors.robot().map(|robot| robot.cell);
    let leads = [status.scene, actors.player(), robot, actors.dock().map(|dock| dock.cell)];
    let is_free = |top: bool| {
        let area = framing.area();
        let edge = Vec2::new(area.center().x, if top { area.min.y } else { area.max.y });
        let covered = Rect::from_center_size(edge, Vec2::new(WIDTH, 2.0 * DEPTH) * scale.0)
            .inflate(framing.cell_size() / 2.0);
        let mut cells = leads.into_iter().flatten().chain(actors.pieces().map(|piece| piece.cell));
        !cells.any(|cell| covered.contains(framing.to_window(centre(cell))))
    };
    let prefers_top =
        leads.into_iter().flatten().next().is_some_and(|cell| framing.is_in_lower_half(cell));
    let side = [prefers_top, !prefers_top].into_iter().find(|&top| is_free(top));

    let colour = if status.outcome.is_lost() { DANGER } else { MINT };
    let banner = card(if side.is_some() { WIDTH } else { PANEL_WIDTH - 24.0 })
        .pad(20.0, 14.0)
        .outline(colour)
        .child(text(&dialog.title, 22.0).bold().ink(colour))
        .child(text(&dialog.text, 15.0))
        .child(dialog.buttons(Signal::nothing(), if side.is_some() { 4 } else { 2 }));
    match side {
        Some(top) => over_board(top, banner),
        None => column(0.0).centred().width(PANEL_WIDTH).child(banner).style(|node| {
            (node.position_type, node.right, node.height) =
                (PositionType::Absolute, px(0), percent(100));
        }),
    }
}
