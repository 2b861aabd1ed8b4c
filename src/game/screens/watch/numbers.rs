//! Numbers on the board: the rulers along its edges, and the distances in its cells.

use bevy::prelude::*;

use super::autopilot::Autopilot;
use super::layout::WatchLayout;
use crate::game::frame::{GameSystems, OnScreen, Screen};
use crate::game::screens::playback::Timeline;
use crate::game::screens::rulers::draw_rulers;
use crate::game::ui::theme::BACKGROUND;
use crate::game::ui::{Insets, Layer, Ui, label, over_board, row};
use crate::game::view::{BoardViewport, centre, centred_on};
use crate::localization::tr;
use crate::rules::{Facing, Pose};
use crate::sim::{Actors, Pathfinder};

/// The smallest font of a cell's one distance, and of its four.
const MIN_SIZE_OF_ONE: f32 = 8.0;
const MIN_SIZE_OF_FOUR: f32 = 12.0;
/// How far from the middle of its cell a facing's distance stands, in cells.
const FACING_OFFSET: f32 = 0.27;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_rulers, draw_distances.run_if(resource_exists::<Autopilot>))
            .run_if(not(resource_equals(WatchLayout::Show)))
            .in_set(GameSystems::Describe)
            .in_set(OnScreen(Screen::Watch)),
    );
}

/// How a cell shows its distances, with the size of the font.
#[derive(Clone, Copy, Debug, PartialEq)]
enum NumberLayout {
    EachFacing(f32),
    Least(f32),
}

impl NumberLayout {
    /// The layout for cells of this side, in UI units. It is `None` if no number would be legible.
    fn fitting(side: f32, greatest: u32) -> Option<Self> {
        let widths = width_in_ems(greatest);
        let size =
            |width: f32, height: f32| (side * (width / widths).min(height)).min(40.0).floor();
        let (four, one) = (size(0.44, 0.22), size(0.88, 0.48));
        if four >= MIN_SIZE_OF_FOUR {
            Some(Self::EachFacing(four))
        } else {
            (one >= MIN_SIZE_OF_ONE).then_some(Self::Least(one))
        }
    }
}

/// The width of a number with its box, as a multiple of its font's size.
fn width_in_ems(number: u32) -> f32 {
    0.68 * number.to_string().len() as f32 + 0.25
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
    if !autopilot.display.numbers {
        return;
    }
    // The size suits the greatest distance of the whole search, so it stays as the search spreads.
    let greatest = autopilot.plan().map_or(0, |plan| plan.greatest_distance);
    let Some(layout) = NumberLayout::fitting(viewport.cell_size() / scale.0, greatest) else {
        let advice = row(0.0)
            .pad(12.0, 6.0)
            .fill(BACKGROUND, 8.0)
            .child(label(tr!("autopilot-zoom-for-numbers"), 14.0));
        ui.show(Layer::Tooltip, over_board(*insets, true, advice));
        return;
    };
    let mut show = |at: Vec2, distance: u32, size: f32| {
        let number = row(0.0)
            .pad(size / 8.0, 0.0)
            .fill(BACKGROUND.with_alpha(0.85), 4.0)
            .child(label(distance.to_string(), size).bold());
        let at = viewport.to_window(at);
        let room = Vec2::new(width_in_ems(greatest) + 1.0, 1.6) * size;
        if viewport.area().inflate(-size * scale.0).contains(at) {
            ui.show(Layer::Board, centred_on(at / scale.0, room, number));
        }
    };
    for cell in viewport.cells() {
        let known = Facing::ALL
            .map(|facing| Pose::new(cell, facing))
            .map(|pose| Some((pose, autopilot.distance(pose, &timeline, &pathfinder)?)));
        let known = known.into_iter().flatten();
        match layout {
            NumberLayout::EachFacing(size) => {
                for (pose, distance) in known {
                    show(centre(cell).lerp(centre(pose.ahead(1)), FACING_OFFSET), distance, size);
                }
            }
            NumberLayout::Least(size) => {
                // The robot's and the dock's cells show the number for their own facing, which is
                // the answer.
                let own =
                    actors.robot().into_iter().chain(actors.dock()).find(|pose| pose.cell == cell);
                let shown = known.filter(|&(pose, _)| own.is_none_or(|own| own == pose));
                if let Some(least) = shown.map(|(_, distance)| distance).min() {
                    show(centre(cell), least, size);
                }
            }
        }
    }
}
