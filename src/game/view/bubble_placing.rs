//! Finds a place for the robot's bubble: near the robot, over no piece, and over as little of the
//! board as it can. All lengths are in UI units.

use bevy::prelude::*;

/// The distance between two places that are tried.
const STEP: f32 = 14.0;
/// Covering one cell of the board is as bad as being this many cells further from the robot.
const COST_OF_COVERING: f32 = 12.0;

/// What a bubble must fit into.
pub(super) struct BubbleRoom {
    /// The part of the window that it may use.
    pub(super) area: Rect,
    pub(super) board: Rect,
    pub(super) cell_size: f32,
    /// What it must not cover.
    pub(super) keep_clear: Vec<Rect>,
    /// Where the speaker is.
    pub(super) speaker: Vec2,
}

impl BubbleRoom {
    pub(super) fn is_free(&self, bubble: Rect) -> bool {
        self.area.union(bubble) == self.area
            && self.keep_clear.iter().all(|kept| kept.intersect(bubble).is_empty())
    }

    /// The best free place for a bubble that can have any of these sizes.
    pub(super) fn best_place(&self, sizes: &[Vec2]) -> Option<Rect> {
        let places = sizes.iter().flat_map(|&size| {
            let slack = (self.area.size() - size).max(Vec2::ZERO);
            let steps = (slack / STEP).ceil().max(Vec2::ONE).as_uvec2();
            let grid =
                (0..=steps.x).flat_map(move |x| (0..=steps.y).map(move |y| UVec2::new(x, y)));
            grid.map(move |step| {
                let corner = self.area.min + (slack * step.as_vec2() / steps.as_vec2()).floor();
                Rect::from_corners(corner, corner + size)
            })
        });
        places
            .filter(|&place| self.is_free(place))
            .min_by(|&a, &b| self.cost(a).total_cmp(&self.cost(b)))
    }

    /// In cells.
    fn cost(&self, bubble: Rect) -> f32 {
        let covered = (self.board.intersect(bubble).size() / self.cell_size).element_product();
        let gap = self.speaker.distance(self.speaker.clamp(bubble.min, bubble.max));
        // Of two places that are as near, the one that is more in line with the speaker wins.
        let offset = self.speaker.distance(bubble.center());
        covered * COST_OF_COVERING + (gap + 0.3 * offset) / self.cell_size
    }
}
