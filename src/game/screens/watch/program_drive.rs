//! Marks the place where the drive of a student's program goes wrong.

use bevy::prelude::*;

use super::autopilot::Autopilot;
use crate::check::DriveEnd;
use crate::game::art::Art;
use crate::game::frame::{GameSystems, OnScreen, Screen};
use crate::game::screens::playback::Timeline;
use crate::game::ui::theme::DANGER;
use crate::game::ui::{Layer, Ui, shorten};
use crate::game::view::{BoardViewport, Depth, Overlay, Overlays, centre, speech_bubble};
use crate::localization::{LocalizedText, tr};
use crate::sim::LoadedLevel;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        mark_end
            .in_set(GameSystems::Describe)
            .in_set(OnScreen(Screen::Watch))
            .run_if(resource_exists::<Autopilot>),
    );
}

fn mark_end(
    autopilot: Res<Autopilot>,
    timeline: Res<Timeline>,
    level: Res<LoadedLevel>,
    viewport: Res<BoardViewport>,
    scale: Res<UiScale>,
    mut overlays: ResMut<Overlays>,
    mut ui: ResMut<Ui>,
) {
    let Some(drive) = autopilot.ended_drive(&timeline).filter(|drive| !drive.is_right()) else {
        return;
    };
    let robot = drive.last.cell;
    let words: LocalizedText = match &drive.end {
        DriveEnd::Wall(command) => {
            let wall = command.path(drive.last).find(|&cell| !level.board.is_floor(cell));
            let wall = wall.unwrap_or(robot);
            // Past the edge there is no cell, so the cross stands on the board's rim.
            let back = if level.board.contains(wall) { 0.0 } else { 0.35 };
            let at = centre(wall).move_towards(centre(robot), back);
            overlays.dash(centre(robot), at, viewport.at_least(2.0, 0.07), Depth::Trace, DANGER);
            let cross = Overlay::new(Art::Cross, at, viewport.at_least(14.0, 0.7), Depth::Effect);
            overlays.push(cross.tinted(DANGER));
            tr!("drive-bubble-wall", command = command.name())
        }
        DriveEnd::NoCommand { word, .. } => tr!("drive-bubble-word", word = shorten(word, 12)),
        DriveEnd::Short if level.dock.is_some_and(|dock| dock.cell == robot) => {
            tr!("drive-bubble-facing").into()
        }
        DriveEnd::Short | DriveEnd::Unwinnable => tr!("drive-bubble-short").into(),
        DriveEnd::Docked => return,
    };
    let size = viewport.at_least(20.0, 1.1);
    overlays.push(Overlay::new(Art::Target, centre(robot), size, Depth::Over).tinted(DANGER));
    if viewport.shows(robot) {
        ui.show(Layer::Tooltip, speech_bubble(words, robot, &viewport, &scale));
    }
}
