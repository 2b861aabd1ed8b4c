//! Where the widgets that do something are, and how the pointer and the focus reach them.

use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::stack::Menus;
use super::widget::{Behaviour, Handler};
use crate::game::base::{Cues, Sound};
use crate::rules::{Cell, Keypad};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hotspots>().add_observer(use_focus);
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

/// A way to reach a widget or to use it.
#[derive(Event, Clone, Copy)]
pub(in crate::game) enum Focus {
    /// To the nearest stop in a direction, wrapping round. Left and right turn a chooser instead.
    Move(Keypad),
    Cycle {
        backwards: bool,
    },
    /// To the stop at a point, if there is one.
    Point(Vec2),
    /// Uses the stop that has the focus.
    Press,
    /// Uses the widget at a point.
    Click(Vec2),
}

fn use_focus(
    focus: On<Focus>,
    hotspots: Res<Hotspots>,
    mut menus: ResMut<Menus>,
    mut cues: ResMut<Cues>,
    mut commands: Commands,
) {
    let focused = menus.focus().and_then(|index| hotspots.stops().nth(index));
    let event = match (*focus, focused) {
        (Focus::Click(point), _) => hotspots
            .at(point)
            .and_then(|spot| spot.behaviour.click.clone().or_else(|| spot.behaviour.press.clone())),
        (Focus::Point(point), _) => {
            return menus.set_focus(hotspots.stops().position(|spot| spot.rect.contains(point)));
        }
        (_, None) => None,
        (Focus::Press, Some(spot)) => spot.behaviour.press.clone(),
        (Focus::Cycle { backwards }, _) => {
            let count = hotspots.stops().count();
            let step = if backwards { count - 1 } else { 1 };
            let next = menus.focus().map(|index| (index + step) % count);
            return menus.set_focus(next);
        }
        (Focus::Move(key), Some(spot)) => match (key.from(Cell::default()), &spot.behaviour.adjust)
        {
            (Cell { row: 0, col }, Some(adjust)) => Some(adjust(col.into())),
            (step, _) => return menus.set_focus(hotspots.neighbour(spot.rect, step)),
        },
    };
    if let Some(event) = event {
        if menus.is_open() {
            cues.play(Sound::Select);
        }
        event.trigger(&mut commands);
    }
}

impl Hotspots {
    /// The index of the stop that a straight `step` leads to.
    fn neighbour(&self, from: Rect, step: Cell) -> Option<usize> {
        if step.row != 0 && step.col != 0 {
            return None;
        }
        let ahead = Vec2::new(step.col.into(), step.row.into());
        let cost = |to: Rect| {
            let offset = to.center() - from.center();
            let along = offset.dot(ahead);
            let apart = offset.abs() - to.half_size() - from.half_size();
            let gap = (apart.dot(ahead.perp().abs()) + 1.0).max(0.0);
            let cost = along + gap * 8.0 + offset.dot(ahead.perp()).abs() * 0.01;
            // Sideways it stays in its row. Those behind come last, the farthest first.
            (along.abs() > 2.0 && (step.row != 0 || gap == 0.0))
                .then_some((along < 0.0, cost as i32))
        };
        let costs =
            self.stops().enumerate().filter_map(|(index, to)| Some((cost(to.rect)?, index)));
        costs.min().map(|(_, index)| index)
    }
}
