//! Keeps from a screen reader what only decorates, and what lies under a menu.

use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;

use crate::game::ui::stack::MenuStack;
use crate::game::ui::tree::Layer;

/// Bevy calls every node with a sprite an image. A picture that means something has its role on
/// the widget around the sprite.
pub(super) fn hide_decorations(mut sprites: Query<&mut AccessibilityNode, With<ImageNode>>) {
    for mut node in &mut sprites {
        node.set_role(Role::GenericContainer);
        node.clear_label();
    }
}

/// The labels on the cells are always hidden, because the board is described in words.
pub(super) fn hide_covered_layers(
    mut layers: Query<(&Layer, &mut AccessibilityNode)>,
    menus: Res<MenuStack>,
) {
    for (layer, mut node) in &mut layers {
        let is_hidden = match layer {
            Layer::Board => true,
            Layer::Tooltip | Layer::Bar | Layer::Panel => menus.covers_board(),
            Layer::Menu | Layer::Toast => false,
        };
        if is_hidden { node.set_hidden() } else { node.clear_hidden() }
    }
}
