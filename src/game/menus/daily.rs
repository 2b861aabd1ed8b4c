//! The page with today's level, and the player's streak of days.

use bevy::prelude::*;

use crate::game::art::Picture;
use crate::game::files::{CopyText, OpenId};
use crate::game::levels::{Daily, today};
use crate::game::navigation::DailyPage;
use crate::game::ui::theme::{ACCENT, BORDER, CONTROL};
use crate::game::ui::{
    AddPage, Medal, Widget, WidgetState, back_button, button, column, grid, label, main_button,
    picture, row, text, titled_card,
};
use crate::localization::tr;
use crate::storage::Progress;

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe_daily);
}

fn describe_daily(_: In<DailyPage>, progress: Res<Progress>) -> Widget {
    let daily = Daily(today());
    let copy_button = daily
        .result(&progress)
        .map(|text| button(tr!("daily-copy-result"), CopyText::result(text)).width(150.0));
    let difficulty = daily.difficulty().label();
    let name = if copy_button.is_some() {
        tr!("daily-won", difficulty)
    } else {
        tr!("daily-play", difficulty)
    };
    let streak = label(tr!("daily-streak", days = Daily::streak(today(), &progress)), 17.0)
        .bold()
        .colour(ACCENT);
    let about = text(tr!("daily-explanation"), 14.0).dim();
    titled_card(daily.day(), 528.0)
        .child(picture(Picture::Daily).size(480.0, 120.0).state(WidgetState::Decorative))
        .child(week(daily, &progress))
        .child(column(6.0).pad(0.0, 6.0).child(streak).child(about))
        .child(row(6.0).child(main_button(name, OpenId(daily.id())).grow()).children(copy_button))
        .child(back_button())
}

/// The last seven days, each with a star if its level was won. The streak says the same in words.
fn week(today: Daily, progress: &Progress) -> Widget {
    let days: Vec<_> = std::iter::successors(Some(today), |day| day.0.yesterday().ok().map(Daily))
        .take(7)
        .collect();
    let tile = |day: Daily| {
        let star = Medal::Par.picture(22.0, day.is_won(progress).into());
        let tile = column(2.0)
            .centred()
            .height(54.0)
            .children([label(day.0.day().to_string(), 14.0).bold(), star]);
        tile.fill(if day == today { BORDER } else { CONTROL }, 8.0)
    };
    grid(7, 6.0, days.into_iter().rev().map(tile)).state(WidgetState::Decorative)
}
