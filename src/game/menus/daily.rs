//! The page with today's level, and the player's streak of days.

use bevy::prelude::*;

use crate::game::files::{CopyText, OpenId};
use crate::game::levels::{Daily, today};
use crate::game::navigation::DailyPage;
use crate::game::ui::theme::ACCENT;
use crate::game::ui::{
    AddPage, Widget, back_button, button, column, label, row, text, titled_card,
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
    titled_card(daily.day(), 460.0)
        .child(column(6.0).pad(0.0, 6.0).child(streak).child(about))
        .child(row(6.0).child(button(name, OpenId(daily.id())).grow()).children(copy_button))
        .child(back_button())
}
