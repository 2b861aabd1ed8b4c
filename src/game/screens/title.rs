//! The title: a small game that plays itself beside the main menu.

use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::playback::Playback;
use crate::formats::read_text;
use crate::game::base::{Enter, GameSystems, PerScreen, Screen};
use crate::game::flow::{Opening, Reel};
use crate::game::ui::{Menus, Mode};
use crate::storage::Settings;

/// The seconds after the last input at which the scene rests, so that an idle game uses no CPU.
const SCENE_SECONDS: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<LastInput>().add_observer(open);
    app.add_systems(
        Update,
        play_for_a_while.in_set(GameSystems::Observe).run_if(in_state(Screen::Title)),
    );
}

/// When a key or the mouse was last used here.
#[derive(Resource, Default)]
struct LastInput(Option<f32>);

fn open(opening: On<Opening>, mut commands: Commands) {
    if let Opening::Title = *opening {
        commands.queue(Enter(Screen::Title));
        let scene = read_text("title.toml", include_str!("../../../assets/title.toml"))
            .expect("a test plays the title's scene");
        commands
            .insert_resource(Playback::backdrop(Reel::of_keys(scene.level.into(), &scene.moves)));
    }
}

fn play_for_a_while(
    mut events: MessageReader<WindowEvent>,
    mut last_input: ResMut<LastInput>,
    (time, menus, settings): (Res<Time<Real>>, Res<Menus>, Res<Settings>),
    mut playback: ResMut<Playback>,
) {
    let is_input =
        |event: &&_| matches!(event, WindowEvent::KeyboardInput(_) | WindowEvent::CursorMoved(_));
    last_input.0.take_if(|_| events.read().filter(is_input).count() > 0);
    let idle = time.elapsed_secs() - *last_input.0.get_or_insert(time.elapsed_secs());
    playback.playing =
        idle < SCENE_SECONDS && !settings.reduced_motion && menus.mode() == Some(Mode::Root);
}
