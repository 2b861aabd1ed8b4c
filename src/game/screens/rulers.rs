//! The numbers of the rows and the columns, along the edges of the board.

use bevy::prelude::*;

use crate::game::ui::theme::BACKGROUND;
use crate::game::ui::{Layer, Ui, label, row};
use crate::game::view::{BoardViewport, centre, centred_on};
use crate::rules::Cell;

/// Numbers the rows and the columns beside the board, or along the edge of the view where the board
/// goes on past it. Where cells are small, only some of them get a number.
pub(super) fn draw_rulers(viewport: Res<BoardViewport>, scale: Res<UiScale>, mut ui: ResMut<Ui>) {
    let side = viewport.cell_size() / scale.0;
    let size = (side / 5.0).floor().clamp(10.0, 15.0);
    let area = viewport.area();
    let corner = (viewport.to_window(Vec2::new(-0.45, 0.45)) - Vec2::new(12.0, 8.0) * scale.0)
        .max(area.min + Vec2::new(13.0, 8.0) * scale.0);
    // The rows come first and are numbered along y, which is axis 1. The columns follow, along x.
    for (axis, lines) in [1, 0].into_iter().zip(viewport.lines()) {
        let number_size = if axis == 1 {
            1.5 * size
        } else {
            0.8 * size * lines.end.to_string().len() as f32 + 3.0
        };
        let interval = [1, 2, 5, 10, 20, 50, 100, 200]
            .into_iter()
            .find(|&interval| f32::from(interval) * side >= number_size)
            .unwrap_or(500);
        for line in lines.filter(|line| (line + 1) % interval == 0) {
            let mut at = corner;
            at[axis] = viewport.to_window(centre(Cell::new(line, line)))[axis];
            if area.inflate(-7.0 * scale.0).contains(at) {
                let number =
                    row(0.0).fill(BACKGROUND, 3.0).child(label((line + 1).to_string(), size).dim());
                ui.show(Layer::Board, centred_on(at / scale.0, Vec2::new(2.8, 1.4) * size, number));
            }
        }
    }
}
