//! The autopilot and replays, on one timeline: first the waves of the search, then the turns.

mod autopilot;
mod panel;
mod replay;
mod timeline;

use bevy::prelude::*;

use super::tools::Stroke;
use super::{editor, play};
use crate::game::menus::item;
use crate::game::ui::{Widget, chooser};
use crate::rules::{Command, Level};
use crate::sim::History;
pub(in crate::game) use autopilot::{built_in_maze, start_autopilot, start_backdrop};
pub(in crate::game) use replay::start_replay;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((timeline::plugin, autopilot::plugin, panel::plugin));
}

enum Programme {
    Autopilot {
        commands: Vec<Command>,
        /// Whether a new maze follows each docking.
        tour: bool,
        stroke: Option<Stroke>,
    },
    /// One reel is a level and its moves. A run of Arcade has one for each wave.
    Replay { reels: Vec<(Level, History)>, index: usize, ending: String },
}

/// What is being watched, and the place on its timeline. The board follows [`Show::at`].
#[derive(Resource)]
pub(super) struct Show {
    pub(super) level: Level,
    programme: Programme,
    /// The steps of the timeline before turn 0.
    waves: usize,
    turns: usize,
    at: usize,
    pub(super) playing: bool,
    /// An index into [`timeline::SPEEDS`].
    speed: usize,
    /// The part of a step that has passed.
    carry: f32,
}

impl Show {
    fn end(&self) -> usize {
        self.waves + self.turns
    }

    fn is_touring(&self) -> bool {
        matches!(self.programme, Programme::Autopilot { tour: true, .. })
    }
}

/// What can be done with the show, for the panel and the pause menu alike.
fn actions(show: &Show) -> Vec<(&'static str, fn(&mut World))> {
    fn level(world: &World) -> Level {
        world.resource::<Show>().level.clone()
    }
    let play: fn(&mut World) =
        |world| play::start(world, level(world), play::key_by_content(&level(world)));
    let edit: fn(&mut World) = |world| editor::edit(world, level(world), None);
    match &show.programme {
        Programme::Autopilot { tour, .. } => vec![
            ("New maze", autopilot::next_maze),
            (if *tour { "End the tour" } else { "Tour" }, autopilot::toggle_tour),
            ("Race the robot", play),
            ("Edit", edit),
        ],
        Programme::Replay { reels, .. } if reels.len() > 1 => {
            vec![
                ("Previous wave", |world| replay::change_reel(world, -1)),
                ("Next wave", |world| replay::change_reel(world, 1)),
            ]
        }
        Programme::Replay { .. } => vec![("Play this level", play), ("Edit", edit)],
    }
}

fn speed_chooser(show: &Show) -> Widget {
    chooser("Speed", timeline::speed_name(show.speed), |world, step| {
        world.resource_mut::<Show>().change_speed(step)
    })
}

pub(super) fn menu_items(world: &World) -> Vec<Widget> {
    let show: &Show = world.resource();
    actions(show)
        .into_iter()
        .map(|(name, act)| item(name, act))
        .chain([speed_chooser(show)])
        .collect()
}
