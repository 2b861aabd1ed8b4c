//! Turns a widget's role, label and state into the node that AccessKit shows to a screen reader.

use accesskit::{Node, Role, Toggled};
use bevy::a11y::AccessibilityNode;
use bevy::ecs::system::EntityCommands;
use bevy::ecs::world::EntityWorldMut;

use super::widget::{Semantics, WidgetState};
use crate::localization::Language;

/// Gives `entity` the role, the label and the state of `semantics`.
pub(super) fn set_accessibility_node(
    semantics: &Semantics,
    language: &Language,
    entity: &mut EntityCommands,
) {
    let mut node = Node::new(semantics.role);
    match &semantics.label {
        // AccessKit wants the text of a plain label as its value.
        Some(text) if semantics.role == Role::Label => node.set_value(language.text(text)),
        Some(label) => node.set_label(language.text(label)),
        None => {}
    }
    match &semantics.state {
        WidgetState::None => {}
        WidgetState::On(is_on) => node.set_toggled(Toggled::from(*is_on)),
        WidgetState::Value(value) => node.set_value(language.text(value)),
        WidgetState::Share(share) => {
            node.set_numeric_value(f64::from(*share));
            node.set_min_numeric_value(0.0);
            node.set_max_numeric_value(1.0);
        }
        WidgetState::Disabled => node.set_disabled(),
    }
    entity.queue(move |mut entity: EntityWorldMut| {
        // Bevy writes a node's place only when the layout changes, so it is carried over.
        if let Some(old) = entity.get::<AccessibilityNode>() {
            if let Some(bounds) = old.bounds() {
                node.set_bounds(bounds);
            }
            if let Some(&transform) = old.transform() {
                node.set_transform(transform);
            }
        }
        entity.insert(AccessibilityNode(node));
    });
}
