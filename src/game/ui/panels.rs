//! The panel beside the board, what it holds, and the placing of widgets over the board.

use std::cmp::Ordering;

use accesskit::Role;
use bevy::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::elements::{grid, heading};
use super::theme::{ACCENT, BACKGROUND, DIM_TEXT, PANEL_WIDTH, SURFACE};
use super::user_text::shorten_user_text;
use super::widget::{Widget, column, label, row, text};
use crate::localization::{LocalizedText, MessageId};
use crate::rules::RobotCommand;

/// The column at the right of the board, still empty.
pub(crate) fn empty_panel() -> Widget {
    let dock_right = |node: &mut Node| {
        node.position_type = PositionType::Absolute;
        node.right = px(0);
        node.height = percent(100);
    };
    column(16.0)
        .width(PANEL_WIDTH)
        .pad(18.0, 20.0)
        .fill(BACKGROUND, 0.0)
        .style(dock_right)
        .blocks_pointer()
}

/// The panel beside the board, with a small heading that says what `kind` of thing is shown, and
/// its `title` below that.
pub(crate) fn side_panel(
    kind: impl Into<LocalizedText>,
    title: impl Into<LocalizedText>,
) -> Widget {
    let title = shorten_user_text(title, 36);
    // A name that a user wrote may be long, so it wraps, and is smaller the longer it is.
    let user_text_width = if let LocalizedText::Plain(text) = &title { text.width() } else { 0 };
    let size = match user_text_width {
        ..=17 => 27.0,
        18..=22 => 20.0,
        _ => 15.0,
    };
    let title_text = if user_text_width > 0 { text(&title, size) } else { label(&title, size) };
    // It is as high as the largest title, so that the buttons below stay put when the name changes.
    let head = column(2.0)
        .style(|node| node.min_height = px(54))
        .child(heading(kind))
        .child(title_text.bold().heading_role());
    empty_panel().keyed("panel").role(Role::Region, title).child(head)
}

/// How much of the window's edges the screen's bar and panel take, in UI units.
#[derive(Resource, Clone, Copy, Default)]
pub(crate) struct Insets {
    pub(crate) top: f32,
    pub(crate) right: f32,
    /// Whether the board is zoomed in so far that it reaches under the panel and the bars.
    pub(crate) covers_board: bool,
}

/// Centres `widget` over the top or the bottom edge of the board.
pub(crate) fn over_board(insets: Insets, at_top: bool, widget: Widget) -> Widget {
    let stretch = |node: &mut Node| {
        node.position_type = PositionType::Absolute;
        node.left = px(0);
        node.right = px(insets.right);
        if at_top { node.top = px(insets.top) } else { node.bottom = px(0) }
    };
    column(0.0)
        .centred()
        .pad(20.0, 10.0)
        .style(stretch)
        .child(widget.style(|node| node.max_width = px(570)))
}

/// Three boxes side by side, each with a name and a number.
pub(crate) fn stat_boxes(entries: [(MessageId, String); 3]) -> Widget {
    let stat = |(name, value): (MessageId, String)| {
        let size = if value.len() > 5 { 15.0 } else { 24.0 };
        column(2.0)
            .centred()
            .height(60.0)
            .fill(SURFACE, 10.0)
            .child(heading(name))
            .child(label(value, size).bold())
    };
    grid(3, 8.0, entries.map(stat))
}

/// One page of the robot's commands, in `rows` rows: the page that holds `current`, which is
/// highlighted.
pub(crate) fn command_list(
    commands: &[RobotCommand],
    current: Option<usize>,
    rows: usize,
) -> Widget {
    const COLUMNS: u16 = 4;
    let page_size = rows * usize::from(COLUMNS);
    let page_number = current.unwrap_or(0).min(commands.len().saturating_sub(1)) / page_size;
    let command_box = |(index, command): (usize, &RobotCommand)| {
        let (fill, ink) = match current.map(|current| index.cmp(&current)) {
            Some(Ordering::Less) => (SURFACE, DIM_TEXT),
            Some(Ordering::Equal) => (ACCENT, BACKGROUND),
            _ => (SURFACE, ACCENT),
        };

        row(0.0)
            .centred()
            .height(28.0)
            .fill(fill, 7.0)
            .child(label(command.label(), 14.0).bold().colour(ink))
    };
    let page = commands.iter().enumerate().skip(page_number * page_size);
    let empty_slots =
        std::iter::repeat_with(|| row(0.0).height(28.0).fill(SURFACE.with_alpha(0.3), 7.0));
    grid(COLUMNS, 6.0, page.map(command_box).chain(empty_slots).take(page_size))
}
