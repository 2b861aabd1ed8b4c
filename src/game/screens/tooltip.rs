//! Says which cell the pointer is on, and for the autopilot what the search has found there so far.

use bevy::prelude::*;

use super::playback::Playback;
use crate::game::base::{Art, GameSystems, Screen};
use crate::game::controls::Mouse;
use crate::game::ui::theme::{CARD, EDGE, GOLD, INK, PANEL_WIDTH};
use crate::game::ui::{Layer, Ui, Widget, arrow, column, grid, label, or_dash};
use crate::game::view::{Depth, Mark, Marks, Overlays, centre};
use crate::rules::{Facing, Pose};
use crate::search::Method;
use crate::sim::{Pathfinder, Terrain};
use crate::words::say;

const SIZE: Vec2 = Vec2::new(196.0, 96.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        describe
            .in_set(GameSystems::Describe)
            .run_if(in_state(Screen::Watch).or_else(in_state(Screen::Editor))),
    );
}

fn describe(
    mouse: Res<Mouse>,
    (terrain, pathfinder, overlays): (Res<Terrain>, Res<Pathfinder>, Res<Overlays>),
    (window, scale): (Single<&Window>, Res<UiScale>),
    playback: Option<Res<Playback>>,
    mut marks: ResMut<Marks>,
    mut ui: ResMut<Ui>,
) {
    let cell = mouse.cell.filter(|&cell| terrain.contains(cell));
    let Some((cell, at)) = cell.zip(mouse.position) else { return };
    marks.push(Mark::new(Art::Frame, centre(cell), 1.08, Depth::Over).tinted(INK));

    let (row, col) = cell.ordinal();
    let mut tip: Widget = column(4.0)
        .pad(10.0, 7.0)
        .fill(CARD, 8.0)
        .outline(EDGE)
        .child(label(say!("tooltip-row-column", row, col), 14.0).bold());
    if let Some(playback) = playback.filter(|_| overlays.search.is_some() && terrain.is_floor(cell))
    {
        let is_forwards =
            playback.lesson().is_some_and(|(lesson, _)| lesson.method != Method::FromDock);
        let left = |facing: Facing| {
            let commands: Option<u32> = playback.distance(Pose::new(cell, facing), &pathfinder);
            label(format!("{} {}", arrow(facing), or_dash(commands)), 14.0).ink(GOLD)
        };
        tip = tip
            .child(
                label(
                    if is_forwards {
                        say!("tooltip-commands-so-far")
                    } else {
                        say!("tooltip-commands-left-by")
                    },
                    12.0,
                )
                .dim(),
            )
            .child(grid(2, 2.0, Facing::ALL.map(left)));
    }
    let room: Vec2 = window.size() / scale.0 - Vec2::X * PANEL_WIDTH;
    let (after, before): (Vec2, Vec2) = (at / scale.0 + 22.0, at / scale.0 - SIZE - 6.0);
    ui.show(Layer::Tooltip, tip.at(Vec2::select((after + SIZE).cmplt(room), after, before)));
}
