//! Places widgets over the cells of the board.

use bevy::prelude::*;

use super::space::centre;
use super::viewport::BoardViewport;
use crate::game::art::palette::CORAL;
use crate::game::ui::theme::BACKGROUND;
use crate::game::ui::{Widget, label, row};
use crate::localization::LocalizedText;
use crate::rules::Cell;

/// Centres `widget`, which must fit in `room`, on `point`. Both are in UI units.
pub(crate) fn centred_on(point: Vec2, room: Vec2, widget: Widget) -> Widget {
    row(0.0).centred().size(room.x, room.y).at((point - room / 2.0).max(Vec2::ZERO)).child(widget)
}

/// A speech bubble over a cell.
pub(crate) fn speech_bubble(
    words: impl Into<LocalizedText>,
    cell: Cell,
    viewport: &BoardViewport,
    scale: &UiScale,
) -> Widget {
    let above = viewport.to_window(centre(cell) + Vec2::Y * 0.5) / scale.0 - Vec2::Y * 6.0;
    let words = label(words, 13.0).bold().colour(BACKGROUND);
    let body = row(0.0).pad(7.0, 3.0).fill(CORAL.lighter(0.15), 8.0).child(words);
    let room = Vec2::new(140.0, 28.0);
    let rightmost = viewport.area().max.x / scale.0 - room.x / 2.0;
    centred_on(above.with_x(above.x.min(rightmost)), room, body)
}
