//! Turns a widget's role, label and state into the node that AccessKit shows to a screen reader.

use accesskit::{Node, Role, Toggled};
use bevy::a11y::AccessibilityNode;
use bevy::ecs::system::EntityCommands;
use bevy::ecs::world::EntityWorldMut;

use super::widget::{Semantics, WidgetState};
use crate::localization::Language;

/// Whether a reader is told the value of a node with this role. A button has none, and on Linux only
/// a number is a value. Such a widget's value becomes its description.
fn shows_value(role: Role) -> bool {
    role == Role::TextInput || (role == Role::SpinButton && !cfg!(target_os = "linux"))
}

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
        WidgetState::Value(value) if shows_value(semantics.role) => {
            node.set_value(language.text(value))
        }
        WidgetState::Value(value) => node.set_description(language.text(value)),
        &WidgetState::Place { place, end } => {
            node.set_numeric_value(place as f64);
            node.set_min_numeric_value(0.0);
            node.set_max_numeric_value(end as f64);
            node.set_numeric_value_step(1.0);
        }
        WidgetState::Disabled => node.set_disabled(),
        WidgetState::Decorative => node.set_hidden(),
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
