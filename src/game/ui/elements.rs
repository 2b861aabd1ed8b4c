//! The small pieces that panels and menus are built from.

use accesskit::Role;
use bevy::prelude::*;
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

use super::theme::{ACCENT, BACKGROUND, CONTROL, DIM_TEXT, PANEL_WIDTH, SUCCESS, SURFACE, TEXT};
use super::widget::{Widget, WidgetState, column, image, label, row, text};
use crate::game::art::Art;
use crate::game::controls::{Control, KeyBindings, UseControl};
use crate::game::events::AnyEvent;
use crate::rules::{Command, Facing};
use crate::words::{Phrase, Words, say};

/// Someone's text as one line of at most `width` columns, composed as the fonts expect it.
/// Hangul and the widest Latin letters take two.
pub(crate) fn shorten(words: &str, width: usize) -> String {
    let mut used: usize = 0;
    let mut line = String::new();
    for c in without_direction_marks(words)
        .nfc()
        .map(|c| if c.is_control() || c.is_whitespace() { ' ' } else { c })
    {
        used += if "MWmw@%".contains(c) { 2 } else { c.width().unwrap_or(0).max(1) };
        if used > width {
            return line + "…";
        }
        line.push(c);
    }
    line
}

/// Leaves out the invisible characters that change the direction of writing. In a level's name, one
/// of them would reverse the game's own text around that name.
pub(crate) fn without_direction_marks(text: &str) -> String {
    let is_mark = |c| matches!(c, '\u{061c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(is_mark, "")
}

/// [`shorten`] for all of someone's text among the words.
pub(crate) fn brief(words: impl Into<Words>, width: usize) -> Words {
    words.into().map_plain(&|text| shorten(text, width))
}

pub(crate) fn spacer() -> Widget {
    row(0.0).grow()
}

pub(crate) fn heading(words: impl Into<Words>) -> Widget {
    let words = words.into();
    let is_someones_own = words.clone().map_plain(&|_| String::new()) != words;
    let plain = label(words, 12.0).bold().dim().heading_role();
    if is_someones_own { plain } else { plain.capitals() }
}

/// A heading and what it heads.
pub(crate) fn section(title: impl Into<Words>, body: Widget) -> Widget {
    column(7.0).child(heading(title)).child(body)
}

/// `items` in rows of `columns` equally wide cells.
pub(crate) fn grid(columns: u16, gap: f32, items: impl IntoIterator<Item = Widget>) -> Widget {
    let lay_out = |node: &mut Node| {
        (node.display, node.column_gap) = (Display::Grid, px(gap));
        node.grid_template_columns = RepeatedGridTrack::flex(columns, 1.0);
    };
    column(gap).style(lay_out).children(items)
}

pub(crate) fn button(words: impl Into<Words>, event: impl Into<AnyEvent>) -> Widget {
    let words = words.into();
    row(8.0)
        .centred()
        .height(38.0)
        .pad(10.0, 0.0)
        .fill(CONTROL, 8.0)
        .pressable(&words, event)
        .child(label(words, 15.0).bold())
}

/// A setting whose value is turned with left and right. `event` is given -1 or 1.
pub(crate) fn chooser<S: Into<AnyEvent>>(
    name: impl Into<Words>,
    value: impl Into<Words>,
    event: impl Fn(i32) -> S + Send + Sync + 'static,
) -> Widget {
    let name = name.into();
    let value = value.into();
    let shown_value = row(0.0)
        .centred()
        .style(|node| node.min_width = px(80))
        .child(label(&value, 15.0).bold().ink(ACCENT));
    let arrow = |face: &str, meaning: Phrase, step: i32| {
        row(0.0)
            .centred()
            .width(26.0)
            .style(|node| node.height = percent(100))
            .child(label(face, 11.0).dim())
            .role(Role::Button, meaning)
            .on_click(event(step))
    };
    let parts = [
        label(&name, 15.0),
        spacer(),
        arrow("◀", say!("chooser-previous"), -1),
        shown_value,
        arrow("▶", say!("chooser-next"), 1),
    ];
    let line = row(0.0)
        .height(38.0)
        .style(|node| node.padding = UiRect { left: px(14), right: px(4), ..default() });
    line.fill(CONTROL, 8.0)
        .children(parts)
        .role(Role::SpinButton, name)
        .state(WidgetState::Value(value))
        .on_press(event(1))
        .on_adjust(event)
}

/// A setting that is on or off. Using it in any way triggers `toggle`.
pub(crate) fn switch(name: Phrase, is_on: bool, toggle: impl Into<AnyEvent>) -> Widget {
    let toggle = toggle.into();
    chooser(name, on_off(is_on), move |_| toggle.clone())
        .role(Role::Switch, name)
        .state(WidgetState::On(is_on))
}

/// The item `step` places on from `current`, wrapping round.
pub(crate) fn cycle<T: Copy + PartialEq>(items: &[T], current: T, step: i32) -> T {
    let index: usize = items.iter().position(|&item| item == current).unwrap_or(0);
    items[(index as i32 + step).rem_euclid(items.len() as i32) as usize]
}

pub(crate) fn keycap(name: String) -> Widget {
    let cap: Widget = row(0.0)
        .centred()
        .height(25.0)
        .pad(6.0, 0.0)
        .fill(CONTROL, 6.0)
        .style(|node| node.min_width = px(34));
    cap.child(label(shorten(&name, 6), 12.0).bold())
}

/// A control's live key and its name. A click uses it too.
pub(crate) fn control_button(bindings: &KeyBindings, control: Control) -> Widget {
    named_control(bindings, control, control.label())
}

pub(crate) fn named_control(
    bindings: &KeyBindings,
    control: Control,
    name: impl Into<Words>,
) -> Widget {
    let name = name.into();
    let parts = [keycap(bindings.label(control)), label(&name, 14.0).dim()];
    row(8.0)
        .fill(Color::NONE, 6.0)
        .children(parts)
        .keyed(control)
        .pressable(name, UseControl(control))
}

/// The column at the right of the board, still empty.
pub(crate) fn bare_panel() -> Widget {
    let dock_right = |node: &mut Node| {
        (node.position_type, node.right, node.height) =
            (PositionType::Absolute, px(0), percent(100))
    };
    column(16.0).width(PANEL_WIDTH).pad(18.0, 20.0).fill(BACKGROUND, 0.0).style(dock_right).solid()
}

pub(crate) fn side_panel(kind: impl Into<Words>, title: impl Into<Words>) -> Widget {
    let title = brief(title, 36);
    let width = if let Words::Plain(text) = &title {
        unicode_width::UnicodeWidthStr::width(text.as_str())
    } else {
        0
    };
    let size = match width {
        ..=17 => 27.0,
        18..=22 => 20.0,
        _ => 15.0,
    };
    // As high as the largest title, so that the buttons below stay put when the name changes.
    let head: Widget =
        column(2.0).style(|node| node.min_height = px(54)).child(heading(kind)).child(
            if width > 0 { text(&title, size) } else { label(&title, size) }.bold().heading_role(),
        );
    bare_panel().keyed("panel").role(Role::Region, title).child(head)
}

/// What the screen keeps for itself around the board.
#[derive(Resource, Clone, Copy, Default)]
pub(crate) struct Insets {
    pub(crate) top: f32,
    pub(crate) right: f32,
    /// Whether the board goes on under the panel and the bars.
    pub(crate) covers_board: bool,
}

/// Centres `widget` over the top or the bottom edge of the board.
pub(crate) fn over_board(insets: Insets, top: bool, widget: Widget) -> Widget {
    let stretch = |node: &mut Node| {
        (node.position_type, node.left, node.right) =
            (PositionType::Absolute, px(0), px(insets.right));
        if top { node.top = px(insets.top) } else { node.bottom = px(0) }
    };
    column(0.0)
        .centred()
        .pad(20.0, 10.0)
        .style(stretch)
        .child(widget.style(|node| node.max_width = px(570)))
}

/// Boxes of a name and a number.
pub(crate) fn stat_boxes(entries: [(Phrase, String); 3]) -> Widget {
    let stat = |(name, value): (Phrase, String)| {
        let size: f32 = if value.len() > 5 { 15.0 } else { 24.0 };
        column(2.0)
            .centred()
            .height(60.0)
            .fill(SURFACE, 10.0)
            .child(heading(name))
            .child(label(value, size).bold())
    };
    grid(3, 8.0, entries.map(stat))
}

pub(crate) fn or_dash(value: Option<impl ToString>) -> String {
    value.map_or("–".into(), |value| value.to_string())
}

pub(crate) fn goal(done: bool, words: Words) -> Widget {
    let mark: Widget =
        if done { image(Art::Check, 16.0).ink(SUCCESS) } else { image(Art::Ring, 16.0).ink(TEXT) };
    row(10.0).child(mark).child(label(words, 15.0))
}

pub(crate) fn crazies_goal(left: usize) -> Widget {
    goal(
        left == 0,
        if left == 0 {
            say!("panel-no-crazy-arduino").into()
        } else {
            say!("panel-crazy-arduinos-destroy", left)
        },
    )
}

/// A box of running text.
pub(crate) fn note(words: impl Into<Words>) -> Widget {
    column(6.0).pad(13.0, 9.0).fill(SURFACE, 10.0).child(text(words, 14.0))
}

/// Up to `rows` rows of the robot's commands: the page that holds `current`, which is lit.
pub(crate) fn command_list(commands: &[Command], current: Option<usize>, rows: usize) -> Widget {
    let first: usize =
        current.unwrap_or(0).min(commands.len().saturating_sub(1)) / (rows * 4) * (rows * 4);
    let chip = |(index, command): (usize, &Command)| {
        let (fill, ink) = match current.map(|current| index.cmp(&current)) {
            Some(std::cmp::Ordering::Less) => (SURFACE, DIM_TEXT),
            Some(std::cmp::Ordering::Equal) => (ACCENT, BACKGROUND),
            _ => (SURFACE, ACCENT),
        };

        row(0.0)
            .centred()
            .height(28.0)
            .fill(fill, 7.0)
            .child(label(command.label(), 14.0).bold().ink(ink))
    };
    let page = commands.iter().enumerate().skip(first);
    let empty_slots =
        std::iter::repeat_with(|| row(0.0).height(28.0).fill(SURFACE.with_alpha(0.3), 7.0));
    grid(4, 6.0, page.map(chip).chain(empty_slots).take(rows * 4))
}

/// A track that is filled to `share`, from 0 to 1.
pub(crate) fn progress_bar(share: f32) -> Widget {
    let filled: Widget = row(0.0).fill(ACCENT, 5.0).style(|node| {
        (node.width, node.height) = (percent(share.clamp(0.0, 1.0) * 100.0), percent(100))
    });
    row(0.0).height(10.0).fill(CONTROL, 5.0).child(filled)
}

pub(crate) fn arrow(facing: Facing) -> &'static str {
    ["↑", "→", "↓", "←"][facing as usize]
}

pub(crate) fn on_off(on: bool) -> Phrase {
    if on { say!("panel-on") } else { say!("panel-off") }
}
