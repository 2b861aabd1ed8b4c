//! The banner that ends a game, placed where it hides nobody.

use accesskit::Role;
use bevy::prelude::*;

use crate::game::events::AnyEvent;
use crate::game::frame::Redraw;
use crate::game::ui::theme::{DANGER, DIM_TEXT, PANEL_WIDTH, SUCCESS, TEXT};
use crate::game::ui::{
    AddPage, Dialog, Insets, Medal, Page, PageKind, Widget, arrival, card, column, label,
    over_board, row, text,
};
use crate::game::view::{BoardViewport, centre};
use crate::rules::Cell;
use crate::sim::{Actors, Status};
use crate::storage::Settings;

const WIDTH: f32 = 540.0;
const MEDAL: f32 = 30.0;

/// The most that a banner reaches into the board from its edge.
const DEPTH: f32 = 185.0;

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe);
}

#[derive(Clone)]
pub(super) struct ResultBanner {
    pub(super) dialog: Dialog,
    /// A cell that it speaks of, and so must not cover.
    pub(super) about: Option<Cell>,
    /// Which of [`Medal::ALL`] the level has, and the time from which they arrive.
    pub(super) medals: Option<([bool; 3], f32)>,
}

impl Page for ResultBanner {
    fn kind(&self) -> PageKind {
        PageKind::Result
    }
}

/// On the side of the board where the game did not end, or the other, or else over the panel.
fn describe(
    In(ResultBanner { dialog, about, medals }): In<ResultBanner>,
    status: Res<Status>,
    viewport: Res<BoardViewport>,
    scale: Res<UiScale>,
    actors: Actors,
    insets: Res<Insets>,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    mut redraw: ResMut<Redraw>,
) -> Widget {
    let robot = actors.robot().map(|robot| robot.cell);
    let leads = [about, status.scene, actors.player(), robot, actors.dock().map(|dock| dock.cell)];
    let is_free = |top: bool| {
        let area = viewport.area();
        let edge = Vec2::new(area.center().x, if top { area.min.y } else { area.max.y });
        let covered = Rect::from_center_size(
            edge,
            Vec2::new(WIDTH, 2.0 * (DEPTH + medals.map_or(0.0, |_| MEDAL + 10.0))) * scale.0,
        )
        .inflate(viewport.cell_size() / 2.0);
        let mut cells = leads.into_iter().flatten().chain(actors.pieces().map(|piece| piece.cell));
        !cells.any(|cell| covered.contains(viewport.to_window(centre(cell))))
    };
    let prefers_top =
        leads.into_iter().flatten().next().is_some_and(|cell| viewport.is_in_lower_half(cell));
    let side = [prefers_top, !prefers_top].into_iter().find(|&top| is_free(top));

    let colour = if status.outcome.is_lost() { DANGER } else { SUCCESS };
    let medals = medals.map(|(earned, since)| {
        let age = if settings.reduced_motion { f32::INFINITY } else { time.elapsed_secs() - since };
        if age < 1.5 {
            redraw.request();
        }
        let medal = |medal: Medal| {
            let grown = if earned[medal as usize] {
                arrival(age - 0.3 - 0.3 * f32::from(medal as u8))
            } else {
                0.0
            };
            row(4.0).child(medal.picture(MEDAL, grown)).child(
                label(medal.name(), 12.0).ink(if grown > 0.0 {
                    TEXT
                } else {
                    DIM_TEXT.with_alpha(0.4)
                }),
            )
        };
        row(10.0).pad(0.0, 2.0).children(Medal::ALL.map(medal))
    });
    let banner = card(if side.is_some() { WIDTH } else { PANEL_WIDTH - 24.0 })
        .pad(20.0, 14.0)
        .outline(colour)
        .role(Role::Dialog, &dialog.title)
        .child(text(&dialog.title, 22.0).bold().ink(colour).heading_role())
        .children(medals)
        .child(text(&dialog.text, 15.0))
        .child(dialog.buttons(AnyEvent::nothing(), if side.is_some() { 4 } else { 2 }));
    match side {
        Some(top) => over_board(*insets, top, banner),
        None => column(0.0).centred().width(PANEL_WIDTH).child(banner).style(|node| {
            (node.position_type, node.right, node.height) =
                (PositionType::Absolute, px(0), percent(100));
        }),
    }
}
