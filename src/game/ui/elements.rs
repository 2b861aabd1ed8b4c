//! The small pieces that panels and menus are built from.

use accesskit::Role;
use bevy::prelude::*;

use super::theme::{ACCENT, BACKGROUND, CONTROL, DIM_TEXT, ROUTE, SURFACE, TEXT, UiColor};
use super::user_text::shorten;
use super::widget::{Widget, WidgetState, column, label, row, text};
use crate::game::controls::{Control, KeyBindings, UseControl};
use crate::game::events::AnyEvent;
use crate::localization::{LocalizedText, MessageId, tr};
use crate::rules::Facing;

/// Empty space that pushes its neighbours apart.
pub(crate) fn spacer() -> Widget {
    row(0.0).grow()
}

/// A small heading. It is in capitals, unless it contains text that a user wrote.
pub(crate) fn heading(words: impl Into<LocalizedText>) -> Widget {
    let words = words.into();
    let has_user_text = words.clone().map_plain(&|_| String::new()) != words;
    let plain = label(words, 12.0).bold().dim().heading_role();
    if has_user_text { plain } else { plain.capitals() }
}

/// A heading and what it heads.
pub(crate) fn section(title: impl Into<LocalizedText>, body: Widget) -> Widget {
    column(7.0).child(heading(title)).child(body)
}

/// `items` in rows of `columns` equally wide cells.
pub(crate) fn grid(columns: u16, gap: f32, items: impl IntoIterator<Item = Widget>) -> Widget {
    let lay_out = |node: &mut Node| {
        node.display = Display::Grid;
        node.column_gap = px(gap);
        node.grid_template_columns = RepeatedGridTrack::flex(columns, 1.0);
    };
    column(gap).style(lay_out).children(items)
}

pub(crate) fn button(words: impl Into<LocalizedText>, event: impl Into<AnyEvent>) -> Widget {
    coloured_button(words.into(), event.into(), CONTROL, TEXT)
}

/// The button of a page that most players want.
pub(crate) fn main_button(words: impl Into<LocalizedText>, event: impl Into<AnyEvent>) -> Widget {
    coloured_button(words.into(), event.into(), ROUTE, BACKGROUND)
}

fn coloured_button(words: LocalizedText, event: AnyEvent, fill: UiColor, ink: UiColor) -> Widget {
    row(8.0)
        .centred()
        .height(38.0)
        .pad(10.0, 0.0)
        .fill(fill, 8.0)
        .raised()
        .pressable(&words, event)
        .child(label(words, 15.0).bold().colour(ink))
}

/// A setting's name. What shows its value follows as children.
fn setting_row(name: &LocalizedText) -> Widget {
    row(0.0)
        .height(38.0)
        .style(|node| node.padding = UiRect { left: px(14), right: px(4), ..default() })
        .fill(CONTROL, 8.0)
        .raised()
        .children([label(name, 15.0), spacer()])
}

/// A setting whose value is changed with left and right. `event` is given -1 or 1.
pub(crate) fn chooser<S: Into<AnyEvent>>(
    name: impl Into<LocalizedText>,
    value: impl Into<LocalizedText>,
    event: impl Fn(i32) -> S + Send + Sync + 'static,
) -> Widget {
    let name = name.into();
    let value = value.into();
    let shown_value = row(0.0)
        .centred()
        .style(|node| node.min_width = px(80))
        .child(label(&value, 15.0).bold().colour(ACCENT));
    let arrow = |face: &str, meaning: MessageId, step: i32| {
        row(0.0)
            .centred()
            .width(26.0)
            .style(|node| node.height = percent(100))
            .child(label(face, 11.0).dim())
            .role(Role::Button, meaning)
            .on_click(event(step))
    };
    setting_row(&name)
        .children([
            arrow("◀", tr!("chooser-previous"), -1),
            shown_value,
            arrow("▶", tr!("chooser-next"), 1),
        ])
        .role(Role::SpinButton, name)
        .state(WidgetState::Value(value))
        .on_press(event(1))
        .on_adjust(event)
}

/// A setting that is on or off. Pressing it triggers `toggle`.
pub(crate) fn switch(name: MessageId, is_on: bool, toggle: impl Into<AnyEvent>) -> Widget {
    let (track, knob, side) = match is_on {
        true => (ACCENT, BACKGROUND, JustifyContent::End),
        false => (BACKGROUND, DIM_TEXT, JustifyContent::Start),
    };
    let slide = row(0.0)
        .size(40.0, 20.0)
        .pad(3.0, 0.0)
        .fill(track, 10.0)
        .style(|node| node.justify_content = side)
        .child(row(0.0).size(14.0, 14.0).fill(knob, 7.0));
    let state = row(8.0).pad(6.0, 0.0).children([label(on_off(is_on), 13.0).dim(), slide]);
    setting_row(&name.into())
        .child(state)
        .role(Role::Switch, name)
        .state(WidgetState::On(is_on))
        .on_press(toggle)
}

/// The item `step` places on from `current`, wrapping round.
pub(crate) fn cycle<T: Copy + PartialEq>(items: &[T], current: T, step: i32) -> T {
    let index = items.iter().position(|&item| item == current).unwrap_or(0);
    items[(index as i32 + step).rem_euclid(items.len() as i32) as usize]
}

/// The name of a key, drawn as a key.
pub(crate) fn keycap(name: String) -> Widget {
    let cap = row(0.0)
        .centred()
        .height(25.0)
        .pad(6.0, 0.0)
        .fill(CONTROL, 6.0)
        .raised()
        .style(|node| node.min_width = px(34));
    cap.child(label(shorten(&name, 6), 12.0).bold())
}

/// A control's name beside the key that it is bound to. A click does what the key does.
pub(crate) fn control_button(bindings: &KeyBindings, control: Control) -> Widget {
    named_control_button(bindings, control, control.label())
}

/// A [`control_button`] with another name.
pub(crate) fn named_control_button(
    bindings: &KeyBindings,
    control: Control,
    name: impl Into<LocalizedText>,
) -> Widget {
    let name = name.into();
    let parts = [keycap(bindings.label(control)), label(&name, 14.0).dim()];
    row(8.0)
        .fill(Color::NONE, 6.0)
        .children(parts)
        .keyed(control)
        .pressable(name, UseControl(control))
}

/// A [`named_control_button`] for a bar, with its name below its key.
pub(crate) fn bar_button(
    bindings: &KeyBindings,
    control: Control,
    name: impl Into<LocalizedText>,
) -> Widget {
    named_control_button(bindings, control, name).style(|node| {
        node.flex_direction = FlexDirection::Column;
        node.row_gap = px(2);
        node.min_width = px(46);
    })
}

/// A value as text, or a dash if there is none.
pub(crate) fn or_dash(value: Option<impl ToString>) -> String {
    value.map_or("–".into(), |value| value.to_string())
}

/// A box of running text.
pub(crate) fn text_box(words: impl Into<LocalizedText>) -> Widget {
    column(6.0).pad(13.0, 9.0).fill(SURFACE, 10.0).child(text(words, 14.0))
}

/// A track that is filled to `share`, from 0 to 1.
pub(crate) fn progress_bar(share: f32) -> Widget {
    let filled = row(0.0).fill(ACCENT, 5.0).style(|node| {
        node.width = percent(share.clamp(0.0, 1.0) * 100.0);
        node.height = percent(100);
    });
    row(0.0).height(10.0).fill(CONTROL, 5.0).child(filled)
}

pub(crate) fn facing_arrow(facing: Facing) -> &'static str {
    ["↑", "→", "↓", "←"][facing as usize]
}

pub(crate) fn on_off(on: bool) -> MessageId {
    if on { tr!("switch-on") } else { tr!("switch-off") }
}
