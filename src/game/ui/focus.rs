//! The focus of a menu, which is Bevy's `InputFocus`: how it moves, and what using it does.

use bevy::input_focus::directional_navigation::{
    DirectionalNavigation, DirectionalNavigationMap, DirectionalNavigationPlugin,
};
use bevy::input_focus::tab_navigation::{NavAction, TabNavigation};
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::math::CompassOctant;
use bevy::prelude::*;

use super::hotspots::{Hotspot, Hotspots};
use super::stack::{MenuStack, PageKind};
use super::styling::outline;
use super::theme::{ACCENT, TEXT};
use super::tree::UpdateWidgetEntities;
use crate::game::audio::{Sound, SoundQueue};
use crate::game::controls::MousePointer;
use crate::rules::Keypad;
use crate::storage::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(DirectionalNavigationPlugin).add_observer(handle_input);
    app.add_systems(
        Update,
        (keep_focus_in_menu, draw_outlines)
            .chain()
            .after(super::tree::update_entities)
            .in_set(UpdateWidgetEntities),
    );
    app.add_systems(PostUpdate, link_neighbours.after(super::hotspots::measure_hotspots));
}

/// An input for the widgets, from any device.
#[derive(Event, Clone, Copy)]
pub(crate) enum WidgetInput {
    /// Moves the focus, wrapping round at the ends. On a chooser, left and right change its value.
    Navigate(Keypad),
    /// Moves the focus in reading order.
    Tab { backwards: bool },
    /// The pointer is at this point. It takes the focus along.
    Hover(Vec2),
    /// Uses the widget that has the focus.
    Press,
    /// Uses the widget at this point.
    Click(Vec2),
}

fn handle_input(
    input: On<WidgetInput>,
    hotspots: Res<Hotspots>,
    mut menus: ResMut<MenuStack>,
    mut navigation: DirectionalNavigation,
    tabs: TabNavigation,
    mut sounds: ResMut<SoundQueue>,
    mut commands: Commands,
) {
    let focused = hotspots.focusable().find(|spot| Some(spot.entity) == navigation.focus.get());
    let mut event = None;
    match *input {
        WidgetInput::Press => event = focused.and_then(|spot| spot.behaviour.press.clone()),
        WidgetInput::Click(point) => {
            let behaviour = hotspots.at(point).map(|spot| &spot.behaviour);
            event = behaviour.and_then(|found| found.click.clone().or(found.press.clone()));
        }
        // A text field keeps the focus, and so its caret, wherever the pointer goes.
        WidgetInput::Hover(_) if menus.top_kind() == Some(PageKind::Typing) => {}
        WidgetInput::Hover(point) => {
            if let Some(spot) = hotspots.focusable().find(|spot| spot.rect.contains(point))
                && navigation.focus.get() != Some(spot.entity)
            {
                navigation.focus.set(spot.entity, FocusCause::Navigated);
            }
        }
        WidgetInput::Tab { backwards } => {
            let action = if backwards { NavAction::Previous } else { NavAction::Next };
            if let Ok(next) = tabs.navigate(&navigation.focus, action) {
                navigation.focus.set(next, FocusCause::Navigated);
            }
        }
        WidgetInput::Navigate(key) => {
            match (key, focused.and_then(|spot| spot.behaviour.adjust.as_ref())) {
                (Keypad::Left, Some(adjust)) => event = Some(adjust(-1)),
                (Keypad::Right, Some(adjust)) => event = Some(adjust(1)),

                _ => {
                    if let Some(direction) = straight_direction(key) {
                        // This fails where there is no neighbour, and then the focus stays.
                        _ = navigation.navigate(direction);
                    }
                }
            }
        }
    }
    menus.remember_focus(
        hotspots.focusable().position(|spot| Some(spot.entity) == navigation.focus.get()),
    );
    if let Some(event) = event {
        if menus.is_open() {
            sounds.play(Sound::Select);
        }
        event.trigger(&mut commands);
    }
}

fn straight_direction(key: Keypad) -> Option<CompassOctant> {
    match key {
        Keypad::Up => Some(CompassOctant::North),
        Keypad::Down => Some(CompassOctant::South),
        Keypad::Left => Some(CompassOctant::West),
        Keypad::Right => Some(CompassOctant::East),
        _ => None,
    }
}

/// When the focused widget is gone, gives the focus to the widget that now has its place in the
/// page. A page that has just opened gives it to the widget that it prefers.
fn keep_focus_in_menu(
    hotspots: Res<Hotspots>,
    mut menus: ResMut<MenuStack>,
    mut focus: ResMut<InputFocus>,
) {
    let widgets: Vec<_> = hotspots.focusable().collect();
    let index = widgets
        .iter()
        .position(|spot| Some(spot.entity) == focus.get())
        .or(menus.remembered_focus())
        .or(widgets.iter().position(|spot| spot.behaviour.preferred))
        .unwrap_or(0);
    let wanted = widgets.get(index).or(widgets.last()).map(|spot| spot.entity);
    if wanted.is_some() {
        menus.remember_focus(Some(index));
    }
    if wanted != focus.get() {
        match wanted {
            Some(entity) => focus.set(entity, FocusCause::Navigated),
            None => focus.clear(),
        }
    }
}

/// Outlines the widget that has the focus and, outside a menu, the button under the pointer.
fn draw_outlines(
    hotspots: Res<Hotspots>,
    focus: Res<InputFocus>,
    pointer: Res<MousePointer>,
    settings: Res<Settings>,
    outlines: Query<&Outline>,
    mut commands: Commands,
) {
    for spot in hotspots.spots.iter().filter(|spot| spot.behaviour.press.is_some()) {
        let has_focus = focus.get() == Some(spot.entity);
        let color = if has_focus {
            Some(ACCENT)
        } else if pointer.widget == Some(spot.entity) && !spot.is_focusable {
            spot.own_outline.or(Some(TEXT.with_alpha(0.35)))
        } else {
            spot.own_outline
        };
        // The focus stands a little apart, so that it also shows round a bright button.
        let offset = px(if has_focus { 2 } else { 0 });
        let wanted = color.map(|color| Outline { offset, ..outline(color, &settings) });
        if wanted.as_ref() != outlines.get(spot.entity).ok() {
            match wanted {
                Some(wanted) => commands.entity(spot.entity).insert(wanted),
                None => commands.entity(spot.entity).remove::<Outline>(),
            };
        }
    }
}

/// Tells Bevy's navigation which widget lies in each direction. Left and right loop through a row.
/// Up and down go to the nearest widget of the next row, and loop from the last row to the first.
fn link_neighbours(hotspots: Res<Hotspots>, mut map: ResMut<DirectionalNavigationMap>) {
    let mut widgets: Vec<_> = hotspots.focusable().collect();
    widgets.sort_by(|a, b| a.rect.center().y.total_cmp(&b.rect.center().y));
    let mut rows: Vec<_> = widgets
        .chunk_by(|upper, lower| lower.rect.center().y < upper.rect.max.y)
        .map(<[_]>::to_vec)
        .collect();
    for row in &mut rows {
        row.sort_by(|a, b| a.rect.min.x.total_cmp(&b.rect.min.x));
    }

    map.clear();
    for (index, row) in rows.iter().enumerate() {
        let entities: Vec<_> = row.iter().map(|spot| spot.entity).collect();
        map.add_looping_edges(&entities, CompassOctant::East);
        let above = &rows[(index + rows.len() - 1) % rows.len()];
        let below = &rows[(index + 1) % rows.len()];
        for from in row {
            for (direction, other_row) in
                [(CompassOctant::North, above), (CompassOctant::South, below)]
            {
                // Rounding to 8 pixels makes two equally near widgets tie, and the left one wins.
                let distance = |to: &&&Hotspot| {
                    ((to.rect.center().x - from.rect.center().x).abs() / 8.0).round() as u32
                };
                if let Some(to) = other_row.iter().min_by_key(distance) {
                    map.add_edge(from.entity, to.entity, direction);
                }
            }
        }
    }
}
