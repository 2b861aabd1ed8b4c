//! The title: the main menu, with the autopilot touring behind it.

use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::{Screen, watch};
use crate::game::GameSystems;
use crate::game::menus::{self, Menu, Menus};
use crate::game::platform::Caption;
use crate::storage::Settings;

/// The seconds after the last input at which the tour rests, so that an idle game uses no CPU.
const TOUR_SECONDS: f64 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        tour_for_a_while.in_set(GameSystems::Observe).run_if(in_state(Screen::Title)),
    );
}

pub(in crate::game) fn open(world: &mut World) {
    watch::start_backdrop(world);
    Screen::Title.enter(world);
    world.insert_resource(Caption::default());
    menus::open(world, Menu::Title);
}

fn tour_for_a_while(
    mut events: MessageReader<WindowEvent>,
    mut last_input: Local<f64>,
    (time, menus, settings): (Res<Time<Real>>, Res<Menus>, Res<Settings>),
    mut show: ResMut<watch::Show>,
) {
    let now: f64 = time.elapsed_secs_f64();
    if events
        .read()
        .filter(|event| {
            matches!(event, WindowEvent::KeyboardInput(_) | WindowEvent::CursorMoved(_))
        })
        .count()
        > 0
    {
        *last_input = now;
    }
    show.playing = now - *last_input < TOUR_SECONDS
        && !settings.reduced_motion
        && matches!(menus.top(), Some(Menu::Title));
}
