//! Where the widgets that react to the pointer are.
//!
//! `bevy_picking` looks under the pointer once a frame, so two clicks in one slow frame would both
//! land where the second did. The input queue asks this list for each click instead.

use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::theme::UiColor;
use super::widget::{Behaviour, Handler, WidgetDrag};
use crate::rules::Keypad;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hotspots>()
        .add_systems(PostUpdate, measure_hotspots.after(UiSystems::Layout));
}

/// A widget that has a behaviour, and its place in the window.
pub(crate) struct Hotspot {
    pub(crate) entity: Entity,
    /// In logical pixels.
    pub(crate) rect: Rect,
    /// Whether a menu's focus can rest on it.
    pub(super) is_focusable: bool,
    /// The outline that it has without the focus or the pointer.
    pub(super) own_outline: Option<UiColor>,
    pub(super) behaviour: Behaviour,
}

impl Hotspot {
    /// What a drag that starts on it triggers.
    pub(crate) fn drag_handler(&self) -> Option<Handler<WidgetDrag>> {
        self.behaviour.drag.clone()
    }

    /// The move that is previewed while the pointer is on it.
    pub(crate) fn previewed_move(&self) -> Option<Keypad> {
        self.behaviour.previewed_move
    }
}

/// The hotspots of the last frame.
#[derive(Resource, Default)]
pub(crate) struct Hotspots {
    /// From the back to the front.
    pub(super) spots: Vec<Hotspot>,
    /// The [`MenuStack::revision`](super::MenuStack::revision) of the frame that they belong to.
    pub(crate) menu_revision: u64,
}

impl Hotspots {
    /// The frontmost one at a point.
    pub(crate) fn at(&self, point: Vec2) -> Option<&Hotspot> {
        self.spots.iter().rfind(|spot| spot.rect.contains(point))
    }

    /// Those that can take the focus, in the order of the Tab key.
    pub(super) fn focusable(&self) -> impl Iterator<Item = &Hotspot> {
        self.spots.iter().filter(|spot| spot.is_focusable)
    }

    /// The entities of all that can be pressed, clicked or dragged.
    #[cfg(test)]
    pub(crate) fn controls(&self) -> impl Iterator<Item = Entity> {
        let is_control = |spot: &&Hotspot| {
            let Behaviour { press, click, drag, .. } = &spot.behaviour;
            press.is_some() || click.is_some() || drag.is_some()
        };
        self.spots.iter().filter(is_control).map(|spot| spot.entity)
    }
}

/// Copies the result of Bevy's layout into the hotspots.
pub(super) fn measure_hotspots(
    mut hotspots: ResMut<Hotspots>,
    nodes: Query<(&ComputedNode, &UiGlobalTransform)>,
    window: Single<&Window>,
) {
    let scale = window.scale_factor();
    for spot in &mut hotspots.spots {
        if let Ok((node, transform)) = nodes.get(spot.entity) {
            spot.rect = Rect::from_center_size(transform.translation / scale, node.size() / scale);
        }
    }
}
