//! Routes as plain lines on the board, for comparing one with another.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::ui::theme::UiColor;
use crate::game::view::{BoardViewport, Depth, Overlay, Overlays, centre};
use crate::rules::{Cell, Pose, RobotCommand};

/// The most pieces of one route that are drawn. The longest route of problem 1726 has fewer.
const MAX_PIECES: usize = 6500;

/// Where a list of commands takes the robot.
pub(super) struct RouteLine {
    /// The robot's start, and its cell after each command.
    pub(super) stops: Vec<Cell>,
    /// How many cells it crosses.
    pub(super) cells: usize,
}

impl RouteLine {
    pub(super) fn new(mut robot: Pose, commands: impl IntoIterator<Item = RobotCommand>) -> Self {
        let mut line = Self { stops: vec![robot.cell], cells: 0 };
        for command in commands {
            robot = command.apply(robot);
            line.stops.push(robot.cell);
            line.cells += command.length() as usize;
        }
        line
    }

    pub(super) fn commands(&self) -> usize {
        self.stops.len() - 1
    }

    /// The stops of the first so many commands.
    pub(super) fn until(&self, commands: usize) -> &[Cell] {
        &self.stops[..=commands.min(self.commands())]
    }
}

/// The system parameter that draws routes for one frame.
#[derive(SystemParam)]
pub(super) struct RoutePen<'w> {
    pub(super) viewport: Res<'w, BoardViewport>,
    pub(super) overlays: ResMut<'w, Overlays>,
}

impl RoutePen<'_> {
    /// Draws a line through the middles of `stops`.
    pub(super) fn draw(&mut self, stops: &[Cell], tint: UiColor) {
        self.draw_shifted(stops, 0.0, tint);
    }

    /// Draws a line a little to the side, so that it shows where it coincides with another.
    pub(super) fn draw_beside(&mut self, stops: &[Cell], tint: UiColor) {
        self.draw_shifted(stops, self.viewport.at_least(2.0, 0.16), tint);
    }

    fn draw_shifted(&mut self, stops: &[Cell], shift: f32, tint: UiColor) {
        let thickness = self.viewport.at_least(2.0, 0.07);
        let visible = self.viewport.visible();
        let pieces = stops.windows(2).rev().map(|ends| [centre(ends[0]), centre(ends[1])]);
        let seen = pieces.filter(|&[from, to]| {
            from != to && !Rect::from_corners(from, to).inflate(0.5).intersect(visible).is_empty()
        });
        self.overlays.extend(seen.take(MAX_PIECES).map(|[from, to]| {
            Overlay::line(from + shift, to + shift, thickness, Depth::Trace).tinted(tint)
        }));
    }
}
