//! A box beside the pointer that says which cell it is on.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::art::Art;
use crate::game::controls::MousePointer;
use crate::game::ui::theme::{BORDER, PANEL_WIDTH, SURFACE, TEXT};
use crate::game::ui::{Layer, Ui, Widget, column, label};
use crate::game::view::{Depth, Overlay, Overlays, centre};
use crate::localization::tr;
use crate::rules::Cell;
use crate::sim::Terrain;

/// The largest that the box gets, in the units of the widgets.
const SIZE: Vec2 = Vec2::new(196.0, 96.0);

/// The system parameter with which a screen shows the tooltip for one frame.
#[derive(SystemParam)]
pub(crate) struct CellTooltip<'w, 's> {
    mouse: Res<'w, MousePointer>,
    terrain: Res<'w, Terrain>,
    window: Single<'w, 's, &'static Window>,
    scale: Res<'w, UiScale>,
    overlays: ResMut<'w, Overlays>,
    ui: ResMut<'w, Ui>,
}

impl CellTooltip<'_, '_> {
    /// Frames the cell under the pointer, and names it above the lines that `details` gives for it.
    pub(crate) fn show(&mut self, details: impl FnOnce(Cell) -> Vec<Widget>) {
        let cell = self.mouse.cell.filter(|&cell| self.terrain.contains(cell));
        let Some((cell, pointer)) = cell.zip(self.mouse.position) else { return };
        self.overlays.push(Overlay::new(Art::Frame, centre(cell), 1.08, Depth::Over).tinted(TEXT));
        let (row, col) = cell.one_based();
        let tooltip = column(4.0)
            .pad(10.0, 7.0)
            .fill(SURFACE, 8.0)
            .outline(BORDER)
            .child(label(tr!("tooltip-cell", row, col), 14.0).bold())
            .children(details(cell));
        // It lies below and to the right of the pointer, unless there is no room on that side.
        let room = self.window.size() / self.scale.0 - Vec2::X * PANEL_WIDTH;
        let after = pointer / self.scale.0 + 22.0;
        let before = pointer / self.scale.0 - SIZE - 6.0;
        self.ui.show(
            Layer::Tooltip,
            tooltip.at(Vec2::select((after + SIZE).cmplt(room), after, before)),
        );
    }
}
