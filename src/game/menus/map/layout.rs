//! Where the pads of a pack lie, and which of them a trace joins. All lengths are in UI units.

use bevy::prelude::*;

use crate::game::levels::PackLevel;

/// The most pads that the map shows at once.
pub(super) const MAX_PADS: usize = 24;
/// A longer main line winds through three rows.
const MAX_PADS_IN_ONE_ROW: usize = 12;
const ROW_PITCH: f32 = 124.0;
/// How far the pads of a single row lie above or below its middle, in turn. Neighbours overlap in
/// height, so that left and right lead along the line.
const WAVE: [f32; 6] = [0.0, -22.0, 0.0, 22.0, 22.0, 0.0];
/// How far the first and the second pad of a side branch lie from the main line.
const BRANCH_STEPS: [f32; 2] = [98.0, 164.0];

/// The place of one level.
pub(super) struct PadPlace {
    pub(super) middle: Vec2,
    /// The index of the pad that its current comes from. The first pad has none.
    source: Option<usize>,
}

/// A trace.
pub(super) struct PadLink {
    /// The index of the pad at its start, or `None` if it comes from the edge of the map.
    pub(super) source: Option<usize>,
    pub(super) from: Vec2,
    pub(super) to: Vec2,
}

/// The pads of a pack, in the order of its levels.
pub(super) struct MapLayout {
    pub(super) pads: Vec<PadPlace>,
    /// The distance between two pads of a row.
    pub(super) pitch: f32,
    /// The index of the main line's last pad.
    last: Option<usize>,
}

impl MapLayout {
    /// The main line runs at the height `y`, from the left edge to `right`. Optional levels branch
    /// off the pad before them, up and down in turn, and up to four off one pad.
    pub(super) fn new(levels: &[PackLevel], y: f32, right: f32) -> Self {
        let main_pads = levels.iter().filter(|level| !level.is_optional).count().max(1);
        let is_one_row = main_pads <= MAX_PADS_IN_ONE_ROW;
        let columns = if is_one_row { main_pads } else { main_pads.div_ceil(3) };
        let pitch = (right - 40.0) / columns as f32;
        let main_place = |index: usize| {
            let (row, step) = (index / columns, index % columns);
            let column = if row == 1 { columns - 1 - step } else { step };
            let offset =
                if is_one_row { WAVE[index % WAVE.len()] } else { (row as f32 - 1.0) * ROW_PITCH };
            Vec2::new(24.0 + pitch * (column as f32 + 0.5), y + offset)
        };

        let mut layout = Self { pads: Vec::new(), pitch, last: None };
        let mut on_main_line = 0;
        for (index, level) in levels.iter().enumerate() {
            let place = match layout.last {
                Some(root) if level.is_optional => {
                    let nth = index - root - 1;
                    let side = if (on_main_line + nth) % 2 == 0 { 1.0 } else { -1.0 };
                    let middle =
                        layout.pads[root].middle.with_y(y + side * BRANCH_STEPS[(nth / 2).min(1)]);
                    PadPlace { middle, source: Some(if nth < 2 { root } else { index - 2 }) }
                }
                _ => {
                    on_main_line += 1;
                    PadPlace {
                        middle: main_place(on_main_line - 1),
                        source: layout.last.replace(index),
                    }
                }
            };
            layout.pads.push(place);
        }
        layout
    }

    /// The trace into each pad, and the one from the last pad to the device.
    pub(super) fn links(&self, device: Vec2) -> impl Iterator<Item = PadLink> {
        let ends =
            self.pads.iter().map(|pad| (pad.source, pad.middle)).chain([(self.last, device)]);
        ends.map(|(source, to)| {
            let from = source.map_or(to.with_x(4.0), |index| self.pads[index].middle);
            PadLink { source, from, to }
        })
    }
}
