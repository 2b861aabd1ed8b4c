//! The title: a small game that plays itself beside the main menu.

use bevy::prelude::*;

use super::playback::{ReplayPlayer, Timeline};
use crate::formats::parse_level_file;
use crate::game::frame::{ChangeScreen, GameSystems, IdleTime, OnScreen, Screen};
use crate::game::levels::LevelWithOrigin;
use crate::game::navigation::{OpenTitle, Replay};
use crate::game::ui::{MenuStack, PageKind};
use crate::storage::Settings;

/// The scene pauses this many seconds after the last input, so that an idle game uses no CPU.
const SCENE_SECONDS: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open);
    app.add_systems(
        Update,
        pause_scene_when_idle.in_set(GameSystems::Observe).in_set(OnScreen(Screen::Title)),
    );
}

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
    idle: Res<IdleTime>,
    menus: Res<MenuStack>,
    settings: Res<Settings>,
    mut timeline: ResMut<Timeline>,
) {
    timeline.is_playing = idle.seconds < SCENE_SECONDS
        && !settings.reduced_motion
        && menus.top_kind() == Some(PageKind::Root);
}
