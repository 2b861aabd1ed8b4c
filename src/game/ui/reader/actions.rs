//! Lets a screen reader focus, press and adjust the widgets.

use accesskit::{Action, ActionData, ActionRequest, Node, Role};
use bevy::a11y::AccessibilityNode;
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;

use crate::game::events::AnyEvent;
use crate::game::ui::hotspots::{Hotspot, Hotspots};
use crate::game::ui::stack::MenuStack;
use crate::game::ui::widget::WidgetDrag;

/// A screen reader asks for something to be done to a widget.
#[derive(Event, Clone, Deref)]
pub(crate) struct ReaderAction(pub(crate) ActionRequest);

impl ReaderAction {
    /// Bevy makes the ID of a node from its entity.
    pub(super) fn is_for(&self, entity: Entity) -> bool {
        self.target_node.0 == entity.to_bits()
    }
}

/// What a reader can do with a widget.
fn actions_of(spot: &Hotspot, role: Role) -> Vec<Action> {
    use Action::*;
    let behaviour = &spot.behaviour;
    let own: &[Action] = match role {
        Role::TextInput => &[SetValue, ReplaceSelectedText, SetTextSelection],
        Role::Slider => &[SetValue, Increment, Decrement],
        Role::SpinButton => &[Click, Increment, Decrement],
        _ if behaviour.press.is_some() || behaviour.click.is_some() => &[Click],
        _ => &[],
    };
    own.iter().copied().chain(spot.is_focusable.then_some(Focus)).collect()
}

pub(super) fn offer_actions(hotspots: Res<Hotspots>, mut nodes: Query<&mut AccessibilityNode>) {
    for spot in &hotspots.spots {
        let Ok(mut node) = nodes.get_mut(spot.entity) else { continue };
        for action in actions_of(spot, node.role()) {
            node.add_action(action);
        }
    }
}

/// A request is ignored if its widget has gone meanwhile, or a menu has covered it.
pub(super) fn carry_out(
    request: On<ReaderAction>,
    hotspots: Res<Hotspots>,
    nodes: Query<&AccessibilityNode>,
    parents: Query<&ChildOf>,
    mut menus: ResMut<MenuStack>,
    mut focus: ResMut<InputFocus>,
    mut commands: Commands,
) {
    let Some(spot) = hotspots.spots.iter().find(|spot| request.is_for(spot.entity)) else { return };
    let Ok(node) = nodes.get(spot.entity) else { return };
    let is_hidden = |ancestor| nodes.get(ancestor).is_ok_and(|node| node.is_hidden());
    if !node.supports_action(request.action) || parents.iter_ancestors(spot.entity).any(is_hidden) {
        return;
    }
    if let Some(place) = hotspots.focusable().position(|other| other.entity == spot.entity) {
        focus.set(spot.entity, FocusCause::Navigated);
        menus.remember_focus(Some(place));
    }
    if let Some(event) = event_for(&request, spot, node) {
        event.trigger(&mut commands);
    }
}

/// The event that a request sets off.
fn event_for(request: &ActionRequest, spot: &Hotspot, node: &Node) -> Option<AnyEvent> {
    let behaviour = &spot.behaviour;
    // This is a drag on a slider that is one pixel long for each of its places.
    let slide_to = |place: f64| {
        let widget_size = Vec2::splat(node.max_numeric_value()?.max(1.0) as f32);
        let drag = WidgetDrag { offset: Vec2::X * place as f32, widget_size, is_start: true };
        behaviour.drag.as_ref().map(|handler| handler(drag))
    };
    let step = |step: i32| match node.numeric_value() {
        Some(place) => slide_to(place + f64::from(step)),
        None => behaviour.adjust.as_ref().map(|handler| handler(step)),
    };
    match (request.action, &request.data) {
        (Action::Click, _) => behaviour.click.clone().or(behaviour.press.clone()),
        (Action::Increment, _) => step(1),
        (Action::Decrement, _) => step(-1),
        (Action::SetValue, &Some(ActionData::NumericValue(place))) => slide_to(place),
        _ => None,
    }
}
