//! The banner that ends a game, on the side of the board where the game did not end.

use bevy::prelude::*;

use crate::game::base::Signal;
use crate::game::ui::theme::{DANGER, MINT};
use crate::game::ui::{AddPage, Dialog, Mode, Page, Widget, card, over_board, text};
use crate::game::view::Framing;
use crate::sim::{Actors, Status};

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

fn describe(
    In(ResultBanner(dialog)): In<ResultBanner>,
    status: Res<Status>,
    framing: Res<Framing>,
    actors: Actors,
) -> Widget {
    let scene = status.scene.or(actors.player()).or(actors.robot().map(|robot| robot.cell));
    let colour = if status.outcome.is_lost() { DANGER } else { MINT };
    let banner = card(540.0)
        .pad(20.0, 14.0)
        .outline(colour)
        .child(text(&dialog.title, 22.0).bold().ink(colour))
        .child(text(&dialog.text, 15.0))
        .child(dialog.buttons(Signal::nothing()));
    over_board(scene.is_some_and(|cell| framing.is_in_lower_half(cell)), banner)
}
