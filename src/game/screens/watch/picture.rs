//! Saves a picture of the board.

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};

use crate::game::base::{Awake, GameSystems, PerScreen, Screen};
use crate::game::controls::Mouse;
use crate::game::flow::{Disk, free_path};
use crate::game::screens::playback::Playback;
use crate::game::ui::{Dialog, DropToast, Toast};
use crate::game::view::Framing;
use crate::words::say;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<Posing>().add_observer(pose);
    // The picture comes back from the graphics card only while frames run.
    app.add_systems(
        Update,
        (|mut awake: ResMut<Awake>| awake.stay()).run_if(any_with_component::<Screenshot>),
    );
    app.add_systems(Update, take.in_set(GameSystems::React).run_if(in_state(Screen::Watch)));
}

#[derive(Event, Clone)]
pub(super) struct SavePicture;

/// The frames until the picture is taken. A menu, a toast and the tooltip must be gone by then.
#[derive(Resource, Default)]
struct Posing(Option<u8>);

fn pose(_: On<SavePicture>, mut posing: ResMut<Posing>, mut commands: Commands) {
    posing.0 = Some(2);
    commands.trigger(DropToast);
}

fn take(
    mut posing: ResMut<Posing>,
    (playback, framing, disk): (Res<Playback>, Res<Framing>, Res<Disk>),
    (window, scale): (Single<&Window>, Res<UiScale>),
    mut mouse: ResMut<Mouse>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let Some(frames) = posing.0 else { return };
    (posing.0, mouse.cell) = (frames.checked_sub(1), None);
    awake.stay();
    if frames > 0 {
        return;
    }
    let corner =
        Vec2::new(playback.level.board.cols().into(), -f32::from(playback.level.board.rows()));
    let with_rulers = Rect::from_corners(framing.to_window(Vec2::ZERO), framing.to_window(corner))
        .inflate(framing.cell_size() * 0.3 + 28.0 * scale.0);
    let seen = with_rulers.intersect(framing.area());
    let (from, size) = (
        (seen.min * window.scale_factor()).as_uvec2(),
        (seen.size() * window.scale_factor()).as_uvec2(),
    );
    let path = free_path(&disk.folder.pictures(), &playback.level, "png");
    commands.spawn(Screenshot::primary_window()).observe(
        move |shot: On<ScreenshotCaptured>, mut commands: Commands| {
            let picture = shot.image.clone().try_into_dynamic().map_err(|error| error.to_string());
            match picture.and_then(|picture| {
                picture
                    .crop_imm(from.x, from.y, size.x, size.y)
                    .to_rgb8()
                    .save(&path)
                    .map_err(|error| error.to_string())
            }) {
                Ok(()) => {
                    commands.trigger(Toast::news(say!("shelving-saved", path = path.display())))
                }
                Err(error) => commands.trigger(Dialog::tell(
                    say!("common-nothing-was-saved"),
                    say!("watch-could-not-save", path = path.display(), error),
                )),
            }
        },
    );
}
