//! The page with today's two levels, and the player's streak of days.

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
    let dailies = Daily::all_on(today());
    let entry = |daily: Daily| {
        let copy_button = daily
            .result(&progress)
            .map(|text| button(tr!("daily-copy-result"), CopyText::result(text)).width(150.0));
        let mode = daily.mode.label();
        let name =
            if copy_button.is_some() { tr!("daily-won", mode) } else { tr!("daily-play", mode) };
        row(6.0).child(button(name, OpenId(daily.id())).grow()).children(copy_button)
    };
    let streak = label(tr!("daily-streak", days = Daily::streak(today(), &progress)), 17.0)
        .bold()
        .colour(ACCENT);
    let about = text(tr!("daily-explanation"), 14.0).dim();
    titled_card(dailies[0].day(), 460.0)
        .child(column(6.0).pad(0.0, 6.0).child(streak).child(about))
        .children(dailies.map(entry))
        .child(back_button())
}
