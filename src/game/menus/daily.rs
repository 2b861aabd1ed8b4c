//! Today's two levels, and the streak.

use bevy::prelude::*;

use crate::game::base::{Daily, today};
use crate::game::flow::{CopyText, DailyPage, OpenId};
use crate::game::ui::theme::GOLD;
use crate::game::ui::{
    AddPage, Widget, back_button, button, column, label, row, text, titled_card,
};
use crate::storage::Progress;
use crate::words::count;

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe);
}

fn describe(_: In<DailyPage>, progress: Res<Progress>) -> Widget {
    let dailies = Daily::both(today());
    let entry = |daily: Daily| {
        let copy = daily.result(&progress).map(|text| {
            button("Copy the result", CopyText { what: "your result", text }).width(150.0)
        });
        let verb = if copy.is_some() { "Won:" } else { "Play" };
        row(6.0)
            .child(
                button(format!("{verb} the daily {}", daily.mode.name()), OpenId(daily.id()))
                    .grow(),
            )
            .children(copy)
    };
    let streak =
        label(format!("Streak: {}", count(Daily::streak(today(), &progress), "day")), 17.0)
            .bold()
            .ink(GOLD);
    let about =
        text("Everyone gets the same two levels today. A win in either keeps your streak.", 14.0)
            .dim();
    titled_card(&dailies[0].day(), 460.0)
        .child(column(6.0).pad(0.0, 6.0).child(streak).child(about))
        .children(dailies.map(entry))
        .child(back_button())
}
