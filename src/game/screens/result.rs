//! The card that ends a level. It takes the place of the bar above the board, so it covers no cell.

use accesskit::Role;
use bevy::prelude::*;

use crate::game::art::Art;
use crate::game::ui::theme::{DANGER, DIM_TEXT, SUCCESS, SURFACE, TEXT};
use crate::game::ui::{
    AddPage, Dialog, Medal, PadState, Page, PageClock, PageKind, Widget, WidgetState, button,
    column, image, label, main_button, pad, pop_in_scale, row, text, trace,
};
use crate::game::view::TurnPlayback;
use crate::localization::{LocalizedText, tr};
use crate::rules::Outcome;
use crate::sim::GameStatus;

/// The room that a screen must leave above its board, in UI units.
pub(super) const RESULT_HEIGHT: f32 = 80.0;
const MEDAL_SIZE: f32 = 24.0;
/// In a narrower window the words need the room of the player's face.
const LEAST_WIDTH_FOR_FACE: f32 = 1100.0;

/// The seconds before the first medal pops up, and between one medal and the next.
const MEDAL_INTERVAL: f32 = 0.25;
/// After this many seconds every medal has arrived, and so has the current at the next pad.
const ANIMATION_SECONDS: f32 = 1.2;

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe_banner);
}

/// The page that says how a game ended, and offers what to do next.
#[derive(Clone)]
pub(super) struct ResultBanner {
    pub(super) dialog: Dialog,
    /// Which of [`Medal::ALL`] the player has for this level.
    pub(super) medals: Option<[bool; 3]>,
    pub(super) next: Option<NextPad>,
}

/// The pad of the map that a win sends its current to.
#[derive(Clone)]
pub(super) struct NextPad {
    /// The numbers of the level that is won, and of the next.
    pub(super) numbers: [usize; 2],
    pub(super) caption: LocalizedText,
}

impl Page for ResultBanner {
    fn kind(&self) -> PageKind {
        PageKind::Result
    }
}

/// What a result's page is until the turn has been shown. Enter already takes the first choice.
pub(super) fn unseen_first_choice(dialog: &Dialog) -> Widget {
    let first = dialog.choices().take(1).map(|(name, event)| row(0.0).pressable(name, event));
    row(0.0).children(first)
}

/// A button for each choice. The first stands out.
pub(super) fn choice_buttons(dialog: &Dialog) -> impl Iterator<Item = Widget> {
    dialog.choices().enumerate().map(|(index, (name, event))| {
        if index == 0 { main_button(name, event) } else { button(name, event) }
    })
}

fn describe_banner(
    In(ResultBanner { dialog, medals, next }): In<ResultBanner>,
    status: Res<GameStatus>,
    playback: TurnPlayback,
    window: Single<&Window>,
    scale: Res<UiScale>,
    mut clock: PageClock,
) -> Widget {
    if !playback.is_over() {
        return unseen_first_choice(&dialog);
    }
    let age = clock.age(ANIMATION_SECONDS);
    let (colour, face) = match status.outcome {
        Outcome::Wrecked => (DANGER, Art::PlayerAfraid),
        Outcome::Caught => (DANGER, Art::PlayerCaught),
        Outcome::Won | Outcome::Playing => (SUCCESS, Art::PlayerHappy),
    };
    let has_room = window.width() / scale.0 >= LEAST_WIDTH_FOR_FACE;
    let face = has_room.then(|| image(face, 60.0).state(WidgetState::Decorative));
    let head = column(3.0)
        .style(|node| node.max_width = px(300))
        .child(text(&dialog.title, 24.0).bold().colour(colour).heading_role())
        .children(medals.map(|earned| medal_row(earned, age)));
    let words = column(2.0)
        .grow()
        .child(text(&dialog.text, 14.0))
        .children(next.map(|next| next_pad(next, age / ANIMATION_SECONDS)));
    let buttons = choice_buttons(&dialog).map(|choice| choice.height(46.0).pad(13.0, 0.0));
    let tint = row(0.0).stretched().fill(colour.with_alpha(0.05), 0.0).at(Vec2::ZERO);
    let edge =
        row(0.0).stretched().height(3.0).fill(colour, 0.0).at(Vec2::Y * (RESULT_HEIGHT - 3.0));
    row(16.0)
        .stretched()
        .height(RESULT_HEIGHT)
        .pad(16.0, 2.0)
        .fill(SURFACE, 0.0)
        .blocks_pointer()
        .role(Role::Dialog, &dialog.title)
        .child(tint)
        .children(face)
        .children([head, words, row(8.0).children(buttons), edge])
}

/// The three medals with their names, `age` seconds after the card was shown.
fn medal_row(earned: [bool; 3], age: f32) -> Widget {
    let named_medal = |medal: Medal| {
        let growth = if earned[medal as usize] {
            pop_in_scale(age - MEDAL_INTERVAL - MEDAL_INTERVAL * f32::from(medal as u8))
        } else {
            0.0
        };
        let ink = if growth > 0.0 { TEXT } else { DIM_TEXT.with_alpha(0.4) };
        row(3.0)
            .child(medal.picture(MEDAL_SIZE, growth))
            .child(label(medal.name(), 12.0).colour(ink))
            .role(Role::Image, tr!("spoken-medal", name = medal.name()))
            .state(if earned[medal as usize] { WidgetState::None } else { WidgetState::Decorative })
    };
    row(8.0).children(Medal::ALL.map(named_medal))
}

/// Two pads, with a current that has come `share` of the way between them.
fn next_pad(next: NextPad, share: f32) -> Widget {
    const SIDE: f32 = 28.0;
    let middles = [SIDE / 2.0, 70.0].map(|x| Vec2::new(x, SIDE / 2.0));
    let pads = [(0, PadState::Won), (1, PadState::Open)].map(|(index, state)| {
        pad(next.numbers[index], state, SIDE).around(middles[index], Vec2::splat(SIDE))
    });
    let picture = row(0.0)
        .size(middles[1].x + SIDE / 2.0, SIDE)
        .children(trace(middles[0], middles[1], share))
        .children(pads)
        .state(WidgetState::Decorative);
    row(8.0).child(picture).child(text(next.caption, 13.0).grow())
}
