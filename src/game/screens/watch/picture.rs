//! Saves a picture of the board.

use std::path::Path;

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};

use crate::game::controls::MousePointer;
use crate::game::frame::{GameSystems, OnScreen, PerScreen, Redraw, Screen};
use crate::game::saving::{Saves, file_stem};
use crate::game::ui::{Dialog, DropToast, Toast};
use crate::game::view::BoardViewport;
use crate::localization::tr;
use crate::sim::LoadedLevel;
use crate::storage::free_path;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<PictureCountdown>().add_observer(start_countdown);
    // The picture comes back from the graphics card only while frames run.
    app.add_systems(
        Update,
        (|mut redraw: ResMut<Redraw>| redraw.request()).run_if(any_with_component::<Screenshot>),
    );
    app.add_systems(
        Update,
        take_picture.in_set(GameSystems::React).in_set(OnScreen(Screen::Watch)),
    );
}

/// Saves the visible part of the board, and the strip below it, as a PNG file.
#[derive(Event, Clone)]
pub(super) struct SavePicture;

/// The frames until the picture is taken. A menu, a toast and the tooltip must be gone by then.
#[derive(Resource, Default)]
struct PictureCountdown(Option<u8>);

fn start_countdown(
    _: On<SavePicture>,
    mut countdown: ResMut<PictureCountdown>,
    mut commands: Commands,
) {
    countdown.0 = Some(2);
    commands.trigger(DropToast);
}

fn take_picture(
    mut countdown: ResMut<PictureCountdown>,
    level: Res<LoadedLevel>,
    viewport: Res<BoardViewport>,
    saves: Res<Saves>,
    window: Single<&Window>,
    scale: Res<UiScale>,
    mut mouse: ResMut<MousePointer>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    let Some(frames) = countdown.0 else { return };
    countdown.0 = frames.checked_sub(1);
    mouse.cell = None;
    redraw.request();
    if frames > 0 {
        return;
    }
    let corner = Vec2::new(level.board.cols().into(), -f32::from(level.board.rows()));
    let with_rulers =
        Rect::from_corners(viewport.to_window(Vec2::ZERO), viewport.to_window(corner))
            .inflate(viewport.cell_size() * 0.5 + 28.0 * scale.0);
    let seen = with_strip(with_rulers, viewport.area(), window.height());
    let from = (seen.min * window.scale_factor()).as_uvec2();
    let size = (seen.size() * window.scale_factor()).as_uvec2();
    let path = free_path(&saves.folder.pictures(), &file_stem(&level), "png");
    commands.spawn(Screenshot::primary_window()).observe(
        move |shot: On<ScreenshotCaptured>, mut commands: Commands| match save_cropped(
            &shot.image,
            from,
            size,
            &path,
        ) {
            Ok(()) => commands.trigger(Toast::news(tr!("file-saved", path = path.display()))),
            Err(error) => commands.trigger(Dialog::tell(
                tr!("file-not-saved-title"),
                tr!("autopilot-picture-failed", path = path.display(), error),
            )),
        },
    );
}

/// The part of `board` that is in `area`. If a strip lies between the area and the bottom of the
/// window, that is added.
fn with_strip(board: Rect, area: Rect, window_height: f32) -> Rect {
    let seen = board.intersect(area);
    let strip = Rect::new(area.min.x, area.max.y, area.max.x, window_height);
    if strip.height() < 1.0 { seen } else { seen.union(strip) }
}

/// Saves the part of `image` that has its top left corner at `from`.
fn save_cropped(image: &Image, from: UVec2, size: UVec2, path: &Path) -> Result<(), String> {
    let picture = image.clone().try_into_dynamic().map_err(|error| error.to_string())?;
    let cropped = picture.crop_imm(from.x, from.y, size.x, size.y);
    cropped.to_rgb8().save(path).map_err(|error| error.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_has_the_whole_strip_if_there_is_one() {
        let (board, area) =
            (Rect::new(200.0, 150.0, 400.0, 350.0), Rect::new(0.0, 70.0, 600.0, 500.0));
        assert_eq!(with_strip(board, area, 500.0), board);
        assert_eq!(with_strip(board, area, 630.0), Rect::new(0.0, 150.0, 600.0, 630.0));
    }
}
