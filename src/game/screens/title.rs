//! The title: a small game that plays itself beside the main menu.

use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::playback::{ReplayPlayer, Timeline};
use crate::formats::parse_level_file;
use crate::game::frame::{ChangeScreen, GameSystems, OnScreen, PerScreen, Screen};
use crate::game::levels::LevelWithOrigin;
use crate::game::navigation::{OpenTitle, Replay};
use crate::game::ui::{MenuStack, PageKind};
use crate::storage::Settings;

/// The scene pauses this many seconds after the last input, so that an idle game uses no CPU.
const SCENE_SECONDS: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<LastInput>().add_observer(open);
    app.add_systems(
        Update,
        pause_scene_when_idle.in_set(GameSystems::Observe).in_set(OnScreen(Screen::Title)),
    );
}

/// When a key or the mouse was last used on this screen, in seconds of real time.
#[derive(Resource, Default)]
struct LastInput(Option<f32>);

fn open(_: On<OpenTitle>, mut commands: Commands) {
    commands.queue(ChangeScreen(Screen::Title));
    let scene = parse_level_file("title.toml", include_str!("../../../assets/title.toml"))
        .expect("a test plays the title's scene");
    let replay = Replay::of_keys(LevelWithOrigin::from_file(scene.level), &scene.moves);
    let mut player = ReplayPlayer::new(vec![replay.into()]);
    player.loops = true;
    commands.insert_resource(player);
    commands.init_resource::<Timeline>();
}

fn pause_scene_when_idle(
    mut events: MessageReader<WindowEvent>,
    mut last_input: ResMut<LastInput>,
    time: Res<Time<Real>>,
    menus: Res<MenuStack>,
    settings: Res<Settings>,
    mut timeline: ResMut<Timeline>,
) {
    let is_input =
        |event: &&_| matches!(event, WindowEvent::KeyboardInput(_) | WindowEvent::CursorMoved(_));
    let now = time.elapsed_secs();
    if last_input.0.is_some() && events.read().filter(is_input).count() > 0 {
        last_input.0 = Some(now);
    }
    // Opening the screen counts as the first input.
    let idle = now - *last_input.0.get_or_insert(now);
    timeline.is_playing = idle < SCENE_SECONDS
        && !settings.reduced_motion
        && menus.top_kind() == Some(PageKind::Root);
}
