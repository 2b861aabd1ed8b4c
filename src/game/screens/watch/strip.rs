//! The pieces that the strip below the board is built from.

use bevy::prelude::*;

use super::layout::WatchLayout;
use crate::game::ui::theme::{BACKGROUND, PANEL_WIDTH, TEXT, UiColor};
use crate::game::ui::{Widget, column, facing_arrow, heading, label, row, text};
use crate::localization::{LocalizedText, tr};
use crate::rules::Pose;

const LINE_HEIGHT: f32 = 26.0;
const GAP: f32 = 4.0;
/// A note has room for two lines of running text.
const NOTE_HEIGHT: f32 = 40.0;

/// The height of a strip with so many lines and notes.
pub(super) const fn strip_height(lines: usize, notes: usize) -> f32 {
    lines as f32 * (LINE_HEIGHT + GAP) + notes as f32 * (NOTE_HEIGHT + GAP) + 8.0
}

/// The strip, from the window's left edge to the panel.
pub(super) fn strip(height: f32, layout: WatchLayout, lines: Vec<Widget>) -> Widget {
    let stretch = |node: &mut Node| {
        node.position_type = PositionType::Absolute;
        node.left = px(0);
        node.right = px(if layout == WatchLayout::Instruments { PANEL_WIDTH } else { 0.0 });
        node.bottom = px(0);
    };
    let strip = column(GAP).height(height).pad(14.0, 6.0).fill(BACKGROUND, 0.0);
    strip.style(stretch).blocks_pointer().children(lines)
}

/// A line of the strip, so far with only its heading.
pub(super) fn titled_line(title: impl Into<LocalizedText>) -> Widget {
    row(5.0).height(LINE_HEIGHT).child(heading(title).width(66.0))
}

/// A sentence or two, as wide as the strip.
pub(super) fn note(words: impl Into<LocalizedText>, ink: UiColor) -> Widget {
    row(0.0).height(NOTE_HEIGHT).child(text(words, 14.0).colour(ink).grow())
}

/// A few words on a small coloured box.
pub(super) fn badge(words: impl Into<LocalizedText>, fill: UiColor, ink: UiColor) -> Widget {
    row(0.0).height(24.0).pad(6.0, 0.0).fill(fill, 6.0).child(label(words, 12.0).bold().colour(ink))
}

/// A state as its row, column and facing, followed by its distance. With an estimate, that and the
/// sum of the two follow.
pub(super) fn state_label(pose: Pose, distance: u32, estimate: Option<u32>) -> String {
    let (row, col) = pose.cell.one_based();
    let sum = estimate.map(|estimate| format!("+{estimate}={}", distance + estimate));
    format!("{row},{col}{} {distance}{}", facing_arrow(pose.facing), sum.unwrap_or_default())
}

/// Adds the first of `states` to a line, as many as fit in `room`, and says how many more there are.
/// Each is a label and the colour of its box.
pub(super) fn with_states(
    line: Widget,
    states: impl ExactSizeIterator<Item = (String, UiColor)>,
    room: f32,
) -> Widget {
    let total = states.len();
    // The widths are estimates: of the heading and the closing words, and of each badge.
    let mut room_left = room - 190.0;
    let fits = |(name, _): &(String, UiColor)| {
        room_left -= 17.0 + 7.5 * name.chars().count() as f32;
        room_left > 0.0
    };
    let badges: Vec<_> =
        states.take_while(fits).map(|(name, fill)| badge(name, fill, BACKGROUND)).collect();
    let rest = match total - badges.len() {
        0 if total == 0 => tr!("lesson-queue-empty").into(),
        0 => LocalizedText::default(),
        more => tr!("lesson-queue-more", more),
    };
    line.children(badges).child(label(rest, 12.0).dim())
}

/// The colour of a state that waits in the queue, here and on the board.
pub(super) const QUEUED: UiColor = TEXT;
