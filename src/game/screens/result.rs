//! The banner that ends a game. It is placed where it covers no actor.

use accesskit::Role;
use bevy::prelude::*;

use crate::game::events::AnyEvent;
use crate::game::frame::Redraw;
use crate::game::ui::theme::{DANGER, DIM_TEXT, PANEL_WIDTH, SUCCESS, TEXT};
use crate::game::ui::{
    AddPage, Dialog, Insets, Medal, Page, PageKind, Widget, card, column, label, over_board,
    pop_in_scale, row, text,
};
use crate::game::view::{BoardViewport, centre};
use crate::rules::Cell;
use crate::sim::{Actors, GameStatus};
use crate::storage::Settings;

const WIDTH: f32 = 540.0;
const MEDAL_SIZE: f32 = 30.0;

/// The farthest that a banner without medals reaches into the board from its edge.
const DEPTH: f32 = 185.0;

/// The seconds before the first medal pops up, and between one medal and the next.
const MEDAL_INTERVAL: f32 = 0.3;
/// After this many seconds every medal has arrived, and no more frames are needed.
const MEDAL_ANIMATION_SECONDS: f32 = 1.5;

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe_banner);
}

/// The page that says how a game ended, and offers what to do next.
#[derive(Clone)]
pub(super) struct ResultBanner {
    pub(super) dialog: Dialog,
    /// A cell that the text mentions, which the banner must not cover.
    pub(super) keep_visible: Option<Cell>,
    pub(super) medals: Option<BannerMedals>,
}

/// The medals that a banner shows.
#[derive(Clone, Copy)]
pub(super) struct BannerMedals {
    /// Which of [`Medal::ALL`] the player has for this level.
    pub(super) earned: [bool; 3],
    /// When the banner opened, in seconds of real time. The medals pop up from then on.
    pub(super) shown_at: f32,
}

impl Page for ResultBanner {
    fn kind(&self) -> PageKind {
        PageKind::Result
    }
}

/// The banner goes to the top or the bottom of the board, preferably away from where the game
/// ended. If it would cover something at both, it goes over the panel.
fn describe_banner(
    In(ResultBanner { dialog, keep_visible, medals }): In<ResultBanner>,
    status: Res<GameStatus>,
    viewport: Res<BoardViewport>,
    scale: Res<UiScale>,
    actors: Actors,
    insets: Res<Insets>,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    mut redraw: ResMut<Redraw>,
) -> Widget {
    let robot = actors.robot().map(|robot| robot.cell);
    let important_cells =
        [keep_visible, status.lost_at, actors.player(), robot, actors.dock().map(|dock| dock.cell)];
    let is_free = |is_top: bool| {
        let medals_height = if medals.is_some() { MEDAL_SIZE + 10.0 } else { 0.0 };
        let area = viewport.area();
        let edge = Vec2::new(area.center().x, if is_top { area.min.y } else { area.max.y });
        let covered =
            Rect::from_center_size(edge, Vec2::new(WIDTH, 2.0 * (DEPTH + medals_height)) * scale.0)
                .inflate(viewport.cell_size() / 2.0);
        let mut cells =
            important_cells.into_iter().flatten().chain(actors.pieces().map(|piece| piece.cell));
        !cells.any(|cell| covered.contains(viewport.to_window(centre(cell))))
    };
    let prefers_top = important_cells
        .into_iter()
        .flatten()
        .next()
        .is_some_and(|cell| viewport.is_in_lower_half(cell));
    let free_edge = [prefers_top, !prefers_top].into_iter().find(|&is_top| is_free(is_top));

    let colour = if status.outcome.is_lost() { DANGER } else { SUCCESS };
    let medals = medals.map(|BannerMedals { earned, shown_at }| {
        let age =
            if settings.reduced_motion { f32::INFINITY } else { time.elapsed_secs() - shown_at };
        if age < MEDAL_ANIMATION_SECONDS {
            redraw.request();
        }
        medal_row(earned, age)
    });
    let banner = card(if free_edge.is_some() { WIDTH } else { PANEL_WIDTH - 24.0 })
        .pad(20.0, 14.0)
        .outline(colour)
        .role(Role::Dialog, &dialog.title)
        .child(text(&dialog.title, 22.0).bold().colour(colour).heading_role())
        .children(medals)
        .child(text(&dialog.text, 15.0))
        .child(dialog.buttons(AnyEvent::nothing(), if free_edge.is_some() { 4 } else { 2 }));
    match free_edge {
        Some(is_top) => over_board(*insets, is_top, banner),
        None => column(0.0).centred().width(PANEL_WIDTH).child(banner).style(|node| {
            node.position_type = PositionType::Absolute;
            node.right = px(0);
            node.height = percent(100);
        }),
    }
}

/// The three medals with their names, `age` seconds after the banner opened.
fn medal_row(earned: [bool; 3], age: f32) -> Widget {
    let named_medal = |medal: Medal| {
        let growth = if earned[medal as usize] {
            pop_in_scale(age - MEDAL_INTERVAL - MEDAL_INTERVAL * f32::from(medal as u8))
        } else {
            0.0
        };
        let ink = if growth > 0.0 { TEXT } else { DIM_TEXT.with_alpha(0.4) };
        row(4.0)
            .child(medal.picture(MEDAL_SIZE, growth))
            .child(label(medal.name(), 12.0).colour(ink))
    };
    row(10.0).pad(0.0, 2.0).children(Medal::ALL.map(named_medal))
}
