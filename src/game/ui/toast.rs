//! A line of news that takes no input and goes away by itself.

use bevy::prelude::*;

use super::theme::{CARD, DANGER, EDGE, GOLD};
use super::{Layer, Ui, Widget, over_board, row, text};
use crate::game::GameSystems;
use crate::game::jobs::Busy;
use crate::game::platform::Awake;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Toast>();
    app.add_systems(Update, describe.in_set(GameSystems::Describe));
}

#[derive(Resource, Default)]
pub(in crate::game) struct Toast {
    pub(in crate::game) text: String,
    is_warning: bool,
    /// Set by the first frame that shows it.
    until: Option<f64>,
}

pub(in crate::game) fn toast(world: &mut World, text: impl Into<String>) {
    world.insert_resource(Toast { text: text.into(), is_warning: false, until: None });
}

pub(in crate::game) fn warn(world: &mut World, text: impl Into<String>) {
    world.insert_resource(Toast { text: text.into(), is_warning: true, until: None });
}

fn describe(
    mut toast: ResMut<Toast>,
    busy: Res<Busy>,
    time: Res<Time<Real>>,
    mut awake: ResMut<Awake>,
    mut ui: ResMut<Ui>,
) {
    let now: f64 = time.elapsed_secs_f64();
    let reading_time: f64 = (1.5 + toast.text.chars().count() as f64 / 20.0).min(8.0);
    let left: f64 = *toast.until.get_or_insert(now + reading_time) - now;
    let (words, edge) = if let Some(label) = busy.label {
        awake.wake_in(0.3);
        (format!("{label} {}", ["·", "· ·", "· · ·"][(now * 3.0) as usize % 3]), GOLD)
    } else if left > 0.0 && !toast.text.is_empty() {
        awake.wake_in(0.5);
        (toast.text.clone(), if toast.is_warning { DANGER } else { EDGE })
    } else {
        return;
    };
    let bubble: Widget =
        row(0.0).pad(16.0, 8.0).fill(CARD, 10.0).outline(edge).child(text(words, 15.0));
    ui.show(Layer::Toast, over_board(true, bubble));
}
