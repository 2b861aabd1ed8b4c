//! Numbers on the board: the rulers along its edges, and the distances in its cells.

use bevy::prelude::*;

use super::autopilot::Autopilot;
use crate::game::frame::{GameSystems, OnScreen, Screen};
use crate::game::screens::playback::Timeline;
use crate::game::ui::theme::BACKGROUND;
use crate::game::ui::{Insets, Layer, Ui, label, over_board, row};
use crate::game::view::{BoardViewport, centre, centred_on};
use crate::localization::tr;
use crate::rules::{Cell, Facing, Pose};
use crate::sim::{Actors, Pathfinder};

/// The smallest cell, in the units of the widgets, that has room for a distance.
const MIN_CELL_FOR_ONE_NUMBER: f32 = 16.0;
/// The smallest cell that has room for a distance for each of the four facings.
const MIN_CELL_FOR_FOUR_NUMBERS: f32 = 52.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_rulers, draw_distances.run_if(resource_exists::<Autopilot>))
            .in_set(GameSystems::Describe)
            .in_set(OnScreen(Screen::Watch)),
    );
}

/// Numbers the rows and the columns beside the board, or along the edge of the view where the board
/// goes on past it. Where cells are small, only some of them get a number.
fn draw_rulers(viewport: Res<BoardViewport>, scale: Res<UiScale>, mut ui: ResMut<Ui>) {
    let side = viewport.cell_size() / scale.0;
    let area = viewport.area();
    let corner = (viewport.to_window(Vec2::new(-0.3, 0.3)) - Vec2::new(12.0, 8.0) * scale.0)
        .max(area.min + Vec2::new(13.0, 8.0) * scale.0);
    // The rows come first and are numbered along y, which is axis 1. The columns follow, along x.
    for (axis, lines) in [1, 0].into_iter().zip(viewport.lines()) {
        let number_size =
            if axis == 1 { 15.0 } else { 8.0 * lines.end.to_string().len() as f32 + 3.0 };
        let interval = [1, 2, 5, 10, 20, 50, 100, 200]
            .into_iter()
            .find(|&interval| f32::from(interval) * side >= number_size)
            .unwrap_or(500);
        for line in lines.filter(|line| (line + 1) % interval == 0) {
            let mut at = corner;
            at[axis] = viewport.to_window(centre(Cell::new(line, line)))[axis];
            if area.inflate(-7.0 * scale.0).contains(at) {
                let number =
                    row(0.0).fill(BACKGROUND, 3.0).child(label((line + 1).to_string(), 10.0).dim());
                ui.show(Layer::Board, centred_on(at / scale.0, Vec2::new(28.0, 14.0), number));
            }
        }
    }
}

fn draw_distances(
    autopilot: Res<Autopilot>,
    timeline: Res<Timeline>,
    pathfinder: Res<Pathfinder>,
    viewport: Res<BoardViewport>,
    scale: Res<UiScale>,
    insets: Res<Insets>,
    actors: Actors,
    mut ui: ResMut<Ui>,
) {
    let side = viewport.cell_size() / scale.0;
    if !autopilot.display.numbers {
        return;
    }
    if side < MIN_CELL_FOR_ONE_NUMBER {
        let advice = row(0.0)
            .pad(12.0, 6.0)
            .fill(BACKGROUND, 8.0)
            .child(label(tr!("autopilot-zoom-for-numbers"), 14.0));
        ui.show(Layer::Tooltip, over_board(*insets, true, advice));
        return;
    }
    let mut show = |at: Vec2, distance: u32, size: f32| {
        let number = row(0.0)
            .pad(size / 8.0, 0.0)
            .fill(BACKGROUND.with_alpha(0.85), 4.0)
            .child(label(distance.to_string(), size).bold());
        let at = viewport.to_window(at);
        if viewport.area().inflate(-10.0 * scale.0).contains(at) {
            ui.show(Layer::Board, centred_on(at / scale.0, Vec2::new(44.0, 18.0), number));
        }
    };
    for cell in viewport.cells() {
        let known = Facing::ALL
            .map(|facing| Pose::new(cell, facing))
            .map(|pose| Some((pose, autopilot.distance(pose, &timeline, &pathfinder)?)));
        let known = known.into_iter().flatten();
        // The robot's and the dock's cells show the number for their own facing, which is the answer.
        let own_pose =
            actors.robot().into_iter().chain(actors.dock()).find(|pose| pose.cell == cell);
        if side >= MIN_CELL_FOR_FOUR_NUMBERS {
            for (pose, distance) in known {
                show(centre(cell).lerp(centre(pose.ahead(1)), 0.29), distance, 11.0);
            }
        } else if let Some(least) = known
            .filter(|&(pose, _)| own_pose.is_none_or(|own_pose| own_pose == pose))
            .map(|(_, distance)| distance)
            .min()
        {
            show(centre(cell), least, distance_font_size(side));
        }
    }
}

/// The size of a single distance in a cell with this side.
fn distance_font_size(side: f32) -> f32 {
    if side < 22.0 {
        8.0
    } else if side < 32.0 {
        10.0
    } else {
        13.0
    }
}
