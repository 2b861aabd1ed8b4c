//! Skips drawing the background of the panel and the bars where that would change nothing.
//!
//! The window is cleared to their colour, and filling that large area again is slow in software.

use bevy::prelude::*;

use super::still_pictures::{StillPanel, track_panel_changes};
use crate::game::frame::GameSystems;
use crate::game::ui::{Insets, Layer};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, skip_fills.after(track_panel_changes).in_set(GameSystems::Present));
}

/// Marks a panel or a bar whose background has the window's clear colour.
#[derive(Component)]
struct HasClearColor;

fn skip_fills(
    layers: Query<(&Layer, &Children)>,
    mut widgets: Query<(&Node, &mut BackgroundColor, Has<HasClearColor>)>,
    clear_color: Res<ClearColor>,
    insets: Res<Insets>,
    still_panel: Res<StillPanel>,
    mut commands: Commands,
) {
    for (_, children) in
        layers.iter().filter(|(layer, _)| matches!(layer, Layer::Bar | Layer::Panel))
    {
        for &entity in children {
            let Ok((node, mut background, is_marked)) = widgets.get_mut(entity) else { continue };
            if !is_marked {
                if node.position_type != PositionType::Absolute || background.0 != clear_color.0 {
                    continue;
                }
                commands.entity(entity).insert(HasClearColor);
            }
            // The panel must be opaque while a picture of it is taken.
            let is_needed = insets.covers_board || still_panel.entity() == Some(entity);
            background.set_if_neq(BackgroundColor(if is_needed {
                clear_color.0
            } else {
                Color::NONE
            }));
        }
    }
}
