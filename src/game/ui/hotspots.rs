//! Where the widgets that do something are, and how the pointer and the focus reach them.

use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::widget::{Behaviour, Handler};
use crate::game::audio::{Cues, Sound};
use crate::game::menus::Menus;
use crate::rules::{Cell, Keypad};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hotspots>();
    app.add_systems(PostUpdate, measure.after(UiSystems::Layout));
}

pub(in crate::game) struct Hotspot {
    pub(super) entity: Entity,
    /// In logical pixels.
    pub(super) rect: Rect,
    /// Whether a menu's focus can stop on it.
    pub(super) is_stop: bool,
    pub(super) behaviour: Behaviour,
}

/// From the back to the front.
#[derive(Resource, Default)]
pub(in crate::game) struct Hotspots(pub(super) Vec<Hotspot>);

impl Hotspots {
    pub(in crate::game) fn at(&self, point: Vec2) -> Option<&Hotspot> {
        self.0.iter().rfind(|spot| spot.rect.contains(point))
    }

    pub(in crate::game) fn slider_at(&self, point: Vec2) -> Option<(Rect, Handler<f32>)> {
        self.at(point).and_then(|spot| Some((spot.rect, spot.behaviour.slide.clone()?)))
    }

    pub(in crate::game) fn move_at(&self, point: Vec2) -> Option<Keypad> {
        self.at(point)?.behaviour.previews
    }

    fn stops(&self) -> impl Iterator<Item = &Hotspot> {
        self.0.iter().filter(|spot| spot.is_stop)
    }
}

fn measure(
    mut hotspots: ResMut<Hotspots>,
    nodes: Query<(&ComputedNode, &UiGlobalTransform)>,
    window: Single<&Window>,
) {
    for spot in &mut hotspots.0 {
        if let Ok((node, transform)) = nodes.get(spot.entity) {
            spot.rect = Rect::from_center_size(
                transform.translation / window.scale_factor(),
                node.size() / window.scale_factor(),
            );
        }
    }
}

fn focused(world: &World) -> Option<&Hotspot> {
    world.resource::<Hotspots>().stops().nth(world.resource::<Menus>().focus()?)
}

fn run<T>(world: &mut World, handler: Option<Handler<T>>, value: T) {
    if let Some(handler) = handler {
        if world.resource::<Menus>().top().is_some() {
            world.resource_mut::<Cues>().play(Sound::Select);
        }
        handler(world, value);
    }
}

pub(in crate::game) fn press_focused(world: &mut World) {
    let press: Option<Handler<()>> = focused(world).and_then(|spot| spot.behaviour.press.clone());
    run(world, press, ());
}

pub(in crate::game) fn press_at(world: &mut World, point: Vec2) {
    let Some(Hotspot { rect, behaviour, .. }) = world.resource::<Hotspots>().at(point) else {
        return;
    };
    // The `‹` of a chooser is just left of its value, which fills the right end.
    let on_left_arrow: bool = point.x < rect.max.x - rect.height() * 2.2;
    match behaviour.adjust.clone() {
        Some(adjust) => run(world, Some(adjust), if on_left_arrow { -1 } else { 1 }),
        None => run(world, behaviour.press.clone(), ()),
    }
}

pub(in crate::game) fn focus_at(world: &mut World, point: Vec2) {
    let index: Option<usize> =
        world.resource::<Hotspots>().stops().position(|spot| spot.rect.contains(point));
    world.resource_mut::<Menus>().set_focus(index);
}

pub(in crate::game) fn cycle_focus(world: &mut World, backwards: bool) {
    let count: usize = world.resource::<Hotspots>().stops().count().max(1);
    let next = world
        .resource::<Menus>()
        .focus()
        .map(|index| (index + if backwards { count - 1 } else { 1 }) % count);
    world.resource_mut::<Menus>().set_focus(next);
}

/// Moves to the nearest stop in a direction, wrapping round. Left and right turn a chooser instead.
pub(in crate::game) fn move_focus(world: &mut World, key: Keypad) {
    let Some(from) = focused(world) else { return };
    let step: Cell = key.from(Cell::default());
    if let (0, adjust @ Some(_)) = (step.row, from.behaviour.adjust.clone()) {
        return run(world, adjust, step.col.into());
    }
    if step.row != 0 && step.col != 0 {
        return;
    }
    let ahead = Vec2::new(step.col.into(), step.row.into());
    let cost = |spot: &Hotspot| {
        let along: f32 = (spot.rect.center() - from.rect.center()).dot(ahead);
        let offset: Vec2 = spot.rect.center() - from.rect.center();
        let gap: f32 = ((offset.abs() - spot.rect.half_size() - from.rect.half_size())
            .dot(ahead.perp().abs())
            + 1.0)
            .max(0.0);
        let cost: f32 = along + gap * 8.0 + offset.dot(ahead.perp()).abs() * 0.01;
        // Sideways it stays in its row. Those behind come last, the farthest first.
        (along.abs() > 2.0 && (step.row != 0 || gap == 0.0)).then_some((along < 0.0, cost as i32))
    };
    let stops = world.resource::<Hotspots>().stops().enumerate();
    let best: Option<usize> =
        stops.filter_map(|(index, spot)| Some((cost(spot)?, index))).min().map(|(_, index)| index);
    world.resource_mut::<Menus>().set_focus(best);
}
