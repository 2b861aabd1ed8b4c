//! The card that ends a run. It stands beside the place where the player was caught.

use accesskit::Role;
use bevy::prelude::*;

use crate::game::art::Art;
use crate::game::screens::result::{choice_buttons, unseen_first_choice};
use crate::game::ui::theme::{ACCENT, SUCCESS, TEXT};
use crate::game::ui::{
    AddPage, Dialog, Medal, Page, PageClock, PageKind, Widget, WidgetState, card, grid, image,
    label, pop_in_scale, row, text,
};
use crate::game::view::{BoardViewport, TurnPlayback, centre};
use crate::localization::LocalizedText;
use crate::sim::GameStatus;

/// The score counts up for so many seconds. The stars of a record pop up in as many more.
const COUNTING_SECONDS: f32 = 0.7;

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe_score_card);
}

/// The page that tells a run's score, and offers what to do next.
#[derive(Clone)]
pub(super) struct ScoreCard {
    pub(super) dialog: Dialog,
    pub(super) points: u32,
    /// The run's place in the high scores, or why it has none.
    pub(super) ranking: Option<LocalizedText>,
    pub(super) is_record: bool,
}

impl Page for ScoreCard {
    fn kind(&self) -> PageKind {
        PageKind::Result
    }
}

fn describe_score_card(
    In(ScoreCard { dialog, points, ranking, is_record }): In<ScoreCard>,
    status: Res<GameStatus>,
    playback: TurnPlayback,
    viewport: Res<BoardViewport>,
    mut clock: PageClock,
) -> Widget {
    if !playback.is_over() {
        return unseen_first_choice(&dialog);
    }
    let age = clock.age(2.0 * COUNTING_SECONDS);
    let counted = (points as f32 * (age / COUNTING_SECONDS).min(1.0)).round();
    let face = if is_record { Art::PlayerHappy } else { Art::PlayerCaught };
    let figure = row(14.0)
        .children([image(face, 84.0), label(counted.to_string(), 64.0).bold().colour(ACCENT)]);
    let star = |index: u8| {
        Medal::Par.picture(34.0, pop_in_scale(age - COUNTING_SECONDS - 0.15 * f32::from(index)))
    };
    let stars =
        is_record.then(|| row(8.0).children((0..3).map(star)).state(WidgetState::Decorative));
    let ranking = ranking
        .map(|words| text(words, 19.0).bold().colour(if is_record { SUCCESS } else { TEXT }));
    let buttons = grid(2, 8.0, choice_buttons(&dialog))
        .style(|node| (node.width, node.margin.top) = (percent(100), px(10)));
    let card = card(380.0)
        .centred()
        .role(Role::Dialog, &dialog.title)
        .child(label(&dialog.title, 17.0).bold().heading_role())
        .child(figure.state(WidgetState::Decorative))
        .children(stars)
        .children(ranking)
        .children([text(&dialog.text, 15.0).dim(), buttons]);

    let is_at_left = |cell| viewport.to_window(centre(cell)).x < viewport.area().center().x;
    let side = if status.lost_at.is_some_and(is_at_left) {
        JustifyContent::End
    } else {
        JustifyContent::Start
    };
    row(0.0).stretched().pad(48.0, 0.0).style(|node| node.justify_content = side).child(card)
}
