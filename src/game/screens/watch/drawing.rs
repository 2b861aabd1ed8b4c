//! The viewer's meddling with the autopilot: walls, and the places of the robot and its dock.

use bevy::prelude::*;

use crate::game::base::{PerScreen, Screen};
use crate::game::controls::BoardTouched;
use crate::game::screens::playback::{Playback, Programme};
use crate::game::screens::tools::{self, Stroke, Tool};
use crate::rules::Level;
use crate::sim::Actors;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<Drawing>().add_observer(draw.run_if(in_state(Screen::Watch)));
}

#[derive(Resource, Default)]
struct Drawing(Option<Stroke>);

fn draw(
    touch: On<BoardTouched>,
    actors: Actors,
    mut drawing: ResMut<Drawing>,
    mut playback: ResMut<Playback>,
) {
    if matches!(playback.programme, Programme::Replay { .. }) {
        return;
    }
    let mut before = Level { tip: None, par: None, ..Level::clone(&playback.level) };
    if playback.is_ready() {
        // It plans again from where it stands.
        before.start.robot = actors.robot();
    }
    let mut level = before.clone();
    tools::apply(&mut level, &mut drawing.0, Tool::Wall, *touch);
    playback.held = matches!(drawing.0, Some(Stroke::Hold(Tool::Robot) | Stroke::Put(Tool::Robot)));
    if level != before {
        playback.replan(Level { name: Some("Your maze".into()), ..level });
    }
}
